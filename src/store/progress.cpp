#include "store/progress.hpp"

namespace wonderland {
namespace {

template <class T>
std::optional<T> column_as(const Query& row, int column) {
    const auto value = row.integer_or_null(column);
    return value ? std::optional(static_cast<T>(*value)) : std::nullopt;
}

} // namespace

void Progress::add(const Level& level, const Finish& finish, WallTime now) {
    database_.run("INSERT INTO plays (account, game, level, cleared, time, assisted, score, "
                  "finished) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                  account_, level.game->id, content_id(level), std::int64_t{finish.cleared ? 1 : 0},
                  finish.time.count(), std::int64_t{finish.assisted ? 1 : 0}, finish.score,
                  now.time_since_epoch().count());
}

Record Progress::record(std::string_view content_id) const {
    Query row = database_.query(
        "SELECT min(time) FILTER (WHERE cleared AND NOT assisted), "
        "min(time) FILTER (WHERE cleared AND assisted), "
        "max(score) FILTER (WHERE NOT assisted) FROM plays WHERE account = ? AND level = ?",
        account_, content_id);
    row.next();
    return {column_as<Millis>(row, 0), column_as<Millis>(row, 1), column_as<int>(row, 2)};
}

std::optional<int> Progress::best_score(const Game& game) const {
    Query row = database_.query(
        "SELECT max(score) FROM plays WHERE account = ? AND game = ? AND NOT assisted", account_,
        game.id);
    row.next();
    return column_as<int>(row, 0);
}

bool Progress::has_played(const Game& game) const {
    return database_.query("SELECT 1 FROM plays WHERE account = ? AND game = ?", account_, game.id)
        .next();
}

std::map<std::string, std::string> Progress::preferences() const {
    std::map<std::string, std::string> values;
    for (Query row =
             database_.query("SELECT key, value FROM preferences WHERE account = ?", account_);
         row.next();) {
        values.emplace(row.text(0), row.text(1));
    }
    return values;
}

void Progress::save_preferences(const std::map<std::string, std::string>& preferences) {
    Transaction transaction(database_);
    for (const auto& [key, value] : preferences) {
        database_.run("INSERT OR REPLACE INTO preferences (account, key, value) VALUES (?, ?, ?)",
                      account_, key, value);
    }
    transaction.commit();
}

} // namespace wonderland
