#pragma once

#include "engine/games/game.hpp"
#include "engine/search/board.hpp"

#include <array>

/// All that a game supplies to take part in A Night at the Fair. Stored Nights are replayed from
/// it, so a change needs a new version of the Night's rules.

namespace wonderland {

/// A find, in terms that all games share. A game leaves out what it doesn't have.
struct Find {
    std::vector<Cell> cells; ///< In the order in which they are read.
    Series symbols;
    bool are_numbers = true; ///< The symbols, and not letters or colors.
    Size board;
};

/// What a board mostly asks of the player.
enum class Skill { looking, logic, numbers };

/// One way to make a board that takes about a minute or less.
struct ShortBoard {
    std::string_view name; ///< "Riddles".
    std::string_view rule; ///< How to play it, in a sentence.
    Skill skill = Skill::looking;
    /// Lines of a level: those that every size has, and then those of a small, a middling and a
    /// large one.
    std::string_view settings;
    std::array<std::string_view, 3> sizes;
    /// Whether the player chooses the order of the finds.
    bool is_in_any_order = false;
};

struct NightPart {
    std::span<const ShortBoard> boards;
    std::string_view find; ///< What one is: "a finished row or column".
    /// What this move has just found. `subject` is that of its `found` event.
    Find (*describe)(const GameState& state, std::string_view move, int subject) = nullptr;
};

} // namespace wonderland
