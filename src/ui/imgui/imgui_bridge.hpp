#pragma once

#include "platform/input.hpp"
#include "ui/render/theme.hpp"
#include "ui/render/viewport.hpp"

struct ImGuiContext;

namespace wonderland {

class DrawList;

/// Joins Dear ImGui to the pointer and to our triangles, and gives it the theme. It draws no text.
///
/// ImGui's own SDL backend polls the mouse once a frame, which loses fast clicks and lets others
/// leak through. Here each input is fed by itself and followed by ImGui frames of its own, so it
/// takes effect at once and in order. Only the last such frame is drawn.
class ImGuiBridge {
public:
    explicit ImGuiBridge(const Theme& theme);
    ImGuiBridge(const ImGuiBridge&) = delete;
    ImGuiBridge& operator=(const ImGuiBridge&) = delete;
    ~ImGuiBridge();

    /// For the next frame, with the pointer in layout units.
    void feed(const Input& input);

    void begin_frame(const Viewport& viewport, Instant now);
    static void end_frame();
    /// Adds the triangles of the last frame that was ended.
    static void draw(DrawList& list);

private:
    void set_style(const Viewport& viewport);

    const Theme& theme_;
    ImGuiContext* context_;
    Viewport viewport_;
    Instant last_frame_;
};

} // namespace wonderland
