#pragma once

#include "engine/base/budget.hpp"
#include "engine/base/random.hpp"
#include "engine/games/fill/clues.hpp"
#include "engine/games/fill/lesson.hpp"

#include <array>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The games in which blanks are filled from givens: Four Colors and Latin Square.

namespace wonderland {

/// A rung of a ladder, which lists a game's techniques from the plainest up.
struct FillTechnique {
    std::string_view name;
    Difficulty difficulty = Difficulty::easy;
    /// What par allows to spot one. In a square, for each of its rows.
    Millis time{0};
};

/// The names of a ladder, for `Game::techniques`.
template <std::size_t Count>
[[nodiscard]] constexpr auto fill_names(const std::array<FillTechnique, Count>& ladder) {
    std::array<std::string_view, Count> names;
    for (std::size_t rung = 0; rung < Count; ++rung) {
        names[rung] = ladder[rung].name;
    }
    return names;
}

/// A technique as JSON and level files write it: "hidden-single".
[[nodiscard]] std::string fill_keyword(std::string_view technique);

/// How far reasoning alone gets on a board, and what that takes.
struct FillSurvey {
    FillBoard reached;
    Rating rating;
    int hardest = -1; ///< The highest rung that it took, if it took any.
};

/// What a generator is asked for.
struct FillAim {
    Size size;
    Difficulty difficulty = Difficulty::medium;
    /// The hardest technique that the board needs should be on one of these rungs.
    int lowest = 0;
    int highest = 0;
    int most_blanks = std::numeric_limits<int>::max();
    std::optional<int> regions;
    std::optional<FillCage::Kind> cages; ///< If all are to be of one kind.
};

/// A board that reasoning completes, and the highest rung that this takes.
struct FillAttempt {
    FillProblem problem;
    int hardest = -1;
};

/// The first attempt that reaches the aim's lowest rung, or else the nearest of so many.
[[nodiscard]] FillProblem fill_best_attempt(const FillAim& aim, int attempts,
                                            const std::function<FillAttempt()>& attempt);

class FillRivals;

/// All that sets one kind of filling puzzle apart from the others.
struct FillRules {
    std::string_view variant; ///< As in a level's `variant:` line.
    std::string_view noun;    ///< What a cell holds: "color".
    std::string_view letters; ///< How values are written, from 1 up.
    Range sides;              ///< The rows and columns that a board may have.
    bool is_square = false;
    std::array<Size, 4> usual_sizes{}; ///< Easy to wacky.
    std::span<const FillTechnique> ladder;
    FillSet rungs; ///< Those that can be the hardest that a board of this kind needs.

    /// The key under which a level writes its clues, and what reads it. Neither, if it has none.
    std::string_view clue_key;
    std::optional<FillClues> (*read_clues)(Settings& settings, Size size) = nullptr;

    int (*value_count)(Size size) = nullptr;
    /// In a sentence: "red".
    std::string (*name_of_value)(int value) = nullptr;
    /// As in `Paper`. The task is the printed phrase with this key and `-note`.
    std::string_view paper_kind;
    std::string_view paper_example;

    /// The cells that may not match this one.
    std::vector<Cell> (*rivals_of)(const FillClues& clues, Size size, Cell cell) = nullptr;
    /// The judge of a full board, from `engine/rules`, if there is one. Nor may anything clash.
    bool (*is_won)(const FillBoard& board) = nullptr;
    /// The groups of cells with this blank in them, whose completion counts as a find.
    std::vector<std::vector<Cell>> (*groups_of)(const FillRivals& rivals, const FillBoard& givens,
                                                Cell blank) = nullptr;

    FillSurvey (*survey)(const FillRivals& rivals, const FillBoard& givens) = nullptr;
    /// The plainest way to one more entry, preferably `near` a cell. Empty if it takes a guess.
    FillLesson (*lesson)(const FillRivals& rivals, const FillBoard& board, Cell near) = nullptr;

    /// A board that reasoning completes: as aimed, or the nearest that was found.
    FillProblem (*generate)(const FillRules& rules, const FillAim& aim, Random& random) = nullptr;
    /// Other givens that are as hard as these, which must have one answer. Without it, a twin is
    /// generated to need the same technique.
    FillBoard (*twin)(const FillBoard& givens, Random& random) = nullptr;

    /// For any technique of this difficulty.
    [[nodiscard]] FillAim aim_at(Difficulty difficulty) const;
    /// For this one technique.
    [[nodiscard]] FillAim aim_at(int rung) const;

    /// One character, which is a dot for a blank.
    [[nodiscard]] std::string_view spell(int value) const {
        return value <= 0 ? "." : letters.substr(value - 1, 1);
    }
    [[nodiscard]] Grid<std::string> spell(const FillBoard& board, std::string_view blank) const {
        return board.map([&](int value) { return std::string(value <= 0 ? blank : spell(value)); });
    }
};

/// What each cell must get along with: its clues, and its rivals, which are the cells that may not
/// hold its value.
class FillRivals {
public:
    FillRivals(const FillRules& rules, Size size, FillClues clues = {});

    [[nodiscard]] Size size() const { return rivals_.size(); }
    [[nodiscard]] int value_count() const { return value_count_; }
    [[nodiscard]] const FillClues& clues() const { return clues_; }
    [[nodiscard]] const std::vector<Cell>& of(Cell cell) const { return rivals_[cell]; }
    /// The cells that share a sign or a cage with it.
    [[nodiscard]] const std::vector<Cell>& partners_of(Cell cell) const { return partners_[cell]; }

    /// The values that no rival of the cell holds, and that break no clue there.
    [[nodiscard]] FillSet options(const FillBoard& board, Cell cell) const;
    /// The rivals that hold what the cell does. None for a blank.
    [[nodiscard]] std::vector<Cell> clashes(const FillBoard& board, Cell cell) const;
    /// Whether the cell holds a value that is not one of its options.
    [[nodiscard]] bool is_in_conflict(const FillBoard& board, Cell cell) const;
    /// The first such cell.
    [[nodiscard]] std::optional<Cell> first_conflict(const FillBoard& board) const;

private:
    int value_count_;
    FillClues clues_;
    Grid<std::vector<Cell>> rivals_;
    Grid<std::vector<Cell>> partners_;
};

/// Up to `most` ways to complete a board that has no conflict, by trial and error. Each trial
/// spends the board's area. With `random`, values are tried in a random order.
[[nodiscard]] std::vector<FillBoard> fill_by_trial(const FillRivals& rivals, FillBoard board,
                                                   int most, Budget& budget,
                                                   Random* random = nullptr);

} // namespace wonderland
