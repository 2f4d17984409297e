#pragma once

#include "engine/games/color_drop/state.hpp"
#include "ui/board/board_frame.hpp"

#include <memory>
#include <vector>

namespace wonderland {

/// Plays out a turn that the state has already finished: the swap, then for each link a fall and a
/// pop. Nothing waits for it, and it can be dropped at any moment.
class DropTurnShow {
public:
    /// `head_start` is how far the two tiles had already come, from 0 to 1.
    DropTurnShow(std::shared_ptr<const DropTurn> turn, Instant began, float head_start);

    [[nodiscard]] bool is_of(const DropTurn* turn) const { return turn_.get() == turn; }
    /// Until the last tile is still.
    [[nodiscard]] Millis length() const { return length_; }

    /// Draws the tiles and says so, unless they have all come to rest.
    bool draw_tiles(Canvas& canvas, const BoardFrame& frame, Instant now) const;
    /// The confetti and the points that rise from each link, which outlast the tiles' motion.
    void draw_rewards(Canvas& canvas, const BoardFrame& frame, Instant now) const;

private:
    /// When a link's tiles start to fall and its runs to pop, and where those are.
    struct Cue {
        Millis fall{0};
        Millis pop{0};
        Cell first;
        Cell last;
    };

    std::shared_ptr<const DropTurn> turn_;
    Instant began_;
    float head_start_;
    std::vector<Cue> cues_;
    Millis length_{0};
};

} // namespace wonderland
