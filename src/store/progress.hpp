#pragma once

#include "engine/run/playthrough.hpp"
#include "store/accounts.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// A player's bests on one level. Plays with hints are ranked apart and win no medal.
struct Record {
    std::optional<Millis> best_time;
    std::optional<Millis> best_assisted_time;
    std::optional<int> best_score;
    bool cleared_unranked = false;

    [[nodiscard]] bool is_cleared() const {
        return best_time || best_assisted_time || cleared_unranked;
    }
    [[nodiscard]] Medal medal(const Medals& medals) const {
        return best_time ? medals.award(*best_time) : Medal::none;
    }

    friend bool operator==(const Record&, const Record&) = default;
};

/// What is kept of a play besides how it ended.
struct PlayDetails {
    bool ranked = true; ///< A relaxed or resumed play can clear a level, but sets no record.
    std::vector<Try> tries;
    std::string replay; ///< Empty for none.
};

/// A finished play, as the store holds it.
struct StoredPlay {
    std::string game;
    std::string level; ///< Its `content_id`.
    Finish finish;
    WallTime finished;
    PlayDetails details;
};

/// By content id. A level that was never played has none.
using LevelRecords = std::map<std::string, Record, std::less<>>;
/// The ids of the games that were played, each with its best score if it has one.
using GamesPlayed = std::map<std::string, std::optional<int>, std::less<>>;

/// One player's finished plays.
class Progress {
public:
    Progress(Database& database, AccountId account) : database_(database), account_(account) {}

    /// Saved by the time it returns.
    void add(const Level& level, const Finish& finish, WallTime now,
             const PlayDetails& details = {});
    void add(const StoredPlay& play);
    /// Gives them all, one at a time, oldest first.
    void read_plays(const std::function<void(const StoredPlay&)>& take) const;

    /// By the level's `content_id`, so renaming or moving its file loses nothing.
    [[nodiscard]] Record record(std::string_view content_id) const;
    [[nodiscard]] LevelRecords records() const;
    [[nodiscard]] GamesPlayed games() const;

    [[nodiscard]] bool has_played(const Game& game) const;
    /// The games of the latest plays, by id, the latest first.
    [[nodiscard]] std::vector<std::string> latest_games(int count) const;

private:
    Database& database_;
    AccountId account_;
};

} // namespace wonderland
