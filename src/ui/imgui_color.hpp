#pragma once

#include "ui/theme.hpp"

#include <imgui.h>

namespace wonderland {

[[nodiscard]] inline ImU32 packed(Color color) {
    return ImColor(color.r, color.g, color.b, color.a);
}

} // namespace wonderland
