#pragma once

#include "store/accounts.hpp"

namespace wonderland {

/// A ranked play of an endless level.
struct HighScore {
    std::int64_t play = 0;
    int place = 0; ///< From 1. Of equal scores, the earlier has the better place. 0 if unverified.
    std::string player;
    int score = 0;
    WallTime finished;
    bool is_latest = false;  ///< Whether it is the last that the viewer played.
    bool was_paused = false; ///< And so may have been thought out with the clock stopped.
};

/// The best plays of endless levels, by all of this machine's players. Levels go by `content_id`.
class HighScores {
public:
    static constexpr int places = 10;

    explicit HighScores(const Database& database) : database_(database) {}

    /// The best that scored at all, the best first, and the viewer's latest wherever it stands.
    /// Last comes the viewer's best that is unverified, which nobody else sees.
    [[nodiscard]] std::vector<HighScore> table(std::string_view level, AccountId viewer) const;
    /// Where the viewer's latest stands, if they have played.
    [[nodiscard]] std::optional<int> latest_place(std::string_view level, AccountId viewer) const;
    /// As `write_replay` gave it. Empty if there is no such play.
    [[nodiscard]] std::string replay_text(std::int64_t play) const;

private:
    const Database& database_;
};

} // namespace wonderland
