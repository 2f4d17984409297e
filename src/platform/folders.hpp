#pragma once

#include <array>
#include <filesystem>

namespace wonderland {

/// Where saves and the player's own levels live: `WONDERLAND_HOME`, or the platform's user data
/// folder. Throws if there is neither.
[[nodiscard]] std::filesystem::path home_folder();

[[nodiscard]] std::filesystem::path store_file(const std::filesystem::path& home);
/// What SQLite adds to that name for its side files, and last the store itself.
inline constexpr std::array store_endings{"-wal", "-shm", "-journal", ""};
/// The second copy of who may sign in.
[[nodiscard]] std::filesystem::path tickets_file(const std::filesystem::path& home);
/// Whether the path leads to any of those in `home_folder`, through links too.
[[nodiscard]] bool is_store_file(const std::filesystem::path& path);

/// The folder that holds `assets`, `fonts` and `levels`: `WONDERLAND_RESOURCES`, or else
/// `share/wonderland` beside the program or one folder up. Throws if there is none.
[[nodiscard]] std::filesystem::path resource_folder();

} // namespace wonderland
