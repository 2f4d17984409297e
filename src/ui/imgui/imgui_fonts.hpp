#pragma once

#include "ui/text/fonts.hpp"

#include <string_view>
#include <utility>

namespace wonderland {

/// The texture of the two fonts in which Dear ImGui edits text: a field's and an editor's. Baking
/// it is slow and is redone at each new size, so it holds only the usual characters until a text
/// needs another.
class ImGuiFonts {
public:
    explicit ImGuiFonts(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// The next `bake` will have the glyphs for this.
    void expect(std::string_view text);
    /// The next `bake` will have the editor's font, after the field's.
    void expect_editor() { is_stale_ = !std::exchange(wants_editor_, true) || is_stale_; }
    /// Between frames, with this many pixels to a unit of type. Says whether it had anything to do.
    bool bake(const Fonts& fonts, float scale);

private:
    SDL_Renderer* renderer_;
    Texture texture_;
    float baked_scale_ = 0;
    bool wants_all_ = false;
    bool wants_editor_ = false;
    bool is_stale_ = true;
};

} // namespace wonderland
