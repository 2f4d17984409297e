#pragma once

#include "platform/clipboard.hpp"
#include "platform/input.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <string>

/// All that differs between Dear ImGui's versions, from 1.86 to 1.92.

namespace wonderland::imgui {

// Input became a queue of events in 1.87.
#if IMGUI_VERSION_NUM < 18700
inline void set_key(ImGuiIO& io, int key, bool down) {
    io.KeyMap[key] = key;
    io.KeysDown[key] = down;
}
inline void set_modifiers(ImGuiIO& io, const Key& key) {
    io.KeyCtrl = key.control;
    io.KeyShift = key.shift;
}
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
inline void set_key(ImGuiIO& io, int key, bool down) {
    at_once(io).AddKeyEvent(static_cast<ImGuiKey>(key), down);
}
inline void set_modifiers(ImGuiIO& io, const Key& key) {
#if IMGUI_VERSION_NUM < 18900
    set_key(io, ImGuiKey_ModCtrl, key.control);
    set_key(io, ImGuiKey_ModShift, key.shift);
#else
    set_key(io, ImGuiMod_Ctrl, key.control);
    set_key(io, ImGuiMod_Shift, key.shift);
#endif
}
inline void set_pointer(ImGuiIO& io, Point pixel, bool held) {
    at_once(io).AddMousePosEvent(pixel.x, pixel.y);
    io.AddMouseButtonEvent(0, held);
}
inline void add_scroll(ImGuiIO& io, float notches) {
    at_once(io).AddMouseWheelEvent(0, -notches);
}
#endif

/// `kept` holds a pasted text while ImGui reads it.
inline void use_clipboard(std::string& kept) {
#if IMGUI_VERSION_NUM < 19110
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &kept;
    io.GetClipboardTextFn = [](void* text) {
        return (*static_cast<std::string*>(text) = clipboard_text()).c_str();
    };
    io.SetClipboardTextFn = [](void*, const char* text) { copy_to_clipboard(text); };
#else
    ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    io.Platform_ClipboardUserData = &kept;
    io.Platform_GetClipboardTextFn = [](ImGuiContext* context) {
        void* text = context->PlatformIO.Platform_ClipboardUserData;
        return (*static_cast<std::string*>(text) = clipboard_text()).c_str();
    };
    io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        copy_to_clipboard(text);
    };
#endif
}

// A texture's id was a pointer, and is now a number.
inline ImTextureID id_of(SDL_Texture* texture) {
    return reinterpret_cast<ImTextureID>(texture);
}
inline SDL_Texture* texture_of(const ImDrawCmd& command) {
    return reinterpret_cast<SDL_Texture*>(command.GetTexID());
}

/// Frees what baking needed. From 1.92 on, the fonts go on using their files.
inline void drop_sources(ImFontAtlas& atlas) {
    atlas.ClearTexData();
#if IMGUI_VERSION_NUM < 19200
    atlas.ClearInputData();
#endif
}

inline void push_font(ImFont& font) {
#if IMGUI_VERSION_NUM < 19200
    ImGui::PushFont(&font);
#else
    ImGui::PushFont(&font, font.LegacySize);
#endif
}

/// How far a field's text has slid to the left.
inline float scroll_of(const auto& state) {
    if constexpr (requires { state.ScrollX; }) {
        return state.ScrollX;
    } else {
        return state.Scroll.x;
    }
}

/// Draws the edge of a rounded box in the current window.
inline void outline(ImVec2 low, ImVec2 high, ImU32 color, float rounding, float thickness) {
#if IMGUI_VERSION_NUM < 19280
    ImGui::GetWindowDrawList()->AddRect(low, high, color, rounding, 0, thickness);
#else
    ImGui::GetWindowDrawList()->AddRect(low, high, color, rounding, thickness);
#endif
}

} // namespace wonderland::imgui
