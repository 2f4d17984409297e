#pragma once

#include "engine/print/words.hpp"
#include "files/print/surface.hpp"

namespace wonderland {

struct PrintOptions {
    PaperSize paper;
    int per_page = 1; ///< 1, 2 or 4. A puzzle that would be too small to read gets more room.
    bool large_print = false;
    bool answers = true;
    bool lower_case = false;
    bool name_lines = false; ///< Each puzzle has lines for a name and a date, above its title.
    std::string title;   ///< Unless empty, it gets a cover, and a place at the foot of each page.
    bool credit = false; ///< The program's name is printed.
    /// The inner margin of a bound book, in points. With one, margins are mirrored, type is scaled
    /// to the page, and boards grow to fill it.
    std::optional<double> gutter;
    /// Null to go by each level's language, and to use English where that has no table.
    std::shared_ptr<const PrintedWords> words;

    [[nodiscard]] const PrintedWords& words_for(std::string_view language) const {
        const PrintedWords* chosen = words ? words.get() : shipped_words(language);
        return chosen != nullptr ? *chosen : english_words();
    }
};

} // namespace wonderland

/// Where everything goes on a page.
namespace wonderland::print {

/// How much of a page something takes, in quarters. Halves lie one above the other.
enum class Share { quarter = 1, half = 2, whole = 4 };

inline constexpr int quarters_per_page = 4;

/// The share that each of so many to a page gets.
[[nodiscard]] Share share_for(int per_page, const PrintOptions& options);

/// Takes the next place for a share, in a run of pages of which `quarters_used` are taken. Gives
/// the quarter at which it begins.
[[nodiscard]] int take_place(int& quarters_used, Share share);

[[nodiscard]] constexpr bool is_right_hand(int page_number) {
    return page_number % 2 == 1;
}

/// The strip for the page number.
[[nodiscard]] Box footer_box(const PrintOptions& options, int page_number);

/// The share of a page that begins at one of its quarters, counted from 0 in reading order.
[[nodiscard]] Box share_box(const PrintOptions& options, Share share, int quarter = 0,
                            int page_number = 1);

/// The type for one share of a page, and the spaces that go with it.
struct Style {
    Font caption;
    Font title;
    Font note;
    Font item;
    Font::Face cell_face = Font::Face::medium;

    /// Sizes of the type in the cells.
    double smallest_cell = 0;    ///< Below this, a board is refused.
    double comfortable_cell = 0; ///< A board doesn't shrink below this to share a page.
    double largest_cell = 0;
    /// Boards grow past `largest_cell`, their type more slowly than their cells.
    bool fills = false;
    /// A limit on a board's height with its frame, to match others.
    std::optional<double> tallest_board;

    [[nodiscard]] double gap() const { return item.size * 1.4; }
    [[nodiscard]] double caption_height() const { return caption.size * 2.2; }
    [[nodiscard]] double name_lines_height() const { return item.size * 3.2; }
    [[nodiscard]] double tick_width() const { return item.size * 1.35; }
    [[nodiscard]] double blank_width() const { return item.size * 5.5; }
    /// The room above an item that a child needs to write its answer in.
    [[nodiscard]] double extra_height(SheetItem::Kind kind) const {
        return kind == SheetItem::Kind::to_answer ? item.size * 0.6 : 0;
    }
    /// The width of an item that is not its text: its tick box, and its line to write on.
    [[nodiscard]] double extra_width(SheetItem::Kind kind) const {
        return (kind == SheetItem::Kind::plain ? 0 : tick_width()) +
               (kind == SheetItem::Kind::to_answer ? blank_width() : 0);
    }
};

[[nodiscard]] Style style_of(Share share, const PrintOptions& options);

struct PlacedItem {
    int index = 0;
    Box box; ///< With its tick box and its line to write on.
};

/// How far a board's frame stands from its cells, in units of their type size.
inline constexpr double frame_margin = 0.3;

struct PlacedBoard {
    Box box;              ///< The cells, without the frame around them.
    double type_size = 0; ///< The unit of its proportions.
    double text_size = 0; ///< The same, but less in very large cells.

    [[nodiscard]] double framed_height() const { return box.height + 2 * frame_margin * type_size; }
};

/// A share of a page that holds a sheet, or more of its list. Positions are from its top left.
struct Panel {
    Share share = Share::whole;
    bool has_name_lines = false;
    double title_y = 0;
    double note_y = 0;
    std::optional<PlacedBoard> board; ///< The title and the note come with the board.
    std::vector<PlacedItem> items;

    /// Where its board or its list ends.
    [[nodiscard]] double bottom() const;
};

/// Lays a sheet out in the smallest share, from `least` up, in which it is easy to read. A list
/// that a whole page can't hold goes on in further panels. Fails for what can't be split.
[[nodiscard]] Result<std::vector<Panel>> lay_out(Surface& surface, const Sheet& sheet,
                                                 std::string_view title,
                                                 const PrintOptions& options, Share least);

/// The sheet in any area, if it is easy to read there.
[[nodiscard]] std::optional<Panel> lay_out_in(Surface& surface, const Sheet& sheet,
                                              std::string_view title, const Style& style, Box area);

/// Whether no installed font has some character of the sheet or its title.
[[nodiscard]] bool lacks_glyphs(Surface& surface, const Sheet& sheet, std::string_view title);

} // namespace wonderland::print
