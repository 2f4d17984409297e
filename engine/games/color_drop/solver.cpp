#include "engine/games/color_drop/solver.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

namespace wonderland {
namespace {

/// In the order of their two-bit codes.
constexpr std::string_view contents = " RGB";
constexpr std::uint32_t low_bits = 0x55555555U;
/// About how many look-ups it takes as long to work out a column.
constexpr int steps_per_new_column = 30;

/// A level is a row counted from the floor.
constexpr std::uint32_t code_at(std::uint32_t word, int level) {
    return (word >> (2 * level)) & 3U;
}

constexpr int height_of(std::uint32_t word) {
    return static_cast<int>(std::bit_width(word) + 1) / 2;
}

std::uint32_t word_of(const DropBoard& board, int col) {
    std::uint32_t word = 0;
    for (int row = 0; row < board.rows(); ++row) {
        word = (word << 2U) | static_cast<std::uint32_t>(contents.find(board[{row, col}]));
    }
    return word;
}

constexpr int first_beam_width = 8;
/// What a node costs besides its look-ups, which is what bounds the memory too.
constexpr int steps_per_node = 25;

/// Every column with tiles must be swapped in, and a swap touches at most two, side by side.
int fewest_swaps_to_clear(const DropColumns& board) {
    int swaps = 0;
    for (int col = 0; col < count_of(board.words); ++col) {
        if (board.words[col] != 0) {
            ++swaps;
            ++col;
        }
    }
    return swaps;
}

bool may_be_cleared(const DropColumns& board, int moves) {
    return fewest_swaps_to_clear(board) <= moves &&
           std::ranges::none_of(board.tally(), are_stranded_tiles);
}

} // namespace

DropColumns DropColumns::of(const DropBoard& board) {
    DropColumns columns;
    for (int col = 0; col < board.cols(); ++col) {
        columns.words.at(col) = word_of(board, col);
    }
    return columns;
}

std::array<int, 3> DropColumns::tally() const {
    std::array<int, 3> counts{};
    for (const std::uint32_t word : words) {
        if (word != 0) {
            const std::uint32_t low = word & low_bits;
            const std::uint32_t high = (word >> 1U) & low_bits;
            counts[0] += std::popcount(low & ~high);
            counts[1] += std::popcount(high & ~low);
            counts[2] += std::popcount(low & high);
        }
    }
    return counts;
}

DropLookahead::SettledColumn DropLookahead::settle(std::uint32_t word) {
    ++steps_;
    const auto [entry, is_new] = settled_.try_emplace(word);
    if (is_new) {
        steps_ += steps_per_new_column;
        DropBoard column({size_.rows, 1});
        for (const Cell cell : column.cells()) {
            column[cell] = contents[code_at(word, size_.rows - 1 - cell.row)];
        }
        const DropCascade cascade = DropCascade::of(std::move(column));
        entry->second = {word_of(cascade.board(), 0), cascade.points()};
    }
    return entry->second;
}

void DropLookahead::try_upward(const DropColumns& board, int col, int level,
                               std::vector<DropOption>& found) {
    const std::uint32_t word = board.words[col];
    const std::uint32_t change = code_at(word, level) ^ code_at(word, level + 1);
    if (change == 0) {
        return;
    }
    if (const SettledColumn settled = settle(word ^ ((change | change << 2U) << (2 * level)));
        settled.points > 0) {
        const Cell from{size_.rows - 1 - level, col};
        found.push_back({{from, step(from, Direction::up)}, board, settled.points});
        found.back().after.words[col] = settled.word;
    }
}

void DropLookahead::try_across(const DropColumns& board, int col, int level,
                               std::vector<DropOption>& found) {
    const std::uint32_t here = code_at(board.words[col], level);
    const std::uint32_t change = (here ^ code_at(board.words[col + 1], level)) << (2 * level);
    if (change == 0) {
        return;
    }
    const SettledColumn left = settle(board.words[col] ^ change);
    const SettledColumn right = settle(board.words[col + 1] ^ change);
    if (const int points = left.points + right.points; points > 0) {
        const Cell from{size_.rows - 1 - level, col};
        const DropSwap swap{from, step(from, Direction::right)};
        found.push_back({here != 0 ? swap : swap.reversed(), board, points});
        found.back().after.words[col] = left.word;
        found.back().after.words[col + 1] = right.word;
    }
}

std::vector<DropOption> DropLookahead::options(const DropColumns& board) {
    std::vector<DropOption> found;
    found.reserve(size_.area() / 2);
    for (int col = 0; col < size_.cols; ++col) {
        const int height = height_of(board.words[col]);
        const int across =
            col + 1 < size_.cols ? height_of(board.words[col] | board.words[col + 1]) : 0;
        for (int level = 0; level < std::max(height, across); ++level) {
            if (level + 1 < height) {
                try_upward(board, col, level, found);
            }
            if (level < across) {
                try_across(board, col, level, found);
            }
        }
    }
    return found;
}

DropLine DropLookahead::beam_search(const DropColumns& board, int moves, int width, int enough) {
    struct Branch {
        DropOption last; ///< With the points of the whole line.
        int parent = 0;
    };
    std::vector<DropLine> lines(1);
    std::vector boards{board};
    DropLine best;
    for (int move = 0; move < moves && best.points < enough && !lines.empty(); ++move) {
        std::vector<Branch> branches;
        for (int parent = 0; parent < count_of(lines); ++parent) {
            for (DropOption& option : options(boards[parent])) {
                option.points += lines[parent].points;
                branches.push_back({option, parent});
            }
        }
        std::ranges::stable_sort(branches, std::greater{},
                                 [](const Branch& branch) { return branch.last.points; });
        const std::vector<DropLine> parents = std::exchange(lines, {});
        boards.clear();
        for (const auto& [last, parent] : branches) {
            if (count_of(lines) < width && std::ranges::find(boards, last.after) == boards.end()) {
                boards.push_back(last.after);
                lines.push_back({parents[parent].swaps, last.points});
                lines.back().swaps.push_back(last.swap);
            }
        }
        if (!lines.empty() && lines.front().points > best.points) {
            best = lines.front();
        }
    }
    return best;
}

std::size_t DropSolver::Hash::operator()(const Node& node) const {
    constexpr std::uint64_t mixer = 0x9e3779b97f4a7c15U;
    auto hash = static_cast<std::uint64_t>(node.moves);
    for (const std::uint32_t word : node.board.words) {
        hash = hash * mixer + word;
    }
    return static_cast<std::size_t>(hash);
}

DropVerdict DropSolver::solve(const DropTask& task) {
    const DropColumns board = DropColumns::of(task.board);
    if (task.points && !budget_.is_spent()) {
        // Depth first, a long level would spend the whole bound on the endings of one opening.
        DropLine line = lookahead_.beam_search(board, task.moves, first_beam_width, *task.points);
        if (line.points >= *task.points) {
            return {DropVerdict::Kind::winnable, std::move(line.swaps)};
        }
    }
    std::vector<DropSwap> reversed_swaps;
    if (wins({board, task.moves}, task.points, reversed_swaps)) {
        return {DropVerdict::Kind::winnable, {reversed_swaps.rbegin(), reversed_swaps.rend()}};
    }
    return {budget_.is_spent() ? DropVerdict::Kind::unknown : DropVerdict::Kind::lost};
}

bool DropSolver::charge_budget() {
    const std::int64_t done = lookahead_.steps();
    return budget_.spend(steps_per_node + done - std::exchange(charged_, done));
}

bool DropSolver::wins(const Node& node, std::optional<int> points,
                      std::vector<DropSwap>& reversed_swaps) {
    if (points ? *points <= 0 : node.board.is_empty()) {
        return true;
    }
    if (node.moves == 0 || (!points && !may_be_cleared(node.board, node.moves))) {
        return false;
    }
    const auto known = dead_ends_.find(node);
    if ((known != dead_ends_.end() && known->second <= points.value_or(0)) || !charge_budget()) {
        return false;
    }
    auto options = lookahead_.options(node.board);
    if (node.moves > 1) {
        std::ranges::stable_sort(options, std::greater{}, &DropOption::points);
    }
    for (const DropOption& option : options) {
        if (wins({option.after, node.moves - 1},
                 points ? std::optional(*points - option.points) : std::nullopt, reversed_swaps)) {
            reversed_swaps.push_back(option.swap);
            return true;
        }
        if (budget_.is_spent()) {
            return false;
        }
    }
    dead_ends_[node] = points.value_or(0);
    return false;
}

DropGuide::DropGuide(const DropVerdict& opening)
    : plan_(opening.swaps), was_ever_winnable_(opening.kind == DropVerdict::Kind::winnable) {}

void DropGuide::follow(const DropTask& before, DropSwap swap, const DropTask& now) {
    // Swaps in different columns can be made in either order, so any of the plan's may be next.
    const std::vector<DropSwap> plan = std::exchange(plan_, {});
    for (int index = 0; index < count_of(plan); ++index) {
        if (plan[index] == swap || plan[index] == swap.reversed()) {
            std::vector<DropSwap> rest = plan;
            rest.erase(rest.begin() + index);
            if (now.is_won_by(rest)) {
                plan_ = std::move(rest);
                return;
            }
        }
    }
    off_plan_.push_back({before, swap});
}

DropHint DropGuide::hint(const DropTask& now) {
    using enum DropVerdict::Kind;
    DropSolver solver(now.board.size());
    DropVerdict verdict = plan_.empty() ? solver.solve(now) : DropVerdict{winnable, plan_};
    if (verdict.kind == winnable) {
        plan_ = std::move(verdict.swaps);
        off_plan_.clear();
        was_ever_winnable_ = true;
        return {winnable, plan_.front(), DropCascade::after(now.board, plan_.front()).chain()};
    }
    const int furthest = count_of(off_plan_);
    for (int back = 1; back <= furthest; ++back) {
        const auto& [task, swap] = off_plan_[furthest - back];
        if (back == furthest ? was_ever_winnable_ : solver.solve(task).kind == winnable) {
            return {.verdict = verdict.kind, .swap = swap, .undo = back};
        }
    }
    return {.verdict = verdict.kind};
}

} // namespace wonderland
