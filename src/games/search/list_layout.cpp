#include "games/search/list_layout.hpp"

#include "engine/base/unicode.hpp"
#include "ui/board/upright.hpp"
#include "ui/render/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace wonderland {
namespace {

constexpr float list_column_width = 250;
constexpr float most_list_share = 0.3F;
constexpr float most_share_for_large_clues = 0.35F;
constexpr float two_column_growth = 1.4F;
constexpr float tallest_list_row = 50;
constexpr float list_strip_height = 30;
constexpr float least_clue_size = 13;
/// However long a clue is, the list shows this many rows.
constexpr float fewest_list_rows = 3;

// Under the board.
constexpr float low_header_height = 22;
constexpr float low_header_share = 0.48F;
constexpr float low_row_height = 38;
constexpr int most_list_columns = 5;
/// What a target's pill needs besides its text: its ends, and the tick.
constexpr float pill_trim = 2 * ListLayout::clue_margin + space::m + space::xs;
constexpr float most_clue_lines = 2.1F;

/// The least height of a row beside the board in which every clue can be read.
float least_list_row(const Viewport& viewport, std::span<const Target> targets, float width) {
    float height = viewport.roomy(ListLayout::shortest_row);
    for (const Target& target : targets) {
        const float words =
            paragraph_height(viewport, target.clue, width - 2 * ListLayout::clue_margin,
                             target.riddle ? type::caption : least_clue_size);
        height = std::max(height, words + space::s + space::xs);
    }
    return height;
}

void lay_list_beside(ListLayout& list, const Viewport& viewport, Rect& area,
                     std::span<const Target> targets) {
    const int count = count_of(targets);
    const float strip = viewport.roomy(list_strip_height);
    const float trim = 2 * (strip + space::s + space::m);
    const bool is_large = viewport.has_large_text();
    const float margin = is_large ? space::s + space::xs : space::m;
    const float width = std::min(
        viewport.roomy(list_column_width),
        area.w * (is_large && list.has_clues ? most_share_for_large_clues : most_list_share));
    const float room = std::max(area.h - trim, ListLayout::shortest_row);
    const float row =
        std::min(least_list_row(viewport, targets, width - 2 * margin), room / fewest_list_rows);
    const int most_rows = static_cast<int>(room / std::max(row, ListLayout::shortest_row));
    Size& slots = list.slots;
    slots.cols = count > most_rows && !list.has_clues && !is_large ? 2 : 1;
    slots.rows = std::clamp((count + slots.cols - 1) / slots.cols, 1, most_rows);

    const float height = count > slots.area() ? room
                                              : to_float(slots.rows) *
                                                    std::max(row, viewport.roomy(tallest_list_row));
    list.panel = area.cut_left(width * (slots.cols > 1 ? two_column_growth : 1), space::l)
                     .cut_top(std::min(area.h, trim + height));
    list.rows = list.panel.inset(margin, space::m);
    list.header = list.rows.cut_top(strip, space::s).inset(space::xs, 0);
    list.directions = list.rows.cut_bottom(strip, space::s).inset(space::xs, 0);
}

/// The slots that hold every target, and the height that each row needs.
struct ListShape {
    Size slots;
    float row = 0;

    [[nodiscard]] float height(int rows) const { return row * to_float(rows); }
};

/// With as many columns as leave each target whole, and each clue on two lines.
ListShape list_shape_across(const Viewport& viewport, std::span<const Target> targets,
                            Alphabet alphabet, float width) {
    const int count = std::max(count_of(targets), 1);
    const float em = type::caption * viewport.text_scale;
    float widest = 0;
    for (const Target& target : targets) {
        const Phrase text = listed_text(target, alphabet);
        widest = std::max(widest,
                          viewport.text_width(text, type::caption) +
                              listed_tracking(alphabet) * em * to_float(count_code_points(text)));
    }
    const int most = std::clamp(static_cast<int>(width / (widest + pill_trim + upright_gap)), 1,
                                std::min(count, most_list_columns));
    for (int cols = most;; --cols) {
        const float room = width / to_float(cols) - upright_gap - 2 * ListLayout::clue_margin;
        float words = 0;
        bool are_short_ones_whole = true;
        for (const Target& target : targets) {
            words = std::max(words, paragraph_height(viewport, target.clue, room, type::caption));
            // A sum reads best on one line.
            const float line = viewport.text_width(target.clue, type::caption);
            are_short_ones_whole = are_short_ones_whole && (line <= room || line > width / 3);
        }
        if (cols == 1 ||
            (are_short_ones_whole && words <= most_clue_lines * viewport.line(type::caption))) {
            const int rows = (count + cols - 1) / cols;
            return {{rows, (count + rows - 1) / rows},
                    std::max(sparing(viewport, low_row_height), words + 2 * upright_gap)};
        }
    }
}

void lay_list_under(ListLayout& list, const Viewport& viewport, Rect& area, Size board,
                    std::span<const Target> targets, Alphabet alphabet) {
    const float header = sparing(viewport, low_header_height);
    const float trim = header + 2 * upright_gap + space::hair;
    ListShape shape = list_shape_across(viewport, targets, alphabet, area.w - 2 * space::s);
    const float tallest = std::max(shape.row, extent::fingertip + upright_gap);
    list.panel = cut_under_board(area, board, trim + shape.height(std::min(shape.slots.rows, 2)),
                                 trim + tallest * to_float(shape.slots.rows));
    list.rows = list.panel.inset(space::s, upright_gap);
    list.directions = list.rows.cut_top(header, space::hair).inset(space::s, 0);
    list.header = list.directions.cut_left(list.directions.w * low_header_share, space::l);
    if (shape.height(shape.slots.rows) > list.rows.h + 1) {
        list.more = list.rows.cut_right(extent::fingertip, upright_gap);
        shape = list_shape_across(viewport, targets, alphabet, list.rows.w);
    }
    list.slots = {std::clamp(static_cast<int>((list.rows.h + 1) / shape.row), 1, shape.slots.rows),
                  shape.slots.cols};
}

} // namespace

ListLayout ListLayout::cut(const Viewport& viewport, Rect& area, Size board,
                           std::span<const Target> targets, Alphabet alphabet) {
    ListLayout list;
    list.has_clues =
        std::ranges::any_of(targets, [](const Target& target) { return !target.clue.empty(); });
    viewport.is_upright() ? lay_list_under(list, viewport, area, board, targets, alphabet)
                          : lay_list_beside(list, viewport, area, targets);
    return list;
}

Phrase listed_text(const Target& target, Alphabet alphabet) {
    return alphabet == Alphabet::numbers && target.series.size() > 1
               ? phrase("{}", fmt::join(target.series, "   "))
               : Phrase(target.text);
}

float listed_tracking(Alphabet alphabet) {
    constexpr float digit_tracking = 0.12F;
    return alphabet == Alphabet::digits ? digit_tracking : digit_tracking / 4;
}

} // namespace wonderland
