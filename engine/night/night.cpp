#include "engine/night/night.hpp"

#include "engine/base/random.hpp"
#include "engine/base/text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

constexpr int find_tokens = 2;
constexpr int charms_on_sale = 3;
constexpr int first_time_price = 20;
constexpr int time_price_rise = 4;

} // namespace

const NightTerms& terms_of(Difficulty difficulty) {
    static constexpr std::array<NightTerms, 4> terms{{{"First Night", 120s, 170, 200, 2s, 100},
                                                      {"Second Night", 90s, 115, 150, 3s, 100},
                                                      {"Third Night", 60s, 85, 120, 4s, 115},
                                                      {"Last Night", 45s, 52, 90, 5s, 130}}};
    return terms[static_cast<std::size_t>(difficulty)];
}

Night::Night(NightSettings settings, std::string_view seed)
    : settings_(std::move(settings)), seed_(seed),
      map_(std::make_shared<const NightMap>(draw_night_map(settings_, seed))),
      bank_(terms_of(settings_.difficulty).start) {
    open_shop();
}

Millis Night::clock(Millis taken) const {
    const bool runs = phase_ == Phase::booth && !settings_.is_untimed;
    return std::max(bank_ - (runs ? taken : 0ms), 0ms);
}

int Night::score() const {
    return tokens_won_ + (phase_ == Phase::won ? static_cast<int>(bank_ / 1s) : 0);
}

const Night::Receipt* Night::best_moment() const {
    const auto rank = [](const Receipt& receipt) {
        const auto worth = receipt.pay.tokens + receipt.pay.time / 1s;
        const bool counts = receipt.occasion != Occasion::entry && worth > 0;
        const bool has_charm = std::ranges::any_of(receipt.pay.causes, [](const NightRule* rule) {
            return rule >= night_charms().data() && rule <= &night_charms().back();
        });
        return std::tuple{counts, has_charm && receipt.occasion != Occasion::clear, worth};
    };
    const auto best = std::ranges::max_element(receipts_, {}, rank);
    return best != receipts_.end() && std::get<0>(rank(*best)) ? &*best : nullptr;
}

bool Night::can_take(const NightRule* charm) const {
    return count_of(charms_) < most_charms && std::ranges::count(charms_, charm) == 0;
}

void Night::take(const NightRule* charm) {
    charms_.insert(std::ranges::upper_bound(charms_, charm), charm);
}

void Night::open_shop() {
    phase_ = Phase::shop;
    wares_ = map_to_vector(night_charms(), [](const NightRule& charm) { return &charm; });
    Random(fmt::format("{} shop {}", seed_, step_)).shuffle(wares_);
    std::erase_if(wares_, [&](const NightRule* charm) {
        return !can_take(charm) || !settings_.allows(*charm);
    });
    wares_.resize(std::min(count_of(wares_), charms_on_sale));
    if (!is_gift()) {
        wares_.push_back(nullptr);
    }
}

int Night::price(const NightRule* ware) const {
    if (is_gift()) {
        return 0;
    }
    // A charm is cheaper when less of the Night is left to use it in.
    const int listed = ware != nullptr ? ware->price * (night_steps - step_ + 2) / (night_steps - 2)
                                       : first_time_price + time_price_rise * times_bought_;
    return -weigh({Occasion::purchase},
                  {.tokens = -listed * terms_of(settings_.difficulty).price_percent / 100})
                .tokens;
}

Result<void> Night::buy(int ware) {
    const NightRule* charm = wares_[ware];
    const int cost = price(charm);
    if (cost > tokens_) {
        return failure("That costs {} more than you have.", plural(cost - tokens_, "token"));
    }
    if (charm != nullptr && !can_take(charm)) {
        return failure("You can carry only {} charms.", most_charms);
    }
    tokens_ -= cost;
    if (charm == nullptr) {
        bank_ += time_for_sale;
        ++times_bought_;
        return {};
    }
    take(charm);
    std::erase(wares_, charm);
    if (is_gift()) {
        go_on();
    }
    return {};
}

void Night::go_on() {
    const bool advances =
        phase_ == Phase::paid && (route_.back().is_cleared || route_.back().booth->boss == nullptr);
    hazards_.clear();
    phase_ = Phase::choosing;
    if (advances && has_shop_before(++step_)) {
        open_shop();
    }
}

int Night::twist_bonus(const NightBooth& booth) const {
    return booth.twist->price + 2 * (step_ / steps_in_act);
}

Millis Night::allowance(int booth, bool with_twist, Millis par) const {
    return Night(*this).begin_visit(booth, with_twist, par).time;
}

Millis Night::fee(Millis par) const {
    return settings_.is_untimed ? par * terms_of(settings_.difficulty).untimed_percent / 100 : 0ms;
}

