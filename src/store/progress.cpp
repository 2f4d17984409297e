#include "store/progress.hpp"

namespace wonderland {
namespace {

template <class T>
std::optional<T> column_as(const Query& row, int column) {
    const auto value = row.integer_or_null(column);
    return value ? std::optional(static_cast<T>(*value)) : std::nullopt;
}

} // namespace

void Progress::add(const Level& level, const Finish& finish, WallTime now,
                   const PlayDetails& details) {
    const auto flag = [](bool is_so) { return std::int64_t{is_so ? 1 : 0}; };
    Transaction transaction(database_);
    database_.run("INSERT INTO plays (account, game, level, cleared, time, assisted, score, "
                  "finished, ranked, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''))",
                  account_, level.game->id, content_id(level), flag(finish.cleared),
                  finish.time.count(), flag(finish.assisted), finish.score,
                  now.time_since_epoch().count(), flag(details.ranked), details.replay);
    const std::int64_t play = database_.last_id();
    for (const Try& tried : details.tries) {
        database_.run("INSERT INTO tries (play, topic, hit, time) VALUES (?, ?, ?, ?)", play,
                      tried.topic, flag(tried.hit), tried.time.count());
    }
    transaction.commit();
}

Record Progress::record(std::string_view content_id) const {
    Query row = database_.query(
        "SELECT min(time) FILTER (WHERE ranked AND cleared AND NOT assisted), "
        "min(time) FILTER (WHERE ranked AND cleared AND assisted), "
        "max(score) FILTER (WHERE ranked AND NOT assisted), "
        "count(*) FILTER (WHERE cleared AND NOT ranked) FROM plays WHERE account = ? AND level = ?",
        account_, content_id);
    row.next();
    return {column_as<Millis>(row, 0), column_as<Millis>(row, 1), column_as<int>(row, 2),
            row.integer(3) > 0};
}

std::optional<int> Progress::best_score(const Game& game) const {
    Query row = database_.query(
        "SELECT max(score) FROM plays WHERE account = ? AND game = ? AND ranked AND NOT assisted",
        account_, game.id);
    row.next();
    return column_as<int>(row, 0);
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
