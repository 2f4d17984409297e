#pragma once

#include "engine/grid/grid.hpp"
#include "scenes/route.hpp"
#include "ui/imgui/form.hpp"
#include "ui/widgets/scroll_bar.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace wonderland {

struct TableCell {
    enum class Look { figure, name, heading, item };

    Look look = Look::figure;
    std::string text;
    std::string detail; ///< Smaller, below the text.
    Tone tone = Tone::plain;
    std::function<Transition()> choose; ///< May be empty.
};

void draw_table_cell(Canvas& canvas, Rect box, const TableCell& cell, bool focused);

/// Which cells of a large table are in sight, and where. It scrolls by whole cells: with its bars,
/// the wheel, the page keys or a drag. With several columns, the first of them and the first row
/// stay in place. With one, it is a list.
class TableView {
public:
    struct Place {
        Cell cell;
        Rect box;
    };

    void arrange(const Viewport& viewport, Rect area, Size size);
    [[nodiscard]] const std::vector<Place>& places() const { return places_; }

    void handle(const Input& input);
    /// Whether the latest touch scrolled, and so must choose nothing.
    [[nodiscard]] bool was_dragged() const { return was_dragged_; }
    /// The cell beside this one, which it brings into sight. Nothing at the table's edge.
    [[nodiscard]] std::optional<Cell> go_from(Cell cell, Direction way);
    /// To put this cell first, as far as it can.
    void scroll_to(Cell cell);

    void draw(Canvas& canvas) const;

private:
    /// The rows, or the columns.
    struct Axis {
        int count = 0;
        int fixed = 0;
        int shown = 0; ///< Besides those.
        int skipped = 0;
        float pitch = 1;

        [[nodiscard]] int most_skipped() const { return count - fixed - shown; }
        [[nodiscard]] float place() const;
        void fit(float room, float least_pitch, float most_pitch);
        void skip(int wanted);
        void follow(ScrollBar& bar, const PointerInput& pointer);
        [[nodiscard]] int index_at(int slot) const { return slot < fixed ? slot : slot + skipped; }
        [[nodiscard]] std::optional<int> go_from(int index, int by);
    };

    struct Grip {
        Point at;
        Cell skipped;
    };

    Axis rows_;
    Axis columns_;
    Rect body_;
    std::vector<Place> places_;
    ScrollBar down_bar_{ScrollBar::Axis::down};
    ScrollBar across_bar_{ScrollBar::Axis::across};
    std::optional<Grip> grip_;
    bool was_dragged_ = false;
};

} // namespace wonderland
