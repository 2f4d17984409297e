#pragma once

#include "store/profile.hpp"
#include "store/store.hpp"

/// Ways to stock a store without playing.

namespace wonderland::test {

/// A store whose tickets take no time to hash.
inline constexpr StoreOptions cheap_hashes{.cost = {1, 8192}};

struct PlayDetails {
    bool ranked = true;
    std::vector<StoredTry> tries;
    std::string replay;
};

inline StoredPlay play_of(const Level& level, const Finish& finish, WallTime now,
                          PlayDetails details = {}) {
    StoredPlay play = StoredPlay::of(level, finish, now);
    play.ranked = details.ranked;
    play.tries = std::move(details.tries);
    play.replay = std::move(details.replay);
    return play;
}

inline void add_play(Database& database, AccountId account, const Level& level,
                     const Finish& finish, WallTime now, PlayDetails details = {}) {
    save_records(database, account, {.plays = {play_of(level, finish, now, std::move(details))}});
}

/// Saves a run as far as it has come, and gives the id under which to save more of it.
inline AttemptId save_run(Database& database, AccountId account, const Run& run, WallTime started,
                          AttemptId id = 0) {
    const std::string name = Accounts(database).get(account).value().name;
    save_records(database, account, {.categories = {CategoryRuns::of(run, name, id, started)}});
    return id != 0 ? id : database.integer("SELECT max(id) FROM attempts");
}

} // namespace wonderland::test
