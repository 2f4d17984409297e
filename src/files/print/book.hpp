#pragma once

#include "engine/level/level.hpp"
#include "files/print/layout.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace wonderland {

/// Told how many of the pages are drawn.
using PrintProgress = std::function<void(int done, int total)>;

/// Puzzles gathered for a PDF: a cover if it has a title, the puzzles, then their answers.
class Book {
public:
    explicit Book(PrintOptions options);

    /// Gives a warning for each way in which the level will print otherwise than was asked.
    /// Fails, adding nothing, if it has no paper form or can't be printed readably.
    Result<std::vector<std::string>> add(const Level& level);

    [[nodiscard]] int puzzle_count() const { return count_of(puzzles_); }

    /// Replaces the file all at once or not at all, and gives the number of pages.
    [[nodiscard]] Result<int>
    write(const std::filesystem::path& out, const PrintProgress& progress = [](int, int) {}) const;

    /// A puzzle or an answer, laid out.
    struct Part {
        std::string title;
        std::string caption;
        Sheet sheet;
        std::vector<print::Panel> panels;
    };

private:
    [[nodiscard]] print::Share share_for(int per_page) const;
    [[nodiscard]] std::vector<Part> enlarged_answers() const;

    PrintOptions options_;
    std::unique_ptr<print::Surface> measurer_ = std::make_unique<print::Surface>(options_.paper);
    std::vector<Part> puzzles_;
    std::vector<Part> answers_;
};

} // namespace wonderland
