#pragma once

#include "platform/sdl.hpp"

#include <string>

namespace wonderland {

[[nodiscard]] inline std::string clipboard_text() {
    const SdlString text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

/// For a field of one line.
[[nodiscard]] inline std::string clipboard_line() {
    std::string text = clipboard_text();
    std::erase_if(text, [](char c) { return c == '\r' || c == '\n'; });
    return text;
}

/// Says whether it worked.
inline bool copy_to_clipboard(const std::string& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

} // namespace wonderland
