#include "ui/render/tint.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr Color darkest = Color::hex(0x000000);
constexpr Color lightest = Color::hex(0xffffff);
/// Of a brand that reads on the lightest ground of the night.
constexpr float least_brand_lightness = 11.6F;
/// Of the darkest ground by day on which all text reads.
constexpr float day_hills_lightness = 13.4F;

/// From 1 for black to 21 for white. Colors of one lightness have the same contrast with any other.
float lightness(Color color) {
    return contrast(color, darkest);
}

Color with_lightness(Color color, float wanted) {
    constexpr int halvings = 9;
    const bool brightens = lightness(color) < wanted;
    const Color limit = brightens ? lightest : darkest;
    float part = 0.5F;
    float step = 0.25F;
    for (int halving = 0; halving < halvings; ++halving) {
        part += (lightness(mix(color, limit, part)) < wanted) == brightens ? step : -step;
        step /= 2;
    }
    return mix(color, limit, part);
}

Color no_lighter_than(Color color, Color limit) {
    return with_lightness(color, std::min(lightness(color), lightness(limit)));
}

} // namespace

Theme tinted(const Theme& theme, const Tint& tint) {
    if (is_plain(theme)) {
        return theme;
    }
    Theme result = theme;
    const auto [top, middle, bottom] = tint.sky;
    const Color pastel = mix(tint.color, lightest, 0.2F);
    for (Color* ground :
         {&result.panel, &result.raised, &result.lit, &result.sunken, &result.edge, &result.veil}) {
        *ground = with_lightness(is_daylight(theme) ? pastel : middle, lightness(*ground));
    }
    if (is_daylight(theme)) {
        result.sky_top = with_lightness(pastel, lightness(theme.sky_top));
        result.sky_middle = with_lightness(pastel, lightness(theme.sky_middle));
        result.sky_bottom = mix(result.sky_middle, theme.paper, 0.7F);
        result.hills = with_lightness(pastel, day_hills_lightness);
        result.brand = with_lightness(bottom, lightness(theme.brand));
    } else {
        result.sky_top = no_lighter_than(top, theme.sky_top);
        result.sky_middle = no_lighter_than(middle, theme.sky_middle);
        result.sky_bottom = no_lighter_than(bottom, theme.sky_bottom);
        result.hills = with_lightness(middle, lightness(theme.sky_top));
        result.brand =
            with_lightness(tint.color, std::max(lightness(tint.color), least_brand_lightness));
    }
    return result;
}

} // namespace wonderland
