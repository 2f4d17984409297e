#include "engine/games/knights_tour/walk.hpp"

#include "engine/rules/knight.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int longest_traced_route = 3;

} // namespace

TourWalk::TourWalk(const TourBoard& board)
    : board_(&board), steps_(board.size()), exits_(board.size()) {
    for (const Cell square : exits_.cells()) {
        exits_[square] = static_cast<std::uint8_t>(board.hops_from(square).size());
    }
    if (const auto start = board.square_of(1)) {
        hop(*start);
    }
}

/// Whether the square may take the next step, wherever the knight is.
bool TourWalk::is_due(Cell square) const {
    const int wanted = board_->square_of(step() + 1) ? step() + 1 : 0;
    return steps_[square] == 0 && board_->numbers()[square] == wanted;
}

bool TourWalk::is_legal(Cell to) const {
    return is_due(to) && (path_.empty() || is_knights_move(path_.back(), to));
}

bool TourWalk::has_move() const {
    return path_.empty() || std::ranges::any_of(board_->hops_from(path_.back()),
                                                [&](Cell to) { return is_due(to); });
}

std::vector<Cell> TourWalk::legal_moves() const {
    const auto due = [&](Cell to) { return is_due(to); };
    return path_.empty() ? filter_to_vector(steps_.cells(), due)
                         : filter_to_vector(board_->hops_from(path_.back()), due);
}

void TourWalk::hop(Cell to) {
    path_.push_back(to);
    steps_[to] = static_cast<std::int16_t>(step());
    for (const Cell neighbor : board_->hops_from(to)) {
        --exits_[neighbor];
    }
    // Only the squares around the one just left have lost a way in.
    if (step() > 1) {
        for (const Cell square : board_->hops_from(path_[step() - 2])) {
            if (!stranded_ && steps_[square] == 0 && exits_[square] < 2) {
                note_left_behind(square);
            }
        }
    }
}

void TourWalk::note_left_behind(Cell square) {
    const int last = board_->last_step();
    const bool may_be_last = board_->numbers()[square] == (board_->square_of(last) ? last : 0) &&
                             knight_colors_agree(path_.back(), square, last - step());
    if (exits_[square] == 0) {
        stranded_ = {{TourDeadEnd::Kind::cut_off, square}, step()};
    } else if (!may_be_last) {
        stranded_ = {{TourDeadEnd::Kind::pocket, square}, step()};
    } else if (!end_) {
        end_ = {square, step()};
    } else if (end_->what != square) {
        stranded_ = {{TourDeadEnd::Kind::two_ends, square, end_->what}, step()};
    }
}

void TourWalk::back_to(int earlier_step) {
    while (step() > earlier_step) {
        steps_[path_.back()] = 0;
        for (const Cell neighbor : board_->hops_from(path_.back())) {
            ++exits_[neighbor];
        }
        path_.pop_back();
    }
    if (end_ && end_->step > step()) {
        end_.reset();
    }
    if (stranded_ && stranded_->step > step()) {
        stranded_.reset();
    }
}

std::optional<TourDeadEnd> TourWalk::dead_end() const {
    if (path_.empty() || is_complete()) {
        return std::nullopt;
    }
    const Cell knight = path_.back();
    if (const auto waypoint = board_->waypoint_after(step()); waypoint && exits_[knight] > 0) {
        if (const Cell goal = *board_->square_of(*waypoint);
            !may_reach(knight, goal, *waypoint - step())) {
            return TourDeadEnd{TourDeadEnd::Kind::out_of_reach, goal};
        }
    }
    if (!has_move()) {
        return TourDeadEnd{TourDeadEnd::Kind::stuck, knight};
    }
    if (!board_->suits_color(path_.front(), 1)) {
        return TourDeadEnd{TourDeadEnd::Kind::wrong_color, path_.front()};
    }
    return stranded_ ? std::optional(stranded_->what) : std::nullopt;
}

bool TourWalk::may_reach(Cell from, Cell to, int hops) const {
    if (!knight_colors_agree(from, to, hops) || fewest_knight_hops(from, to) > hops) {
        return false;
    }
    // The two squares on the way of three hops differ in color, so no traced route repeats one.
    return hops == 1 || hops > longest_traced_route ||
           std::ranges::any_of(board_->hops_from(from), [&](Cell next) {
               return steps_[next] == 0 && board_->numbers()[next] == 0 &&
                      may_reach(next, to, hops - 1);
           });
}

} // namespace wonderland
