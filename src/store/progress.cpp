#include "store/progress.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/player/facts.hpp"

#include <algorithm>
#include <ranges>

namespace wonderland {
namespace {

/// Of each game, for the statistics.
constexpr int plays_read = 2000;

/// Reads a row of `time, assisted_time, score, cleared_unranked, medal_tries`, and then any `more`.
std::optional<Record> next_record(Query& rows, auto&... more) {
    Record record;
    std::vector<Millis> times;
    if (!rows.next(record.best_time, record.best_assisted_time, record.best_score,
                   record.cleared_unranked, times, more...)) {
        return std::nullopt;
    }
    for (std::size_t at = 0; at + 3 < times.size(); at += 4) {
        record.medal_tries.push_back({{times[at], times[at + 1], times[at + 2]}, times[at + 3]});
    }
    return record;
}

/// By topic, and then latest first, since games can share topics.
using TriesByPlay = std::map<std::string, std::multimap<RowId, StoredTry, std::greater<>>>;

/// It reads back from the latest play, and stops once each of the game's topics has enough.
void read_latest_tries(const Database& database, AccountId account, const Game& game,
                       TriesByPlay& latest) {
    std::map<std::string, int> counts;
    int unfilled = count_of(game.topics);
    Query plays = database.query("SELECT id FROM plays WHERE account = ? AND game = ? AND "
                                 "NOT assisted ORDER BY id DESC LIMIT ?",
                                 account, game.id, plays_read);
    for (RowId play = 0; unfilled > 0 && plays.next(play);) {
        Query tries = database.query(
            "SELECT topic, hit, time FROM tries WHERE play = ? ORDER BY rowid DESC", play);
        for (StoredTry tried; tries.next(tried.topic, tried.hit, tried.time);) {
            if (const int count = ++counts[tried.topic]; count <= recent_tries &&
                                                         !tried.topic.starts_with(hint_topic) &&
                                                         !tried.topic.starts_with(fact_topic)) {
                latest[tried.topic].emplace(play, tried);
                unfilled -= count == recent_tries ? 1 : 0;
            }
        }
    }
}

std::vector<HintCount> count_hints(const Database& database, AccountId account) {
    std::vector<HintCount> hints;
    for (const Game* game : all_games()) {
        Query rows = database.query(
            "SELECT topic, count(*) FROM tries WHERE play IN (SELECT id FROM plays WHERE "
            "account = ? AND game = ? ORDER BY id DESC LIMIT ?) GROUP BY topic",
            account, game->id, plays_read_for_hints);
        int count = 0;
        for (std::string topic; rows.next(topic, count);) {
            for (const std::string_view technique : game->techniques) {
                if (topic == std::string(hint_topic).append(technique)) {
                    hints.push_back({game, technique, count});
                }
            }
        }
    }
    std::ranges::stable_sort(hints, std::greater{}, &HintCount::count);
    return hints;
}

std::vector<FactFigure> read_facts(const Database& database, AccountId account) {
    Query rows = database.query(
        "SELECT topic, hit, time FROM tries WHERE play IN (SELECT play FROM tags WHERE "
        "account = ? AND tag = ? ORDER BY play DESC LIMIT ?) ORDER BY rowid DESC",
        account, sums_tag, plays_read_for_facts);
    std::vector<StoredTry> tries;
    for (StoredTry tried; rows.next(tried.topic, tried.hit, tried.time);) {
        tries.push_back(tried);
    }
    return fact_figures(tries);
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
    Record record = next_record(row).value_or(Record{});
    for (const StoredPlay& play : waiting_plays()) {
        if (play.level == content_id) {
            record.add(play);
        }
    }
    return record;
}

bool Progress::has_played(std::string_view game) const {
    return database_.integer(
               "SELECT count(*) FROM (SELECT 1 FROM plays WHERE account = ? AND game = ? LIMIT 1)",
               account_, game) > 0 ||
           std::ranges::count(waiting_plays(), game, &StoredPlay::game) > 0;
}

Bests Progress::bests() const {
    Bests bests;
    const auto note = [&](const std::string& game, const Record& record) {
        bests.games[game] = std::max(bests.games[game], record.best_score);
    };
    Query rows = database_.query("SELECT time, assisted_time, score, cleared_unranked, "
                                 "medal_tries, level, game FROM bests WHERE account = ?",
                                 account_);
    for (std::string level, game; const auto record = next_record(rows, level, game);) {
        note(game, bests.levels[level] = *record);
    }
    for (const StoredPlay& play : waiting_plays()) {
        bests.levels[play.level].add(play);
        note(play.game, bests.levels[play.level]);
    }
    return bests;
}

std::vector<TaggedPlay> Progress::tagged(std::string_view start) const {
    std::vector<TaggedPlay> found;
    Query rows = database_.query(
        "SELECT tag, cleared, time, assisted, score, finished, ranked FROM tags JOIN plays ON "
        "id = play WHERE tags.account = ?1 AND tag BETWEEN ?2 AND ?2 || char(0x10FFFF) ORDER BY id",
        account_, start);
    for (TaggedPlay play;
         rows.next(play.tag, play.finish.cleared, play.finish.time, play.finish.assisted,
                   play.finish.score, play.finished, play.ranked);) {
        found.push_back(play);
    }
    for (const StoredPlay& play : waiting_plays()) {
        for (const std::string& tag : play.tags) {
            if (tag.starts_with(start)) {
                found.push_back({tag, play.finish, play.finished, play.ranked});
            }
        }
    }
    return found;
}

std::vector<std::string> Progress::latest_games(int count) const {
    std::vector<std::string> games;
    for (const StoredPlay& play : waiting_plays()) {
        games.insert(games.begin(), play.game);
    }
    Query rows = database_.query(
        "SELECT game FROM plays WHERE account = ? ORDER BY id DESC LIMIT ?", account_, count);
    for (std::string game; rows.next(game);) {
        games.push_back(game);
    }
    games.resize(std::min<std::size_t>(games.size(), count));
    return games;
}

Statistics Progress::statistics() const {
    TriesByPlay latest;
    std::vector<MemorySpan> spans;
    for (const Game* game : all_games()) {
        read_latest_tries(database_, account_, *game, latest);
        Query rows = database_.query(
            "SELECT date(finished / 1000, 'unixepoch', 'localtime'), score FROM plays WHERE "
            "account = ? AND game = ? AND score > 0 AND NOT assisted ORDER BY id DESC LIMIT ?",
            account_, game->id, plays_read);
        for (MemorySpan span; game->scores_span && rows.next(span.day, span.stones);) {
            spans.push_back(span);
        }
    }
    TriesByTopic tries;
    for (const auto& [topic, by_play] : latest) {
        for (const auto& [play, tried] : by_play | std::views::take(recent_tries)) {
            tries[topic].push_back(tried);
        }
    }
    Statistics statistics = Statistics::of({spans.rbegin(), spans.rend()}, std::move(tries));
    statistics.hints = count_hints(database_, account_);
    statistics.facts = read_facts(database_, account_);
    return statistics;
}

StoredPreferences Progress::preferences() const {
    StoredPreferences values;
    Query rows = database_.query("SELECT key, value FROM preferences WHERE account = ?1 UNION "
                                 "SELECT key, value FROM gate_preferences WHERE ?1 = ?2",
                                 account_, nobody);
    for (std::string key, value; rows.next(key, value);) {
        values.emplace(key, value);
    }
    for (const Profile* change : changes_of(waiting_, account_)) {
        for (const auto& [key, value] : change->preferences) {
            values[key] = value;
        }
    }
    return values;
}

} // namespace wonderland