NightPay Night::begin_visit(int booth, bool with_twist, Millis par) {
    const NightBooth& chosen = booths()[booth];
    so_far_ = {.streak = so_far_.streak,
               .skill = chosen.board->skill,
               .is_boss = chosen.boss != nullptr,
               .has_twist = with_twist,
               .is_change = std::ranges::none_of(
                   std::span(route_).last(std::min(count_of(route_), 2)),
                   [&](const Visit& visit) { return visit.booth->game == chosen.game; })};
    hazards_ = {chosen.boss, with_twist ? chosen.twist : nullptr};
    std::erase(hazards_, nullptr);
    route_.push_back({&chosen, step_, with_twist});
    clock_at_entry_ = bank_;
    found_at_ = 0ms;
    phase_ = Phase::booth;

    const NightTerms& terms = terms_of(settings_.difficulty);
    NightPay pay =
        weigh(happening(Occasion::entry, 0ms), {.time = par * terms.allowance_percent / 100});
    pay.time = std::chrono::round<std::chrono::seconds>(pay.time - fee(par));
    return pay;
}

void Night::enter(int booth, bool with_twist, Millis par) {
    NightPay pay = begin_visit(booth, with_twist, par);
    bank_ += pay.time;
    receipts_.push_back({Occasion::entry, count_of(route_) - 1, std::move(pay)});
    check_clock(0ms);
}

Happening Night::happening(Occasion occasion, Millis taken) const {
    Happening now = so_far_;
    now.occasion = occasion;
    now.tokens = tokens_;
    now.charms = count_of(charms_);
    now.clock = clock(taken);
    now.since_find = taken - found_at_;
    return now;
}

NightPay Night::weigh(const Happening& now, NightPay pay) const {
    for (const NightRule* hazard : hazards_) {
        hazard->apply(now, pay);
    }
    if (std::ranges::none_of(hazards_, &NightRule::silences_charms)) {
        for (const NightRule* charm : charms_) {
            charm->apply(now, pay);
        }
    }
    return pay;
}

void Night::settle(const Happening& now, NightPay pay, Millis taken) {
    pay = weigh(now, std::move(pay));
    pay.tokens = std::max(pay.tokens, -tokens_);
    tokens_ += pay.tokens;
    tokens_won_ += std::max(pay.tokens, 0);
    bank_ += pay.time;
    const bool loses_booth = pay.loses_booth;
    receipts_.push_back({now.occasion, count_of(route_) - 1, std::move(pay)});
    loses_booth ? forfeit(taken) : check_clock(taken);
}

void Night::find(Find found, bool is_final, Millis taken) {
    Happening now = happening(Occasion::find, taken);
    now.find = &found;
    now.last_find = so_far_.finds > 0 ? &last_find_ : nullptr;
    now.is_final_find = is_final;
    settle(now, {.tokens = find_tokens}, taken);
    last_find_ = std::move(found);
    found_at_ = taken;
    ++so_far_.finds;
    ++so_far_.streak;
}

void Night::miss(Millis penalty, Millis taken) {
    settle(happening(Occasion::miss, taken),
           {.time = -std::max(penalty, terms_of(settings_.difficulty).miss_cost)}, taken);
    ++so_far_.misses;
    so_far_.streak = 0;
}

Millis Night::hint_cost(Millis listed) const {
    return -weigh(happening(Occasion::hint, 0ms), {.time = -listed}).time;
}

void Night::hint(Millis cost, bool shows_move, Millis taken) {
    settle(happening(Occasion::hint, taken), {.time = -cost}, taken);
    ++so_far_.hints;
    so_far_.moves_shown += shows_move ? 1 : 0;
}

void Night::clear(Millis taken) {
    const NightBooth& booth = *route_.back().booth;
    const auto [tokens, time, charm] = booth.prize;
    const bool takes_charm = charm != nullptr && can_take(charm);
    settle(happening(Occasion::clear, taken),
           {tokens + (so_far_.has_twist ? twist_bonus(booth) : 0) +
                (charm != nullptr && !takes_charm ? charm->price : 0),
            time},
           taken);
    if (takes_charm) {
        take(charm);
    }
    route_.back().is_cleared = true;
    end_visit(step_ + 1 == night_steps ? Phase::won : Phase::paid, taken);
}

void Night::forfeit(Millis taken) {
    const Millis cost = std::max(clock(taken) - clock_at_entry_, 0ms) + forfeit_cost;
    bank_ -= cost;
    receipts_.push_back({Occasion::miss, count_of(route_) - 1, {.time = -cost}});
    check_clock(taken);
    if (phase_ == Phase::booth) {
        end_visit(Phase::paid, taken);
    }
}

void Night::check_clock(Millis taken) {
    if (clock(taken) > 0ms) {
        return;
    }
    // A charm that saves the player is used up, and a debt is forgiven with it.
    const NightPay rescue = weigh(happening(Occasion::time_up, taken), {});
    if (rescue.causes.empty()) {
        end_visit(Phase::lost, taken);
        return;
    }
    bank_ = (settings_.is_untimed ? 0ms : taken) + rescue.time;
    std::erase(charms_, rescue.causes.front());
    receipts_.push_back({Occasion::time_up, count_of(route_) - 1, rescue});
}

void Night::end_visit(Phase next, Millis taken) {
    bank_ = clock(taken);
    route_.back().taken = taken;
    phase_ = next;
}

} // namespace wonderland
