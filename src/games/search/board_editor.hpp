#pragma once

#include "engine/games/search/editing.hpp"
#include "games/edited_level.hpp"
#include "ui/board/line_selection.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// The board in the workshop: typed into, dragged over to mark targets, or painted into shape.
class BoardEditor {
public:
    explicit BoardEditor(EditedLevel& edited) : edited_(edited) {}

    /// Painting adds and removes cells instead of marking targets.
    bool paints = false;
    /// Typed digits add to the cell instead of moving on.
    bool wide_cells = false;

    /// What can be read of the level as it now stands.
    const std::optional<SearchPuzzle>& sketch();
    /// Of the sketch. Nothing if it was painted.
    [[nodiscard]] std::optional<Shape> shape() const { return shape_; }
    /// Changes the size or shape. Cells that one cut takes, the next gives back.
    void recut(const Mask& mask);

    void arrange(Rect area);
    Result<void> handle(const Input& input);
    void draw(Canvas& canvas, bool has_keyboard, Instant now) const;

private:
    void paint(const Input& input);
    void set_solid(Cell cell, bool solid);
    Result<void> type(std::string_view character);
    void write(std::optional<Symbol> symbol);
    void advance(int by);

    EditedLevel& edited_;
    int revision_ = 0;
    std::optional<SearchPuzzle> sketch_;
    std::vector<std::vector<Line>> places_;
    std::optional<Shape> shape_;

    /// The board as it was before the latest row of cuts, and the revision that they led to.
    std::optional<SearchPuzzle> uncut_;
    int cut_revision_ = 0;

    Rect area_;
    BoardFrame frame_;
    LineSelection selection_;
    /// Whether the stroke in progress makes cells or holes.
    std::optional<bool> stroke_;
    /// What has been typed into a wide cell since the cursor came to it.
    std::string entry_;
};

} // namespace wonderland
