#pragma once

#include "engine/level/free_play.hpp"
#include "store/progress.hpp"

#include <filesystem>

namespace wonderland {

/// How a player stands with A Night at the Fair.
struct NightStatus {
    int won = 0; ///< The Nights up to this one.
    int nights = difficulty_names.size();
    bool has_played = false;
    bool is_under_way = false;
};

[[nodiscard]] NightStatus night_status(const Progress& progress,
                                       const std::filesystem::path& bookmarks);

/// The one that was left last, if any was.
[[nodiscard]] std::optional<BoardKind> night_under_way(const std::filesystem::path& bookmarks);

} // namespace wonderland
