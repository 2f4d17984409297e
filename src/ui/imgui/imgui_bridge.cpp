#include "ui/imgui/imgui_bridge.hpp"

#include "ui/imgui/imgui_versions.hpp"
#include "ui/render/draw_list.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>

namespace wonderland {
namespace {

/// The keys that a text field needs. Moving between controls is `Form`'s own business.
constexpr std::array<std::pair<SDL_Keycode, ImGuiKey>, 16> editing_keys{{
    {SDLK_LEFT, ImGuiKey_LeftArrow},
    {SDLK_RIGHT, ImGuiKey_RightArrow},
    {SDLK_UP, ImGuiKey_UpArrow},
    {SDLK_DOWN, ImGuiKey_DownArrow},
    {SDLK_PAGEUP, ImGuiKey_PageUp},
    {SDLK_PAGEDOWN, ImGuiKey_PageDown},
    {SDLK_HOME, ImGuiKey_Home},
    {SDLK_END, ImGuiKey_End},
    {SDLK_INSERT, ImGuiKey_Insert},
    {SDLK_DELETE, ImGuiKey_Delete},
    {SDLK_BACKSPACE, ImGuiKey_Backspace},
    {SDLK_RETURN, ImGuiKey_Enter},
    {SDLK_a, ImGuiKey_A},
    {SDLK_c, ImGuiKey_C},
    {SDLK_v, ImGuiKey_V},
    {SDLK_x, ImGuiKey_X},
}};

Color unpacked(ImU32 color) {
    const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(color >> shift); };
    return {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT),
            channel(IM_COL32_A_SHIFT)};
}

void set_colors(ImGuiStyle& style, const Theme& theme) {
    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImColor(color.r, color.g, color.b, color.a).Value;
        }
    };
    paint(theme.text, {ImGuiCol_Text});
    paint(theme.muted, {ImGuiCol_TextDisabled});
    paint(theme.sunken, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    paint(theme.edge, {ImGuiCol_Border});
    paint(theme.lit, {ImGuiCol_TextSelectedBg});
    paint(theme.muted,
          {ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(theme.panel.faded(0), {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg});
}

/// ImGui takes memory as the rest of the program does: it can be counted, and running out throws.
ImGuiContext* create_context() {
    ImGui::SetAllocatorFunctions([](std::size_t size, void*) { return ::operator new(size); },
                                 [](void* memory, void*) { ::operator delete(memory); });
    return ImGui::CreateContext();
}

/// Two at a time, so that a change to one control leaves the pieces of the others as they were.
void add_triangles(DrawList& list, const ImDrawList& source, const ImDrawCmd& command) {
    constexpr std::size_t quad = 6;
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    std::span indices(source.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
    while (!indices.empty()) {
        const auto some = indices.first(std::min(indices.size(), quad));
        indices = indices.subspan(some.size());
        bool is_plain = true;
        for (int corner = 0; const ImDrawIdx index : some) {
            const ImDrawVert& vertex = source.VtxBuffer.Data[command.VtxOffset + index];
            is_plain = is_plain && vertex.uv.x == white.x && vertex.uv.y == white.y;
            const int added = list.add_vertex({vertex.pos.x, vertex.pos.y}, unpacked(vertex.col),
                                              {vertex.uv.x, vertex.uv.y});
            if (++corner % 3 == 0) {
                list.add_triangle(added - 2, added - 1, added);
            }
        }
        list.end_piece(is_plain ? nullptr : imgui::texture_of(command));
    }
}

} // namespace

ImGuiBridge::ImGuiBridge(SDL_Renderer* renderer, const Theme& theme)
    : theme_(theme), context_(create_context()), fonts_(renderer) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // So that a window with a field can rest.
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    imgui::use_clipboard(clipboard_);
}

ImGuiBridge::~ImGuiBridge() {
    ImGui::DestroyContext(context_);
}

void ImGuiBridge::feed(const Input& input) {
    ImGuiIO& io = ImGui::GetIO();
    if (const auto* key = input.as<Key>()) {
        imgui::set_modifiers(io, *key);
        const SDL_Keycode keycode = key->keycode == SDLK_KP_ENTER ? SDLK_RETURN : key->keycode;
        for (const auto& [code, imgui_key] : editing_keys) {
            if (key->down && code == keycode) {
                key_down_ = imgui_key;
                imgui::set_key(io, key_down_, true);
            }
        }
    } else if (const auto* pointer = input.as<PointerInput>()) {
        imgui::set_pointer(io, pointer->at * viewport_.pixels_per_unit, pointer->held);
    } else if (const auto* scroll = input.as<ScrollInput>()) {
        imgui::add_scroll(io, to_float(scroll->notches));
    } else if (const auto* typed = input.as<TextInput>()) {
        io.AddInputCharactersUTF8(typed->text.c_str());
    } else if (input.is(WindowChange::focus_lost)) {
        imgui::set_modifiers(io, {});
        imgui::set_pointer(io, {-1, -1}, false);
    }
}

void ImGuiBridge::set_style(const Viewport& viewport) {
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle{};
    set_colors(style, theme_);
    style.WindowPadding = {space::l, space::l};
    style.WindowRounding = radius::panel;
    style.FramePadding = {space::m - space::xs, space::s + space::hair};
    style.FrameRounding = radius::control;
    style.FrameBorderSize = theme_.edge == theme_.raised ? 0 : 1;
    style.ChildRounding = radius::control;
    style.ItemSpacing = {space::s + space::hair, space::s + space::hair};
    style.ScrollbarSize = space::m - space::xs;
    style.ScaleAllSizes(viewport.pixels_per_unit);
}

void ImGuiBridge::begin_frame(const Viewport& viewport, Instant now) {
    // ImGui sizes a font by its line, where the rest of the game sizes it by its em.
    constexpr float line_per_em = 1.25F;
    const float text_pixels = line_per_em * viewport.text_scale * viewport.pixels_per_unit;
    if (fonts_.bake(*viewport.fonts, text_pixels) ||
        viewport.pixels_per_unit != viewport_.pixels_per_unit) {
        set_style(viewport);
    }
    viewport_ = viewport;
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {viewport.bounds.w * viewport.pixels_per_unit,
                      viewport.bounds.h * viewport.pixels_per_unit};
    io.DeltaTime = std::clamp(to_float((now - last_frame_).count()) / 1000, 1e-5F, 1.0F);
    last_frame_ = std::max(now, last_frame_);
    ImGui::NewFrame();
}

void ImGuiBridge::end_frame() {
    ImGui::Render();
    if (key_down_ >= 0) {
        imgui::set_key(ImGui::GetIO(), std::exchange(key_down_, -1), false);
    }
}

void ImGuiBridge::draw(DrawList& list) {
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int index = 0; index < data.CmdListsCount; ++index) {
        for (const ImDrawCmd& command : data.CmdLists[index]->CmdBuffer) {
            const ImVec4 edges = command.ClipRect;
            list.set_clip(SDL_Rect{static_cast<int>(edges.x), static_cast<int>(edges.y),
                                   static_cast<int>(edges.z - edges.x),
                                   static_cast<int>(edges.w - edges.y)});
            add_triangles(list, *data.CmdLists[index], command);
        }
    }
    list.set_clip(std::nullopt);
}

} // namespace wonderland
