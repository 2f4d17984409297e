#pragma once

#include "engine/level/free_play.hpp"
#include "engine/player/record.hpp"

#include <map>
#include <set>

/// What a player has done, as far as the rewards care. It points into their records and levels.

namespace wonderland {

/// A level is worth at most this many stars.
inline constexpr int level_stars = 3;
inline constexpr int match_stars = 2;

struct LevelDeed {
    const Level* level = nullptr;
    std::string_view content_id;
    const Record* record = nullptr;
    Medal medal = Medal::none;

    /// One for a clear, two with a medal and three with gold. An endless level has one for each of
    /// its `star_scores`, and a match has `match_stars`.
    [[nodiscard]] int stars() const;
    [[nodiscard]] int most_stars() const;
    [[nodiscard]] bool is_done() const { return stars() > 0; }
};

struct PackDeeds {
    const Game* game = nullptr;
    bool is_shipped = true;
    std::vector<LevelDeed> levels; ///< All that can be played.

    /// Whether every level is done. One level alone is no pack.
    [[nodiscard]] bool is_complete() const;
};

struct NightDeeds {
    int played = 0;
    int won = 0;
};

/// How many categories of each kind the player has finished.
struct RunDeeds {
    int single_levels = 0;
    int longer = 0;
    int dailies = 0;
    int on_random_boards = 0; ///< Among those above.
};

struct Deeds {
    std::vector<PackDeeds> packs;
    std::vector<BoardKind> free_kinds;              ///< Each that has been cleared, once.
    std::map<std::string, int, std::less<>> drills; ///< How many were done, by game.
    std::array<NightDeeds, difficulty_names.size()> nights;
    int daily_puzzles = 0;
    int daily_pages = 0;
    int best_streak = 0;
    RunDeeds runs;
    std::set<std::string, std::less<>> feats; ///< By id.
};

/// The kind of free play that has this `BoardKind::id`, if the record shows it to be done: cleared,
/// or if endless, worth a star.
[[nodiscard]] std::optional<BoardKind> free_kind_done(const std::string& id, const Record& record);

} // namespace wonderland
