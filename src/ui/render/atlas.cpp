#include "ui/render/atlas.hpp"

namespace wonderland {
namespace {

constexpr Uint32 clear_white = 0x00ffffff;
/// Two megabytes. A sprite that is larger gets a page that fits it.
constexpr SDL_Point usual_page{1024, 512};
constexpr std::size_t spare_pages = 8;
constexpr int largest_clock = 200;

/// A clear border keeps the neighbors from bleeding in when a sprite is stretched.
Surface framed(SDL_Surface& ink) {
    const SDL_Rect& box = ink.clip_rect;
    Surface surface(SDL_CreateRGBSurfaceWithFormat(0, std::min(box.w + 2, Atlas::largest_side),
                                                   std::min(box.h + 2, Atlas::largest_side), 32,
                                                   SDL_PIXELFORMAT_ARGB8888));
    SDL_Rect inside{1, 1, box.w, box.h};
    if (!surface || SDL_FillRect(surface.get(), nullptr, clear_white) != 0 ||
        SDL_SetSurfaceBlendMode(&ink, SDL_BLENDMODE_NONE) != 0 ||
        SDL_BlitSurface(&ink, &box, surface.get(), &inside) != 0) {
        throw_sdl_error("can't make room for text");
    }
    return surface;
}

} // namespace

Atlas::Sprite Atlas::character(Face face, char32_t code_point, int pixels) {
    const std::uint64_t style =
        (static_cast<std::uint64_t>(face) << 48U) | (static_cast<std::uint64_t>(pixels) << 32U);
    if (const auto known = characters_.find(style | code_point); known != characters_.end()) {
        return known->second;
    }
    // One digit brings the rest, so that a running clock never has to wait for its next.
    const bool is_digit = code_point >= '0' && code_point <= '9' && pixels <= largest_clock;
    for (char32_t next = is_digit ? '0' : code_point; next <= (is_digit ? '9' : code_point);
         ++next) {
        characters_[style | next] = add(fonts_.render(face, next, pixels));
    }
    return characters_[style | code_point];
}

Atlas::Sprite Atlas::find(Named& named, std::string_view name, int pixels, const auto& rasterize) {
    auto& of_size = named[pixels];
    const auto known = of_size.find(name);
    return known != of_size.end() ? known->second : of_size[std::string(name)] = add(rasterize());
}

Atlas::Sprite Atlas::phrase(std::string_view text, int pixels) {
    return find(phrases_, text, pixels, [&] { return render_system_text(text, pixels); });
}

Atlas::Sprite Atlas::picture(std::string_view name, int pixels) {
    return find(pictures_, name, pixels, [&] { return Bitmap{art_.rasterize(name, pixels)}; });
}

Atlas::Sprite Atlas::image(const Image& image) {
    const auto [entry, is_new] = images_.try_emplace(image.id());
    if (is_new) {
        // SDL only reads the pixels.
        entry->second = add({Surface(SDL_CreateRGBSurfaceWithFormatFrom(
            const_cast<std::uint32_t*>(image.argb().data()), image.width(), image.height(), 32,
            image.width() * static_cast<int>(sizeof(std::uint32_t)), SDL_PIXELFORMAT_ARGB8888))});
    }
    return entry->second;
}

bool Atlas::tidy() {
    pages_needed_ = pages_needed_ > 0 ? pages_needed_ : pages_.size();
    if (pages_.size() <= pages_needed_ + spare_pages) {
        return false;
    }
    pages_.clear();
    characters_.clear();
    phrases_.clear();
    pictures_.clear();
    images_.clear();
    pages_needed_ = 0;
    return true;
}

Atlas::Sprite Atlas::add(const Bitmap& bitmap) {
    if (!bitmap.surface) {
        return {};
    }
    const Surface image = framed(*bitmap.surface);
    const SDL_Rect room = make_room(image->w, image->h);
    if (SDL_UpdateTexture(pages_.back().get(), &room, image->pixels, image->pitch) != 0) {
        return {}; // The device is lost, and will say when it is back.
    }
    const Point texel{1 / to_float(page_size_.x), 1 / to_float(page_size_.y)};
    const Point size{to_float(room.w), to_float(room.h)};
    const SDL_Rect& ink = bitmap.surface->clip_rect;
    return {
        pages_.back().get(),
        {to_float(room.x) * texel.x, to_float(room.y) * texel.y, size.x * texel.x,
         size.y * texel.y},
        {to_float(ink.x - bitmap.pen.x - 1), to_float(ink.y - bitmap.pen.y - 1), size.x, size.y}};
}

/// On the last page, which it fills in shelves from the top.
SDL_Rect Atlas::make_room(int width, int height) {
    if (next_.x + width > page_size_.x) {
        next_ = {0, next_.y + shelf_height_};
        shelf_height_ = 0;
    }
    if (pages_.empty() || width > page_size_.x || next_.y + height > page_size_.y) {
        page_size_ = {std::max(usual_page.x, width), std::max(usual_page.y, height)};
        Texture page(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888,
                                       SDL_TEXTUREACCESS_STATIC, page_size_.x, page_size_.y));
        if (!page || SDL_SetTextureBlendMode(page.get(), SDL_BLENDMODE_BLEND) != 0) {
            throw_sdl_error("can't make a texture for text");
        }
        SDL_SetTextureScaleMode(page.get(), SDL_ScaleModeLinear);
        pages_.push_back(std::move(page));
        next_ = {};
        shelf_height_ = 0;
    }
    const SDL_Rect room{next_.x, next_.y, width, height};
    next_.x += width;
    shelf_height_ = std::max(shelf_height_, height);
    return room;
}

} // namespace wonderland
