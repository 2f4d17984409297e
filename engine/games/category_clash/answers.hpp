#pragma once

#include "engine/grid/grid.hpp"

#include <span>
#include <string>
#include <string_view>

/// What the game adds to the rule of `scattergories_scores`: when two answers are the same, and
/// which can't score at all.

namespace wonderland {

/// Texts are the same when their keys are: case, spaces and hyphens are left out, and accents are
/// kept. The key of a blank is empty.
[[nodiscard]] std::string clash_key(std::string_view text);

/// How an answer stands. Where several apply, it is the first.
enum class ClashVerdict { blank, struck, wrong_letter, clash, unlisted, point };

struct ClashAnswer {
    std::string text;
    bool struck = false;
    bool doubted = false; ///< No list has it, and the table has yet to decide.
};

/// What a player can know alone: `blank`, `wrong_letter`, or else `point`. Opening punctuation is
/// passed over. "Éclair" starts with both E and É, and "egg" only with E.
[[nodiscard]] ClashVerdict judge_clash_answer(std::string_view text, std::string_view letter);

/// Judges a round, with a row for each player and a column for each category. A struck answer
/// still cancels its twins, so a strike never gives anyone a point.
[[nodiscard]] Grid<ClashVerdict> judge_clash_round(const Grid<ClashAnswer>& answers,
                                                   std::string_view letter);

/// Whether a list has this answer, or its English plural or singular.
[[nodiscard]] bool is_clash_answer_listed(std::string_view text,
                                          std::span<const std::string> listed);

} // namespace wonderland
