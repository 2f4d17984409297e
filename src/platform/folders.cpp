#include "platform/folders.hpp"

#include "platform/sdl.hpp"

#include <algorithm>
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

/// As the XDG base directory specification has it, which calls a relative path invalid.
std::optional<fs::path> find_home() {
    if (auto folder = folder_from("WONDERLAND_HOME")) {
        return folder;
    }
    if (const auto data = folder_from("XDG_DATA_HOME"); data && data->is_absolute()) {
        return *data / "wonderland";
    }
    const auto user = folder_from("HOME");
    return user ? std::optional(*user / ".local/share/wonderland") : std::nullopt;
}

} // namespace

fs::path home_folder() {
    if (auto folder = find_home()) {
        return *folder;
    }
    throw std::runtime_error("there is no folder for saved data, so set WONDERLAND_HOME to one");
}

fs::path store_file(const fs::path& home) {
    return home / "wonderland.db";
}

fs::path tickets_file(const fs::path& home) {
    return home / "tickets.db";
}

bool is_store_file(const fs::path& path) {
    const auto home = find_home();
    std::error_code absent;
    const auto is_beside = [&](const char* ending) {
        return fs::equivalent(path, store_file(*home) += ending, absent);
    };
    return home && (std::ranges::any_of(store_endings, is_beside) ||
                    fs::equivalent(path, tickets_file(*home), absent));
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

} // namespace wonderland
