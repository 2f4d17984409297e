#include "files/print/layout.hpp"

#include "engine/base/range.hpp"
#include "engine/format/diagnostics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <span>

namespace wonderland::print {
namespace {

// In units of the list's type size.
constexpr double wrapping_width = 18; ///< Longer items wrap, where that makes room for a column.
constexpr double leading = 0.45;

/// In points. It keeps rounding from wrapping a line or spilling a column.
constexpr double slack = 0.25;

/// More than any page holds. Longer text is refused unmeasured, as its lengths could overflow.
constexpr std::size_t most_text_bytes = 30'000;

std::set<std::string_view> cell_texts(const Sheet& sheet) {
    std::set<std::string_view> texts;
    for (const auto& cell : sheet.cells) {
        if (cell) {
            texts.insert(cell->text);
        }
    }
    return texts;
}

/// A sheet's list, measured for as many columns as suit a width.
class ListLayout {
public:
    ListLayout(Surface& surface, std::span<const SheetItem> items, const Style& style, double width)
        : gap_(style.gap()) {
        for (const SheetItem& item : items) {
            natural_width_ =
                std::max(natural_width_, surface.measure({item.text, style.item}).width +
                                             style.extra_width(item.kind) + slack);
        }
        const double wanted = std::min(natural_width_, wrapping_width * style.item.size);
        const int count = std::max(count_of(items), 1);
        const int most =
            std::clamp(static_cast<int>((width + gap_ + slack) / (wanted + gap_)), 1, count);
        // Six items in five columns would need two rows, and two rows need only three columns.
        const int rows = (count + most - 1) / most;
        columns_ = (count + rows - 1) / rows;
        column_width_ = std::min((width + gap_) / columns_ - gap_, natural_width_ + gap_);
        for (const SheetItem& item : items) {
            const Text text{item.text, style.item, column_width_ - style.extra_width(item.kind)};
            heights_.push_back(surface.measure(text).height + leading * style.item.size +
                               style.extra_height(item.kind));
        }
    }

    /// The width that its widest item would have on one line.
    [[nodiscard]] double natural_width() const { return natural_width_; }
    /// The height of all of it, in columns as even as can be.
    [[nodiscard]] double height() const { return even_height(0); }

    /// Places the items from `first` on, down one column after another, as far as they fit.
    [[nodiscard]] std::vector<PlacedItem> place(int first, Box area) const {
        area.height = std::min(area.height + slack, even_height(first));
        area.x += (area.width - (columns_ * (column_width_ + gap_) - gap_)) / 2;
        return fill(first, area);
    }

private:
    [[nodiscard]] std::vector<PlacedItem> fill(int first, Box area) const {
        std::vector<PlacedItem> placed;
        int index = first;
        for (int column = 0; column < columns_; ++column) {
            for (double y = 0; index < count_of(heights_) && y + heights_[index] <= area.height;
                 ++index) {
                placed.push_back({index,
                                  {area.x + column * (column_width_ + gap_), area.y + y,
                                   column_width_, heights_[index]}});
                y += heights_[index];
            }
        }
        return placed;
    }

    [[nodiscard]] double even_height(int first) const {
        double too_low = 0;
        double enough = std::accumulate(heights_.begin() + first, heights_.end(), slack);
        while (enough - too_low > slack) {
            const double height = (too_low + enough) / 2;
            const bool holds_all =
                first + count_of(fill(first, {.height = height})) == count_of(heights_);
            (holds_all ? enough : too_low) = height;
        }
        return enough;
    }

    double gap_;
    double natural_width_ = 0;
    double column_width_ = 0;
    int columns_ = 1;
    std::vector<double> heights_;
};

/// A board's proportions, in units of its type size.
class BoardShape {
public:
    BoardShape(Surface& surface, const Sheet& sheet, const Style& style)
        : largest_(style.largest_cell), tallest_(style.tallest_board) {
        if (style.fills && sheet.cells.rows() > 1) {
            slower_from_ = style.largest_cell * 0.6;
            largest_ *= 2;
        }
        // Cells are square, with room for a capsule, until long numbers stretch them sideways.
        constexpr double least_side = 1.65;
        constexpr double most_height = 2.6;
        constexpr double sample_size = 10;
        double side = least_side;
        for (const std::string_view text : cell_texts(sheet)) {
            const double width =
                surface.measure({text, {style.cell_face, sample_size}}).width / sample_size;
            side = std::max(side, width * 1.45 + 0.3);
        }
        width_ = side * sheet.cells.cols();
        height_ = std::min(side, most_height) * sheet.cells.rows();
    }

