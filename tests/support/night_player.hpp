#pragma once

#include "engine/base/random.hpp"
#include "engine/night/level.hpp"
#include "engine/night/state.hpp"
#include "engine/run/proof.hpp"

#include <map>

/// Simulated players of A Night at the Fair. They play its real rules, on the finds and pars of
/// real boards, at a pace that is a model: nobody was timed.

namespace wonderland::test {

struct NightStrength {
    std::string_view name;
    int pace;  ///< Percent of par.
    int slips; ///< Percent of finds that a miss comes before.
    int stuck; ///< Percent of finds that need a whole hint.
};
inline constexpr std::array<NightStrength, 3> night_strengths{
    {{"weak", 210, 22, 4}, {"middling", 140, 12, 1}, {"strong", 90, 5, 0}}};

/// Boards of every kind and size, each played once by its solver.
class BoardPool {
public:
    struct Played {
        Millis par;
        std::vector<Find> finds;
    };

    explicit BoardPool(int each) : each_(each) {}

    const Played& any(const NightBooth& booth, Random& random) {
        auto& boards = boards_[{booth.board, booth.size}];
        while (count_of(boards) < each_) {
            boards.push_back(play(booth.deal(std::to_string(boards.size()))));
        }
        return boards[random.below(each_)];
    }

private:
    static Played play(const Level& level) {
        const Playthrough proof = prove_winnable(level).value();
        Played played{level.puzzle->rating().par, {}};
        Playthrough again(level, proof.seed(), proof.started());
        for (const Act& act : proof.history()) {
            for (const Event event : again.perform(act).value_or(Outcome{}).events) {
                if (event.kind == Event::Kind::found) {
                    played.finds.push_back(
                        level.game->night->describe(again.state(), act.move, event.subject));
                }
            }
        }
        return played;
    }

    int each_;
    std::map<std::pair<const ShortBoard*, int>, std::vector<Played>> boards_;
};

class NightPlayer {
public:
    enum class Choices { random, careful };
    struct Verdicts {
        int offered = 0;
        int worth_it = 0;
    };

    /// The seed makes them better at some games than at others.
    NightPlayer(NightStrength strength, Choices choices, BoardPool& pool, std::string seed)
        : strength_(strength), choices_(choices), pool_(pool), seed_(std::move(seed)) {}

    /// Counts, for each charm on sale, whether a careful player judged it worth its price.
    void tally_in(std::map<const NightRule*, Verdicts>& verdicts) { verdicts_ = &verdicts; }

    void play(Night& night) {
        Random random(seed_);
        while (is_open(night)) {
            if (night.phase() == Night::Phase::shop) {
                choices_ == Choices::careful ? shop_with_care(night)
                                             : shop_at_random(night, random);
            }
            // The pars are on show, but what each board holds is not.
            const auto boards = map_to_vector(
                night.booths(), [&](const NightBooth& booth) { return &pool_.any(booth, random); });
            const int choice = choices_ == Choices::careful ? best_booth(night)
                                                            : random.below(2 * count_of(boards));
            visit(night, choice, *boards[choice / 2], random);
        }
    }

private:
    static constexpr int forecasts = 4;
    static constexpr int dearest_time = 48;

    static bool is_open(const Night& night) {
        return night.phase() != Night::Phase::won && night.phase() != Night::Phase::lost;
    }

    /// `choice` is twice the booth's place, and one more for its twist.
    void visit(Night& night, int choice, const BoardPool::Played& board, Random& random) const {
        const std::string_view game = night.booths()[choice / 2].game->id;
        const auto knack = Random(seed_ + std::string(game)).within({75, 130});
        const auto luck = random.chance(10) ? random.within({150, 220}) : random.within({65, 120});
        const Millis each =
            board.par * strength_.pace * knack * luck / 1'000'000 / count_of(board.finds);
        night.enter(choice / 2, choice % 2 == 1, board.par);
        const auto is_there = [&] { return night.phase() == Night::Phase::booth; };
        Millis taken{0};
        bool is_shown = false;
        for (const Find& find : board.finds) {
            const bool slips = random.chance(strength_.slips);
            const bool is_stuck = random.chance(strength_.stuck);
            const Millis search = each * random.within({30, 170}) / 100;
            if (is_there() && slips) {
                night.miss({}, taken);
                is_shown = night.receipts().back().pay.shows_move;
            }
            for (int step = 0; step < 3 && is_there() && is_stuck && !is_shown; ++step) {
                night.hint(help::nudge_cost, step == 2, taken);
            }
            taken += std::exchange(is_shown, false) || is_stuck ? search / 4 : search;
            if (is_there()) {
                night.check_clock(taken);
            }
            if (is_there()) {
                night.find(find, &find == &board.finds.back(), taken);
            }
        }
        if (is_there()) {
            night.clear(taken);
        }
        if (night.phase() == Night::Phase::paid) {
            night.go_on();
        }
    }

