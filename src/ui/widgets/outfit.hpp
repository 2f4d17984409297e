#pragma once

#include "ui/render/canvas.hpp"

#include <array>

/// How the prizes look. Each is known by its place among those of its kind, as in `Outfit`.

namespace wonderland {

/// In the square that Wacky fills.
void draw_hat(Canvas& canvas, Rect square, int hat);

inline constexpr int plain_skin = 0;

/// Ink reads on it as on plain paper.
[[nodiscard]] Color paper_color(const Theme& theme, int skin);
[[nodiscard]] Color trim_color(const Theme& theme, int skin);
/// The border of a board that is about to be drawn there. Plain paper has none.
void draw_trim(Canvas& canvas, Rect board, float radius, int skin);

/// One piece of a trail. `index` picks its color and its slant.
void draw_spark(Canvas& canvas, Point center, float size, int trail, int index);
/// A few of the trail in use, at a corner of what has the focus, for those who use no pointer.
void draw_focus_trail(Canvas& canvas, Rect focused, float size);

/// The trail in use, behind the pointer.
class PointerTrail {
public:
    void follow(Point pointer, Instant now);
    void draw(Canvas& canvas, Instant now) const;

private:
    struct Spark {
        Point place;
        Instant left_at;
    };

    std::array<Spark, 28> sparks_;
    int latest_ = 0;
};

} // namespace wonderland
