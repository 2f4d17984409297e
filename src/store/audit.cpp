#include "engine/speedrun/replay.hpp"
#include "store/profile.hpp"
#include "store/progress.hpp"
#include "store/summaries.hpp"

namespace wonderland {
namespace {

void audit_run(Database& database, Career career, const Attempt& claimed) {
    Diagnostics ignored;
    const auto replay = read_replay(read_replay_text(database, claimed.id), ignored);
    if (!replay || replay->course.category.id() != career.category || !claimed.finished ||
        replay->attempt.segments != claimed.segments || replay->attempt.marks != claimed.marks) {
        return;
    }
    database.run("UPDATE attempts SET unverified = 0 WHERE id = ?", claimed.id);
    // The replay also tells which levels were cleared, which an older release didn't note.
    for (const Level& level :
         std::span(replay->course.category.levels()).subspan(replay->attempt.first_level)) {
        add_to_bests(database, career.account,
                     {.game = std::string(level.game->id),
                      .level = content_id(level),
                      .finish = {.cleared = !level.puzzle->is_endless()},
                      .ranked = false});
    }
}

} // namespace

void audit(Database& database, AccountId account) {
    for (Query row = database.query(
             "SELECT id FROM plays WHERE account = ? AND +unverified AND replay NOT NULL", account);
         row.next();) {
        if (read_play(database, row.integer(0)).is_proven()) {
            database.run("UPDATE plays SET unverified = 0 WHERE id = ?", row.integer(0));
        }
    }
    for (const CategoryRuns& category : read_categories(database, account)) {
        read_attempts(database, {account, category.id}, {}, [&](const Attempt& attempt) {
            if (attempt.unverified && attempt.finished) {
                audit_run(database, {account, category.id}, attempt);
            }
        });
        summarize(database, {account, category.id});
    }
}

} // namespace wonderland
