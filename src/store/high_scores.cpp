#include "store/high_scores.hpp"

#include "engine/base/range.hpp"

// Only a ranked play of an endless level has a replay.

namespace wonderland {
namespace {

HighScore score_of(const Database& database, RowId play, int place) {
    HighScore entry{.play = play, .place = place};
    database
        .query("SELECT name, score, finished, instr(replay, char(10) || 'marks paused') "
               "FROM plays JOIN accounts ON accounts.id = account WHERE plays.id = ?",
               play)
        .next(entry.player, entry.score, entry.finished, entry.was_paused);
    return entry;
}

std::optional<HighScore> latest_of(const Database& database, std::string_view level,
                                   AccountId viewer) {
    const RowId play =
        database.integer("SELECT id FROM plays WHERE account = ? AND level = ? "
                         "AND replay IS NOT NULL AND NOT unverified ORDER BY id DESC LIMIT 1",
                         viewer, level);
    if (play == 0) {
        return std::nullopt;
    }
    HighScore latest = score_of(database, play, 1);
    latest.is_latest = true;
    latest.place += static_cast<int>(
        database.integer("SELECT count(*) FROM plays WHERE level = ?1 AND replay IS NOT NULL AND "
                         "NOT unverified AND score >= ?2 AND (score > ?2 OR id < ?3)",
                         level, latest.score, play));
    return latest;
}

} // namespace

std::vector<HighScore> HighScores::table(std::string_view level, AccountId viewer) const {
    std::vector<HighScore> scores;
    Query best = database_.query("SELECT id FROM plays WHERE level = ? AND replay IS NOT NULL AND "
                                 "NOT unverified AND score > 0 ORDER BY score DESC, id LIMIT ?",
                                 level, places);
    for (RowId play = 0; best.next(play);) {
        scores.push_back(score_of(database_, play, count_of(scores) + 1));
    }
    if (const auto latest = latest_of(database_, level, viewer)) {
        if (latest->place <= count_of(scores)) {
            scores[latest->place - 1] = *latest;
        } else {
            scores.push_back(*latest);
        }
    }
    if (const RowId own = database_.integer("SELECT id FROM plays WHERE account = ? AND level = ? "
                                            "AND unverified AND score > 0 ORDER BY score DESC",
                                            viewer, level)) {
        scores.push_back(score_of(database_, own, 0));
    }
    return scores;
}

std::optional<int> HighScores::latest_place(std::string_view level, AccountId viewer) const {
    const auto latest = latest_of(database_, level, viewer);
    return latest ? std::optional(latest->place) : std::nullopt;
}

std::string HighScores::replay_text(std::int64_t play) const {
    return database_.text("SELECT replay FROM plays WHERE id = ? AND NOT unverified", play);
}

} // namespace wonderland
