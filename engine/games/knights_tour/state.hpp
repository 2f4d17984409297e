#pragma once

#include "engine/games/knights_tour/advice.hpp"
#include "engine/games/knights_tour/puzzle.hpp"

#include <memory>
#include <optional>

namespace wonderland {

/// Takes the knight to a square, or starts it there: `hop ROW COL`.
[[nodiscard]] Move tour_hop_move(Cell to);
/// Takes back every step after this one: `back STEP`.
[[nodiscard]] Move tour_back_move(int step);

/// The rules of Knight's Tour. A dead end is no defeat: the player can always go back.
class TourState final : public Undoable<TourState> {
public:
    explicit TourState(const TourPuzzle& puzzle);

    /// A refusal is worded for the player.
    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override { return status_; }
    [[nodiscard]] std::optional<PlannedMove> best_move() const override;
    [[nodiscard]] double progress() const override;
    [[nodiscard]] bool offers_hints() const override { return true; }
    [[nodiscard]] std::optional<Advice> advice() const override;
    bool hint() override;
    [[nodiscard]] bool offers_checks() const override { return true; }
    [[nodiscard]] std::optional<bool> is_right_so_far() const override;

    [[nodiscard]] const TourPuzzle& puzzle() const { return *puzzle_; }
    [[nodiscard]] const TourWalk& walk() const { return walk_; }
    /// Null unless one was asked for since the last move.
    [[nodiscard]] const TourHint* shown_hint() const {
        return is_hint_shown_ ? hint_.get() : nullptr;
    }

private:
    Result<Outcome> hop(Cell to);
    Result<Outcome> go_back(int step);
    [[nodiscard]] std::string why_illegal(Cell to) const;
    [[nodiscard]] const TourPath& known_tour() const;
    /// Searches only once in each position. Null if there is nothing to lead to.
    [[nodiscard]] const TourHint* find_hint() const;
    void forget_hint();

    const TourPuzzle* puzzle_;
    TourWalk walk_;
    Status status_ = Status::playing;
    mutable std::shared_ptr<const TourHint> hint_;
    bool is_hint_shown_ = false;
    /// The tour that advice last led to. Holding to it is what keeps a bounded solver from sending
    /// the knight back and forth for ever.
    mutable std::shared_ptr<const TourPath> advised_;
};

} // namespace wonderland
