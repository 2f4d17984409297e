#pragma once

#include "ui/render/damage.hpp"
#include "ui/render/draw_list.hpp"

namespace wonderland {

/// All that a window shows.
struct Frame {
    SDL_Point size{};
    Color ground;
    /// It changes only with the size, and so is painted once.
    DrawList background;
    DrawList foreground;
};

/// Puts frames on a renderer, filling as few pixels as it can, since without a GPU those are nearly
/// all that a frame costs.
///
/// It keeps the last frame in a texture, repaints there only what differs, and copies that to the
/// window. While most of each frame differs, it paints straight on the window and saves the copy.
/// It does that too if the window is larger than a texture can be.
class Painter {
public:
    explicit Painter(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// Says whether it drew, which it doesn't if the window shows this frame already.
    bool paint(const Frame& frame);

    /// Paints the background ahead of the first frame of a size, which would otherwise do it.
    void prepare(const Frame& frame);
    /// The next frame is painted whole: the window has lost its pixels, or a texture has changed.
    void forget() { damage_ = {}; }

private:
    [[nodiscard]] Texture make_target() const;
    void paint_background(const Frame& frame, const SDL_Rect& area);
    void paint_area(const Frame& frame, const SDL_Rect& area);

    SDL_Renderer* renderer_;
    SDL_Point size_{};
    Damage damage_;
    Texture background_;
    Texture kept_;
    bool is_kept_ = false; ///< Whether `kept_` holds the last frame.
};

} // namespace wonderland
