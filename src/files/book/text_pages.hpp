#pragma once

#include "files/book/recipe.hpp"

#include <span>

/// The pages of a book that hold no puzzle. Those that can fail do so if a text is too long.

namespace wonderland::print {

struct ContentsLine {
    std::string text;
    int page = 0;
    bool is_minor = false;
};

/// Draws one page, which it is told the number of.
class TextPage {
public:
    TextPage(Surface& surface, const BookRecipe& recipe, int number);

    [[nodiscard]] Result<void> title_page(int puzzle_count);
    [[nodiscard]] Result<void> copyright_page();
    [[nodiscard]] Result<void> introduction();
    /// How many lines of contents a page holds.
    [[nodiscard]] int contents_capacity() const;
    void contents(std::span<const ContentsLine> lines);
    /// The page that a section, or the answers, begin with.
    [[nodiscard]] Result<void> opener(std::string_view over, std::string_view title,
                                      std::string_view under, std::string_view about);
    /// The rules of the example's kind, and then the example, before and after, with its steps.
    [[nodiscard]] Result<void> how_to_play(const Paper& example);
    /// The page's number at the outer edge, with a running title beside it.
    void folio(std::string_view running_title);

private:
    void skip(double height);
    void heading(std::string_view text);
    void paragraph(std::string_view text, Font font);
    void centered(std::string_view text, Font font);
    void ornament();
    [[nodiscard]] Result<void> title(std::string_view text, double scale);
    [[nodiscard]] bool worked_example(const Paper& example);
    [[nodiscard]] Result<void> check_room(std::string_view what) const;
    [[nodiscard]] double line_height() const { return style_.item.size * 2; }

    Surface& surface_;
    const BookRecipe& recipe_;
    const PrintedWords& words_;
    int number_;
    Style style_;
    Font body_;
    Box rest_; ///< What is not yet written on.
};

} // namespace wonderland::print
