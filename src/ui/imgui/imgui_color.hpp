#pragma once

#include "ui/render/theme.hpp"

#include <imgui.h>

namespace wonderland {

[[nodiscard]] inline ImU32 packed(Color color) {
    return ImColor(color.r, color.g, color.b, color.a);
}

[[nodiscard]] inline Color unpacked(ImU32 color) {
    const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(color >> shift); };
    return {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT),
            channel(IM_COL32_A_SHIFT)};
}

} // namespace wonderland
