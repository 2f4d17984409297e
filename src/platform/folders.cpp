#include "platform/folders.hpp"

#include "platform/sdl.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <optional>
#include <stdexcept>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> folder_from(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0' ? std::optional<fs::path>(value) : std::nullopt;
}

} // namespace

fs::path home_folder() {
    if (auto folder = folder_from("WONDERLAND_HOME")) {
        return *folder;
    }
    if (const SdlString folder{SDL_GetPrefPath("", "wonderland")}) {
        return folder.get();
    }
    // SDL names no folder that it couldn't make, but the game can be played without it.
    if (const auto data = folder_from("XDG_DATA_HOME")) {
        return *data / "wonderland";
    }
    if (const auto user = folder_from("HOME")) {
        return *user / ".local/share/wonderland";
    }
    throw_sdl_error("there is no folder for saved data, so set WONDERLAND_HOME to one");
}

fs::path resource_folder() {
    if (auto folder = folder_from("WONDERLAND_RESOURCES")) {
        return *folder;
    }
    if (const SdlString beside{SDL_GetBasePath()}) {
        for (const char* relative : {"share/wonderland", "../share/wonderland"}) {
            std::error_code error;
            if (const fs::path folder = fs::path(beside.get()) / relative;
                fs::is_directory(folder / "assets", error)) {
                return folder.lexically_normal();
            }
        }
    }
    throw std::runtime_error("there is no share/wonderland beside the program or one folder up, so "
                             "set WONDERLAND_RESOURCES to that folder");
}

void open_in_desktop(const fs::path& file) {
    std::string url = "file://";
    for (const char byte : fs::absolute(file).generic_string()) {
        const bool is_plain =
            SDL_isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '/' || byte == '.';
        url += is_plain ? std::string(1, byte)
                        : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    SDL_OpenURL(url.c_str());
}

} // namespace wonderland