    /// As large as the area allows, frame included, in the middle of its top.
    [[nodiscard]] PlacedBoard place(Box area) const {
        area.height = std::min(area.height, tallest_.value_or(area.height) + slack);
        const double exact = std::min({area.width / (width_ + 2 * frame_margin),
                                       area.height / (height_ + 2 * frame_margin), largest_});
        // Each size is a font to load, so a book keeps to a few.
        const double size = tallest_ ? exact : std::floor(exact * 4) / 4;
        return {{area.x + (area.width - width_ * size) / 2, area.y + frame_margin * size,
                 width_ * size, height_ * size},
                size,
                std::min(std::floor(size * 4) / 4,
                         std::round(std::lerp(slower_from_.value_or(size), size, 0.4) * 4) / 4)};
    }

    [[nodiscard]] double height_at(double size) const {
        return (height_ + 2 * frame_margin) * size;
    }

private:
    double largest_;
    std::optional<double> tallest_;
    std::optional<double> slower_from_;
    double width_ = 0;
    double height_ = 0;
};

/// The ways to arrange one sheet in one share of a page.
class Arranger {
public:
    Arranger(Surface& surface, const Sheet& sheet, std::string_view title,
             const PrintOptions& options, Share share)
        : Arranger(surface, sheet, title, style_of(share, options), share_box(options, share),
                   {.share = share, .has_name_lines = options.name_lines}) {}

    Arranger(Surface& surface, const Sheet& sheet, std::string_view title, const Style& style,
             Box area, Panel heading)
        : surface_(surface), sheet_(sheet), style_(style), shape_(surface, sheet, style_),
          area_(area), list_(surface, sheet.items, style_, area_.width),
          heading_(std::move(heading)) {
        heading_.title_y =
            style_.caption_height() + (heading_.has_name_lines ? style_.name_lines_height() : 0);
        heading_.note_y = heading_.title_y +
                          surface.measure({title, style_.title, area_.width}).height +
                          style_.gap() / 4;
        const double note_height =
            sheet.note.empty() ? 0 : surface.measure({sheet.note, style_.note, area_.width}).height;
        const double top = heading_.note_y + note_height + style_.gap() * 0.8;
        body_ = {0, top, area_.width, area_.height - top};
    }

    /// All in one panel, if the board is then comfortable to read.
    [[nodiscard]] std::optional<Panel> in_one_panel() const {
        constexpr double gain_worth_moving_for = 1.1;
        const double list_room = sheet_.items.empty() ? 0 : list_.height() + style_.gap();
        Panel best = list_below(body_.height - list_room);
        for (const int columns : {1, 2, 3}) {
            if (auto beside = list_beside(columns);
                beside &&
                beside->board->type_size > best.board->type_size * gain_worth_moving_for) {
                best = std::move(*beside);
            }
        }
        if (style_.fills && best.share == Share::whole) {
            lower_into_spare_room(best);
        } else if (best.has_name_lines) {
            spread_list(best);
        }
        // Outlines that overlap need large cells, to be told apart.
        constexpr double least_with_boxes = 10;
        const double least =
            std::max(style_.comfortable_cell, sheet_.boxes.empty() ? 0 : least_with_boxes);
        return best.board->type_size >= least ? std::optional(best) : std::nullopt;
    }

    /// The board at a comfortable size if it can be, and the list on as many pages as it takes.
    [[nodiscard]] Result<std::vector<Panel>> over_pages() const {
        std::vector panels{
            list_below(std::min(body_.height, shape_.height_at(style_.comfortable_cell + 1)))};
        if (panels.front().board->type_size < style_.smallest_cell) {
            return tl::unexpected(why_too_small());
        }
        // A stray item or two under the board would pass for the whole list.
        constexpr int fewest_under_board = 4;
        if (count_of(panels.front().items) < std::min(fewest_under_board, count_of(sheet_.items))) {
            panels.front().items.clear();
        }
        const double top = style_.caption_height() + style_.gap() / 2;
        for (int next = count_of(panels.front().items); next < count_of(sheet_.items);
             next += count_of(panels.back().items)) {
            panels.push_back(
                {.items = list_.place(next, {0, top, area_.width, area_.height - top})});
            if (panels.back().items.empty()) {
                return failure("{} is longer than a page: shorten it",
                               quote(sheet_.items[next].text));
            }
        }
        return panels;
    }

private:
    /// A little above the middle is where a board looks centered.
    void lower_into_spare_room(Panel& panel) const {
        const double drop = (area_.height - panel.bottom()) * 0.35;
        panel.board->box.y += drop;
        for (PlacedItem& item : panel.items) {
            item.box.y += drop;
        }
    }

