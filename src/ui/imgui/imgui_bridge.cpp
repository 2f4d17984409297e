#include "ui/imgui/imgui_bridge.hpp"

#include "ui/imgui/imgui_versions.hpp"
#include "ui/render/draw_list.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>

namespace wonderland {
namespace {

constexpr float font_pixels = 16;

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
    paint(theme.sunken, {ImGuiCol_FrameBg});
    paint(theme.edge, {ImGuiCol_Border});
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
    std::span indices(source.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
    while (!indices.empty()) {
        const auto some = indices.first(std::min(indices.size(), quad));
        indices = indices.subspan(some.size());
        for (int corner = 0; const ImDrawIdx index : some) {
            const ImDrawVert& vertex = source.VtxBuffer.Data[command.VtxOffset + index];
            const int added = list.add_vertex({vertex.pos.x, vertex.pos.y}, unpacked(vertex.col),
                                              {vertex.uv.x, vertex.uv.y});
            if (++corner % 3 == 0) {
                list.add_triangle(added - 2, added - 1, added);
            }
        }
        list.end_piece(nullptr);
    }
}

} // namespace

ImGuiBridge::ImGuiBridge(const Theme& theme) : theme_(theme), context_(create_context()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // A control's height comes from the font's, so there must be one.
    constexpr static std::array<ImWchar, 3> only_space{' ', ' ', 0};
    ImFontConfig config;
    config.SizePixels = font_pixels;
    config.GlyphRanges = only_space.data();
    io.Fonts->AddFontDefault(&config);
    unsigned char* pixels = nullptr;
    io.Fonts->GetTexDataAsAlpha8(&pixels, nullptr, nullptr);
}

ImGuiBridge::~ImGuiBridge() {
    ImGui::DestroyContext(context_);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the context that this owns.
void ImGuiBridge::feed(const Input& input) {
    ImGuiIO& io = ImGui::GetIO();
    if (const auto* pointer = input.as<PointerInput>()) {
        imgui::set_pointer(io, pointer->at * viewport_.pixels_per_unit, pointer->held);
    } else if (const auto* scroll = input.as<ScrollInput>()) {
        imgui::add_scroll(io, to_float(scroll->notches));
    } else if (input.is(WindowChange::focus_lost)) {
        imgui::set_pointer(io, {-1, -1}, false);
    }
}

void ImGuiBridge::set_style(const Viewport& viewport) {
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle{};
    set_colors(style, theme_);
    style.AntiAliasedLinesUseTex = false;
    const float margin = viewport.is_upright() ? space::m : space::l;
    style.WindowPadding = {margin, margin};
    style.WindowRounding = radius::panel;
    style.FramePadding = {space::m - space::xs, space::s + space::hair};
    style.FrameRounding = radius::control;
    style.FrameBorderSize = theme_.edge == theme_.raised ? 0 : 1;
    style.ChildRounding = radius::control;
    style.ItemSpacing = {space::s + space::hair, space::s + space::hair};
    style.ScrollbarSize = space::m - space::xs;
    style.ScaleAllSizes(viewport.pixels_per_unit);

    // ImGui sizes a font by its line, where the rest of the game sizes it by its em.
    constexpr float line_per_em = 1.25F;
    const float line =
        std::round(type::body * (line_per_em * viewport.text_scale * viewport.pixels_per_unit));
    ImGui::GetIO().Fonts->Fonts.front()->Scale = line / font_pixels;
    const float least_height = std::ceil(viewport.pressable(0) * viewport.pixels_per_unit);
    style.FramePadding.y = std::max(style.FramePadding.y, (least_height - line) / 2);
}

void ImGuiBridge::begin_frame(const Viewport& viewport, Instant now) {
    if (viewport != viewport_) {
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
