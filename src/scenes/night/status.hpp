#pragma once

#include "store/progress.hpp"

#include <filesystem>

namespace wonderland {

/// How a player stands with A Night at the Fair.
struct NightStatus {
    int won = 0; ///< The Nights up to this one.
    int nights = 4;
    bool has_played = false;
    bool is_under_way = false;
};

[[nodiscard]] inline NightStatus night_status(const Progress& /*progress*/,
                                              const std::filesystem::path& /*bookmarks*/) {
    return {};
}

} // namespace wonderland
