#include "gallery/inspect.hpp"
#include "support/catch.hpp"

#include <array>
#include <cmath>
#include <span>

namespace wonderland::test {
namespace {

constexpr float least_contrast = 4.5F;
constexpr std::array all_themes{ThemeName::dark, ThemeName::light, ThemeName::high_contrast};

Color color_at(const Screenshot& frame, int x, int y) {
    return Color::hex(frame.pixels[static_cast<std::size_t>(y) * frame.width + x]);
}

int distance(Color one, Color other) {
    return std::abs(one.r - other.r) + std::abs(one.g - other.g) + std::abs(one.b - other.b);
}

/// The contrast between a text and what lies behind its strokes, at the worst tenth of them.
/// Nothing if none of it shows in its own color, because an overlay dims it or something covers it.
std::optional<float> contrast_of(const TextLook& lettering, const Screenshot& with,
                                 const Screenshot& without) {
    const Color ink{lettering.color.r, lettering.color.g, lettering.color.b};
    const Rect box = lettering.pixels;
    std::vector<float> ratios;
    for (int y = std::max(static_cast<int>(box.y), 0);
         y < std::min(static_cast<int>(box.bottom()), with.height); ++y) {
        for (int x = std::max(static_cast<int>(box.x), 0);
             x < std::min(static_cast<int>(box.right()), with.width); ++x) {
            const Color ground = color_at(without, x, y);
            const Color wanted = mix(ground, ink, to_float(lettering.color.a) / 255);
            if (const Color seen = color_at(with, x, y);
                seen != ground && distance(seen, wanted) * 3 < distance(ground, wanted)) {
                ratios.push_back(contrast(wanted, ground));
            }
        }
    }
    std::ranges::sort(ratios);
    return ratios.empty() ? std::nullopt : std::optional(ratios[ratios.size() / 10]);
}

TEST_CASE("The contrast of two colors is WCAG's") {
    CHECK(contrast(Color::hex(0x000000), Color::hex(0xffffff)) > 20.99F);
    CHECK(contrast(Color::hex(0x767676), Color::hex(0xffffff)) > least_contrast);
    CHECK(contrast(Color::hex(0xffffff), Color::hex(0x777777)) < least_contrast);
}

TEST_CASE("In every theme, each tone of text reads on each ground of a form") {
    for (const ThemeName name : all_themes) {
        const Theme& theme = theme_of(name);
        CAPTURE(theme_names[static_cast<std::size_t>(name)]);
        for (const Tone tone : {Tone::plain, Tone::muted, Tone::good, Tone::warning, Tone::bad}) {
            for (const Color ground : {theme.panel, theme.sunken, theme.raised}) {
                CHECK(contrast(color_of(tone, theme), ground) >= least_contrast);
            }
        }
        CHECK(contrast(theme.text, theme.lit) >= least_contrast);
        CHECK(contrast(theme.ink, theme.highlight()) >= least_contrast);
    }
}

std::vector<std::string> faint_texts(Park& park) {
    const auto texts = park.read();
    const Screenshot without = park.last_frame();
    const Screenshot with = park.screenshot();
    std::vector<std::string> faults;
    int measured = 0;
    for (const auto& [text, lettering] : texts) {
        const auto ratio = contrast_of(lettering, with, without);
        measured += ratio ? 1 : 0;
        if (ratio && *ratio < least_contrast) {
            faults.push_back(fmt::format("'{}' has {:.1f}", text, *ratio));
        }
    }
    if (measured == 0) {
        faults.emplace_back("no text was found to measure");
    }
    return faults;
}

std::vector<std::string> cut_texts_in(Park& park, std::span<const Point> windows) {
    std::vector<std::string> faults;
    for (const int percent : {100, 130, 200}) {
        park.preferences().text_percent = percent;
        for (const Point window : windows) {
            park.set_size(window);
            // An upright form scrolls, and may show only part of a paragraph.
            const bool scrolls = window.y > window.x && park.stage().top().touch_targets().empty();
            const Rect bounds = Rect{0, 0, window.x, window.y}.inset(-1, scrolls ? -window.y : -1);
            for (const auto& [text, lettering] : park.skim()) {
                // A zoomed board of the window's whole width shows a part of the cells at its
                // sides.
                const bool is_cell = lettering.wanted == 0 && window.y > window.x;
                const float overhang = is_cell ? lettering.pixels.w + 2 * lettering.pixels.h : 0;
                const Rect allowed = bounds.inset(-overhang, 0);
                if (lettering.is_cut || !allowed.contains(lettering.pixels.at(0, 0)) ||
                    !allowed.contains(lettering.pixels.at(1, 1))) {
                    faults.push_back(fmt::format("'{}', {} wide at {}%", text, window.x, percent));
                }
            }
        }
    }
    park.preferences().text_percent = 100;
    return faults;
}

/// The narrowest shape, and the usual one at the same scale, which spares new fonts.
std::vector<std::string> cut_texts(Park& park) {
    return cut_texts_in(park, std::array{Point{1000, 720}, Point{1280, 720}});
}

std::vector<std::string> cut_upright_texts(Park& park) {
    return cut_texts_in(park, upright_windows);
}

/// On the smallest phone. A symbol is as large as its cell allows.
std::vector<std::string> tiny_texts(Park& park) {
    constexpr float fewest_pixels = 11;
    constexpr float pixels_per_unit = 0.75F;
    std::vector<std::string> faults;
    for (const auto& [text, lettering] : park.skim()) {
        const float pixels = std::round(lettering.size * pixels_per_unit);
        if (lettering.wanted > 0 && pixels < fewest_pixels && !text.empty()) {
            faults.push_back(fmt::format("'{}' has {} pixels", text, pixels));
        }
    }
    return faults;
}

TEST_CASE("All text stands out from what is behind it, in the dark theme") {
    inspect_gallery({.theme = ThemeName::dark}, Park::size, faint_texts);
}

TEST_CASE("All text stands out from what is behind it, in the light theme") {
    inspect_gallery({.theme = ThemeName::light}, Park::size, faint_texts);
}

TEST_CASE("All text stands out from what is behind it, in high contrast") {
    inspect_gallery({.theme = ThemeName::high_contrast}, Park::size, faint_texts);
}

TEST_CASE("No text is cut or leaves the window at any size, in the usual font") {
    inspect_gallery({}, {1280, 720}, cut_texts);
}

TEST_CASE("No text is cut or leaves the window at any size, in the dyslexia font") {
    inspect_gallery({.dyslexic_font = true}, {1280, 720}, cut_texts);
}

TEST_CASE("No text is cut or leaves an upright window") {
    inspect_gallery({}, small_phone, cut_upright_texts);
}

TEST_CASE("On a small phone no text is too small to read") {
    inspect_gallery({}, small_phone, tiny_texts);
}

TEST_CASE("On a small phone all text stands out from what is behind it") {
    inspect_gallery({}, small_phone, faint_texts);
}

} // namespace
} // namespace wonderland::test
