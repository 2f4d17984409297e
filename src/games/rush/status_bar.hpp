#pragma once

#include "engine/games/rush/state.hpp"
#include "games/game_view.hpp"
#include "ui/board/move_feedback.hpp"

#include <string>

namespace wonderland {

/// The strip over a board of Rush: which board it is and what is special about it, the combo, and
/// what the last move earned or cost. None of it ever covers a cell.
void draw_rush_status_bar(Canvas& canvas, Rect box, const RushState& state,
                          const MoveFeedback& last_move, Moment moment);

/// What the host says of whatever is new on the board. Empty if nothing is.
[[nodiscard]] std::string rush_lesson(const RushRound& round);

} // namespace wonderland
