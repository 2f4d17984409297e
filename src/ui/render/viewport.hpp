#pragma once

#include "platform/geometry.hpp"
#include "ui/text/fonts.hpp"

#include <string_view>

namespace wonderland {

/// The prizes in use, each by its place among those of its kind. 0 is what everyone starts with.
struct Outfit {
    int hat = 0;
    int skin = 0;
    int trail = 0;

    friend bool operator==(Outfit, Outfit) = default;
};

/// The window in layout units, which is all that a scene lays itself out from.
///
/// A unit is as many pixels as make the window at least 1000 by 720 units, or an upright one 480 by
/// 800. So a larger window or a denser display shows the same layout more sharply.
struct Viewport {
    Rect bounds;
    float pixels_per_unit = 1;
    float text_scale = 1;
    const Fonts* fonts = nullptr;
    bool reduced_motion = false;
    Outfit outfit;
    /// The last device was a finger, so there is no focus to show and no key to name.
    bool by_finger = false;
    /// How much of the top of the window is taken by notices that stay.
    float banner = 0;

    [[nodiscard]] static Viewport of(Point pixel_size, float text_scale, const Fonts& fonts);

    /// Where scenes put things: clear of the lights above, the key bar below and the edges.
    [[nodiscard]] Rect stage() const;
    [[nodiscard]] Rect key_bar() const;

    /// Taller than it is wide, as a phone is held. Then things go one above another.
    [[nodiscard]] bool is_upright() const { return bounds.h > bounds.w; }
    /// The side of something to press, which in an upright window is at least a fingertip's.
    [[nodiscard]] float pressable(float length) const;
    /// The height of a button.
    [[nodiscard]] float control() const;
    /// The part of the stage that a phone's keyboard leaves in sight.
    [[nodiscard]] Rect above_keyboard() const;

    /// Whether a menu should show fewer things at a time.
    [[nodiscard]] bool has_large_text() const { return text_scale > 1.35F; }
    /// The height of a line of this type size, at the player's text scale.
    [[nodiscard]] float line(float size) const;
    /// A length that should grow with large text, though less than the text does.
    [[nodiscard]] float roomy(float length) const { return length * (1 + text_scale) / 2; }
    [[nodiscard]] float text_width(std::string_view text, float size,
                                   Face face = Face::display) const {
        return fonts->width(face, text) * size * text_scale;
    }

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

} // namespace wonderland
