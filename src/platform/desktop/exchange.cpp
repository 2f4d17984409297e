#include "platform/exchange.hpp"

#include "engine/format/limits.hpp"
#include "platform/clipboard.hpp"
#include "platform/disk.hpp"
#include "platform/folders.hpp"
#include "platform/sdl.hpp"

#include <algorithm>
#include <vector>

// The tests of the screens define the weak functions again, to stand in for a browser.

namespace wonderland {

[[gnu::weak]] bool can_reach_files() {
    return true;
}

[[gnu::weak]] bool can_quit() {
    return true;
}

[[gnu::weak]] void request_files() {}

bool copy_to_clipboard(const std::string& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

void request_paste() {
    // It goes ahead of the keys that wait, which were pressed after it.
    const int waiting = SDL_PeepEvents(nullptr, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_MOUSEWHEEL);
    std::vector<SDL_Event> events(std::max(waiting, 0) + 1);
    SDL_PeepEvents(events.data() + 1, waiting, SDL_GETEVENT, SDL_KEYDOWN, SDL_MOUSEWHEEL);
    events[0].drop = {.type = SDL_DROPTEXT,
                      .timestamp = waiting > 0 ? events[1].common.timestamp : SDL_GetTicks(),
                      .file = SDL_strdup(clipboard_text().c_str())};
    SDL_PeepEvents(events.data(), static_cast<int>(events.size()), SDL_ADDEVENT, 0, 0);
}

[[gnu::weak]] void hand_over(const std::filesystem::path& file) {
    std::string url = "file://";
    for (const char byte : std::filesystem::absolute(file).generic_string()) {
        const bool is_plain =
            SDL_isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '/' || byte == '.';
        url += is_plain ? std::string(1, byte)
                        : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    SDL_OpenURL(url.c_str());
}

[[gnu::weak]] std::string site_address() {
    return {};
}

Result<std::string> game_page() {
    return read_file(resource_folder() / "wonderland.html", limits::file_bytes)
        .or_else([](const std::string&) -> Result<std::string> {
            return failure("a page needs the browser's build of the game, which is not installed: "
                           "run scripts/web --build");
        });
}

[[gnu::weak]] std::string storage_trouble() {
    return {};
}

} // namespace wonderland
