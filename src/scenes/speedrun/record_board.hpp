#pragma once

#include "scenes/player_data.hpp"
#include "ui/render/canvas.hpp"

#include <vector>

namespace wonderland {

/// A category's records in one ranking: the runner's own, and everyone's on this machine.
struct RecordBoard {
    Records records;
    std::vector<Standing> standings;
    AccountId runner = 0;
    Ranking ranking = Ranking::clean;

    [[nodiscard]] static RecordBoard of(const PlayerData& player, const Category& category,
                                        Ranking ranking);

    void draw_summary(Canvas& canvas, Rect box) const;
    /// The chart and the leaderboard, or with large text, which leaves no room, the second alone.
    void draw_history(Canvas& canvas, Rect box) const;
    /// The personal best as it fell over the attempts.
    void draw_chart(Canvas& canvas, Rect box) const;
    void draw_leaderboard(Canvas& canvas, Rect box) const;
};

} // namespace wonderland
