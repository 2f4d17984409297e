#pragma once

#include "engine/base/random.hpp"
#include "engine/games/fill/board.hpp"
#include "engine/games/game.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// One piece of reasoning, with the cells that show it.
struct FillStep {
    std::string_view technique; ///< As in JSON: "hidden-single". A literal.
    std::string reason;
    /// What it concludes. A value of 0 says to erase the cell. Nothing if it only rules out.
    std::optional<FillNote> entry;

    std::vector<Cell> area;       ///< Where to look.
    std::vector<Cell> evidence;   ///< The cells that make the reason.
    std::vector<FillNote> kept;   ///< The options that make it.
    std::vector<FillNote> struck; ///< The options that it rules out, or needs earlier steps to.
};

/// Steps that lead to one entry, which the last of them makes.
using FillLesson = std::vector<FillStep>;

/// How far reasoning alone gets on a board, and what that takes.
struct FillSurvey {
    FillBoard reached;
    Rating rating;
};

/// All that sets one filling game apart from the other.
struct FillRules {
    std::string_view noun;    ///< What a cell holds: "color".
    std::string_view letters; ///< How values are written, from 1 up.
    Range sides;              ///< The rows and columns that a board may have.
    bool is_square = false;
    std::array<int, 4> usual_sides{}; ///< Easy to wacky.

    int (*value_count)(Size size) = nullptr;
    /// In a sentence: "red".
    std::string (*name_of_value)(int value) = nullptr;
    /// The task, for a sheet of paper.
    std::string (*instructions)(Size size) = nullptr;

    /// The cells that may not match this one.
    std::vector<Cell> (*rivals_of)(Size size, Cell cell) = nullptr;
    /// The judge of a win, from `engine/rules`. The board has no blanks.
    bool (*is_won)(const FillBoard& board) = nullptr;
    /// The groups of cells with this blank in them, whose completion is worth a cheer.
    std::vector<std::vector<Cell>> (*groups_of)(const FillBoard& givens, Cell blank) = nullptr;

    FillSurvey (*survey)(const FillBoard& givens) = nullptr;
    /// The plainest way to one more entry, preferably `near` a cell. Empty if it takes a guess.
    FillLesson (*lesson)(const FillBoard& board, Cell near) = nullptr;

    /// Givens that reasoning completes: of this difficulty, or the nearest that was found.
    FillBoard (*generate)(Size size, Difficulty difficulty, Random& random) = nullptr;
    /// Other givens that are as hard. These must have one answer.
    FillBoard (*twin)(const FillBoard& givens, Random& random) = nullptr;

    /// One character, which is a dot for a blank.
    [[nodiscard]] std::string_view spell(int value) const {
        return value == 0 ? "." : letters.substr(value - 1, 1);
    }
    [[nodiscard]] Grid<std::string> spell(const FillBoard& board, std::string_view blank) const {
        return board.map([&](int value) { return std::string(value == 0 ? blank : spell(value)); });
    }
};

} // namespace wonderland
