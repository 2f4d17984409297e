#include "engine/games/color_drop/generator.hpp"

#include "engine/games/color_drop/solver.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

namespace wonderland {
namespace {

/// A still board, and a swap on it.
struct Predecessor {
    DropBoard board;
    DropSwap swap;
};

constexpr int long_run_percent = 15;
constexpr int both_columns_percent = 60;
constexpr int vertical_percent = 25;

/// A column's tiles from the floor up. An index into it is a level.
using Stack = std::string;

Stack stack_of(const DropBoard& board, int col) {
    Stack stack;
    for (int row = board.rows() - 1; row >= 0 && board[{row, col}] != drop_blank; --row) {
        stack += board[{row, col}];
    }
    return stack;
}

void put_stack(DropBoard& board, int col, const Stack& stack) {
    for (int level = 0; level < board.rows(); ++level) {
        board[{board.rows() - 1 - level, col}] =
            level < count_of(stack) ? stack[level] : drop_blank;
    }
}

/// Inserts runs, each splitting the one before, so that they vanish as a chain. Gives a level
/// within the last of them, which is the first to vanish.
int nest_runs(Stack& stack, int runs, Random& random) {
    Range room{0, count_of(stack)};
    Range innermost;
    for (int run = 0; run < runs; ++run) {
        const std::int64_t level = random.within(room);
        const int length = shortest_vertical_run + (random.chance(long_run_percent) ? 1 : 0);
        stack.insert(static_cast<std::size_t>(level), length, random.pick(drop_colors));
        innermost = {level, level + length - 1};
        room = {level + 1, innermost.high};
    }
    return static_cast<int>(random.within(innermost));
}

/// Two stacks side by side, and the level at which a swap will bring runs about.
struct SwapSite {
    Stack own;
    Stack beside;
    int level = 0;

