#pragma once

#include "engine/games/search/puzzle.hpp"
#include "engine/games/search/recipe.hpp"
#include "engine/sums/sums.hpp"

#include <memory>
#include <optional>
#include <vector>

/// Levels of sums, which check themselves: each answer is on the board once, and its likely slips
/// are not on it at all. What a seed gives here is a stored format.

namespace wonderland {

/// How answers lie on the board. On a board of digits, 56 read backward is its own slip, and there
/// is no room to avoid 54.
enum class Hiding {
    digits,  ///< A figure to a cell, for long answers.
    numbers, ///< An answer to a cell.
    facts,   ///< `56 7 8` for 56 ÷ 7, where nearly every small number is some question's answer.
};

/// What `sums`, `hide` and `self-checking` ask for.
struct SumsRecipe {
    std::vector<SumTopic> topics;
    std::optional<Hiding> hiding;
    bool is_self_checking = false;
};

/// Also reports the settings that can't go with them.
[[nodiscard]] SumsRecipe read_sums_recipe(Settings& settings, const Recipe& recipe, bool letters);

/// A puzzle of the listed targets, or of sums drawn from the topics. Gives null only after
/// reporting an error.
[[nodiscard]] std::shared_ptr<const Puzzle> deal_sums(SearchPuzzle puzzle, const SumsRecipe& sums,
                                                      const Recipe& recipe, Settings& settings);

/// The cells that an answer to the clue takes, if it can be hidden that way.
[[nodiscard]] std::optional<Series> cells_of_answer(std::string_view clue, std::string_view answer,
                                                    Hiding hiding);

/// How one target is hidden, and how all are. Nothing if they differ, or the puzzle has no sums.
[[nodiscard]] Hiding hiding_of(const Target& target, Alphabet alphabet);
[[nodiscard]] std::optional<Hiding> hiding_of(const SearchPuzzle& puzzle);

/// What a pupil writes: the target's text, or of a whole fact, the number that was asked for.
[[nodiscard]] std::string answer_to(const Target& target, Alphabet alphabet);

/// Whether the part lies in the whole, forward or backward.
[[nodiscard]] bool lies_inside(const Series& part, const Series& whole);

/// The cells of the targets' likely slips, less those that the targets themselves spell.
[[nodiscard]] std::vector<Series> slips_to_avoid(const SearchPuzzle& puzzle);

/// A board of this shape for the puzzle's targets, if they fit.
[[nodiscard]] std::optional<Board> hide_answers(const SearchPuzzle& puzzle, Hiding hiding,
                                                const Mask& mask, const Recipe& recipe);

/// Reports a whole fact that is wrong, and a slip that is on the board.
void check_self_checking(const SearchPuzzle& puzzle, Diagnostics& diagnostics);

} // namespace wonderland