    /// In seconds. A token buys somewhat less than one, and at the end is mere score.
    static double worth_of(const Night& night) {
        if (night.phase() == Night::Phase::lost) {
            return -40.0 * (night_steps - night.step());
        }
        const double token = night.phase() == Night::Phase::won ? 0.3 : 0.7;
        return std::chrono::duration<double>(night.clock()).count() + token * night.tokens() +
               2.0 * count_of(night.charms()) * (night_steps - 1 - night.step());
    }

    /// Tries each choice on other boards of its kind.
    int best_booth(const Night& night) {
        std::vector<double> worths(2 * night.booths().size());
        for (int choice = 0; choice < count_of(worths); ++choice) {
            for (int trial = 0; trial < forecasts; ++trial) {
                Random random(fmt::format("trial {} {}", night.route().size(), trial));
                Night copy = night;
                visit(copy, choice, pool_.any(night.booths()[choice / 2], random), random);
                worths[choice] += worth_of(copy);
            }
        }
        return static_cast<int>(std::ranges::max_element(worths) - worths.begin());
    }

    /// Plays the rest of the map several times, at random booths, buying only time.
    double forecast(const Night& night) {
        double sum = 0;
        for (int trial = 0; trial < forecasts; ++trial) {
            Night copy = night;
            while (is_open(copy)) {
                if (copy.phase() == Night::Phase::shop) {
                    while (copy.step() > night.step() && copy.price(nullptr) <= dearest_time &&
                           copy.buy(count_of(copy.wares()) - 1)) {
                    }
                    copy.go_on();
                }
                Random random(fmt::format("{} {} {}", seed_, trial, copy.route().size()));
                const int booth = random.below(count_of(copy.booths()));
                const int choice = 2 * booth + random.below(2);
                visit(copy, choice, pool_.any(copy.booths()[booth], random), random);
            }
            sum += worth_of(copy);
        }
        return sum / forecasts;
    }

    void shop_with_care(Night& night) {
        for (bool is_first = true; night.phase() == Night::Phase::shop; is_first = false) {
            const double without = forecast(night);
            int best = -1;
            double most = night.is_gift() ? -1e9 : 0;
            for (int ware = 0; ware < count_of(night.wares()); ++ware) {
                if (Night copy = night; copy.buy(ware)) {
                    const double gain = forecast(copy) - without;
                    note(night, ware, is_first, gain);
                    best = gain > most ? ware : best;
                    most = std::max(most, gain);
                }
            }
            if (best < 0 || !night.buy(best)) {
                night.go_on();
            }
        }
    }

    void note(const Night& night, int ware, bool is_first, double gain) {
        if (const NightRule* charm = night.wares()[ware];
            verdicts_ != nullptr && charm != nullptr && is_first && !night.is_gift()) {
            ++(*verdicts_)[charm].offered;
            (*verdicts_)[charm].worth_it += gain > 0 ? 1 : 0;
        }
    }

    static void shop_at_random(Night& night, Random& random) {
        for (int tried = 0; tried < 4 && night.phase() == Night::Phase::shop; ++tried) {
            std::ignore = night.buy(random.below(count_of(night.wares())));
        }
        if (night.phase() == Night::Phase::shop) {
            night.go_on();
        }
    }

    NightStrength strength_;
    Choices choices_;
    BoardPool& pool_;
    std::string seed_;
    std::map<const NightRule*, Verdicts>* verdicts_ = nullptr;
};

} // namespace wonderland::test
