#include "engine/games/color_drop/unplay.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace wonderland {
namespace {

constexpr int long_run_percent = 15;
constexpr int both_columns_percent = 60;
constexpr int upright_percent = 25;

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
struct Site {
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

} // namespace

std::optional<DropPrelude> unplay_drop_swap(const DropBoard& board, int runs, Random& random) {
    // The lower of two columns, which keeps the skyline even.
    const int one = random.below(board.cols());
    const int other = random.below(board.cols());
    const int col = stack_of(board, one).size() <= stack_of(board, other).size() ? one : other;
    const int next = col + (random.chance(50) ? 1 : -1);
    if (!board.contains({0, next})) {
        return std::nullopt;
    }

    Site site{stack_of(board, col), stack_of(board, next)};
    const bool upright = random.chance(upright_percent);
    const int shared = !upright && runs > 1 && random.chance(both_columns_percent)
                           ? 1 + random.below(runs - 1)
                           : 0;
    site.level = nest_runs(site.own, runs - shared, random);
    if (shared > 0) {
        nest_runs(site.beside, shared, random);
    }
    int other_level = 0;
    if (upright) {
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
    DropPrelude prelude{board,
                        {{floor - site.level, col}, {floor - other_level, upright ? col : next}}};
    put_stack(prelude.board, col, site.own);
    put_stack(prelude.board, next, site.beside);
    if (prelude.board[prelude.swap.from] == drop_blank) {
        prelude.swap = prelude.swap.reversed();
    }
    const bool works = is_drop_board_still(prelude.board) &&
                       DropCascade::after(prelude.board, prelude.swap).board() == board;
    return works ? std::optional(std::move(prelude)) : std::nullopt;
}

} // namespace wonderland
