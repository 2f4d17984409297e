#pragma once

#include "platform/input.hpp"
#include "ui/imgui/imgui_fonts.hpp"
#include "ui/render/theme.hpp"
#include "ui/render/viewport.hpp"

#include <string>

struct ImGuiContext;

namespace wonderland {

class DrawList;

/// Joins Dear ImGui to our input and to SDL's renderer, and gives it the theme.
///
/// ImGui's own SDL backend polls the mouse once a frame, which loses fast clicks and lets others
/// leak through. Here each input is fed by itself and followed by ImGui frames of its own, so it
/// takes effect at once and in order. Only the last such frame is drawn.
class ImGuiBridge {
public:
    ImGuiBridge(SDL_Renderer* renderer, const Theme& theme);
    ImGuiBridge(const ImGuiBridge&) = delete;
    ImGuiBridge& operator=(const ImGuiBridge&) = delete;
    ~ImGuiBridge();

    /// For the next frame, with the pointer in layout units. A key lasts that one frame.
    void feed(const Input& input);

    void begin_frame(const Viewport& viewport, Instant now);
    void end_frame();
    /// Adds the triangles of the last frame that was ended.
    static void draw(DrawList& list);

    /// Call it with each text that ImGui is to draw.
    void expect(std::string_view text) { fonts_.expect(text); }
    void expect_editor() { fonts_.expect_editor(); }

private:
    void set_style(const Viewport& viewport);

    const Theme& theme_;
    ImGuiContext* context_;
    ImGuiFonts fonts_;
    Viewport viewport_;
    Instant last_frame_;
    int key_down_ = -1;
    std::string clipboard_;
};

} // namespace wonderland
