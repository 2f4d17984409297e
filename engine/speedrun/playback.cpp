#include "engine/speedrun/playback.hpp"

#include <algorithm>

namespace wonderland {

Playback::Playback(Replay replay) : replay_(std::move(replay)), run_(replay_.start()) {}

Playback::Change Playback::seek(Millis position) {
    position = std::clamp(position, Millis{0}, length());
    const bool goes_back = position < position_;
    position_ = position;
    if (goes_back) {
        run_ = replay_.start();
        next_act_ = 0;
    }

    Change change;
    const auto advance = [&](Instant to) {
        const Playthrough* shown = run_.play();
        run_.advance(to);
        if (run_.play() != shown) {
            change = {.new_board = true};
        }
    };
    for (; next_act_ < replay_.acts.size() && replay_.acts[next_act_].at <= now(); ++next_act_) {
        const Act& act = replay_.acts[next_act_];
        advance(act.at);
        change.steps.push_back({act, run_.perform(act).value()});
    }
    advance(now());
    return goes_back ? Change{.new_board = true} : change;
}

} // namespace wonderland
