#pragma once

#include "engine/games/search/winding/state.hpp"
#include "ui/board/board_cursor.hpp"

#include <optional>

namespace wonderland {

/// Picks a path by any of three means: a drag along it; a click on each cell, and on the last one
/// twice; or the arrows, with a pick at each end. Going back over it shortens it.
class PathSelection {
public:
    explicit PathSelection(const WindingState& state) : state_(state) {}

    /// The path that this input completed, if any.
    std::optional<WindingPath> handle(const Input& input, const BoardFrame& frame);
    /// Drops a path in progress, and says whether there was one.
    bool cancel();

    [[nodiscard]] const WindingPath& path() const { return path_; }
    [[nodiscard]] bool is_held() const { return pointer_.has_value(); }
    [[nodiscard]] const BoardCursor& cursor() const { return cursor_; }
    void move_cursor(Cell cell) { cursor_.move_to(cell); }

private:
    std::optional<WindingPath> handle_pointer(const Input& input, const BoardFrame& frame);
    void press(std::optional<Cell> cell);
    /// Goes on to a cell in the row or column of the path's end, or back to one of its own.
    bool reach(Cell cell);

    const WindingState& state_;
    WindingPath path_;
    BoardCursor cursor_;
    std::optional<Point> pointer_; ///< Where it last was, for as long as the button is held.
    bool ends_on_release_ = false;
    bool was_dragged_ = false;
};

} // namespace wonderland
