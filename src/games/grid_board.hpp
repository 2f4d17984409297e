#pragma once

#include "games/grid_draft.hpp"
#include "ui/board/board_cursor.hpp"

namespace wonderland {

/// The grid editor's board, with a row of keys under it. A cell is chosen by the pointer or the
/// arrows, and a key by typing it, clicking it, or with Confirm and the arrows.
/// Its draft must have a grid.
class GridBoard {
public:
    GridBoard(GridDraft& draft, const GridDescription& description)
        : draft_(draft), description_(description) {}

    /// An index into the description's tools.
    [[nodiscard]] int tool_index() const { return tool_; }
    void take_tool(int index);
    /// Whether the arrows now drag a cell, or choose among the keys.
    [[nodiscard]] bool is_holding() const { return hold_ != Hold::nothing; }
    [[nodiscard]] std::string_view advice() const;

    void arrange(const Viewport& viewport, Rect area);
    Result<void> handle(const Input& input);
    void draw(Canvas& canvas, bool has_keyboard) const;

private:
    [[nodiscard]] const GridTool& tool() const { return description_.tools[tool_]; }
    [[nodiscard]] Rect key_box(int index) const;
    Result<void> point(const PointerInput& pointer, bool is_press);
    Result<void> drag_to(Cell cell);
    Result<void> steer(Direction direction);
    Result<void> confirm();
    Result<void> type(std::string_view character);
    Result<void> press_key(int index);
    void move_to(Cell cell);
    void draw_value(Canvas& canvas, Rect box, std::string_view value) const;
    void draw_marks(Canvas& canvas) const;

    GridDraft& draft_;
    const GridDescription& description_;
    int tool_ = 0;
    BoardFrame frame_;
    Rect key_row_;
    int key_lines_ = 1;
    std::vector<std::string> keys_; ///< The last is the blank.
    Cell cursor_;
    /// What has been typed into a wide cell since the cursor came to it.
    std::string entry_;

    enum class Hold { nothing, cell, dragged_cell, keys };
    Hold hold_ = Hold::nothing;
    int key_ = 0; ///< The one that the arrows are on.
};

} // namespace wonderland
