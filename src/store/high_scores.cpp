#include "store/high_scores.hpp"

#include <algorithm>

namespace wonderland {

std::vector<HighScore> HighScores::table(std::string_view level, AccountId viewer) const {
    // Only a ranked play of an endless level has a replay.
    Query row = database_.query(R"(
        WITH ranking AS (
            SELECT id, account, score, finished,
                   row_number() OVER (ORDER BY score DESC, id) AS place,
                   id IS max(id) FILTER (WHERE account = ?) OVER () AS is_latest
            FROM plays WHERE level = ? AND replay IS NOT NULL)
        SELECT ranking.id, place, name, score, finished, is_latest,
               (SELECT instr(replay, char(10) || 'marks paused') FROM plays WHERE id = ranking.id)
        FROM ranking JOIN accounts ON accounts.id = account
        WHERE (place <= ? AND score > 0) OR is_latest ORDER BY place)",
                                viewer, level, std::int64_t{places});
    std::vector<HighScore> scores;
    while (row.next()) {
        scores.push_back({.play = row.integer(0),
                          .place = static_cast<int>(row.integer(1)),
                          .player = row.text(2),
                          .score = static_cast<int>(row.integer(3)),
                          .finished = WallTime{Millis{row.integer(4)}},
                          .is_latest = row.integer(5) != 0,
                          .was_paused = row.integer(6) != 0});
    }
    return scores;
}

std::optional<int> HighScores::latest_place(std::string_view level, AccountId viewer) const {
    const auto scores = table(level, viewer);
    const auto latest = std::ranges::find(scores, true, &HighScore::is_latest);
    return latest != scores.end() ? std::optional(latest->place) : std::nullopt;
}

std::string HighScores::replay_text(std::int64_t play) const {
    Query row =
        database_.query("SELECT replay FROM plays WHERE id = ? AND replay IS NOT NULL", play);
    return row.next() ? row.text(0) : "";
}

} // namespace wonderland
