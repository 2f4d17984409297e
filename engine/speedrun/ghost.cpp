#include "engine/speedrun/ghost.hpp"

#include <algorithm>

namespace wonderland {

Ghost::Ghost(const Replay& replay, int from_level) {
    Run run = replay.start();
    steps_.push_back({Millis::min(), run.progress()});
    for (const Act& act : replay.acts) {
        if (run.perform(act) && run.progress() != steps_.back().progress) {
            steps_.push_back({run.time(act.at).game, run.progress()});
        }
        if (run.level_index() <= from_level) {
            head_start_ = run.attempt().total().game;
        }
    }
}

double Ghost::progress(Millis game_time) const {
    return std::prev(
               std::ranges::upper_bound(steps_, game_time + head_start_, {}, &Step::game_time))
        ->progress;
}

} // namespace wonderland
