#include "engine/games/color_drop/solver.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace wonderland {
namespace {

constexpr int first_look_width = 8;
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
        DropLine line = lookahead_.rich_line(board, task.moves, first_look_width, *task.points);
        if (line.points >= *task.points) {
            return {DropVerdict::Kind::winnable, std::move(line.swaps)};
        }
    }
    std::vector<DropSwap> way_back;
    if (wins({board, task.moves}, task.points, way_back)) {
        return {DropVerdict::Kind::winnable, {way_back.rbegin(), way_back.rend()}};
    }
    return {budget_.is_spent() ? DropVerdict::Kind::unknown : DropVerdict::Kind::lost};
}

bool DropSolver::pay() {
    const std::int64_t done = lookahead_.steps();
    return budget_.spend(steps_per_node + done - std::exchange(paid_, done));
}

bool DropSolver::wins(const Node& node, std::optional<int> points,
                      std::vector<DropSwap>& way_back) {
    if (points ? *points <= 0 : node.board.is_empty()) {
        return true;
    }
    if (node.moves == 0 || (!points && !may_be_cleared(node.board, node.moves))) {
        return false;
    }
    const auto known = dead_ends_.find(node);
    if ((known != dead_ends_.end() && known->second <= points.value_or(0)) || !pay()) {
        return false;
    }
    auto options = lookahead_.options(node.board);
    if (node.moves > 1) {
        std::ranges::stable_sort(options, std::greater{}, &DropOption::points);
    }
    for (const DropOption& option : options) {
        if (wins({option.after, node.moves - 1},
                 points ? std::optional(*points - option.points) : std::nullopt, way_back)) {
            way_back.push_back(option.swap);
            return true;
        }
        if (budget_.is_spent()) {
            return false;
        }
    }
    dead_ends_[node] = points.value_or(0);
    return false;
}

} // namespace wonderland
