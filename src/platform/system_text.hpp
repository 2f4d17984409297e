#pragma once

#include "platform/sdl.hpp"

#include <string_view>

/// Text in scripts that the game's own fonts lack. The system finds fonts for it, joins its letters
/// and orders its directions. That is started on first use, which most players never make.

namespace wonderland {

/// White, with the text in its alpha.
struct Bitmap {
    Surface surface; ///< Null if it has no ink, which lies within its clip rectangle.
    SDL_Point pen{}; ///< Where the baseline starts within it.
};

/// In ems.
[[nodiscard]] float system_text_width(std::string_view text);

[[nodiscard]] Bitmap render_system_text(std::string_view text, int pixels);

} // namespace wonderland
