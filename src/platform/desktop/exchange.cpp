#include "platform/exchange.hpp"

#include "engine/format/limits.hpp"
#include "platform/disk.hpp"
#include "platform/folders.hpp"
#include "platform/sdl.hpp"

namespace wonderland {

bool can_reach_files() {
    return true;
}

bool can_quit() {
    return true;
}

void request_files() {}

void request_paste() {
    SDL_Event event{};
    event.drop = {.type = SDL_DROPTEXT, .file = SDL_GetClipboardText()};
    SDL_PushEvent(&event);
}

void hand_over(const std::filesystem::path& file) {
    std::string url = "file://";
    for (const char byte : std::filesystem::absolute(file).generic_string()) {
        const bool is_plain =
            SDL_isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '/' || byte == '.';
        url += is_plain ? std::string(1, byte)
                        : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    SDL_OpenURL(url.c_str());
}

std::string site_address() {
    return {};
}

Result<std::string> game_page() {
    return read_file(resource_folder() / "wonderland.html", limits::file_bytes)
        .or_else([](const std::string&) -> Result<std::string> {
            return failure("a page needs the browser's build of the game, which is not installed: "
                           "run scripts/web --build");
        });
}

std::string storage_trouble() {
    return {};
}

} // namespace wonderland
