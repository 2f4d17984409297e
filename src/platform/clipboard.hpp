#pragma once

#include "platform/sdl.hpp"

#include <string>

namespace wonderland {

/// Only a desktop can do this. A screen calls `request_paste` instead.
[[nodiscard]] inline std::string clipboard_text() {
    const SdlString text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

/// Says whether it worked.
inline bool copy_to_clipboard(const std::string& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

} // namespace wonderland
