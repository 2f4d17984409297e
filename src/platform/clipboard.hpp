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
bool copy_to_clipboard(const std::string& text);

} // namespace wonderland
