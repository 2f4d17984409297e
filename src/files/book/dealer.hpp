#pragma once

#include "engine/level/level.hpp"
#include "files/book/recipe.hpp"

#include <set>

namespace wonderland {

struct BookPuzzle {
    std::string title; ///< Empty if it has only its number.
    Rating rating;
    Paper paper;
};

struct Chapter {
    std::string title;
    std::vector<BookPuzzle> puzzles;
    /// A small puzzle of each kind that no earlier chapter has.
    std::vector<Paper> examples;
};

/// Gives each of a recipe's sections its puzzles, one at a time. No two look the same, and no two
/// puzzles or chapters have one title. What a recipe gives is a stored format.
class BookDealer {
public:
    /// Both must outlive it.
    BookDealer(const BookRecipe& recipe, Diagnostics& diagnostics);

    [[nodiscard]] int total() const { return count_of(slots_); }
    [[nodiscard]] int dealt() const { return next_; }
    /// A section is given up at its first error, and the others go on, to show theirs.
    void deal_one();
    /// Once all are dealt.
    [[nodiscard]] std::vector<Chapter> take();

private:
    struct Slot {
        int section = 0;
        int index = 0;
        std::filesystem::path file; ///< Empty for a puzzle to generate.
    };

    [[nodiscard]] Document settings_of(const Slot& slot, int attempt) const;
    /// These say whether the section can go on.
    bool generate(const Slot& slot);
    bool load(const Slot& slot);
    /// Says whether it was new to the book.
    bool add(int section, const Level& level, Paper paper);
    /// Each different problem once, and at the section's line if it has none of its own.
    void report(const Diagnostics& problems, Position section);

    const BookRecipe& recipe_;
    Diagnostics& diagnostics_;
    std::vector<Slot> slots_;
    int next_ = 0;
    std::vector<Chapter> chapters_;
    std::set<std::string> looks_;
    std::set<std::string> kinds_;
    std::set<std::pair<int, std::string>> reported_;
};

} // namespace wonderland
