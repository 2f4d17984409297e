#pragma once

#include "engine/level/level.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace wonderland {

struct LevelFile;

/// A level as a menu lists it. A broken one is listed too, with its error.
struct Listing {
    std::filesystem::path path;
    std::string title;
    /// Has `written_medals` even if its file doesn't, so that menus never run the model.
    std::optional<Level> level;
    std::string content_id;
    std::string error;
    std::string faulty_line; ///< The line of the file that the error is in.
    /// The targets, if the file is only a list, of which a puzzle could be made.
    std::vector<std::string> bare_list;
    std::filesystem::file_time_type written; ///< Only a catalog fills this in.
};

[[nodiscard]] Listing list_level(const std::filesystem::path& path);
[[nodiscard]] Listing list_level(LevelFile file);
/// For a level that is in no file.
[[nodiscard]] Listing list_level(Level level);

} // namespace wonderland
