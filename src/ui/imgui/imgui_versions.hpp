#pragma once

#include "platform/geometry.hpp"

#include <imgui.h>
#include <imgui_internal.h>

/// All that differs between Dear ImGui's versions, from 1.86 to 1.92.

namespace wonderland::imgui {

// Input became a queue of events in 1.87.
#if IMGUI_VERSION_NUM < 18700
inline void set_pointer(ImGuiIO& io, Point pixel, bool held) {
    io.MousePos = {pixel.x, pixel.y};
    io.MouseDown[0] = held;
}
inline void add_scroll(ImGuiIO& io, float notches) {
    io.MouseWheel -= notches;
}
#else
/// The queue would spread events over frames, and we give each its own frames already.
inline ImGuiIO& at_once(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
    return io;
}
inline void set_pointer(ImGuiIO& io, Point pixel, bool held) {
    at_once(io).AddMousePosEvent(pixel.x, pixel.y);
    io.AddMouseButtonEvent(0, held);
}
inline void add_scroll(ImGuiIO& io, float notches) {
    at_once(io).AddMouseWheelEvent(0, -notches);
}
#endif

} // namespace wonderland::imgui
