#pragma once

#include "engine/speedrun/records.hpp"
#include "engine/speedrun/replay.hpp"
#include "store/accounts.hpp"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace wonderland {

/// A player's best finished run of a category.
struct Standing {
    AccountId account = 0;
    std::string player;
    Attempt attempt;
};

/// Reads the speedruns of this machine's players.
class Runs {
public:
    explicit Runs(const Database& database) : database_(database) {}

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

    /// Every finished attempt has one.
    [[nodiscard]] Result<Replay> replay(AttemptId attempt) const;

private:
    [[nodiscard]] std::vector<Attempt> attempts(AccountId account,
                                                std::string_view category_id) const;

    const Database& database_;
};

/// Saves one run as it goes, so that a crash loses only the level in hand.
class RunSaver {
public:
    RunSaver(Database& database, AccountId account) : database_(&database), account_(account) {}

    /// Call it after each `advance` and `perform`, and before drawing. It writes only when the
    /// first board appears, a level is cleared or a mark is made, and that is saved when it
    /// returns. After a `StoreError`, the next call tries it all again.
    void save(const Run& run, WallTime now);

    /// Nothing until the first board has appeared: a reset in the countdown is no attempt.
    [[nodiscard]] std::optional<AttemptId> id() const { return id_; }

private:
    AttemptId begin(const Run& run, WallTime now);
    [[nodiscard]] std::string replay_text(const Run& run) const;

    Database* database_;
    AccountId account_;
    std::optional<AttemptId> id_;
    int segments_saved_ = 0;
    Marks marks_saved_;
};

} // namespace wonderland
