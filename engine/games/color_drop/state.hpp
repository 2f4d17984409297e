#pragma once

#include "engine/base/time.hpp"
#include "engine/games/color_drop/puzzle.hpp"
#include "engine/games/color_drop/solver.hpp"

#include <algorithm>
#include <memory>
#include <optional>

namespace wonderland {

/// The countdown of endless Color Drop. Points buy time at a rate that falls to zero, so
/// every play ends, however good the player. All its times are play time.
class DropClock {
public:
    static constexpr Millis first_time_per_point{40};
    /// From then on, points buy no time.
    static constexpr Millis rewards_end{240'000};
    /// For a swap that makes no run, so that trying them all doesn't pay.
    static constexpr Millis miss_cost{1000};

    /// It never holds more than it starts with.
    explicit DropClock(Millis full) : full_(full), deadline_(full) {}

    [[nodiscard]] static constexpr Millis worth(int points, Millis at) {
        return first_time_per_point * points * std::max(rewards_end - at, Millis{0}).count() /
               rewards_end.count();
    }

    [[nodiscard]] Millis deadline() const { return deadline_; }
    [[nodiscard]] Millis left(Millis at) const { return std::max(deadline_ - at, Millis{0}); }

    /// Gives the time that was added.
    Millis earn(int points, Millis at) {
        const Millis gain = std::min(worth(points, at), full_ - left(at));
        deadline_ += gain;
        return gain;
    }
    void miss(Millis at) { deadline_ = std::max(deadline_ - miss_cost, at); }

private:
    Millis full_;
    Millis deadline_;
};

/// `swap ROW COL ROW COL`.
[[nodiscard]] Move drop_swap_move(DropSwap swap);
/// Nothing unless the move is a swap of two neighbors on the board.
[[nodiscard]] std::optional<DropSwap> drop_swap_of(std::string_view move, Size board);

/// All that a swap brought about, step by step, for a view to play out.
struct DropTurn {
    DropBoard before;
    DropSwap swap;
    /// In an endless level the new tiles come down with its last link.
    DropCascade cascade;
    Millis time_gained{0};
    /// It left no swap, so a last link brings a whole new board.
    bool reshuffled = false;
};

/// The rules of Color Drop. A swap must make a run, and takes effect at once with its whole chain.
/// A dead end doesn't end the level, since it can be undone.
class DropState final : public Undoable<DropState> {
public:
    /// What anyone can see to be in the way of a win.
    enum class DeadEnd { none, out_of_moves, no_swaps, stranded_color };

    DropState(const DropPuzzle& puzzle, std::string_view seed);

    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::string ending() const override { return timed_out_ ? "Time's up" : ""; }
    [[nodiscard]] std::optional<PlannedMove> best_move() const override;
    [[nodiscard]] std::optional<Millis> deadline() const override;
    Outcome lapse() override;
    [[nodiscard]] std::optional<Millis> time_left(Millis at) const override;
    [[nodiscard]] double progress() const override;
    [[nodiscard]] std::optional<int> score() const override;
    [[nodiscard]] std::vector<std::string_view> feats() const override;
    [[nodiscard]] bool offers_hints() const override { return !clock_; }
    [[nodiscard]] std::optional<Advice> advice() const override;
    bool hint() override;
    [[nodiscard]] bool offers_checks() const override { return !clock_; }
    [[nodiscard]] std::optional<bool> is_right_so_far() const override;
    [[nodiscard]] bool offers_undo() const override { return !clock_; }

    [[nodiscard]] const DropPuzzle& puzzle() const { return *puzzle_; }
    [[nodiscard]] const DropBoard& board() const { return task_.board; }
    [[nodiscard]] int moves_left() const { return task_.moves; }
    [[nodiscard]] int points() const { return points_; }
    [[nodiscard]] int longest_chain() const { return longest_chain_; }
    [[nodiscard]] DeadEnd dead_end() const { return dead_end_; }
    /// Whether this color must be cleared and has too few tiles left for a run.
    [[nodiscard]] bool is_stranded(char color) const;
    /// Null before the first swap.
    [[nodiscard]] const std::shared_ptr<const DropTurn>& last_turn() const { return last_turn_; }
    [[nodiscard]] std::optional<DropHint> shown_hint() const {
        return is_hint_shown_ ? hint_ : std::nullopt;
    }

private:
    Result<Outcome> play_task(DropSwap swap);
    Outcome play_endless(DropSwap swap, Millis at);
    /// Says whether it had to deal a new board.
    bool refill(DropCascade& cascade);
    Outcome finish_turn(DropTurn turn);
    [[nodiscard]] DeadEnd find_dead_end() const;
    /// Searches only once in each position. Nothing if the level is endless or won.
    [[nodiscard]] const std::optional<DropHint>& find_hint() const;

    const DropPuzzle* puzzle_;
    DropTask task_;
    int points_ = 0;
    int longest_chain_ = 0;
    std::shared_ptr<const DropTurn> last_turn_;

    DeadEnd dead_end_ = DeadEnd::none;
    // What searching has found out, which changes no rule.
    mutable DropGuide guide_;
    mutable std::optional<DropHint> hint_;
    bool is_hint_shown_ = false;

    // Only an endless level uses these.
    std::optional<DropClock> clock_;
    Random random_;
    bool timed_out_ = false;
};

} // namespace wonderland
