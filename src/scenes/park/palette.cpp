#include "scenes/park/palette.hpp"

namespace wonderland {

ParkPalette ParkPalette::of(const Theme& theme) {
    const Color pink = theme.accent(Accent::pink);
    const Color orange = theme.accent(Accent::orange);
    const Color yellow = theme.accent(Accent::yellow);
    const Color teal = theme.accent(Accent::teal);
    const Color violet = theme.accent(Accent::violet);
    if (theme.text == theme.ink) {
        return {.is_day = true,
                .afterglow = mix(theme.sky_bottom, orange, 0.3F),
                .horizon = mix(yellow, theme.paper, 0.25F),
                .far_hills = mix(theme.sky_bottom, violet, 0.5F),
                .near_hills = mix(mix(theme.hills, teal, 0.3F), violet, 0.35F),
                .trees = mix(mix(theme.hills, teal, 0.5F), theme.good, 0.4F),
                .water = theme.accent(Accent::sky),
                .lawn = mix(theme.hills, theme.good, 0.16F),
                .path = mix(theme.paper, orange, 0.25F),
                .twilight = mix(theme.edge, theme.raised, 0.15F),
                .steel = mix(theme.shadow, violet, 0.3F),
                .lamp = yellow};
    }
    return {.is_plain = theme.sky_top == theme.sky_bottom,
            .afterglow = mix(theme.sky_bottom, mix(pink, theme.paints[0], 0.6F), 0.62F),
            .horizon = mix(orange, yellow, 0.45F),
            .far_hills = mix(theme.sky_bottom, pink, 0.2F),
            .near_hills = mix(theme.sky_middle, theme.sky_bottom, 0.42F),
            .trees = mix(theme.hills, theme.sky_middle, 0.3F),
            .water = mix(theme.sky_middle, theme.sunken, 0.4F),
            .lawn = mix(mix(theme.sunken, theme.panel, 0.5F), teal, 0.13F),
            .path = mix(theme.sky_middle, orange, 0.27F),
            .twilight = mix(mix(theme.lit, violet, 0.5F), pink, 0.14F),
            .steel = mix(theme.paper, violet, 0.35F),
            .lamp = mix(yellow, theme.paper, 0.2F)};
}

} // namespace wonderland
