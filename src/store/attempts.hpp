#pragma once

#include "engine/player/profile.hpp"
#include "store/accounts.hpp"

#include <limits>

/// The rows that hold attempts, for the rest of the store.

namespace wonderland {

/// One player's attempts at one category.
struct Career {
    AccountId account = 0;
    std::string_view category;
};

struct AttemptRange {
    AttemptId first = 0;
    AttemptId last = std::numeric_limits<AttemptId>::max();
};

/// Gives them one at a time, oldest first.
void read_attempts(const Database& database, Career career, AttemptRange range,
                   const std::function<void(Attempt)>& take);
[[nodiscard]] std::optional<AttemptId> first_attempt(const Database& database, Career career);

/// The titles of a stored category's levels.
[[nodiscard]] std::vector<std::string> read_level_names(const Database& database,
                                                        std::string_view category);
/// Those that the player has tried, by id, without their runs.
[[nodiscard]] std::vector<CategoryRuns> read_categories(const Database& database,
                                                        AccountId account);
/// Empty if it has none.
[[nodiscard]] std::string read_replay_text(const Database& database, AttemptId attempt);

/// Adds an attempt, or brings it up to date unless it has already come further. Gives its id.
AttemptId write_attempt(Database& database, Career career, const StoredRun& run, bool unverified);

} // namespace wonderland
