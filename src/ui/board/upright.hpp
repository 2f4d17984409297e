#pragma once

#include "ui/board/board_frame.hpp"

#include <string_view>

/// What the games share in an upright window, where the board has the whole width and its list or
/// keys lie under it.

namespace wonderland {

/// Between one thing and the next, and between a panel's edge and what it holds.
inline constexpr float upright_gap = 6;

/// `Viewport::roomy` for a height that is taken from the board, and so grows only a little.
[[nodiscard]] float sparing(const Viewport& viewport, float height);

/// Takes a panel off the bottom of `area`. It gets what a board of the whole width leaves, but no
/// less than `least` and no more than `most`.
[[nodiscard]] Rect cut_under_board(Rect& area, Size board, float least, float most);

/// How many keys of a fingertip's width fit across, with `space::xs` between them.
[[nodiscard]] int keys_across(float width);

/// A button beside a list, with one short word on it.
void draw_side_button(Canvas& canvas, Rect box, std::string_view label, bool is_on = false);

/// The middle of a tag just above the board, where the hand of a finger on the board can't hide it.
[[nodiscard]] Point above_board(const Viewport& viewport, const BoardFrame& frame);

} // namespace wonderland
