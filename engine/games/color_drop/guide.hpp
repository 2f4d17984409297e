#pragma once

#include "engine/games/color_drop/solver.hpp"

#include <optional>
#include <span>
#include <vector>

namespace wonderland {

struct DropHint {
    /// Of the position that it was given in.
    DropVerdict::Kind verdict = DropVerdict::Kind::unknown;
    /// If that is winnable, the next swap and the length of its chain.
    DropSwap swap;
    int chain = 0;
    /// If not, how many moves back there is a position known to be winnable, or 0 if none is.
    int undo = 0;
};

/// Follows a play, and remembers a way to win for as long as the player keeps to one. That is what
/// lets hints work in a level too large to search.
class DropGuide {
public:
    explicit DropGuide(const DropVerdict& opening);

    /// The player has made `swap`, which led from `before` to `now`.
    void follow(const DropTask& before, DropSwap swap, const DropTask& now);

    /// A way to win from the present position, or nothing if none is known without a search.
    [[nodiscard]] std::span<const DropSwap> plan() const { return plan_; }

    /// Searches if it must, within one bound for all the positions that it looks at.
    [[nodiscard]] DropHint hint(const DropTask& now);

private:
    std::vector<DropSwap> plan_;
    /// The positions since the last that is known to be winnable, that one first, up to the one
    /// before the present.
    std::vector<DropTask> astray_;
    bool was_ever_winnable_;
};

} // namespace wonderland
