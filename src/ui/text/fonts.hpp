#pragma once

#include "platform/system_text.hpp"

#include <SDL_ttf.h>

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>

namespace wonderland {

enum class Face {
    display,
    timer,    ///< Of fixed width, so that running digits stand still.
    fallback, ///< For characters that the others lack.
    system,   ///< For those that it lacks too. No font of the game's: see `system_text.hpp`.
};

/// The typefaces. Measures are in ems and come from a large rendering, so they hold at any size.
class Fonts {
public:
    /// Throws, naming the file, if a font is missing.
    explicit Fonts(const std::filesystem::path& folder, bool dyslexic = false);

    struct Metrics {
        Face face = Face::display; ///< The one that has the character.
        float advance = 0;
    };
    [[nodiscard]] Metrics metrics(Face face, char32_t character) const;
    [[nodiscard]] float kerning(Face face, char32_t first, char32_t second) const;
    [[nodiscard]] float width(Face face, std::string_view text) const;
    /// Whether the text must be drawn whole, by the system, and not a character at a time.
    [[nodiscard]] bool needs_system(std::string_view text) const;
    [[nodiscard]] float digit_height(Face face) const { return loaded(face).digit_height; }

    [[nodiscard]] Bitmap render(Face face, char32_t character, int pixels) const;

    [[nodiscard]] const std::string& file(Face face) const { return loaded(face).file; }

private:
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { TTF_Quit(); }
    };
    struct Loaded {
        std::string file;
        Handle<TTF_Font, TTF_CloseFont> measuring;
        Handle<TTF_Font, TTF_CloseFont> drawing;
        float digit_height = 0;
        mutable std::unordered_map<char32_t, Metrics> metrics;
        mutable std::unordered_map<std::uint64_t, float> kerning;
    };

    static Loaded load(const std::filesystem::path& file);
    [[nodiscard]] const Loaded& loaded(Face face) const {
        return faces_[static_cast<std::size_t>(face)];
    }

    Library library_;
    std::array<Loaded, 3> faces_;
    mutable std::map<std::string, float, std::less<>> system_widths_;
};

} // namespace wonderland
