#pragma once

#include "engine/games/color_drop/board.hpp"

#include <array>
#include <compare>
#include <cstdint>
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

    /// The richest line found by keeping only the `width` best after each move. It ends as soon as
    /// it has `enough` points.
    [[nodiscard]] DropLine rich_line(const DropColumns& board, int moves, int width, int enough);

    /// The work done so far, in look-ups.
    [[nodiscard]] std::int64_t steps() const { return steps_; }

private:
    struct Rest {
        std::uint32_t word = 0;
        int points = 0;
    };

    Rest rest_of(std::uint32_t word);
    void try_upward(const DropColumns& board, int col, int level, std::vector<DropOption>& found);
    void try_across(const DropColumns& board, int col, int level, std::vector<DropOption>& found);

    Size size_;
    std::unordered_map<std::uint32_t, Rest> rests_;
    std::int64_t steps_ = 0;
};

} // namespace wonderland
