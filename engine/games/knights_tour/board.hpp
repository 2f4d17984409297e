#pragma once

#include "engine/grid/grid.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace wonderland {

/// The squares that a knight visits, in order. Steps count from 1, so step 1 is the first.
using TourPath = std::vector<Cell>;

/// A board and its waypoints: the squares that the knight must land on at given steps.
class TourBoard {
public:
    static constexpr Size largest{30, 30};

    explicit TourBoard(Size size);

    /// Makes a waypoint of a square and a step that neither belongs to another.
    void pin(Cell square, int step);

    [[nodiscard]] Size size() const { return numbers_.size(); }
    [[nodiscard]] int last_step() const { return size().area(); }
    /// The step of each waypoint, and 0 on the other squares.
    [[nodiscard]] const Grid<int>& numbers() const { return numbers_; }
    [[nodiscard]] int waypoint_count() const { return waypoint_count_; }
    [[nodiscard]] std::optional<Cell> square_of(int step) const { return squares_[step]; }
    /// The step of the first waypoint after this step, which may be 0.
    [[nodiscard]] std::optional<int> waypoint_after(int step) const { return upcoming_[step]; }

    /// The squares a knight's move away, clockwise from the top.
    [[nodiscard]] std::span<const Cell> hops_from(Cell square) const {
        const Hops& hops = hops_[square];
        return std::span(hops.squares).first(hops.count);
    }

    /// A knight changes color with every hop. So where the corners' color has one square more, a
    /// tour spends its odd steps on that color. Says whether this square and step allow that.
    [[nodiscard]] bool suits_color(Cell square, int step) const;

private:
    struct Hops {
        std::array<Cell, 8> squares;
        int count = 0;
    };

    Grid<int> numbers_;
    Grid<Hops> hops_;
    int waypoint_count_ = 0;
    // By step, with room for the one before the first and the one after the last.
    std::vector<std::optional<Cell>> squares_;
    std::vector<std::optional<int>> upcoming_;
};

/// Whether this many hops would end on the color of `to`.
[[nodiscard]] constexpr bool knight_colors_agree(Cell from, Cell to, int hops) {
    return (from.row + from.col + to.row + to.col + hops) % 2 == 0;
}

/// No knight gets from one square to the other in fewer hops. Edges can make it more.
[[nodiscard]] int fewest_knight_hops(Cell from, Cell to);

/// Why no board of this size has a tour, and what to do. Nothing if it has one.
[[nodiscard]] std::optional<std::string> why_no_tour_fits(Size size);

/// The step on which the path visits each square, and 0 where it doesn't.
[[nodiscard]] Grid<std::int64_t> number_tour(Size size, const TourPath& path);

} // namespace wonderland
