#pragma once

#include "engine/games/memory_trail/state.hpp"
#include "engine/games/search/shape.hpp"
#include "engine/games/search/state.hpp"
#include "engine/games/search/sums/sheet.hpp"
#include "engine/games/search/winding/state.hpp"
#include "engine/level/level.hpp"
#include "support/trail_keys.hpp"

#include <sstream>
#include <string>

namespace wonderland::test {

/// What a player sits at. Keys have the names that X and SDL share: "Return", "Left", "space".
template <class T>
concept Keyboard = requires(T& keyboard, const std::string& text, Millis time) {
    keyboard.press(text);
    keyboard.type(text);
    keyboard.let_play_run(time);
};

/// Whether perfect play is the same every time, so that a test can know it beforehand.
inline bool is_predictable(const Level& level) {
    const auto* puzzle = dynamic_cast<const TrailPuzzle*>(level.puzzle.get());
    return puzzle == nullptr || (puzzle->rounds && *puzzle->rounds <= count_of(puzzle->trails));
}

inline void walk_cursor(Keyboard auto& keyboard, Cell& cursor, Cell to) {
    for (; cursor.row != to.row; cursor.row += cursor.row < to.row ? 1 : -1) {
        keyboard.press(cursor.row < to.row ? "Down" : "Up");
    }
    for (; cursor.col != to.col; cursor.col += cursor.col < to.col ? 1 : -1) {
        keyboard.press(cursor.col < to.col ? "Right" : "Left");
    }
}

/// Presses the keys that make one of the engine's moves.
inline void key_in(Keyboard auto& keyboard, const Move& move, Cell& cursor) {
    std::istringstream words(move);
    std::string verb;
    words >> verb;
    if (verb == "drag" || verb == "spot") {
        for (Cell cell; words >> cell.row >> cell.col;) {
            walk_cursor(keyboard, cursor, cell);
            keyboard.press("space");
        }
        return;
    }
    if (verb == "trace") {
        bool has_begun = false;
        for (Cell cell; words >> cell.row >> cell.col;) {
            walk_cursor(keyboard, cursor, cell);
            if (!std::exchange(has_begun, true)) {
                keyboard.press("space");
            }
        }
        keyboard.press("space");
        return;
    }
    if (verb == "answer") {
        keyboard.type(move.substr(verb.size() + 1));
    }
    keyboard.press("Return");
}

/// Makes every move of a predictable level that has just opened, and stops at the winning one.
/// The moves come from the engine's solver, playing a copy alongside.
inline void win_by_keyboard(Keyboard auto& keyboard, const Level& level) {
    const auto state = level.puzzle->start("");
    const auto* search = dynamic_cast<const SearchState*>(state.get());
    Cell cursor;
    if (search != nullptr) {
        cursor = nearest_symbol(search->board(), {});
    } else if (const auto* winding = dynamic_cast<const WindingState*>(state.get())) {
        cursor = nearest_symbol(winding->puzzle().board, {});
    }
    Millis time{0};
    while (state->status() == Status::playing) {
        const auto [move, not_before] = state->best_move().value();
        if (not_before > time) {
            keyboard.let_play_run(not_before - time);
            time = not_before;
        }
        if (search != nullptr && hiding_of(search->puzzle()) == Hiding::numbers) {
            // One press is enough.
            key_in(keyboard, spot_move(line_of(move).value().start), cursor);
        } else if (!key_in_choice(keyboard, *state, move)) {
            key_in(keyboard, move, cursor);
        }
        const bool was_swapped = search != nullptr && search->is_swapped();
        state->apply(move, time).value();
        if (search != nullptr && search->is_swapped() != was_swapped) {
            cursor = transposed(cursor);
        }
    }
}

} // namespace wonderland::test
