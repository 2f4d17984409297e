#pragma once

#include "engine/daily/results.hpp"
#include "platform/jobs.hpp"
#include "scenes/scene.hpp"
#include "store/progress.hpp"

namespace wonderland {

[[nodiscard]] DailyHistory daily_history(const Progress& progress);

/// Where the Daily's bookmarks are, apart from those of any copy of its levels. Empty for a guest,
/// as `bookmarks` is.
[[nodiscard]] inline std::filesystem::path daily_bookmarks(const std::filesystem::path& bookmarks) {
    return bookmarks.empty() ? bookmarks : bookmarks / "daily";
}

/// A day's puzzles, its result and the calendar. A day that is still to come opens today's.
[[nodiscard]] ScenePtr daily_scene(go::Daily which, const Progress& progress,
                                   const std::filesystem::path& bookmarks, Jobs& jobs);

} // namespace wonderland
