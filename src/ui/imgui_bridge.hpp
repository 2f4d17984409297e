#pragma once

#include "platform/input.hpp"
#include "ui/theme.hpp"
#include "ui/viewport.hpp"

#include <string>

struct ImFont;
struct ImGuiContext;

namespace wonderland {

class DrawList;

/// Joins Dear ImGui to our input and to SDL's renderer, and dresses it in the theme. What differs
/// between ImGui's versions stays in here.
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

    /// ImGui sizes a font by its line, where the rest of the game sizes it by its em.
    static constexpr float line_per_em = 1.25F;

    enum class Font { body, caption, heading, code };
    [[nodiscard]] ImFont* font(Font which) const;

private:
    void dress(const Viewport& viewport);

    SDL_Renderer* renderer_;
    const Theme& theme_;
    ImGuiContext* context_;
    Texture font_texture_;
    Viewport dressed_for_;
    Instant last_frame_;
    int key_down_ = -1;
    std::string clipboard_;
};

} // namespace wonderland
