#pragma once

#include "ui/render/canvas.hpp"

#include <string_view>

namespace wonderland {

enum class Mood { smile, cheer, oops, think, wow, wink };

/// Words on paper at the bottom of the box, as high as they need. Gives where they are.
Rect draw_bubble(Canvas& canvas, Rect box, std::string_view words);

/// Wacky alone, in the hat that has this place among the prizes.
void draw_wacky(Canvas& canvas, Rect square, Mood mood, int hat);

/// Wacky, the host, at the bottom of the box, with her words in a bubble above her.
/// `hop` goes from 0 to 1 as she starts to speak. When the window rests, she dozes. In a low strip
/// of an upright window, her words are beside her.
void draw_host(Canvas& canvas, Rect box, Mood mood, std::string_view words, float hop = 1);

} // namespace wonderland
