#include "ui/theme.hpp"

#include <algorithm>
#include <cmath>

namespace wonderland {
namespace {

std::uint8_t blend(std::uint8_t from, std::uint8_t to, float part) {
    return static_cast<std::uint8_t>(std::lround(
        std::lerp(static_cast<float>(from), static_cast<float>(to), std::clamp(part, 0.0F, 1.0F))));
}

} // namespace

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
        .sky_bottom = Color::hex(0x8a2f8f),
        .hills = Color::hex(0x261044),
        .shadow = Color::hex(0x0b0520),
        .panel = Color::hex(0x231558),
        .raised = Color::hex(0x3a2a7e),
        .lit = Color::hex(0x4e3ba3),
        .sunken = Color::hex(0x160c3d),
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
