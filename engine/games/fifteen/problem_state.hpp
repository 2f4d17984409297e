#pragma once

#include "engine/games/fifteen/play.hpp"
#include "engine/games/fifteen/problem.hpp"

#include <span>
#include <vector>

namespace wonderland {

/// A play of "win in N" puzzles, one after another. Each is played out against the best defense.
/// A move that doesn't win in time is a miss: it costs time, and isn't placed.
class FifteenProblemState final : public FifteenPlay {
public:
    static constexpr Millis reply_time{500};
    /// How long a won grid stays before the next.
    static constexpr Millis win_time{1000};

    explicit FifteenProblemState(std::span<const FifteenProblem> problems);

    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::optional<Millis> deadline() const override;
    Outcome lapse() override;
    [[nodiscard]] double progress() const override;
    [[nodiscard]] bool offers_hints() const override { return true; }
    [[nodiscard]] bool is_computer(FifteenSide side) const override {
        return side != problem().position.mover();
    }

    [[nodiscard]] int count() const { return count_of(problems_); }
    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] int solved() const { return index_ + (is_over() ? 1 : 0); }
    [[nodiscard]] const FifteenProblem& problem() const { return problems_[index_]; }
    /// How many more numbers the player may place on this grid.
    [[nodiscard]] int moves_left() const;
    /// Enough that trying cells at random is slower than thinking.
    [[nodiscard]] Millis miss_cost() const { return Millis{moves_left() > 1 ? 30'000 : 10'000}; }
    /// The cells that were tried in vain in this turn, the latest last.
    [[nodiscard]] const std::vector<Cell>& misses() const { return misses_; }

private:
    std::span<const FifteenProblem> problems_;
    int index_ = 0;
    std::vector<Cell> misses_;
};

} // namespace wonderland
