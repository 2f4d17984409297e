#pragma once

#include "engine/player/record.hpp"
#include "engine/player/statistics.hpp"
#include "files/result_queue.hpp"
#include "store/accounts.hpp"

namespace wonderland {

/// A player's records, read at once. A level or a game that was never played has none.
struct Bests {
    std::map<std::string, Record, std::less<>> levels; ///< By content id.
    /// By id, each with its best score if it has one.
    std::map<std::string, std::optional<int>, std::less<>> games;
};

/// A play, as it is found by one of its tags.
struct TaggedPlay {
    std::string tag;
    Finish finish;
    WallTime finished;
    bool ranked = true;
};

/// Reads one player's finished plays and preferences, with those that wait to be written.
class Progress {
public:
    Progress(const Database& database, AccountId account, const ResultQueue* waiting = nullptr)
        : database_(database), account_(account), waiting_(waiting) {}

    /// By the level's `content_id`, so renaming or moving its file loses nothing.
    [[nodiscard]] Record record(std::string_view content_id) const;
    [[nodiscard]] Bests bests() const;
    [[nodiscard]] bool has_played(std::string_view game) const;

    /// Each tag that starts like this, with its play, oldest first.
    [[nodiscard]] std::vector<TaggedPlay> tagged(std::string_view start) const;

    /// The games of the latest plays, by id, the latest first.
    [[nodiscard]] std::vector<std::string> latest_games(int count) const;

    /// Of the latest plays that had no hint, of each game that has topics.
    [[nodiscard]] Statistics statistics() const;

    /// Those of `nobody` are the login's.
    [[nodiscard]] StoredPreferences preferences() const;

private:
    [[nodiscard]] std::vector<StoredPlay> waiting_plays() const;

    const Database& database_;
    AccountId account_;
    const ResultQueue* waiting_;
};

} // namespace wonderland
