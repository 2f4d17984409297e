#pragma once

#include "engine/games/night_part.hpp"
#include "engine/games/search/state.hpp"
#include "engine/games/search/winding/state.hpp"

namespace wonderland {

inline constexpr auto number_search_short_boards = std::to_array<ShortBoard>({
    {"Every way",
     "Drag across each listed number. They run in all eight directions.",
     Skill::looking,
     "directions: all",
     {"size: 6\ntargets: 4\nlength: 3..4", "size: 8\ntargets: 5\nlength: 3..5",
      "size: 9\ntargets: 7\nlength: 3..6"},
     true},
    {"Few digits",
     "Drag across each listed number, on a board of only 5 to 9.",
     Skill::looking,
     "directions: all\ncells: 5..9",
     {"size: 6\ntargets: 4\nlength: 3..4", "size: 7\ntargets: 5\nlength: 3..5",
      "size: 8\ntargets: 6\nlength: 3..5"},
     true},
    {"Riddles",
     "Just one line of digits obeys each rule. Drag across it.",
     Skill::numbers,
     "riddles: yes\ndifficulty: easy",
     {"size: 5\ntargets: 3", "size: 6\ntargets: 3", "size: 6\ntargets: 4"},
     true},
    {"Winding",
     "Each listed number bends. Drag through its cells in order.",
     Skill::looking,
     "winding: yes",
     {"size: 5\ntargets: 4", "size: 6\ntargets: 5", "size: 7\ntargets: 6"},
     true},
    {"Swap Around",
     "Drag across each listed number. After each find, rows become columns.",
     Skill::looking,
     "swap-around: yes",
     {"size: 6\ntargets: 4\nlength: 3..4", "size: 8\ntargets: 5\nlength: 3..5",
      "size: 9\ntargets: 7\nlength: 3..5"}},
});

inline constexpr auto word_search_short_boards = std::to_array<ShortBoard>({
    {"Every way",
     "Drag across each listed word. They run in all eight directions.",
     Skill::looking,
     "directions: all",
     {"size: 7\ntargets: 4", "size: 9\ntargets: 6", "size: 11\ntargets: 7"},
     true},
    {"Winding",
     "Each listed word bends. Drag through its letters in order.",
     Skill::looking,
     "winding: yes",
     {"size: 6\ntargets: 4", "size: 7\ntargets: 5", "size: 8\ntargets: 7"},
     true},
});

inline Find describe_search_find(const GameState& state, std::string_view /*move*/, int target) {
    const auto find_at = [&](const auto& puzzle, std::vector<Cell> cells) {
        return Find{std::move(cells), puzzle.targets[target].series,
                    puzzle.alphabet != Alphabet::letters, puzzle.board.size()};
    };
    if (const auto* winding = dynamic_cast<const WindingState*>(&state)) {
        return find_at(winding->puzzle(), winding->finds()[target]);
    }
    const auto& search = dynamic_cast<const SearchState&>(state);
    const Line line = search.finds()[target].value();
    Find find = find_at(search.puzzle(), {});
    for (int index = 0; index < line.length; ++index) {
        find.cells.push_back(line.at(index));
    }
    return find;
}

inline constexpr NightPart number_search_night{number_search_short_boards, "a number",
                                               describe_search_find};
inline constexpr NightPart word_search_night{word_search_short_boards, "a word",
                                             describe_search_find};

} // namespace wonderland
