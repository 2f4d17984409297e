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
    phrases_.clear();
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
    const SDL_Rect room{next_.x, next_.y, image.w, image.h};
    SDL_UpdateTexture(texture_.get(), &room, image.pixels, image.pitch);
    next_.x += image.w;
    shelf_height_ = std::max(shelf_height_, image.h);
    return room;
}

std::optional<GlyphAtlas::Glyph> GlyphAtlas::find(Face face, char32_t character, int pixels) {
    const std::uint64_t key = (static_cast<std::uint64_t>(face) << 48U) |
                              (static_cast<std::uint64_t>(pixels) << 32U) | character;
    if (const auto known = glyphs_.find(key); known != glyphs_.end()) {
        return known->second;
    }
    const auto glyph = place(fonts_.render(face, character, pixels));
    return glyph ? std::optional(glyphs_[key] = *glyph) : std::nullopt;
}

std::optional<GlyphAtlas::Glyph> GlyphAtlas::find(std::string_view phrase, int pixels) {
    auto& known = phrases_[pixels];
    if (const auto found = known.find(phrase); found != known.end()) {
        return found->second;
    }
    const auto glyph = place(render_system_text(phrase, pixels));
    return glyph ? std::optional(known[std::string(phrase)] = *glyph) : std::nullopt;
}

std::optional<GlyphAtlas::Glyph> GlyphAtlas::place(const Bitmap& bitmap) {
    const auto& [ink, pen] = bitmap;
    if (!ink) {
        return Glyph{};
    }
    // A clear border keeps the neighbors from bleeding in when a glyph is stretched.
    const Surface framed = filled_surface(ink->w + 2, ink->h + 2, clear_white);
    SDL_Rect inside{1, 1, ink->w, ink->h};
    SDL_SetSurfaceBlendMode(ink.get(), SDL_BLENDMODE_NONE);
    SDL_BlitSurface(ink.get(), nullptr, framed.get(), &inside);
    const auto source = add(*framed);
    if (!source) {
        return std::nullopt;
    }
    return Glyph{
        {to_float(source->x), to_float(source->y), to_float(source->w), to_float(source->h)},
        {to_float(-pen.x - 1), to_float(-pen.y - 1)}};
}
} // namespace wonderland
