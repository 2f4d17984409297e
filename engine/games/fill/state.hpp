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
/// Pencils into every blank the values that clash with nothing, at a cost in time.
[[nodiscard]] Move fill_mark_all_move();

/// One play of Four Colors or Latin Square. Only a hint tells a wrong entry from a right one:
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
    /// Shows the next step of the lesson. One of several steps starts again after its last.
    bool hint() override;

    [[nodiscard]] const FillPuzzle& puzzle() const { return *puzzle_; }
    [[nodiscard]] const FillBoard& board() const { return board_; }
    [[nodiscard]] bool is_given(Cell cell) const { return puzzle_->givens()[cell] != 0; }
    /// An entry hides a cell's marks, and erasing it brings them back.
    [[nodiscard]] FillSet marks(Cell cell) const { return marks_[cell]; }
    [[nodiscard]] bool is_in_conflict(Cell cell) const;
    [[nodiscard]] int blanks_left() const;
    [[nodiscard]] Millis mark_all_penalty() const;
    /// The cell of the last entry.
    [[nodiscard]] Cell latest() const { return latest_; }
    /// The groups with this cell in them that are full and have no conflict.
    [[nodiscard]] std::vector<std::vector<Cell>> finished_groups(Cell cell) const;

    /// The step that a hint is showing, or null. It stays while the player pencils.
    [[nodiscard]] const FillStep* shown_step() const {
        return lesson_ ? &(*lesson_)[step_] : nullptr;
    }
    /// That step's reason, with its number if there are several.
    [[nodiscard]] std::string hint_in_words() const;

private:
    Result<Outcome> put(FillNote note);
    Result<Outcome> erase(Cell cell);
    Result<Outcome> mark(FillNote note);
    Result<Outcome> mark_all();

    const FillPuzzle* puzzle_;
    FillBoard board_;
    Grid<FillSet> marks_;
    Status status_ = Status::playing;
    Cell latest_;
    std::shared_ptr<const FillLesson> lesson_;
    int step_ = 0;
};

} // namespace wonderland
