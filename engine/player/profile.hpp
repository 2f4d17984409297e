#pragma once

#include "engine/speedrun/run.hpp"

#include <map>

/// What is kept of a player, as plain values.

namespace wonderland {

using AccountId = std::int64_t;
/// That of whoever has no account: a guest, or anyone at the login.
inline constexpr AccountId nobody = 0;

/// A `Try` that owns its topic.
struct StoredTry {
    std::string topic;
    bool hit = false;
    Millis time{0};
};

/// A finished play of one level.
struct StoredPlay {
    std::string game;
    std::string level; ///< Its `content_id`.
    Finish finish;
    WallTime finished;
    /// A play that was relaxed, resumed or part of a speedrun can clear a level, but sets no
    /// record.
    bool ranked = true;
    std::vector<StoredTry> tries;
    std::string replay; ///< Only a high score has one.
    Medals medals;      ///< The times that it was played against. Zeros if they aren't known.
    std::int64_t id = 0;
    /// What it was part of and what it achieved, for stars and streaks: "free zero-hunt.easy".
    std::vector<std::string> tags;

    [[nodiscard]] static StoredPlay of(const Level& level, const Finish& finish, WallTime now);
    /// Whether its replay verifies, and is of a ranked play of its level with this very result.
    [[nodiscard]] bool is_proven() const;
};

struct StoredRun {
    Attempt attempt;
    std::string replay; ///< Only a finished run has one.
};

/// Attempts at one category, oldest first.
struct CategoryRuns {
    std::string id;
    std::string name;
    std::vector<std::string> levels; ///< Their titles.
    std::vector<StoredRun> runs;

    /// With no runs yet.
    [[nodiscard]] static CategoryRuns of(const Category& category);
    /// With just this one, as far as it has come.
    [[nodiscard]] static CategoryRuns of(const Run& run, std::string_view player, AttemptId id,
                                         WallTime started);
};

using StoredPreferences = std::map<std::string, std::string>;

/// All of one player's records, or any part of them.
struct Profile {
    std::string name;
    StoredPreferences preferences;
    std::vector<StoredPlay> plays;
    std::vector<CategoryRuns> categories;

    /// Such as "12 plays and 1 run".
    [[nodiscard]] std::string tally() const;
};

inline constexpr int longest_player_name = 24;

/// The name with each run of spaces made one, unless it is no name that can be shown.
[[nodiscard]] Result<std::string> clean_player_name(std::string_view typed);

} // namespace wonderland
