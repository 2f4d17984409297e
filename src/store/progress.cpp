#include "store/progress.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"

#include <algorithm>
#include <ranges>

namespace wonderland {
namespace {

/// Of each game, for the statistics.
constexpr int plays_read = 2000;

/// From a row that starts with `time, assisted_time, score, cleared_unranked, medal_tries`.
Record record_in(const Query& row) {
    Record record{row.nullable<Millis>(0), row.nullable<Millis>(1), row.nullable<int>(2),
                  row.flag(3)};
    const auto times = row.numbers(4);
    for (std::size_t at = 0; at + 3 < times.size(); at += 4) {
        record.medal_tries.push_back(
            {{Millis{times[at]}, Millis{times[at + 1]}, Millis{times[at + 2]}},
             Millis{times[at + 3]}});
    }
    return record;
}

/// By topic, and then latest first, since games can share topics.
using TriesByPlay = std::map<std::string, std::multimap<RowId, StoredTry, std::greater<>>>;

/// It reads back from the latest play, and stops once each of the game's topics has enough.
void read_latest_tries(const Database& database, AccountId account, const Game& game,
                       TriesByPlay& latest) {
    std::map<std::string, int> counts;
    int wanting = count_of(game.topics);
    for (Query play = database.query("SELECT id FROM plays WHERE account = ? AND game = ? AND "
                                     "NOT assisted ORDER BY id DESC LIMIT ?",
                                     account, game.id, plays_read);
         wanting > 0 && play.next();) {
        for (Query row = database.query(
                 "SELECT topic, hit, time FROM tries WHERE play = ? ORDER BY rowid DESC",
                 play.integer(0));
             row.next();) {
            if (const int count = ++counts[row.text(0)]; count <= recent_tries) {
                latest[row.text(0)].insert(
                    {play.integer(0), {row.text(0), row.flag(1), row.time(2)}});
                wanting -= count == recent_tries ? 1 : 0;
            }
        }
    }
}

} // namespace

std::vector<StoredPlay> Progress::waiting_plays() const {
    std::vector<StoredPlay> plays;
    for (const Profile* change : changes_of(waiting_, account_)) {
        plays.insert(plays.end(), change->plays.begin(), change->plays.end());
    }
    return plays;
}

Record Progress::record(std::string_view content_id) const {
    Query row = database_.query("SELECT time, assisted_time, score, cleared_unranked, medal_tries "
                                "FROM bests WHERE account = ? AND level = ?",
                                account_, content_id);
    Record record = row.next() ? record_in(row) : Record{};
    for (const StoredPlay& play : waiting_plays()) {
        if (play.level == content_id) {
            record.add(play);
        }
    }
    return record;
}

Bests Progress::bests() const {
    Bests bests;
    const auto note = [&](const std::string& game, const Record& record) {
        bests.games[game] = std::max(bests.games[game], record.best_score);
    };
    for (Query row = database_.query("SELECT time, assisted_time, score, cleared_unranked, "
                                     "medal_tries, level, game FROM bests WHERE account = ?",
                                     account_);
         row.next();) {
        note(row.text(6), bests.levels[row.text(5)] = record_in(row));
    }
    for (const StoredPlay& play : waiting_plays()) {
        bests.levels[play.level].add(play);
        note(play.game, bests.levels[play.level]);
    }
    return bests;
}

std::vector<std::string> Progress::latest_games(int count) const {
    std::vector<std::string> games;
    for (const StoredPlay& play : waiting_plays()) {
        games.insert(games.begin(), play.game);
    }
    for (Query row = database_.query(
             "SELECT game FROM plays WHERE account = ? ORDER BY id DESC LIMIT ?", account_, count);
         row.next();) {
        games.push_back(row.text(0));
    }
    games.resize(std::min<std::size_t>(games.size(), count));
    return games;
}

Statistics Progress::statistics() const {
    TriesByPlay latest;
    std::vector<MemorySpan> spans;
    for (const Game* game : all_games()) {
        read_latest_tries(database_, account_, *game, latest);
        for (Query row = database_.query(
                 "SELECT date(finished / 1000, 'unixepoch', 'localtime'), score FROM plays WHERE "
                 "account = ? AND game = ? AND score > 0 AND NOT assisted ORDER BY id DESC LIMIT ?",
                 account_, game->id, plays_read);
             game->scores_span && row.next();) {
            spans.push_back({row.text(0), static_cast<int>(row.integer(1))});
        }
    }
    TriesByTopic tries;
    for (const auto& [topic, by_play] : latest) {
        for (const auto& [play, tried] : by_play | std::views::take(recent_tries)) {
            tries[topic].push_back(tried);
        }
    }
    return Statistics::of({spans.rbegin(), spans.rend()}, std::move(tries));
}

StoredPreferences Progress::preferences() const {
    StoredPreferences values;
    for (Query row = database_.query("SELECT key, value FROM preferences WHERE account = ?1 UNION "
                                     "SELECT key, value FROM gate_preferences WHERE ?1 = ?2",
                                     account_, nobody);
         row.next();) {
        values.emplace(row.text(0), row.text(1));
    }
    for (const Profile* change : changes_of(waiting_, account_)) {
        for (const auto& [key, value] : change->preferences) {
            values[key] = value;
        }
    }
    return values;
}

StoredPlay read_play(const Database& database, RowId id) {
    Query row = database.query("SELECT game, level, cleared, time, assisted, score, finished, "
                               "ranked, replay, medals FROM plays WHERE id = ?",
                               id);
    row.next();
    auto medals = row.numbers(9);
    medals.resize(3);
    StoredPlay play{.game = row.text(0),
                    .level = row.text(1),
                    .finish = {row.flag(2), row.time(3), row.flag(4), row.nullable<int>(5)},
                    .finished = WallTime{row.time(6)},
                    .ranked = row.flag(7),
                    .replay = row.text(8),
                    .medals = {Millis{medals[0]}, Millis{medals[1]}, Millis{medals[2]}}};
    for (Query tried =
             database.query("SELECT topic, hit, time FROM tries WHERE play = ? ORDER BY rowid", id);
         tried.next();) {
        play.tries.push_back({tried.text(0), tried.flag(1), tried.time(2)});
    }
    return play;
}

void add_to_bests(Database& database, AccountId account, const StoredPlay& play) {
    Record record = Progress(database, account).record(play.level);
    record.add(play);
    std::vector<std::int64_t> times;
    for (const auto& [medals, best] : record.medal_tries) {
        times.insert(times.end(), {medals.gold.count(), medals.silver.count(),
                                   medals.bronze.count(), best.count()});
    }
    database.run("INSERT OR REPLACE INTO bests VALUES (?, ?, ?, ?, ?, ?, ?, ?)", account,
                 play.level, play.game, record.best_time, record.best_assisted_time,
                 record.best_score, record.cleared_unranked, join_numbers(times, " "));
}

} // namespace wonderland
