#include "store/progress.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

template <class T>
std::optional<T> column_as(const Query& row, int column) {
    const auto value = row.integer_or_null(column);
    return value ? std::optional(static_cast<T>(*value)) : std::nullopt;
}

Record record_in(const Query& row) {
    return {column_as<Millis>(row, 0), column_as<Millis>(row, 1), column_as<int>(row, 2),
            row.integer(3) != 0};
}

} // namespace

void Progress::add(const Level& level, const Finish& finish, WallTime now,
                   const PlayDetails& details) {
    add({std::string(level.game->id), content_id(level), finish, now, details});
}

void Progress::add(const StoredPlay& play) {
    database_.transact([&] {
        database_.run("INSERT INTO plays (account, game, level, cleared, time, assisted, score, "
                      "finished, ranked, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''))",
                      account_, play.game, play.level, play.finish.cleared,
                      play.finish.time.count(), play.finish.assisted, play.finish.score,
                      play.finished.time_since_epoch().count(), play.details.ranked,
                      play.details.replay);
        for (const Try& tried : play.details.tries) {
            // The play may get another id when a journal is replayed.
            database_.run("INSERT INTO tries (play, topic, hit, time) "
                          "VALUES ((SELECT max(id) FROM plays), ?, ?, ?)",
                          tried.topic, tried.hit, tried.time.count());
        }
    });
}

void Progress::read_plays(const std::function<void(const StoredPlay&)>& take) const {
    for (Query row = database_.query(
             "SELECT game, level, cleared, time, assisted, score, finished, ranked, replay, id "
             "FROM plays WHERE account = ? ORDER BY id",
             account_);
         row.next();) {
        StoredPlay play{.game = row.text(0),
                        .level = row.text(1),
                        .finish = {.cleared = row.integer(2) != 0,
                                   .time = Millis{row.integer(3)},
                                   .assisted = row.integer(4) != 0,
                                   .score = column_as<int>(row, 5)},
                        .finished = WallTime{Millis{row.integer(6)}},
                        .details = {.ranked = row.integer(7) != 0, .replay = row.text(8)}};
        std::set<std::string> topics; // A try only views its topic.
        for (Query tried =
                 database_.query("SELECT topic, hit, time FROM tries WHERE play = ? ORDER BY rowid",
                                 row.integer(9));
             tried.next();) {
            play.details.tries.push_back({*topics.insert(tried.text(0)).first,
                                          tried.integer(1) != 0, Millis{tried.integer(2)}});
        }
        take(play);
    }
}

Record Progress::record(std::string_view content_id) const {
    Query row = database_.query("SELECT time, assisted_time, score, cleared_unranked FROM bests "
                                "WHERE account = ? AND level = ?",
                                account_, content_id);
    return row.next() ? record_in(row) : Record{};
}

LevelRecords Progress::records() const {
    LevelRecords all;
    for (Query row = database_.query("SELECT time, assisted_time, score, cleared_unranked, level "
                                     "FROM bests WHERE account = ? ORDER BY level",
                                     account_);
         row.next();) {
        all.emplace_hint(all.end(), row.text(4), record_in(row));
    }
    return all;
}

GamesPlayed Progress::games() const {
    GamesPlayed all;
    for (Query row = database_.query("SELECT game, score FROM bests WHERE account = ?", account_);
         row.next();) {
        std::optional<int>& best = all[row.text(0)];
        best = std::max(best, column_as<int>(row, 1));
    }
    return all;
}

bool Progress::has_played(const Game& game) const {
    return database_.query("SELECT 1 FROM plays WHERE account = ? AND game = ?", account_, game.id)
        .next();
}

std::vector<std::string> Progress::latest_games(int count) const {
    std::vector<std::string> games;
    for (Query row =
             database_.query("SELECT game FROM plays WHERE account = ? ORDER BY id DESC LIMIT ?",
                             account_, std::int64_t{count});
         row.next();) {
        games.push_back(row.text(0));
    }
    return games;
}

} // namespace wonderland
