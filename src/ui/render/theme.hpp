#pragma once

#include "engine/base/time.hpp"
#include "engine/level/medals.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace wonderland {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// From 0xRRGGBB.
    [[nodiscard]] static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }
    /// With this share of its opacity.
    [[nodiscard]] Color faded(float share) const;

    friend bool operator==(Color, Color) = default;
};

[[nodiscard]] Color mix(Color from, Color to, float part);

/// WCAG's ratio between two opaque colors, from 1 to 21. Text needs 4.5.
[[nodiscard]] float contrast(Color one, Color other);

enum class Accent { pink, teal, yellow, violet, orange, sky, lime };

struct Theme {
    Color sky_top;
    Color sky_middle;
    Color sky_bottom;
    Color hills;
    Color shadow;
    Color veil; ///< Over what lies behind an overlay. Text reads on it as on the sky.

    Color panel;
    Color raised; ///< A control on a panel.
    Color lit;    ///< The same under the pointer.
    Color sunken; ///< A field, or the track of a bar.
    Color edge;   ///< Around a panel or a control.
    Color text;
    Color muted;

    Color paper; ///< Boards, tickets and speech.
    Color ink;   ///< Text on paper and on accents.

    Color slate; ///< Black in every theme, for a game that is played white on black.
    Color chalk;

    // Like `text`, these three read on the sky and on panels. On them, write in `on(color)`.
    Color brand;
    Color good;
    Color bad;
    std::array<Color, 7> accents;
    /// Red, green, blue and yellow, for the games of colors. Ink reads on each.
    std::array<Color, 4> paints;
    std::array<Color, 4> medals;
    /// For splits, in the order of `Pace`: LiveSplit's hues, adjusted to read on a panel.
    std::array<Color, 6> paces;
    /// How much ink an accent needs to be read as text.
    float lettering_shade = 0;

    [[nodiscard]] Color accent(Accent which) const {
        return accents[static_cast<std::size_t>(which)];
    }
    /// An accent for text on a panel or the sky.
    [[nodiscard]] Color lettering(Color accent) const { return mix(accent, ink, lettering_shade); }
    /// The color for text on this ground.
    [[nodiscard]] Color on(Color ground) const {
        return contrast(ink, ground) >= contrast(chalk, ground) ? ink : chalk;
    }
    /// The ground of what should be pressed next. Ink reads on it.
    [[nodiscard]] Color highlight() const { return accent(Accent::yellow); }
    /// Of the ring around whatever has the focus, which must differ from the edges around the rest.
    [[nodiscard]] Color focus() const { return edge == text ? accent(Accent::teal) : text; }
    /// The accents in turn, for any number of things.
    [[nodiscard]] Color accent_at(int index) const { return accents[index % accents.size()]; }
    [[nodiscard]] Color medal(Medal which) const { return medals[static_cast<std::size_t>(which)]; }
};

enum class ThemeName { dark, light, high_contrast };
inline constexpr std::array<std::string_view, 3> theme_names{"dark", "light", "high-contrast"};

[[nodiscard]] const Theme& night_theme();
[[nodiscard]] const Theme& theme_of(ThemeName name);

// Sizes are in layout units. See `Viewport`.

namespace space {
inline constexpr float hair = 2;
inline constexpr float xs = 4;
inline constexpr float s = 8;
inline constexpr float m = 16;
inline constexpr float l = 24;
inline constexpr float xl = 40;
} // namespace space

namespace radius {
inline constexpr float key = 7;
inline constexpr float control = 12;
inline constexpr float panel = 20;
} // namespace radius

namespace stroke {
inline constexpr float thin = 2;
inline constexpr float bold = 3;
} // namespace stroke

namespace type {
inline constexpr float caption = 16;
inline constexpr float body = 19;
inline constexpr float label = 23;
inline constexpr float heading = 31;
inline constexpr float title = 46;
inline constexpr float logo = 64;
} // namespace type

/// How large the things that recur are.
namespace extent {
inline constexpr float bar = 8;
inline constexpr float control = 48;
inline constexpr float fingertip = 60; ///< 45 pixels, in an upright window of 360 by 640.
inline constexpr float form = 440;
/// No layout grows beyond this, however wide or tall the window.
inline constexpr float widest = 1400;
inline constexpr float tallest = 900;
} // namespace extent

namespace duration {
inline constexpr Millis double_click{600};
inline constexpr Millis snap{70};
inline constexpr Millis quick{220};
inline constexpr Millis easy{480};
inline constexpr Millis burst{800};
inline constexpr Millis remark{1600};
inline constexpr Millis notice{7000};
inline constexpr Millis restart_hold{500};
/// How long the backdrop goes on moving with no input.
inline constexpr Millis wakeful{20'000};
} // namespace duration

} // namespace wonderland
