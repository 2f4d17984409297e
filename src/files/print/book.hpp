#pragma once

#include "engine/level/class_set.hpp"
#include "files/print/layout.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace wonderland {

/// Told how many of the pages are drawn.
using PrintProgress = std::function<void(int done, int total)>;

/// Which of a book's pages go in a file. Apart, neither refers to the other's page numbers.
enum class Pages { all, puzzles, answers };

struct Pdf {
    std::string bytes;
    int pages = 0;
};

/// Puzzles gathered for a PDF: a cover if it has a title, the puzzles, then their answers.
class Book {
public:
    explicit Book(PrintOptions options);

    /// Gives a warning for each way in which the level will print otherwise than was asked.
    /// Fails, adding nothing, if it has no paper form or can't be printed readably.
    /// A label, for a class set, goes on the puzzle and on its answer in place of their number.
    Result<std::vector<std::string>> add(const Level& level, std::optional<SheetLabel> label = {});

    [[nodiscard]] int puzzle_count() const { return count_of(puzzles_); }

    /// Gives each page in turn to `take`, with how many there are.
    using TakePage = std::function<void(const print::Page& page, int number, int total)>;
    [[nodiscard]] Result<void> draw(Pages pages, const TakePage& take) const;
    [[nodiscard]] Result<Pdf>
    pdf(Pages pages, const PrintProgress& progress = [](int, int) {}) const;

    /// Replaces the file all at once or not at all, and gives the number of pages.
    [[nodiscard]] Result<int>
    write(const std::filesystem::path& out, const PrintProgress& progress = [](int, int) {}) const;

    /// A puzzle or an answer, laid out.
    struct Part {
        std::string title;
        std::string caption;
        Sheet sheet;
        std::vector<print::Panel> panels;
        std::optional<SheetLabel> label;
        const PrintedWords* words = nullptr; ///< Shipped, or kept alive by the options.
    };

private:
    [[nodiscard]] print::Share share_for(int per_page) const {
        return print::share_for(per_page, options_);
    }
    [[nodiscard]] std::vector<Part> arranged_answers() const;

    PrintOptions options_;
    std::unique_ptr<print::Surface> measurer_ = std::make_unique<print::Surface>(options_.paper);
    std::vector<Part> puzzles_;
    std::vector<Part> answers_;
};

} // namespace wonderland
