#pragma once

#include "engine/base/random.hpp"
#include "engine/games/rush/state.hpp"
#include "engine/run/playthrough.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace wonderland::test {

inline const RushState& rush_of(const Playthrough& play) {
    return dynamic_cast<const RushState&>(play.state());
}

/// A move that finds nothing. No target is shorter than three cells, or covers the whole board.
inline Move rush_miss(const RushState& state) {
    const SearchState& search = state.board()->search;
    if (!search.puzzle().twists.spot) {
        return drag_move({{0, 0}, Direction::right, 2});
    }
    const Series& wanted = search.puzzle().targets[search.current_target()].series;
    for (const Cell cell : search.board().cells()) {
        if (search.board()[cell] && !match_covering(search.board(), cell, wanted)) {
            return spot_move(cell);
        }
    }
    return {};
}

/// Plays to the end as a model of a person. A try takes `pace` percent of what the search's rating
/// allows for a target, give or take 60%, and one try in twelve is a miss.
inline Playthrough rush_at_pace(const Level& level, int pace, const std::string& seed) {
    Random random("player " + seed);
    Instant now{};
    Playthrough play(level, seed, now);
    while (!play.is_over()) {
        const auto board = rush_of(play).board();
        const Millis usual = board->puzzle.rating().par / board->round.targets * pace / 100;
        now += usual * random.within({40, 160}) / 100;
        if (const auto lapse = play.due(now)) {
            play.perform(*lapse).value();
        } else {
            play.play(random.below(12) == 0 ? rush_miss(rush_of(play))
                                            : play.state().best_move().value().move,
                      now)
                .value();
        }
    }
    return play;
}

/// Of several runs by `rush_at_pace`.
struct RushMedians {
    Millis time{0};
    Millis longest{0};
    int board = 0;
    int score = 0;
};

inline RushMedians simulate_rush(const Level& level, int pace, int runs) {
    std::vector<Millis> times;
    std::vector<int> boards;
    std::vector<int> scores;
    for (int run = 0; run < runs; ++run) {
        const Playthrough play = rush_at_pace(level, pace, std::to_string(run));
        times.push_back(play.finish().value().time);
        boards.push_back(rush_of(play).board()->round.number);
        scores.push_back(play.state().score().value());
    }
    std::ranges::sort(times);
    std::ranges::sort(boards);
    std::ranges::sort(scores);
    return {times[runs / 2], times.back(), boards[runs / 2], scores[runs / 2]};
}

} // namespace wonderland::test
