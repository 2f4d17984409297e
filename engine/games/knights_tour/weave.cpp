#include "engine/games/knights_tour/weave.hpp"

#include <algorithm>
#include <vector>

namespace wonderland {
namespace {

/// Reversing this many squares is about as much work as one hop of a search.
constexpr int squares_per_hop = 40;
/// Some paths can't be turned into a tour. One is given up after this many turns for each square.
constexpr int patience = 40;
constexpr int percent_flipped = 10;

class Weaver {
public:
    Weaver(const TourBoard& board, const TourPath& opening, Random& random, Budget& budget)
        : board_(board), fixed_(count_of(opening)), random_(random), budget_(budget),
          steps_(board.size()) {
        for (const Cell square : opening) {
            add(square);
        }
        if (path_.empty()) {
            add(board.size().cell_at(random.below(board.last_step())));
        }
    }

    std::optional<TourPath> weave() {
        const int area = board_.last_step();
        for (int turns = patience * (area - fixed_); count_of(path_) < area; --turns) {
            if (!budget_.spend() || turns == 0) {
                return std::nullopt;
            }
            if (!extend()) {
                rotate();
            }
        }
        // Without this, taking the square with the fewest exits would retrace most of the tour.
        for (int turn = 0; fixed_ == 0 && turn < area; ++turn) {
            rotate();
        }
        return path_;
    }

private:
    void add(Cell square) {
        path_.push_back(square);
        steps_[square] = count_of(path_);
    }

    [[nodiscard]] int exits(Cell square) const {
        return static_cast<int>(std::ranges::count_if(
            board_.hops_from(square), [&](Cell next) { return steps_[next] == 0; }));
    }

    bool extend() {
        constexpr int tie_breaks = 16;
        std::optional<std::pair<int, Cell>> best;
        for (const Cell next : board_.hops_from(path_.back())) {
            if (steps_[next] == 0) {
                const std::pair ranked(exits(next) * tie_breaks + random_.below(tie_breaks), next);
                best = std::min(best.value_or(ranked), ranked);
            }
        }
        if (best) {
            add(best->second);
        }
        return best.has_value();
    }

    void rotate() {
        const auto hops = board_.hops_from(path_.back());
        if (hops.empty()) {
            return;
        }
        // Reversing the whole path gives its other end a turn.
        const int kept =
            fixed_ == 0 && random_.chance(percent_flipped) ? 0 : steps_[random_.pick(hops)];
        if (kept < fixed_) {
            return;
        }
        std::reverse(path_.begin() + kept, path_.end());
        for (int index = kept; index < count_of(path_); ++index) {
            steps_[path_[index]] = index + 1;
        }
        budget_.spend((count_of(path_) - kept) / squares_per_hop);
    }

    const TourBoard& board_;
    int fixed_;
    Random& random_;
    Budget& budget_;
    TourPath path_;
    Grid<int> steps_;
};

} // namespace

std::optional<TourPath> weave_tour(const TourBoard& board, const TourPath& opening, Random& random,
                                   Budget& budget) {
    while (budget.spend(1 + board.last_step() / squares_per_hop)) {
        if (auto tour = Weaver(board, opening, random, budget).weave()) {
            return tour;
        }
    }
    return std::nullopt;
}

} // namespace wonderland
