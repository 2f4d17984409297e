#include "ui/text/fonts.hpp"

#include "engine/base/unicode.hpp"
#include "platform/geometry.hpp"

namespace wonderland {
namespace {

constexpr int measuring_size = 400;
constexpr std::size_t most_kept_widths = 4096;

} // namespace

Fonts::Library::Library() {
    if (TTF_Init() != 0) {
        throw_sdl_error("can't start the font library");
    }
}

Fonts::Fonts(const std::filesystem::path& folder, bool dyslexic)
    : faces_{load(folder / (dyslexic ? "dyslexic.ttf" : "display.ttf")), load(folder / "timer.ttf"),
             load(folder / "fallback.ttf")} {}

Fonts::Loaded Fonts::load(const std::filesystem::path& file) {
    Loaded font{.file = file.string()};
    font.measuring.reset(TTF_OpenFont(font.file.c_str(), measuring_size));
    font.drawing.reset(TTF_OpenFont(font.file.c_str(), measuring_size));
    if (!font.measuring || !font.drawing) {
        throw_sdl_error("can't load the font " + font.file +
                        ": install Quicksand, JetBrains Mono, Inter and OpenDyslexic, then "
                        "configure the build again");
    }
    TTF_SetFontHinting(font.drawing.get(), TTF_HINTING_LIGHT);
    int top = 0;
    TTF_GlyphMetrics32(font.measuring.get(), '1', nullptr, nullptr, nullptr, &top, nullptr);
    font.digit_height = to_float(top) / measuring_size;
    return font;
}

Fonts::Metrics Fonts::metrics(Face face, char32_t character) const {
    const auto [entry, is_new] = loaded(face).metrics.try_emplace(character);
    if (!is_new) {
        return entry->second;
    }
    for (const Face owner : {face, Face::fallback}) {
        if (TTF_Font* font = loaded(owner).measuring.get();
            TTF_GlyphIsProvided32(font, character) != 0) {
            int advance = 0;
            TTF_GlyphMetrics32(font, character, nullptr, nullptr, nullptr, nullptr, &advance);
            return entry->second = {owner, to_float(advance) / measuring_size};
        }
    }
    entry->second = {Face::system, system_text_width(to_utf8(character))};
    return entry->second;
}

float Fonts::kerning(Face face, char32_t first, char32_t second) const {
    if (first >= '0' && first <= '9') {
        return 0; // Kerned digits seem to fall into groups.
    }
    const auto [entry, is_new] =
        loaded(face).kerning.try_emplace((std::uint64_t{first} << 32U) | second);
    if (is_new) {
        entry->second =
            to_float(TTF_GetFontKerningSizeGlyphs32(loaded(face).measuring.get(), first, second)) /
            measuring_size;
    }
    return entry->second;
}

bool Fonts::needs_system(std::string_view text) const {
    constexpr char32_t past_ascii = 0x80;
    while (!text.empty()) {
        if (const char32_t character = take_code_point(text);
            character >= past_ascii && metrics(Face::display, character).face == Face::system) {
            return true;
        }
    }
    return false;
}

float Fonts::width(Face face, std::string_view text) const {
    if (needs_system(text)) {
        if (const auto known = system_widths_.find(text); known != system_widths_.end()) {
            return known->second;
        }
        if (system_widths_.size() >= most_kept_widths) {
            system_widths_.clear();
        }
        return system_widths_[std::string(text)] = system_text_width(text);
    }
    float total = 0;
    for (char32_t previous = 0; !text.empty();) {
        const char32_t character = take_code_point(text);
        total += (previous != 0 ? kerning(face, previous, character) : 0) +
                 metrics(face, character).advance;
        previous = character;
    }
    return total;
}

Bitmap Fonts::render(Face face, char32_t character, int pixels) const {
    if (face == Face::system) {
        return render_system_text(to_utf8(character), pixels);
    }
    TTF_Font* font = loaded(face).drawing.get();
    SDL_Point least{};
    SDL_Point most{}; // Of its ink, from the pen and upward.
    if (TTF_SetFontSize(font, pixels) != 0 ||
        TTF_GlyphMetrics32(font, character, &least.x, &most.x, &least.y, &most.y, nullptr) != 0 ||
        least.y == most.y) {
        return {};
    }
    // SDL_ttf makes the surface a line high, and grows it for ink to the left of the pen or above.
    Bitmap glyph{Surface(TTF_RenderGlyph32_Blended(font, character, {255, 255, 255, 255})),
                 {std::max(-least.x, 0), std::max(TTF_FontAscent(font), most.y)}};
    const SDL_Rect ink{glyph.pen.x + least.x, glyph.pen.y - most.y, most.x - least.x,
                       most.y - least.y};
    SDL_SetClipRect(glyph.surface.get(), &ink);
    return glyph;
}

} // namespace wonderland
