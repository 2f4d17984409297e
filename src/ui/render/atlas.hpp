#pragma once

#include "platform/geometry.hpp"
#include "ui/render/art.hpp"
#include "ui/render/image.hpp"
#include "ui/text/fonts.hpp"

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace wonderland {

/// Every character and picture drawn so far, each rasterized once at its exact size, on as many
/// textures as they need.
class Atlas {
public:
    /// No sprite is wider or taller, so that every renderer can hold it.
    static constexpr int largest_side = 2048;
    /// Anything larger is stretched from these sizes.
    static constexpr int largest_character = 400;
    static constexpr int largest_picture = 1000;

    struct Sprite {
        SDL_Texture* page = nullptr; ///< Null if there is nothing to draw.
        Rect source;                 ///< From 0 to 1.
        Rect place;                  ///< In pixels from the pen, or from a picture's top left.
    };

    Atlas(SDL_Renderer* renderer, const Fonts& fonts, const Art& art)
        : renderer_(renderer), fonts_(fonts), art_(art) {}

    [[nodiscard]] Sprite character(Face face, char32_t code_point, int pixels);
    /// A whole text, which the system draws.
    [[nodiscard]] Sprite phrase(std::string_view text, int pixels);
    [[nodiscard]] Sprite picture(std::string_view name, int pixels);
    [[nodiscard]] Sprite image(const Image& image);

    /// Call it between frames. If it has grown large it starts afresh, which ends the life of every
    /// sprite, and says so.
    bool tidy();

private:
    using Named = std::map<int, std::map<std::string, Sprite, std::less<>>>; ///< By size.

    Sprite find(Named& named, std::string_view name, int pixels, const auto& rasterize);
    Sprite add(const Bitmap& bitmap);
    [[nodiscard]] SDL_Rect make_room(int width, int height);

    SDL_Renderer* renderer_;
    const Fonts& fonts_;
    const Art& art_;
    std::vector<Texture> pages_;
    std::unordered_map<std::uint64_t, Sprite> characters_;
    Named phrases_;
    Named pictures_;
    std::unordered_map<std::uint64_t, Sprite> images_;
    SDL_Point page_size_{}; ///< Of the last page.
    SDL_Point next_{};
    int shelf_height_ = 0;
    /// What the first frame after the last clearing took, which is no use clearing again.
    std::size_t pages_needed_ = 0;
};

} // namespace wonderland
