#include "engine/night/state.hpp"

#include "engine/run/act_text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using Phase = Night::Phase;

constexpr std::array booth_acts{Act::Kind::nudge, Act::Kind::hint, Act::Kind::check,
                                Act::Kind::undo, Act::Kind::redo};
constexpr int daring_twists = 6;
constexpr int jackpot_tokens = 24;

bool has_event(const Outcome& outcome, Event::Kind kind) {
    return std::ranges::count(outcome.events, kind, &Event::kind) > 0;
}

} // namespace

Move night_buy_move(int ware) {
    return BoardMove{"buy", {}, ware}.text();
}

Move night_enter_move(int booth, bool with_twist) {
    return BoardMove{with_twist ? "dare" : "enter", {}, booth}.text();
}

Move night_act_move(Act::Kind kind) {
    return Move(name_of(kind));
}

Act::Kind night_act_of(std::string_view move) {
    const auto kind = std::ranges::find(booth_acts, move, night_act_move);
    return kind != booth_acts.end() ? *kind : Act::Kind::move;
}

NightState::NightState(NightSettings settings, std::string_view seed)
    : night_(std::move(settings), seed), seed_(seed) {}

Result<Outcome> NightState::apply(std::string_view move, Millis at) {
    const int receipts = count_of(night_.receipts());
    Result<Outcome> outcome = Outcome{};
    if (!is_in(Phase::booth)) {
        outcome = choose(move, at);
    } else if (move == night_give_up_move) {
        night_.forfeit(taken(at));
    } else {
        const Act::Kind kind = night_act_of(move);
        outcome = perform({kind, Instant{at}, Move(kind == Act::Kind::move ? move : "")});
    }
    return outcome ? finish_turn(std::move(*outcome), receipts, at) : outcome;
}

Result<Outcome> NightState::choose(std::string_view move, Millis at) {
    const BoardMove parsed = BoardMove::parse(move, {}).value_or(BoardMove{});
    const auto picks = [&](std::string_view verb, int count) {
        return parsed.verb == verb && Range{0, count - 1}.contains(parsed.value.value_or(-1));
    };
    const int place = parsed.value.value_or(0);
    if (move == night_on_move && !is_in(Phase::choosing)) {
        night_.go_on();
        return Outcome{{{Event::Kind::moved}}};
    }
    if (is_in(Phase::shop) && picks("buy", count_of(night_.wares()))) {
        return night_.buy(place).map([] { return Outcome{{{Event::Kind::bonus}}}; });
    }
    if (!is_in(Phase::choosing) ||
        !(picks("enter", count_of(boards_)) || picks("dare", count_of(boards_)))) {
        return failure("{} is not a choice here", quote(move));
    }
    play_ = std::make_shared<Playthrough>(boards_[place].level, booth_seed(place), Instant{at});
    furthest_ = 0;
    night_.enter(place, parsed.verb == "dare", boards_[place].par);
    boards_.clear();
    return Outcome{{{Event::Kind::moved}}};
}

Result<Outcome> NightState::perform(const Act& act) {
    const bool is_move_shown =
        !play_->history().empty() && play_->history().back().kind == Act::Kind::hint;
    if (act.kind == Act::Kind::hint && is_move_shown) {
        return failure("the move is on show");
    }
    auto outcome = play_->perform(act);
    if (outcome) {
        report(act, *outcome);
    }
    return outcome;
}

/// Tells the Night what an act came to.
void NightState::report(const Act& act, const Outcome& outcome) {
    const GameState& state = play_->state();
    const Millis time = taken(act.at.time_since_epoch());
    const bool is_further = state.progress() > furthest_;
    furthest_ = std::max(furthest_, state.progress());
    const bool is_cleared = state.status() == Status::cleared;
    const auto found = std::ranges::find(outcome.events, Event::Kind::found, &Event::kind);
    if (found != outcome.events.end() && is_further) {
        night_.find(play_->level().game->night->describe(state, act.move, found->subject),
                    is_cleared, time);
    } else if (has_event(outcome, Event::Kind::missed)) {
        night_.miss(outcome.penalty, time);
    } else if (act.kind == Act::Kind::hint) {
        night_.hint(move_cost, true, time);
    } else if (act.kind == Act::Kind::nudge || act.kind == Act::Kind::check) {
        night_.hint(outcome.penalty, false, time);
    }
    if (is_in(Phase::booth) && play_->is_over()) {
        is_cleared ? night_.clear(time) : night_.forfeit(time);
    }
}

Outcome NightState::finish_turn(Outcome outcome, int receipts_before, Millis at) {
    for (const Night::Receipt& receipt : std::span(night_.receipts()).subspan(receipts_before)) {
        if (receipt.pay.shows_move && is_in(Phase::booth)) {
            play_->hint(Instant{at});
        }
        if (!receipt.pay.causes.empty() && receipt.occasion != Occasion::entry &&
            (receipt.pay.tokens > 0 || receipt.pay.time > Millis{0})) {
            outcome.events.push_back({Event::Kind::bonus});
        }
    }
    for (Event& event : outcome.events) {
        event.topic = {}; // Statistics are of a game's own levels.
    }
    if (status() != Status::playing) {
        std::erase_if(outcome.events,
                      [](Event event) { return event.kind >= Event::Kind::cleared; });
    }
    if (is_in(Phase::choosing) && boards_.empty()) {
        deal_boards();
    }
    last_turn_ = at;
    return outcome;
}