    /// Undoes a swap between the two, or a slide from one onto the other.
    void unswap_across(Random& random) {
        if (level < count_of(beside) && level + 1 == count_of(own) && random.chance(50)) {
            level = static_cast<int>(random.within({level, count_of(beside)}));
            beside.insert(level, 1, own.back());
            own.pop_back();
        } else if (level < count_of(beside)) {
            std::swap(own[level], beside[level]);
        } else if (!beside.empty()) {
            own.insert(level, 1, beside.back());
            beside.pop_back();
        }
    }
};

/// One try at playing backward: it works `runs` runs into a still board and breaks them up with a
/// swap, so that making the swap again leaves just that board. Most tries give nothing.
std::optional<Predecessor> random_predecessor(const DropBoard& board, int runs, Random& random) {
    // The lower of two columns, which keeps the columns' heights even.
    const int one = random.below(board.cols());
    const int other = random.below(board.cols());
    const int col = stack_of(board, one).size() <= stack_of(board, other).size() ? one : other;
    const int next = col + (random.chance(50) ? 1 : -1);
    if (!board.contains({0, next})) {
        return std::nullopt;
    }

    SwapSite site{stack_of(board, col), stack_of(board, next)};
    const bool is_vertical = random.chance(vertical_percent);
    const int shared = !is_vertical && runs > 1 && random.chance(both_columns_percent)
                           ? 1 + random.below(runs - 1)
                           : 0;
    site.level = nest_runs(site.own, runs - shared, random);
    if (shared > 0) {
        nest_runs(site.beside, shared, random);
    }
    int other_level = 0;
    if (is_vertical) {
        other_level =
            std::clamp(site.level + (random.chance(50) ? 1 : -1), 0, count_of(site.own) - 1);
        std::swap(site.own[site.level], site.own[other_level]);
    } else {
        site.unswap_across(random);
        other_level = site.level;
    }
    if (std::max(count_of(site.own), count_of(site.beside)) > board.rows() ||
        site.level >= board.rows()) {
        return std::nullopt;
    }

    const int floor = board.rows() - 1;
    Predecessor earlier{
        board, {{floor - site.level, col}, {floor - other_level, is_vertical ? col : next}}};
    put_stack(earlier.board, col, site.own);
    put_stack(earlier.board, next, site.beside);
    if (earlier.board[earlier.swap.from] == drop_blank) {
        earlier.swap = earlier.swap.reversed();
    }
    const bool works = is_drop_board_still(earlier.board) &&
                       DropCascade::after(earlier.board, earlier.swap).board() == board;
    return works ? std::optional(std::move(earlier)) : std::nullopt;
}

constexpr int most_runs_per_swap = 4;
constexpr int tries_per_swap = 120;
constexpr int random_plays = 100;
constexpr int random_moves = 700;
constexpr int beam_width = 12;
constexpr int any_points = std::numeric_limits<int>::max();

/// How many deals to choose among: fewer where each takes longer to judge.
int candidates_for(Size size, int moves) {
    constexpr int effort = 2800;
    // Above this height, a column is seldom one that has been worked out before.
    constexpr int most_cached_rows = 9;
    const int cost = size.area() * moves * (size.rows > most_cached_rows ? 3 : 1);
    return std::clamp(effort / cost, 1, 16);
}

/// Of `count` deals, the one with the least `cost`.
template <class Deal, class Cost>
auto best_of(int count, Deal deal, Cost cost) {
    auto best = deal();
    if (count > 1) {
        auto least = cost(best);
        for (int dealt = 1; dealt < count; ++dealt) {
            auto next = deal();
            if (const auto its = cost(next); its < least) {
                least = its;
                best = std::move(next);
            }
        }
    }
    return best;
}

/// The percentage of random plays that win. A long task gets fewer plays, to take no longer.
int random_win_percent_of(const DropTask& task, DropLookahead& lookahead, Random& random) {
    const DropColumns start = DropColumns::of(task.board);
    const int plays = std::min(random_plays, random_moves / task.moves);
    int wins = 0;
    for (int play = 0; play < plays; ++play) {
        DropColumns board = start;
        int points = 0;
        for (int move = 0; move < task.moves; ++move) {
            const auto options = lookahead.options(board);
            if (options.empty()) {
                break;
            }
            const DropOption chosen = random.pick(options);
            board = chosen.after;
            points += chosen.points;
        }
        const bool won = task.points ? points >= *task.points : board.is_empty();
        wins += won ? 1 : 0;
    }
    return wins * 100 / plays;
}

/// Puts a swap before the deal's first, with as many of `runs` runs as will fit.
bool prepend_swap(DropDeal& deal, int runs, Random& random) {
    for (int tried = 0; tried < runs * tries_per_swap; ++tried) {
        if (auto earlier =
                random_predecessor(deal.task.board, runs - tried / tries_per_swap, random)) {
            deal.task.board = std::move(earlier->board);
            ++deal.task.moves;
            deal.solution.insert(deal.solution.begin(), earlier->swap);
            return true;
        }
    }
    return false;
}

DropDeal build_backward(const DropClearingRequest& request, Random& random) {
    DropDeal deal{{DropBoard(request.size, drop_blank)}};
    while (deal.task.moves < request.moves) {
        // The tiles still wanted, shared among the moves still wanted and rounded at random.
        const int wanted = request.tiles - count_drop_tiles(deal.task.board);
        const int share = shortest_vertical_run * (request.moves - deal.task.moves);
        const int runs = std::clamp((wanted + random.below(share)) / share, 1, most_runs_per_swap);
        const bool has_begun = deal.task.moves > 0;
        if (has_begun && wanted <= 0) {
            break;
        }
        // On the empty board a lone run has no tile to trade with.
        if (!prepend_swap(deal, has_begun ? runs : std::max(runs, 2), random) && has_begun) {
            break;
        }
    }
    return deal;
}

DropLine best_scoring_line(const DropTask& task, DropLookahead& lookahead) {
    return lookahead.beam_search(DropColumns::of(task.board), task.moves, beam_width, any_points);
}

/// Sets a task's goal at `percent` of the best score found, and cuts the line there.
DropDeal with_score_goal(DropTask task, int percent, DropLookahead& lookahead) {
    const DropLine line = best_scoring_line(task, lookahead);
    task.points = std::max(line.points * percent / 100 / drop_tile_points, 1) * drop_tile_points;
    DropDeal deal{task};
    while (!task.is_won()) {
        deal.solution.push_back(line.swaps.at(deal.solution.size()));
        task.play(deal.solution.back());
    }
    return deal;
}

bool has_chain(const DropDeal& deal) {
    DropTask task = deal.task;
    return std::ranges::any_of(deal.solution,
                               [&](DropSwap swap) { return task.play(swap)->chain() > 1; });
}

/// New tiles in the places of the old, if they leave a swap to make, and otherwise a full board.
DropBoard deal_like(const DropBoard& model, Random& random) {
    DropBoard full = deal_drop_board(model.size(), random);
    const DropBoard cut = make_grid(model.size(), [&](Cell cell) {
        return model[cell] == drop_blank ? drop_blank : full[cell];
    });
    return has_drop_swap(cut) ? cut : full;
}

DropDeal deal_scoring_twin(const DropTask& task, int random_win_percent, DropLookahead& lookahead,
                           Random& random) {
    const int percent =
        *task.points * 100 / std::max(best_scoring_line(task, lookahead).points, *task.points);
    return best_of(
        candidates_for(task.board.size(), task.moves),
        [&] {
            return with_score_goal({deal_like(task.board, random), task.moves}, percent, lookahead);
        },
        [&](const DropDeal& deal) {
            return std::pair(
                std::abs(random_win_percent_of(deal.task, lookahead, random) - random_win_percent),
                std::abs(*deal.task.points - *task.points));
        });
}

} // namespace

DropDeal deal_drop_clearing(const DropClearingRequest& request, Random& random) {
    DropLookahead lookahead(request.size);
    return best_of(
        candidates_for(request.size, request.moves),
        [&] { return build_backward(request, random); },
        [&](const DropDeal& deal) {
            return std::tuple(request.moves - deal.task.moves,
                              std::abs(random_win_percent_of(deal.task, lookahead, random) -
                                       request.random_win_percent),
                              std::abs(count_drop_tiles(deal.task.board) - request.tiles));
        });
}

DropDeal deal_drop_scoring(Size size, int moves, int random_win_percent, Random& random) {
    DropLookahead lookahead(size);
    return best_of(
        candidates_for(size, moves),
        [&] { return with_score_goal({deal_drop_board(size, random), moves}, 100, lookahead); },
        [&](const DropDeal& deal) {
            return std::tuple(
                !has_chain(deal), moves - count_of(deal.solution),
                std::abs(random_win_percent_of(deal.task, lookahead, random) - random_win_percent),
                -*deal.task.points);
        });
}

DropBoard deal_drop_board(Size size, Random& random) {
    while (true) {
        DropBoard board(size, drop_blank);
        fill_drop_board(board, random);
        if (has_drop_swap(board)) {
            return board;
        }
    }
}

DropDeal deal_drop_twin(const DropTask& task, Random& random) {
    const Size size = task.board.size();
    DropLookahead lookahead(size);
    const int random_win_percent = random_win_percent_of(task, lookahead, random);
    if (task.points) {
        return deal_scoring_twin(task, random_win_percent, lookahead, random);
    }
    const int tiles = count_drop_tiles(task.board);
    const int moves = std::clamp(tiles / shortest_vertical_run - 1, 1, task.moves);
    DropDeal twin = deal_drop_clearing({size, tiles, moves, random_win_percent}, random);
    twin.task.moves = task.moves;
    return twin;
}

} // namespace wonderland
