#pragma once

#include "engine/base/random.hpp"
#include "engine/grid/direction.hpp"
#include "engine/rules/vertical_runs.hpp"

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

/// What a swap does to a board of Color Drop: tiles fall, runs vanish, and so on until all is
/// still.

namespace wonderland {

/// Each cell is one of `drop_colors`, or `drop_blank`.
using DropBoard = Grid<char>;

inline constexpr std::array drop_colors{'R', 'G', 'B'};
inline constexpr char drop_blank = ' ';
inline constexpr Size largest_drop_board{12, 12};
/// A tile scores this times its link's place in the chain.
inline constexpr int drop_tile_points = 10;

/// "red", "green" or "blue".
[[nodiscard]] std::string_view drop_color_name(char color);
[[nodiscard]] int count_drop_tiles(const DropBoard& board);
[[nodiscard]] int count_drop_tiles(const DropBoard& board, char color);

/// Whether the tiles that are left of a color are too few ever to vanish.
[[nodiscard]] constexpr bool are_stranded_tiles(int count) {
    return count > 0 && count < shortest_vertical_run;
}

/// Two cells that trade what they hold. One may be blank.
struct DropSwap {
    Cell from;
    Cell to;

    /// Nothing unless the cells share a side.
    [[nodiscard]] std::optional<Direction> direction() const;
    [[nodiscard]] DropSwap reversed() const { return {to, from}; }

    friend bool operator==(DropSwap, DropSwap) = default;
};

/// Tiles fall, and then the runs among them vanish.
struct DropLink {
    DropBoard landed;
    Grid<int> fallen; ///< How many rows each tile of `landed` has just come down.
    DropBoard left;   ///< With the runs blank.
    int points = 0;
};

/// A board coming to rest. In the last link nothing vanishes, and in each of the others something
/// does.
struct DropCascade {
    std::vector<DropLink> links;

    [[nodiscard]] static DropCascade of(DropBoard board);
    /// A swap is allowed only if this gives a chain of at least 1.
    [[nodiscard]] static DropCascade after(DropBoard board, DropSwap swap);

    [[nodiscard]] const DropBoard& board() const { return links.back().left; }
    [[nodiscard]] int points() const;
    /// How many times runs vanished.
    [[nodiscard]] int chain() const;
};

/// Whether no tile would fall or vanish.
[[nodiscard]] bool is_drop_board_still(const DropBoard& board);

/// Whether any swap is allowed on a still board.
[[nodiscard]] bool has_drop_swap(const DropBoard& board);

/// Fills the blanks of a still board with tiles that make no run.
void fill_drop_board(DropBoard& board, Random& random);

/// What is left to do: where a level starts, or how a play of it stands.
struct DropTask {
    DropBoard board;
    int moves = 0;
    /// The points still to score. With none, the board is to be cleared.
    std::optional<int> points;

    [[nodiscard]] bool is_won() const;
    /// Makes the swap if it is allowed and a move is left. Otherwise it changes nothing.
    std::optional<DropCascade> play(DropSwap swap);
    /// Whether the swaps can all be made in turn, and win with the last.
    [[nodiscard]] bool is_won_by(std::span<const DropSwap> swaps) const;
};

} // namespace wonderland
