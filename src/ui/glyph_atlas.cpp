#include "ui/glyph_atlas.hpp"

namespace wonderland {
namespace {

constexpr Uint32 opaque_white = 0xffffffff;
constexpr Uint32 clear_white = 0x00ffffff;

Surface filled_surface(int width, int height, Uint32 color) {
    Surface surface(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
    if (!surface) {
        throw_sdl_error("can't make room for text");
    }
    SDL_FillRect(surface.get(), nullptr, color);
    return surface;
}

} // namespace

GlyphAtlas::GlyphAtlas(SDL_Renderer* renderer, const Fonts& fonts)
    : fonts_(fonts), texture_(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                                SDL_TEXTUREACCESS_STATIC, side, side)) {
    if (!texture_) {
        throw_sdl_error("can't make a texture for text");
    }
    SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
    clear();
}

void GlyphAtlas::clear() {
    glyphs_.clear();
    next_ = {};
    shelf_height_ = 0;
    add(*filled_surface(4, 4, opaque_white));
}

std::optional<SDL_Rect> GlyphAtlas::add(SDL_Surface& image) {
    if (next_.x + image.w > side) {
        next_ = {0, next_.y + shelf_height_};
        shelf_height_ = 0;
    }
    if (next_.y + image.h > side || image.w > side) {
        return std::nullopt;
    }
    const SDL_Rect place{next_.x, next_.y, image.w, image.h};
    SDL_UpdateTexture(texture_.get(), &place, image.pixels, image.pitch);
    next_.x += image.w;
    shelf_height_ = std::max(shelf_height_, image.h);
    return place;
}

std::optional<GlyphAtlas::Glyph> GlyphAtlas::find(Face face, char32_t character, int pixels) {
    const std::uint64_t key = (static_cast<std::uint64_t>(face) << 48U) |
                              (static_cast<std::uint64_t>(pixels) << 32U) | character;
    if (const auto known = glyphs_.find(key); known != glyphs_.end()) {
        return known->second;
    }
    const auto [ink, pen] = fonts_.render(face, character, pixels);
    if (!ink) {
        return glyphs_[key] = {};
    }
    // A clear border keeps the neighbors from bleeding in when a glyph is stretched.
    const Surface framed = filled_surface(ink->w + 2, ink->h + 2, clear_white);
    SDL_Rect inside{1, 1, ink->w, ink->h};
    SDL_SetSurfaceBlendMode(ink.get(), SDL_BLENDMODE_NONE);
    SDL_BlitSurface(ink.get(), nullptr, framed.get(), &inside);
    const auto place = add(*framed);
    if (!place) {
        return std::nullopt;
    }
    return glyphs_[key] = {
               {to_float(place->x), to_float(place->y), to_float(place->w), to_float(place->h)},
               {to_float(-pen.x - 1), to_float(-pen.y - 1)}};
}

} // namespace wonderland
