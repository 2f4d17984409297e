#pragma once

#include "engine/speedrun/records.hpp"
#include "engine/speedrun/replay.hpp"
#include "files/result_queue.hpp"
#include "store/attempts.hpp"

#include <set>

namespace wonderland {

/// A player's best verified run of a category.
struct Standing {
    AccountId account = 0;
    std::string player;
    Attempt attempt;
};

/// Reads the speedruns of this machine's players, with those that wait to be written.
class Runs {
public:
    explicit Runs(const Database& database, const ResultQueue* waiting = nullptr)
        : database_(database), waiting_(waiting) {}

    [[nodiscard]] History history(AccountId account, const Category& category) const;
    /// Every category that the player has tried, under the names it had when last run.
    [[nodiscard]] std::vector<History> histories(AccountId account) const;

    /// What `records_of` gives for the history, without reading it all. With `before`, only of the
    /// attempts that began before that one.
    [[nodiscard]] Records records(AccountId account, const Category& category,
                                  Ranking ranking = Ranking::clean,
                                  std::optional<AttemptId> before = {}) const;
    /// Nothing if the player has never tried the category.
    [[nodiscard]] std::optional<AttemptId> first(AccountId account, const Category& category) const;

    /// Fastest first. Of equal times, the one set first leads.
    [[nodiscard]] std::vector<Standing> leaderboard(const Category& category,
                                                    Ranking ranking = Ranking::clean) const;

    /// The UTC dates on which the player finished that date's Daily.
    [[nodiscard]] std::set<std::chrono::sys_days> daily_dates(AccountId account) const;

    /// The categories that the player has run from start to finish, without their runs.
    [[nodiscard]] std::vector<CategoryRuns> finished(AccountId account) const;

    /// Every finished attempt has one, unless it was imported without.
    [[nodiscard]] Result<Replay> replay(AttemptId attempt) const;

private:
    [[nodiscard]] std::map<AttemptId, Attempt> waiting(AttemptSeries series) const;
    /// Oldest first.
    [[nodiscard]] std::vector<Attempt> attempts(AttemptSeries series,
                                                AttemptRange range = {}) const;

    const Database& database_;
    const ResultQueue* waiting_;
};

/// Takes one of the player's own runs out of every record. If it was their first, no other is.
void delete_run(Database& database, AttemptSeries series, AttemptId attempt);

} // namespace wonderland
