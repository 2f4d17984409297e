#pragma once

#include "ui/render/canvas.hpp"

#include <string>
#include <string_view>

/// The hub's writing. Most of it has a ground of its own, so that it reads over the picture.

namespace wonderland {

/// What is said of the place that has the focus.
struct Caption {
    std::string picture; ///< May be empty.
    std::string_view blurb;
    std::string progress;
};

/// How much of the bottom of a ride's box its sign takes.
[[nodiscard]] float sign_height(const Viewport& viewport);
/// A ride's name, over its stars.
void draw_sign(Canvas& canvas, Rect box, std::string_view name, int stars, Color accent,
               bool focused);

void draw_caption(Canvas& canvas, Rect box, const Caption& caption);

/// The yellow card.
void draw_next_step(Canvas& canvas, Rect box, std::string_view reason, std::string_view detail,
                    bool focused);
/// `is_done` gives it a tick.
void draw_daily_card(Canvas& canvas, Rect box, std::string_view detail, bool is_done, bool focused);
void draw_stars_card(Canvas& canvas, Rect box, int stars, bool focused);
void draw_player_card(Canvas& canvas, Rect box, std::string_view name, std::string_view initial,
                      bool focused);

} // namespace wonderland
