#pragma once

#include "engine/speedrun/records.hpp"
#include "store/attempts.hpp"

/// A summary is a career's `Records` as of some attempt, so that only later attempts need be read.

namespace wonderland {

/// What `records_of` gives for the attempts up to `last`.
[[nodiscard]] Records read_records(const Database& database, Career career, int levels,
                                   Ranking ranking, AttemptId last = AttemptRange{}.last);

/// Brings the summaries up to the latest attempt. Call it inside a transaction.
void summarize(Database& database, Career career);
/// Drops those that a change to an attempt has outdated.
void drop_summaries(Database& database, Career career, AttemptId changed);

} // namespace wonderland
