#pragma once

#include "ui/render/damage.hpp"

namespace wonderland {

/// Puts frames on a renderer, drawing as little as it can.
///
/// It keeps the last frame in a texture, repaints there only what differs, and copies that to the
/// window. While most of each frame differs, it paints straight on the window and saves the copy.
/// It does that too if the window is larger than a texture can be.
class Painter {
public:
    explicit Painter(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// The frame must cover the window. Says whether it drew, which it doesn't if the window shows
    /// this frame already.
    bool paint(const DrawList& frame, Point pixel_size);

    /// The next frame is painted whole: the window has lost its pixels, or a texture has changed.
    void forget() { damage_ = {}; }

private:
    SDL_Renderer* renderer_;
    Point size_;
    Damage damage_;
    Texture kept_;
    bool is_kept_ = false; ///< Whether `kept_` holds the last frame.
};

} // namespace wonderland
