#pragma once

#include "engine/speedrun/records.hpp"
#include "store/accounts.hpp"

#include <limits>

/// The rows that hold speedrun attempts and their summaries, for the rest of the store.

namespace wonderland {

/// One player's attempts at one category.
struct AttemptSeries {
    AccountId account = 0;
    std::string_view category;
};

struct AttemptRange {
    AttemptId first = 0;
    AttemptId last = std::numeric_limits<AttemptId>::max();
};

/// Gives them one at a time, oldest first.
void read_attempts(const Database& database, AttemptSeries series, AttemptRange range,
                   const std::function<void(Attempt)>& take);
[[nodiscard]] std::optional<AttemptId> first_attempt(const Database& database,
                                                     AttemptSeries series);

/// The titles of a stored category's levels.
[[nodiscard]] std::vector<std::string> read_level_names(const Database& database,
                                                        std::string_view category);
/// Those that the player has tried, by id, without their runs.
[[nodiscard]] std::vector<CategoryRuns> read_categories(const Database& database,
                                                        AccountId account);
/// Empty if it has none.
[[nodiscard]] std::string read_replay_text(const Database& database, AttemptId attempt);

// A summary is a series' `Records` as of some attempt, so that only later attempts need be read.

/// What `records_of` gives for the attempts up to `last`.
[[nodiscard]] Records read_records(const Database& database, AttemptSeries series, int levels,
                                   Ranking ranking, AttemptId last);

/// Brings the summaries up to the latest attempt. Call it inside a transaction.
void summarize(Database& database, AttemptSeries series);
/// Drops those that a change to an attempt has outdated.
void drop_summaries(Database& database, AttemptSeries series, AttemptId changed);

} // namespace wonderland
