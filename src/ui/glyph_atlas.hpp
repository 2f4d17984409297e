#pragma once

#include "platform/geometry.hpp"
#include "ui/fonts.hpp"

#include <map>
#include <optional>
#include <string>
#include <unordered_map>

namespace wonderland {

/// One texture with every character drawn so far, each rasterized once at its exact size.
class GlyphAtlas {
public:
    static constexpr int side = 2048;
    /// Larger text is stretched from this size.
    static constexpr int largest_glyph = 400;
    /// A solid white spot, so that shapes can share a batch with text.
    static constexpr Point white{2.0F / side, 2.0F / side};

    struct Glyph {
        Rect source;  ///< In the texture's pixels.
        Point offset; ///< From the pen to the top left.
    };

    GlyphAtlas(SDL_Renderer* renderer, const Fonts& fonts);

    /// Nothing if the atlas is full. Draw what was batched, `clear` it and ask again.
    [[nodiscard]] std::optional<Glyph> find(Face face, char32_t character, int pixels);
    /// The same for a whole text, which the system draws.
    [[nodiscard]] std::optional<Glyph> find(std::string_view phrase, int pixels);
    void clear();

    [[nodiscard]] SDL_Texture* texture() const { return texture_.get(); }

private:
    std::optional<Glyph> place(const Bitmap& bitmap);
    std::optional<SDL_Rect> add(SDL_Surface& image);

    const Fonts& fonts_;
    Texture texture_;
    std::unordered_map<std::uint64_t, Glyph> glyphs_;
    std::map<int, std::map<std::string, Glyph, std::less<>>> phrases_; ///< By size.
    SDL_Point next_{};
    int shelf_height_ = 0;
};

} // namespace wonderland
