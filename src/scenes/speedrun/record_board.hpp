#pragma once

#include "engine/speedrun/rivals.hpp"
#include "scenes/player_data.hpp"
#include "ui/render/canvas.hpp"

#include <vector>

namespace wonderland {

/// A row of a leaderboard.
struct BoardEntry {
    Standing standing;
    std::shared_ptr<const Replay> computer; ///< The run of a computer rival, which has no account.

    [[nodiscard]] bool is_of(AccountId account) const {
        return !computer && standing.account == account;
    }
};

/// A category's records in one ranking: the runner's own, and everyone's on this machine among
/// those of the computer's rivals.
struct RecordBoard {
    Records records;
    std::vector<BoardEntry> entries; ///< Fastest first.
    AccountId runner = 0;
    Ranking ranking = Ranking::clean;
    bool awaits_rivals = true;

    [[nodiscard]] static RecordBoard of(const PlayerData& player, const Category& category,
                                        Ranking ranking);

    void add_rivals(const RivalRuns& rivals);

    void draw_summary(Canvas& canvas, Rect box) const;
    /// The chart and the leaderboard, or where there is no room or nothing to chart, the second
    /// alone.
    void draw_history(Canvas& canvas, Rect box) const;
    /// The personal best as it fell over the attempts.
    void draw_chart(Canvas& canvas, Rect box) const;
    void draw_leaderboard(Canvas& canvas, Rect box) const;
};

} // namespace wonderland
