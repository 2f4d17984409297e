#pragma once

#include "games/game_view.hpp"

namespace wonderland {

/// The hint, check, undo or redo that the input asks for, if the game offers it.
[[nodiscard]] std::optional<Act::Kind> act_asked_for(const Playthrough& play, const Input& input);

/// Shows a play's help on the view of it: the first two steps of a hint, and a check's answer.
class AdviceMarks {
public:
    /// Call it after each act.
    void follow(const Playthrough& play, GameView& view, const Act& act, bool succeeded);

    /// What the host should say: the help's words, or else the view's own coaching.
    [[nodiscard]] std::string coaching(const Playthrough& play, const GameView& view) const;
    void draw(Canvas& canvas, const Playthrough& play, const GameView& view) const;
    /// Says which cells are marked.
    void describe(Description& words, const Playthrough& play) const;

private:
    bool is_move_shown_ = false; ///< The words and marks then make way.
};

} // namespace wonderland
