#pragma once

#include "engine/games/memory_trail/state.hpp"
#include "engine/run/playthrough.hpp"

#include <string>

namespace wonderland::test {

/// Keys in a move that answers by a stone, or by yes or no. Says whether it was one of those.
bool key_in_choice(auto& keyboard, const GameState& any, const Move& move) {
    const auto* state = dynamic_cast<const TrailState*>(&any);
    if (state == nullptr || !move.starts_with("answer ") ||
        reply_to(state->question()->kind) == Reply::typed) {
        return false;
    }
    keyboard.let_play_run(
        SpeedLimit::per_gain); // Or the play's clock would run ahead of the test's.
    const std::string answer = move.substr(move.find(' ') + 1);
    if (reply_to(state->question()->kind) == Reply::yes_or_no) {
        keyboard.press(answer == "yes" ? "Left" : "Right");
        return true;
    }
    const auto press = [&](const char* key, int times) {
        for (; times > 0; --times) {
            keyboard.press(key);
        }
    };
    // By way of the top left corner, wherever the cursor is.
    const Size places = state->trail().places();
    const Cell stone = places.cell_at(std::stoi(answer) - 1);
    press("Up", places.rows - 1);
    press("Left", places.cols - 1);
    press("Down", stone.row);
    press("Right", stone.col);
    keyboard.press("space");
    return true;
}

} // namespace wonderland::test