/// A boss that is faced again has other boards.
std::string NightState::booth_seed(int booth) const {
    return fmt::format("{} {} {} {}", seed_, night_.step(), booth,
                       std::ranges::count(night_.route(), night_.step(), &Night::Visit::step));
}

void NightState::deal_boards() {
    for (const NightBooth& booth : night_.booths()) {
        const Level level = booth.deal(booth_seed(count_of(boards_)));
        boards_.push_back({night_.settings().is_untimed ? level.relaxed().value_or(level) : level,
                           level.puzzle->rating().par});
    }
}

/// The booth's own timer, which waits while a hint is read. Penalties come off the clock apart.
Millis NightState::taken(Millis at) const {
    return play_ ? play_->time(Instant{at}) - play_->penalties() : Millis{0};
}

std::optional<Millis> NightState::deadline() const {
    if (is_in(Phase::paid)) {
        return last_turn_ + paying_time;
    }
    if (!is_in(Phase::booth)) {
        return std::nullopt;
    }
    std::optional<Millis> soonest = play_->state().deadline();
    if (soonest) {
        *soonest += play_->started().time_since_epoch();
    }
    if (!night_.settings().is_untimed) {
        // Beyond any wait for reading, the booth's timer keeps pace with play time.
        const Millis beyond = last_turn_ + night_.clock() + 2 * help::advice_reading;
        const Millis empty = beyond - (taken(beyond) - night_.clock());
        soonest = std::min(soonest.value_or(empty), empty);
    }
    return soonest;
}

Outcome NightState::lapse() {
    const Millis at = deadline().value_or(last_turn_);
    const int receipts = count_of(night_.receipts());
    Outcome outcome;
    if (is_in(Phase::paid)) {
        night_.go_on();
    } else if (const auto owed = play_->due(Instant{at})) {
        outcome = perform(*owed).value();
    } else {
        night_.check_clock(taken(at));
    }
    return finish_turn(std::move(outcome), receipts, at);
}

void NightState::look_away(Millis at) {
    if (is_in(Phase::booth)) {
        play_->pause(Instant{at});
        play_->resume(Instant{at});
    }
}

Status NightState::status() const {
    if (is_in(Phase::lost)) {
        return Status::failed;
    }
    return is_in(Phase::won) ? Status::cleared : Status::playing;
}

std::string NightState::ending() const {
    const std::string_view name = terms_of(night_.settings().difficulty).name;
    return is_in(Phase::won)
               ? fmt::format("The {} is won!", name)
               : fmt::format("Out of time, at booth {} of {}", night_.step() + 1, night_steps);
}

std::optional<PlannedMove> NightState::best_move() const {
    if (is_in(Phase::choosing)) {
        std::vector<Millis> gains(boards_.size());
        for (int place = 0; place < count_of(gains); ++place) {
            gains[place] =
                night_.allowance(place, false, par_at(place)) + night_.booths()[place].prize.time;
        }
        const auto best = std::ranges::max_element(gains) - gains.begin();
        return PlannedMove{night_enter_move(static_cast<int>(best), false)};
    }
    if (!is_in(Phase::booth)) {
        // Time is the one ware that always helps.
        const bool buys = is_in(Phase::shop) && night_.price(nullptr) <= night_.tokens();
        return PlannedMove{buys ? night_buy_move(count_of(night_.wares()) - 1)
                                : Move(night_on_move)};
    }
    auto planned = play_->state().best_move();
    if (planned) {
        planned->not_before += play_->started().time_since_epoch();
    }
    return planned;
}

double NightState::progress() const {
    const bool has_begun = !is_in(Phase::shop) && !is_in(Phase::choosing);
    return (night_.step() + (has_begun ? furthest_ : 0)) / night_steps;
}

std::vector<std::string_view> NightState::feats() const {
    const std::array<bool, night_feats.size()> reached{
        is_in(Phase::won), is_in(Phase::won) && night_.settings().difficulty == Difficulty::wacky,
        std::ranges::count_if(night_.route(),
                              [](const Night::Visit& visit) {
                                  return visit.has_twist && visit.is_cleared;
                              }) >= daring_twists,
        std::ranges::any_of(night_.receipts(), [](const Night::Receipt& receipt) {
            return receipt.occasion == Occasion::find && receipt.pay.tokens >= jackpot_tokens;
        })};
    std::vector<std::string_view> ids;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        if (reached[index]) {
            ids.push_back(night_feats[index].id);
        }
    }
    return ids;
}

} // namespace wonderland
