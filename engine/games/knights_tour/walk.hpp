#pragma once

#include "engine/base/range.hpp"
#include "engine/games/knights_tour/board.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace wonderland {

/// Something on the board that shows, without any search, that a path can't become a tour.
struct TourDeadEnd {
    enum class Kind {
        stuck,        ///< The knight, on `square`, has no legal move.
        out_of_reach, ///< It can't be on the next waypoint, `square`, at the right step.
        wrong_color,  ///< It started on `square`, whose color has too few squares.
        cut_off,      ///< No way is left into `square`.
        pocket,       ///< `square` has a way in but none out, and can't be the last.
        two_ends,     ///< `square` and `other` both have a way in but none out.
    };
    Kind kind = Kind::stuck;
    Cell square;
    std::optional<Cell> other;

    /// Whether it is about a square left behind, which takes more looking than the knight's way.
    [[nodiscard]] bool is_stranding() const { return kind >= Kind::cut_off; }
};

/// What has been so since some step, and stays so until that step is taken back.
template <class T>
struct SinceStep {
    T what;
    int step = 0;
};

/// A knight's path so far. The game, the solver and the hints all take its legal moves and its
/// dead ends from here. A hop and its taking back cost the same on any size of board.
class TourWalk {
public:
    /// The knight is on waypoint 1, or else not yet on the board, which must outlive the walk.
    explicit TourWalk(const TourBoard& board);

    [[nodiscard]] const TourBoard& board() const { return *board_; }
    [[nodiscard]] const TourPath& path() const { return path_; }
    /// The knight's step, which is 0 before it starts.
    [[nodiscard]] int step() const { return count_of(path_); }
    /// The step that a walk begins on, and can't go back beyond.
    [[nodiscard]] int first_step() const { return board_->square_of(1) ? 1 : 0; }
    [[nodiscard]] bool is_complete() const { return step() == board_->last_step(); }
    /// 0 for a square that is still to visit.
    [[nodiscard]] int step_on(Cell square) const { return steps_[square]; }
    /// How many squares still to visit are a hop from this one.
    [[nodiscard]] int exits(Cell square) const { return exits_[square]; }

    [[nodiscard]] bool is_legal(Cell to) const;
    [[nodiscard]] bool has_move() const;
    /// Clockwise round the knight, or in reading order for its start.
    [[nodiscard]] std::vector<Cell> legal_moves() const;

    /// The move must be legal.
    void hop(Cell to);
    void back_to(int earlier_step);

    /// The plainest one, if there is any.
    [[nodiscard]] std::optional<TourDeadEnd> dead_end() const;

    /// False if no route over plain, unvisited squares takes exactly this many hops. Routes are
    /// traced only as far as a player would: for a longer one, only distance and color count.
    [[nodiscard]] bool may_reach(Cell from, Cell to, int hops) const;

private:
    [[nodiscard]] bool is_due(Cell square) const;
    void note_left_behind(Cell square);

    const TourBoard* board_;
    TourPath path_;
    Grid<std::int16_t> steps_;
    Grid<std::uint8_t> exits_;
    /// A square with a way in but none out, on which the tour must therefore end.
    std::optional<SinceStep<Cell>> end_;
    std::optional<SinceStep<TourDeadEnd>> stranded_;
};

} // namespace wonderland
