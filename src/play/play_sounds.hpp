#pragma once

#include "games/game_view.hpp"
#include "platform/cue.hpp"
#include "play/celebration.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// The sounds of what an act brought about, in any game.
[[nodiscard]] std::vector<Cue> cues_of(const Act& act, const Result<Outcome>& outcome,
                                       const Fanfare& fanfare);

/// The sounds of a play that no act makes: a selection growing, and the last seconds going by.
class Ticker {
public:
    [[nodiscard]] std::vector<Cue> follow(int held_cells, std::optional<Millis> time_left);

private:
    int held_cells_ = 0;
    std::int64_t seconds_left_ = 0;
};

} // namespace wonderland