    /// A worksheet's spare room goes between the rows of its list, to work in.
    void spread_list(Panel& panel) const {
        if (panel.items.empty()) {
            return;
        }
        const double top = panel.items.front().box.y;
        const double stretch = std::clamp((area_.height - top) / (panel.bottom() - top), 1.0, 1.7);
        for (PlacedItem& item : panel.items) {
            item.box.y = std::lerp(top, item.box.y, stretch);
        }
    }

    [[nodiscard]] Panel list_below(double board_height) const {
        Panel panel = heading_;
        panel.board = shape_.place({0, body_.y, body_.width, board_height});
        const double top = body_.y + shape_.height_at(panel.board->type_size) + style_.gap();
        panel.items = list_.place(0, {0, top, body_.width, area_.height - top});
        return panel;
    }

    [[nodiscard]] std::optional<Panel> list_beside(int columns) const {
        const double wanted = columns * (list_.natural_width() + style_.gap()) - style_.gap();
        const double width = std::min(wanted, body_.width * 0.45);
        // Only a single column may be squeezed, and only while it is still wide enough for prose.
        if (sheet_.items.empty() ||
            (width < wanted && (columns > 1 || width < style_.item.size * 18))) {
            return std::nullopt;
        }
        Panel panel = heading_;
        panel.board = shape_.place({0, body_.y, body_.width - width - style_.gap(), body_.height});
        // The list keeps near the board, and the two are centered together.
        const double spare = panel.board->box.x;
        const double list_x = body_.width - width - std::max(spare - style_.gap(), 0.0);
        panel.items = ListLayout(surface_, sheet_.items, style_, width)
                          .place(0, {list_x, body_.y, width, body_.height});
        return panel.items.size() == sheet_.items.size() ? std::optional(panel) : std::nullopt;
    }

    [[nodiscard]] std::string why_too_small() const {
        const Box under_short_heading{0, 0, area_.width, area_.height * 0.75};
        if (shape_.place(under_short_heading).type_size >= style_.smallest_cell) {
            return "the title and the text under it leave no room for the grid: shorten them";
        }
        return fmt::format("a page can't hold this {}x{} grid in type of at least {} points: "
                           "use a smaller grid, or shorter numbers",
                           sheet_.cells.rows(), sheet_.cells.cols(), style_.smallest_cell);
    }

    Surface& surface_;
    const Sheet& sheet_;
    Style style_;
    BoardShape shape_;
    Box area_;
    ListLayout list_;
    Panel heading_;
    Box body_;
};

} // namespace

double Panel::bottom() const {
    double lowest = board ? board->box.y + board->box.height + frame_margin * board->type_size : 0;
    for (const PlacedItem& item : items) {
        lowest = std::max(lowest, item.box.y + item.box.height);
    }
    return lowest;
}

std::optional<Panel> lay_out_in(Surface& surface, const Sheet& sheet, std::string_view title,
                                const Style& style, Box area) {
    return Arranger(surface, sheet, title, style, area, {.share = Share::quarter}).in_one_panel();
}

Result<std::vector<Panel>> lay_out(Surface& surface, const Sheet& sheet, std::string_view title,
                                   const PrintOptions& options, Share least) {
    std::vector<std::string_view> texts{title, sheet.note};
    std::ranges::transform(sheet.items, std::back_inserter(texts), &SheetItem::text);
    if (const auto longest = std::ranges::max(texts, {}, &std::string_view::size);
        longest.size() > most_text_bytes) {
        return failure("{} is longer than a page: shorten it", quote(longest));
    }
    for (const Share share : {Share::quarter, Share::half}) {
        if (share < least) {
            continue;
        }
        if (const auto panel = Arranger(surface, sheet, title, options, share).in_one_panel()) {
            return std::vector{*panel};
        }
    }
    const Arranger page(surface, sheet, title, options, Share::whole);
    const auto panel = page.in_one_panel();
    return panel ? std::vector{*panel} : page.over_pages();
}

bool lacks_glyphs(Surface& surface, const Sheet& sheet, std::string_view title) {
    auto texts = cell_texts(sheet);
    texts.insert({title, sheet.note});
    for (const SheetItem& item : sheet.items) {
        texts.insert(item.text);
    }
    const Font font = style_of(Share::whole, {}).item;
    return std::ranges::any_of(
        texts, [&](auto text) { return surface.measure({text, font}).lacks_glyphs; });
}

} // namespace wonderland::print
