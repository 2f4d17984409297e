#pragma once

#include "engine/games/fill/puzzle.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace wonderland {

/// Writes a value in a cell, or with 0 erases it: first its entry, and next its pencil marks.
[[nodiscard]] Move fill_put_move(FillNote note);
/// Adds a pencil mark, or takes it away.
[[nodiscard]] Move fill_mark_move(FillNote note);
/// Crosses out one of a blank's automatic marks, or brings it back.
[[nodiscard]] Move fill_strike_move(FillNote note);

/// One play of Four Colors or Latin Square. Only help tells a wrong entry from a right one:
/// events, conflicts and progress go by what the player can see.
class FillState final : public Undoable<FillState> {
public:
    explicit FillState(const FillPuzzle& puzzle);

    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override { return status_; }
    [[nodiscard]] std::optional<PlannedMove> best_move() const override;
    [[nodiscard]] double progress() const override;
    [[nodiscard]] bool offers_hints() const override {
        return puzzle_->answers() == FillPuzzle::Answers::one;
    }
    [[nodiscard]] std::optional<Advice> advice() const override;
    bool hint() override;
    [[nodiscard]] bool offers_checks() const override { return offers_hints(); }
    [[nodiscard]] std::optional<bool> is_right_so_far() const override;

    [[nodiscard]] const FillPuzzle& puzzle() const { return *puzzle_; }
    [[nodiscard]] const FillBoard& board() const { return board_; }
    [[nodiscard]] bool is_given(Cell cell) const { return puzzle_->givens()[cell] != 0; }
    /// An entry hides a cell's marks, and erasing it brings them back.
    [[nodiscard]] FillSet marks(Cell cell) const { return marks_[cell]; }
    /// A blank's options, less those that the player has crossed out.
    [[nodiscard]] FillSet automatic_marks(Cell cell) const;
    [[nodiscard]] bool has_crossed_out() const;
    [[nodiscard]] bool is_in_conflict(Cell cell) const;
    [[nodiscard]] int blanks_left() const;
    /// The cell of the last entry.
    [[nodiscard]] Cell latest() const { return latest_; }
    /// The groups with this cell in them that are full and have no conflict.
    [[nodiscard]] std::vector<std::vector<Cell>> finished_groups(Cell cell) const;

    /// The step that a hint is showing, or null. It stays while the player pencils.
    [[nodiscard]] const FillStep* shown_step() const { return is_shown_ ? next_.get() : nullptr; }

private:
    Result<Outcome> put(FillNote note);
    Result<Outcome> erase(Cell cell);
    Result<Outcome> toggle(Grid<FillSet>& marks, FillNote note);
    Result<Outcome> mark_all();
    /// The step that help leads to, or null.
    const FillStep* next_step() const;

    const FillPuzzle* puzzle_;
    FillBoard board_;
    Grid<FillSet> marks_;
    Grid<FillSet> crossed_out_;
    Status status_ = Status::playing;
    Cell latest_;
    /// Worked out when it is first asked for, and kept for as long as it holds.
    mutable std::shared_ptr<const FillStep> next_;
    bool is_shown_ = false;
};

} // namespace wonderland
