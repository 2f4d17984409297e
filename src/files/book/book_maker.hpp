#pragma once

#include "files/book/interior.hpp"

namespace wonderland {

struct MadeBook {
    SourceFile recipe;                        ///< With all that is wrong with it.
    std::shared_ptr<const Interior> interior; ///< Null after any error.
    std::string pdf;
};

/// From a recipe to its PDF, in short steps: a puzzle, the plan of the pages, or a page. Take them
/// all on one thread.
class BookMaker {
public:
    enum class Until { planned, pdf };
    struct Progress {
        std::string_view doing;
        int done = 0;
        int total = 1;
    };

    BookMaker(SourceFile recipe, Until until);
    BookMaker(const BookMaker&) = delete;
    BookMaker& operator=(const BookMaker&) = delete;

    /// Says whether it has finished, with a book or with an error.
    bool step();
    /// While it has not.
    [[nodiscard]] Progress progress() const;
    /// From 0 to 1, of all the steps.
    [[nodiscard]] float share_done() const;
    [[nodiscard]] MadeBook take() { return std::move(book_); }

private:
    bool plan();
    bool draw_page();

    MadeBook book_;
    Until until_;
    std::optional<BookRecipe> recipe_;
    std::optional<BookDealer> dealer_;
    std::optional<print::Surface> surface_;
    std::unique_ptr<print::PdfWriter> writer_;
    int pages_drawn_ = 0;
};

} // namespace wonderland
