#pragma once

#include "engine/base/unicode.hpp"
#include "engine/games/memory_trail/state.hpp"
#include "engine/level/level.hpp"
#include "support/game_theme.hpp"
#include "support/screenshot.hpp"

#include <map>
#include <optional>

namespace wonderland::test {

/// Memory Trail's desk as a frame shows it.
struct SeenDesk {
    Rect button;                    ///< Its one bright button.
    std::map<char32_t, Point> keys; ///< Empty unless a question is being asked.

    [[nodiscard]] static SeenDesk in(const Screenshot& frame, std::u32string_view letters) {
        constexpr float smallest_key = 20;
        const Rect panel = frame.largest_patch(game_theme("memory-trail").panel);
        const auto on_panel = [&](Color color) {
            auto boxes = frame.patches(color);
            std::erase_if(boxes, [&](Rect box) {
                return !panel.contains(box.center()) || box.h < smallest_key || box.w >= panel.w;
            });
            return boxes;
        };
        SeenDesk desk;
        for (const Rect box : on_panel(night_theme().highlight())) {
            desk.button = box.bottom() > desk.button.bottom() ? box : desk.button;
        }
        // The keypad is right of the button, with _ for a key that edits. The letters are not.
        std::u32string_view keypad = letters.empty() ? U"789_456_123_-0. " : U"789_456_123_0 ";
        for (const Rect box : on_panel(game_theme("memory-trail").raised)) {
            if (auto& left = box.x > desk.button.right() ? keypad : letters; !left.empty()) {
                desk.keys[left.front()] = box.center();
                left.remove_prefix(1);
            }
        }
        desk.keys = keypad.empty() ? desk.keys : decltype(keys){};
        return desk;
    }
};

/// Clicks through a level of written trails at the player's own pace, up to the winning move.
/// `look(asking)` gives the desk once it shows that a question is, or is not, being asked.
void win_trail_by_mouse(auto& mouse, const Level& level, auto look) {
    const auto state = level.puzzle->start("");
    while (state->status() == Status::playing) {
        const Move move = state->best_move().value().move;
        const bool asking = move != ready_move() && move != next_move();
        mouse.move_to({1, 1}); // A key under the pointer has another color.
        const SeenDesk desk = look(asking);
        std::string_view answer = move;
        for (answer.remove_prefix(asking ? answer.find(' ') + 1 : move.size()); !answer.empty();) {
            mouse.click(desk.keys.at(take_code_point(answer)));
        }
        mouse.click(desk.button.center());
        state->apply(move, Millis{0}).value();
    }
}

} // namespace wonderland::test
