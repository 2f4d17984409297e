#include "ui/render/theme.hpp"

#include <algorithm>
#include <cmath>

namespace wonderland {
namespace {

std::uint8_t blend(std::uint8_t from, std::uint8_t to, float part) {
    return static_cast<std::uint8_t>(std::lround(
        std::lerp(static_cast<float>(from), static_cast<float>(to), std::clamp(part, 0.0F, 1.0F))));
}

float luminance(Color color) {
    const auto linear = [](std::uint8_t channel) {
        const float share = static_cast<float>(channel) / 255;
        return share <= 0.04045F ? share / 12.92F : std::pow((share + 0.055F) / 1.055F, 2.4F);
    };
    return 0.2126F * linear(color.r) + 0.7152F * linear(color.g) + 0.0722F * linear(color.b);
}

Theme make_day_theme() {
    Theme day = night_theme();
    day.sky_top = Color::hex(0xbfe3ff);
    day.sky_middle = Color::hex(0xdcefff);
    day.sky_bottom = Color::hex(0xffe3ee);
    day.hills = Color::hex(0xbfe8c4);
    day.shadow = Color::hex(0x4a4382);
    day.veil = Color::hex(0xcfcbea);
    day.panel = Color::hex(0xfbfaff);
    day.raised = Color::hex(0xe3defa);
    day.lit = Color::hex(0xd2c9f8);
    day.sunken = Color::hex(0xedeafa);
    day.edge = Color::hex(0xa79fd6);
    day.text = Color::hex(0x231558);
    day.muted = Color::hex(0x4b3f8c);
    day.brand = Color::hex(0x8a2676);
    day.good = Color::hex(0x095c2c);
    day.bad = Color::hex(0x9e1428);
    day.paces = {day.text,
                 Color::hex(0x735100),
                 Color::hex(0x06662a),
                 Color::hex(0x35613f),
                 Color::hex(0x8a4540),
                 Color::hex(0xb01616)};
    day.lettering_shade = 0.7F;
    return day;
}

Theme make_stark_theme() {
    Theme stark = night_theme();
    stark.sky_top = stark.sky_middle = stark.sky_bottom = stark.hills = stark.shadow = stark.slate;
    stark.veil = stark.panel = stark.sunken = stark.ink = stark.slate;
    stark.raised = Color::hex(0x2b2b2b);
    stark.lit = Color::hex(0x444444);
    stark.edge = stark.text = stark.paper = stark.chalk;
    stark.muted = Color::hex(0xe6e6e6);
    stark.brand = Color::hex(0xffe94d);
    stark.good = Color::hex(0x6dff9e);
    stark.bad = Color::hex(0xffadad);
    return stark;
}

} // namespace

float contrast(Color one, Color other) {
    const auto [darker, lighter] = std::minmax({luminance(one), luminance(other)});
    return (lighter + 0.05F) / (darker + 0.05F);
}

const Theme& theme_of(ThemeName name) {
    static const std::array themes{night_theme(), make_day_theme(), make_stark_theme()};
    return themes[static_cast<std::size_t>(name)];
}

Color Color::faded(float share) const {
    return {r, g, b, blend(0, a, share)};
}

Color mix(Color from, Color to, float part) {
    return {blend(from.r, to.r, part), blend(from.g, to.g, part), blend(from.b, to.b, part),
            blend(from.a, to.a, part)};
}

const Theme& night_theme() {
    static constexpr Theme night{
        .sky_top = Color::hex(0x150c38),
        .sky_middle = Color::hex(0x381a6e),
        .sky_bottom = Color::hex(0x7a2985),
        .hills = Color::hex(0x261044),
        .shadow = Color::hex(0x0b0520),
        .veil = Color::hex(0x0b0520),
        .panel = Color::hex(0x231558),
        .raised = Color::hex(0x3a2a7e),
        .lit = Color::hex(0x4e3ba3),
        .sunken = Color::hex(0x160c3d),
        .edge = Color::hex(0x3a2a7e),
        .text = Color::hex(0xfff8ee),
        .muted = Color::hex(0xc9c0f2),
        .paper = Color::hex(0xfff6e8),
        .ink = Color::hex(0x231558),
        .slate = Color::hex(0x000000),
        .chalk = Color::hex(0xffffff),
        .brand = Color::hex(0xffd25e),
        .good = Color::hex(0x5ce68c),
        .bad = Color::hex(0xff8f8f),
        .accents = {Color::hex(0xff8fba), Color::hex(0x5fe0cf), Color::hex(0xffd25e),
                    Color::hex(0xada4ff), Color::hex(0xffa66b), Color::hex(0x8fd3ff),
                    Color::hex(0xb5e86b)},
        .paints = {Color::hex(0xff7d7d), Color::hex(0x3fcf9a), Color::hex(0x7fb2ff),
                   Color::hex(0xffe066)},
        .medals = {Color::hex(0xc9c0f2), Color::hex(0xe9a06a), Color::hex(0xd9e0f0),
                   Color::hex(0xffd25e)},
        .paces = {Color::hex(0xfff8ee), Color::hex(0xf2c838), Color::hex(0x3de06b),
                  Color::hex(0x9cdfae), Color::hex(0xeab0aa), Color::hex(0xff8072)},
    };
    return night;
}

} // namespace wonderland
