#pragma once

#include "engine/base/budget.hpp"
#include "engine/games/color_drop/board.hpp"

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace wonderland {

/// A board packed for searching: a word for each column, with two bits a cell from the floor up.
struct DropColumns {
    std::array<std::uint32_t, largest_drop_board.cols> words{};

    [[nodiscard]] static DropColumns of(const DropBoard& board);

    /// How many tiles there are of each of `drop_colors`.
    [[nodiscard]] std::array<int, 3> tally() const;
    [[nodiscard]] bool is_empty() const { return *this == DropColumns{}; }

    friend auto operator<=>(const DropColumns&, const DropColumns&) = default;
};

/// An allowed swap, which starts from a tile, and what comes of it.
struct DropOption {
    DropSwap swap;
    DropColumns after;
    int points = 0;
};

/// Some swaps in turn, and what they score together.
struct DropLine {
    std::vector<DropSwap> swaps;
    int points = 0;
};

/// Tries swaps quickly, on still boards of one size.
///
/// Runs and falls are both vertical, so each column comes to rest by itself. `DropCascade` works
/// out each column once, and after that a swap costs a look-up or two.
///
/// The generator chooses by what this gives, so the order of its results is a stored format.
class DropLookahead {
public:
    explicit DropLookahead(Size size) : size_(size) {}

    /// From the left column to the right, and in each from the floor up.
    [[nodiscard]] std::vector<DropOption> options(const DropColumns& board);

    /// The highest-scoring line found by keeping only the `width` best after each move. It ends as
    /// soon as it has `enough` points.
    [[nodiscard]] DropLine beam_search(const DropColumns& board, int moves, int width, int enough);

    /// The work done so far, in look-ups.
    [[nodiscard]] std::int64_t steps() const { return steps_; }

private:
    struct SettledColumn {
        std::uint32_t word = 0;
        int points = 0;
    };

    SettledColumn settle(std::uint32_t word);
    void try_upward(const DropColumns& board, int col, int level, std::vector<DropOption>& found);
    void try_across(const DropColumns& board, int col, int level, std::vector<DropOption>& found);

    Size size_;
    std::unordered_map<std::uint32_t, SettledColumn> settled_;
    std::int64_t steps_ = 0;
};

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

/// A depth-first search, the highest-scoring swap first. All the tasks that one solver is given
/// share its bound and its memory of dead ends, so they must be positions of one level.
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

    /// If it wins, it adds its swaps to `reversed_swaps`, the last first.
    bool wins(const Node& node, std::optional<int> points, std::vector<DropSwap>& reversed_swaps);
    /// Charges the budget with the work done since the last call.
    bool charge_budget();

    DropLookahead lookahead_;
    Budget budget_;
    std::int64_t charged_ = 0;
    /// The fewest points known to be out of reach from each node, or 0 if it can't be cleared.
    std::unordered_map<Node, int, Hash> dead_ends_;
};

struct DropHint {
    /// Of the position that it was given in.
    DropVerdict::Kind verdict = DropVerdict::Kind::unknown;
    /// If that is winnable, the next swap and the length of its chain.
    DropSwap swap;
    int chain = 0;
    /// If not, how many moves back there is a position known to be winnable, or 0 if none is.
    /// `swap` is then the one that left it.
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
    /// A position, and the swap that was made in it.
    struct Departure {
        DropTask task;
        DropSwap swap;
    };

    std::vector<DropSwap> plan_;
    /// The positions since the last that is known to be winnable, that one first, up to the one
    /// before the present.
    std::vector<Departure> off_plan_;
    bool was_ever_winnable_;
};

} // namespace wonderland
