#pragma once

#include <filesystem>

namespace wonderland {

/// Where saves and the player's own levels live: `WONDERLAND_HOME`, or the platform's user data
/// folder. Throws if there is neither.
[[nodiscard]] std::filesystem::path home_folder();

/// The folder that holds `assets`, `fonts` and `levels`: `WONDERLAND_RESOURCES`, or else
/// `share/wonderland` beside the program or one folder up. Throws if there is none.
[[nodiscard]] std::filesystem::path resource_folder();

/// Asks the desktop to open a file with the program that it has for such files.
void open_in_desktop(const std::filesystem::path& file);

} // namespace wonderland
