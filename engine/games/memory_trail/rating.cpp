#include "engine/games/memory_trail/puzzle.hpp"

#include <algorithm>

// The model's player watches each trail, thinks and answers for a time that grows with it, and
// skips the working. The costs are chosen to be plausible and were not measured.

namespace wonderland {
namespace {

Millis answering_time(const TrailPuzzle& puzzle, QuestionKind kind, Size shape) {
    constexpr Millis per_question{2000};
    constexpr Millis per_number{500};
    constexpr Millis per_step{700};
    constexpr Millis per_comparison{1400};
    switch (kind) {
    case QuestionKind::walk:
    case QuestionKind::reverse:
        return per_question / 2 + per_step * shape.cols;
    case QuestionKind::n_back:
        return per_comparison * (shape.cols - puzzle.back);
    case QuestionKind::total:
    case QuestionKind::where:
        return per_question + per_number;
    default:
        // A question about a grid turns on one column.
        return per_question +
               per_number * (puzzle.kind() == TrailKind::grid ? shape.rows : shape.cols);
    }
}

Millis round_time(const TrailPuzzle& puzzle, Size shape) {
    constexpr Millis per_look{1000};
    constexpr Millis per_review{1000};
    Millis answering{0};
    for (const QuestionKind kind : puzzle.questions) {
        answering += answering_time(puzzle, kind, shape);
    }
    const ShowingPlan plan = puzzle.showing_of(shape.area());
    return (plan.pace ? plan.length() : per_look * (plan.stones + plan.swaps)) +
           answering / (puzzle.is_surprise ? count_of(puzzle.questions) : 1) + per_review;
}

/// What there is to hold in mind, in numbers.
int held_of(const TrailPuzzle& puzzle, int stones) {
    if (puzzle.kind() == TrailKind::grid) {
        return stones * 2 / 3; // Rows and columns make its numbers easier to remember.
    }
    if (puzzle.kind() == TrailKind::walk) {
        return stones * 4 / 3;
    }
    if (puzzle.asks_only(QuestionKind::total)) {
        const auto [low, high] = puzzle.numbers;
        return stones * 2 / 3 + (low < 0 ? 1 : 0) + (std::max(-low, high) > 9 ? 2 : 0);
    }
    return stones + (puzzle.asks(QuestionKind::recall) ? 1 : 0);
}

int load_of(const TrailPuzzle& puzzle, int stones) {
    constexpr int per_level = 3;
    if (puzzle.is_journey) {
        return per_level * (static_cast<int>(puzzle.length.low) - 2);
    }
    if (puzzle.kind() == TrailKind::stream) {
        return per_level * puzzle.back;
    }
    const int more_questions = puzzle.is_surprise ? 1 : count_of(puzzle.questions) - 1;
    const bool is_quick = puzzle.pace && *puzzle.pace < Millis{800};
    return held_of(puzzle, stones) + more_questions + puzzle.swaps +
           (puzzle.one_at_a_time ? 1 : 0) + (is_quick ? 1 : 0);
}

/// The puzzle at each size that it might be fitted to, the most wanted first.
std::vector<TrailPuzzle> resized(const TrailPuzzle& puzzle) {
    constexpr std::array<Size, 9> grids{
        {{3, 2}, {4, 2}, {3, 3}, {3, 4}, {5, 3}, {4, 4}, {6, 3}, {5, 4}, {2, 2}}};
    constexpr std::array<Range, 2> shortest{{{3, 3}, {2, 2}}};
    std::vector<TrailPuzzle> all;
    if (puzzle.kind() == TrailKind::grid) {
        for (const Size size : grids) {
            all.emplace_back(puzzle).size = size;
        }
        return all;
    }
    const Range possible = puzzle.is_journey ? Range{3, 7} : puzzle.lengths_possible();
    for (std::int64_t low = std::max<std::int64_t>(possible.low, 3); low < possible.high; ++low) {
        all.emplace_back(puzzle).length = {low, low + 1};
    }
    for (const Range length : shortest) {
        if (possible.contains(length.low)) {
            all.emplace_back(puzzle).length = length;
        }
    }
    return all;
}

} // namespace

Rating TrailPuzzle::rating() const {
    constexpr std::array<double, 3> ceilings{6, 9, 12};
    const Size usual = kind() == TrailKind::grid
                           ? size
                           : Size{1, static_cast<int>((length.low + length.high + 1) / 2)};
    Millis par{0};
    for (int round = 0; round < rounds.value_or(1); ++round) {
        par += round_time(*this, round < count_of(trails) ? trails[round].shape() : usual);
    }
    return {par, grade(load_of(*this, usual.area()), ceilings)};
}

void fit_to_difficulty(TrailPuzzle& puzzle, Difficulty wanted) {
    if (puzzle.rating().difficulty == wanted) {
        return;
    }
    for (const TrailPuzzle& other : resized(puzzle)) {
        if (other.rating().difficulty == wanted) {
            puzzle = other;
            return;
        }
    }
}

} // namespace wonderland
