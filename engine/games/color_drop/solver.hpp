#pragma once

#include "engine/base/budget.hpp"
#include "engine/games/color_drop/lookahead.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

namespace wonderland {

struct DropVerdict {
    enum class Kind {
        winnable,
        lost,    ///< Every line was tried or ruled out.
        unknown, ///< The search reached its bound.
    };
    Kind kind = Kind::unknown;
    /// One way to win, which need not be the shortest.
    std::vector<DropSwap> swaps;
};

/// A depth-first search, the richest swap first. All the tasks that one solver is given share its
/// bound and its memory of dead ends, so they must be positions of one level.
class DropSolver {
public:
    static constexpr std::int64_t most_steps = 3'000'000;

    explicit DropSolver(Size size, std::int64_t steps = most_steps)
        : lookahead_(size), budget_(steps) {}

    [[nodiscard]] DropVerdict solve(const DropTask& task);

private:
    struct Node {
        DropColumns board;
        int moves = 0;

        friend bool operator==(const Node&, const Node&) = default;
    };
    struct Hash {
        std::size_t operator()(const Node& node) const;
    };

    /// If it wins, it adds its swaps to `way_back`, the last first.
    bool wins(const Node& node, std::optional<int> points, std::vector<DropSwap>& way_back);
    /// Charges the budget with the work done since the last call.
    bool pay();

    DropLookahead lookahead_;
    Budget budget_;
    std::int64_t paid_ = 0;
    /// The fewest points known to be out of reach from each node, or 0 if it can't be cleared.
    std::unordered_map<Node, int, Hash> dead_ends_;
};

} // namespace wonderland
