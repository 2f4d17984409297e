#pragma once

#include "engine/base/result.hpp"

#include <filesystem>
#include <string>

/// How files and text pass between the game and the rest of the player's system, which is a desktop
/// or a browser.

namespace wonderland {

/// Whether the player can reach the game's files by their paths, and has its command line. If not,
/// files come in by `request_files`, and one that is meant for the player is of no use to them
/// until it has gone out by `hand_over`.
[[nodiscard]] bool can_reach_files();

/// Whether the game has a window of its own to close.
[[nodiscard]] bool can_quit();

/// Shows the system's picker, where files can't be reached. Each choice comes as a `FileDropped`.
void request_files();

/// The clipboard's text comes as a `Pasted`, later, or never if the player refuses.
void request_paste();

/// A desktop opens the file with the program that it has for such files. A browser downloads it.
void hand_over(const std::filesystem::path& file);

/// The address at which this game is being played, for links to begin with. Empty if it has none.
[[nodiscard]] std::string site_address();

/// The browser's build as one HTML file. It has `link_slot` once, and plays whatever link is put
/// between the last two quotes of that.
[[nodiscard]] Result<std::string> game_page();
inline constexpr std::string_view link_slot = R"(<meta name="wonderland-link" content="">)";

/// Why what is written to the data folder won't outlast this visit, in words that follow "while".
/// Empty if it will. On a desktop the write itself fails instead.
[[nodiscard]] std::string storage_trouble();

} // namespace wonderland
