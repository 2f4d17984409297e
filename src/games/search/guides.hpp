#pragma once

#include "engine/games/search/state.hpp"
#include "games/search/board_picture.hpp"

#include <string>

/// The marks that point the way on a search board: hints, and the first level's demonstration.

namespace wonderland {

/// The part that goes under the symbols, and the part that goes over them.
void draw_hint_area(Canvas& canvas, const BoardPicture& picture, const Hint& hint, Instant now);
void draw_hint_marks(Canvas& canvas, const BoardPicture& picture, const Hint& hint);
[[nodiscard]] std::string hint_in_words(const Hint& hint);

/// A ghost that drags along the line over and over: its capsule, and its pointer.
void draw_demo_capsule(Canvas& canvas, const BoardPicture& picture, Line line, Millis elapsed);
void draw_demo_pointer(Canvas& canvas, const BoardPicture& picture, Line line, Millis elapsed);

} // namespace wonderland
