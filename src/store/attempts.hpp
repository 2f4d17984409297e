#pragma once

#include "engine/speedrun/attempt.hpp"
#include "store/accounts.hpp"

#include <functional>
#include <limits>
#include <span>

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
[[nodiscard]] std::string write_level_names(std::span<const std::string> names);

/// Adds an attempt with no levels cleared.
AttemptId begin_attempt(Database& database, Career career, int first_level, WallTime started);
/// Brings it up to date, given how many of its segments are there already. Only a finished attempt
/// has a replay.
void update_attempt(Database& database, AttemptId id, const Attempt& attempt, int segments_saved,
                    std::string_view replay);

} // namespace wonderland
