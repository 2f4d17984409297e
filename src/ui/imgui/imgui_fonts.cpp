#include "ui/imgui/imgui_fonts.hpp"

#include "engine/base/unicode.hpp"
#include "ui/imgui/imgui_versions.hpp"
#include "ui/render/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace wonderland {
namespace {

// Pairs of first and last characters, then a zero.

/// Latin-1, dashes, quotes, the ellipsis, arrows, minus, and what stands for a missing character.
constexpr std::array<ImWchar, 13> usual_ranges{
    0x20, 0xFF, 0x2013, 0x2026, 0x20AC, 0x20AC, 0x2190, 0x2193, 0x2212, 0x2212, 0xFFFD, 0xFFFD, 0};
/// Latin, Greek and Cyrillic with their accents, then punctuation, currency, arrows and signs.
constexpr std::array<ImWchar, 13> all_ranges{0x20,   0x52F,  0x1E00, 0x1EFF, 0x2010, 0x2044, 0x20AC,
                                             0x20AC, 0x2190, 0x221E, 0xFFFD, 0xFFFD, 0};

/// Larger type is baked smaller and stretched, which keeps the texture to about this size.
constexpr int largest_texture = 4096;
constexpr float tallest_usual_line = 256;
constexpr float tallest_line_of_all = 80;

bool is_among(std::span<const ImWchar> ranges, char32_t character) {
    for (; ranges.front() != 0; ranges = ranges.subspan(2)) {
        if (character >= ranges[0] && character <= ranges[1]) {
            return true;
        }
    }
    return false;
}

int texture_limit(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    const int limit = std::min(info.max_texture_width, info.max_texture_height);
    return limit > 0 ? std::min(limit, largest_texture) : largest_texture;
}

struct Pixels {
    unsigned char* data = nullptr;
    int width = 0;
    int height = 0;
};

Pixels fill_atlas(ImFontAtlas& atlas, const Fonts& fonts, const ImWchar* ranges, float scale,
                  float tallest, bool has_editor) {
    constexpr std::array both{std::pair{Face::display, type::body},
                              std::pair{Face::timer, type::caption}};
    atlas.Clear();
    for (const auto& [face, size] : std::span(both).first(has_editor ? 2 : 1)) {
        const float shown = std::round(size * scale);
        const float baked = std::min(shown, tallest);
        ImFontConfig config;
        config.OversampleH = baked < 32 ? 2 : 1;
        for (const Face source : {face, Face::fallback}) {
            ImFont* font =
                atlas.AddFontFromFileTTF(fonts.file(source).c_str(), baked, &config, ranges);
            if (font == nullptr) {
                throw std::runtime_error("the forms can't use the font " + fonts.file(source));
            }
            font->Scale = shown / baked;
            config.MergeMode = true;
        }
    }
    Pixels pixels;
    atlas.GetTexDataAsRGBA32(&pixels.data, &pixels.width, &pixels.height);
    return pixels;
}

} // namespace

void ImGuiFonts::expect(std::string_view text) {
    while (!wants_all_ && !text.empty()) {
        if (static_cast<unsigned char>(text.front()) < 0x80) {
            text.remove_prefix(1);
        } else {
            const char32_t character = take_code_point(text);
            wants_all_ = !is_among(usual_ranges, character) && is_among(all_ranges, character);
            is_stale_ = is_stale_ || wants_all_;
        }
    }
}

bool ImGuiFonts::bake(const Fonts& fonts, float scale) {
    if (!is_stale_ && scale == baked_scale_) {
        return false;
    }
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    const ImWchar* ranges = wants_all_ ? all_ranges.data() : usual_ranges.data();
    float tallest = wants_all_ ? tallest_line_of_all : tallest_usual_line;
    Pixels pixels = fill_atlas(atlas, fonts, ranges, scale, tallest, wants_editor_);
    while (std::max(pixels.width, pixels.height) > texture_limit(renderer_) &&
           tallest > type::caption) {
        tallest = std::floor(tallest * 0.7F);
        pixels = fill_atlas(atlas, fonts, ranges, scale, tallest, wants_editor_);
    }

    // All of it is white, so it can have the format of the atlas, and share its shader.
    texture_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                     pixels.width, pixels.height));
    if (!texture_ ||
        SDL_UpdateTexture(texture_.get(), nullptr, pixels.data, pixels.width * 4) != 0) {
        throw_sdl_error("can't make a texture for the forms' text");
    }
    SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
    atlas.SetTexID(imgui::id_of(texture_.get()));
    imgui::drop_sources(atlas);
    baked_scale_ = scale;
    is_stale_ = false;
    return true;
}

} // namespace wonderland
