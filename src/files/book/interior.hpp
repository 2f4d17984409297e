#pragma once

#include "files/book/dealer.hpp"
#include "files/book/text_pages.hpp"

namespace wonderland {

/// The inner margin for a book of so many pages, in points: the least that print-on-demand printers
/// take, and 3/8 inch more, so that a pencil reaches every cell.
[[nodiscard]] double gutter_for(int page_count);

/// All of a book's pages, planned and ready to draw in any order.
class Interior {
public:
    /// It is fit to draw only if no error is reported.
    Interior(BookRecipe recipe, std::vector<Chapter> chapters, print::Surface& surface,
             Diagnostics& diagnostics);

    [[nodiscard]] const BookRecipe& recipe() const { return recipe_; }
    [[nodiscard]] const std::vector<Chapter>& chapters() const { return chapters_; }
    /// Always even.
    [[nodiscard]] int page_count() const { return count_of(pages_); }
    /// "50 puzzles on 84 pages".
    [[nodiscard]] std::string summary() const;
    /// Pages count from 1. The surface is one for the recipe's paper.
    [[nodiscard]] print::Page draw(print::Surface& surface, int number) const;

private:
    /// A puzzle or its answer, laid out.
    struct Side {
        std::vector<print::Panel> panels;
        int page = 0; ///< Its first.
    };
    struct Numbered {
        int chapter = 0;
        int index = 0;
        std::string title;
        Side puzzle;
        Side answer;
    };
    struct Place {
        int puzzle = 0;
        int panel = 0;
        int quarter = 0;
    };
    struct PagePlan {
        enum class Kind {
            blank,
            title,
            copyright,
            contents,
            introduction,
            opener,
            how_to_play,
            puzzles,
            answers_opener,
            answers
        };

        Kind kind = Kind::blank;
        int chapter = 0;
        int index = 0; ///< Which of the chapter's examples, or the first line of contents.
        std::vector<Place> places;
    };
    using Kind = PagePlan::Kind;

    void lay_out_puzzles(print::Surface& surface, Diagnostics& diagnostics);
    void match_answers(print::Surface& surface);
    void plan_pages(print::Surface& surface);
    void plan_panels(Kind kind, int chapter);
    /// Adds a page on the right, after a blank one if need be.
    void open_on_right(PagePlan page);
    void check_pages(print::Surface& surface, Diagnostics& diagnostics) const;

    [[nodiscard]] Result<void> draw_content(print::Surface& surface, int number) const;
    void draw_place(print::Surface& surface, Place place, bool is_answer, int number) const;
    [[nodiscard]] std::string range_of(int chapter) const;
    [[nodiscard]] const BookPuzzle& puzzle_of(const Numbered& numbered) const {
        return chapters_[numbered.chapter].puzzles[numbered.index];
    }
    [[nodiscard]] const PrintedWords& words() const { return *recipe_.options.words; }

    BookRecipe recipe_;
    std::vector<Chapter> chapters_;
    std::vector<Numbered> puzzles_;
    std::vector<PagePlan> pages_;
    std::vector<print::ContentsLine> contents_;
};

} // namespace wonderland
