#include "engine/games/memory_trail/puzzle.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>

// A trail's own text seeds what is asked about it, and replays depend on every draw.

namespace wonderland {
namespace {

/// The trail's most frequent value and others of its values, with at least one it doesn't hold.
std::vector<std::int64_t> choose_asked(const Trail& trail, Range numbers, int count) {
    Random random(trail.text());
    auto asked = memory_sequence(trail);
    random.shuffle(asked);
    std::ranges::iter_swap(asked.begin(), std::ranges::max_element(asked, {}, [&](auto value) {
                               return std::ranges::count(trail, value);
                           }));
    const int absent = count > 3 && random.chance(50) ? 2 : 1;
    asked.resize(std::clamp(count - absent, 1, count_of(asked)));

    // Walking up from a random start finds an absent value even when the trail uses all its range.
    std::int64_t value = random.within(numbers);
    for (std::int64_t walked = 0; count_of(asked) < count; ++walked) {
        if (std::ranges::count(trail, value) == 0 && std::ranges::count(asked, value) == 0) {
            asked.push_back(value);
        }
        const bool wraps = value == numbers.high && walked <= numbers.high - numbers.low;
        value = wraps ? numbers.low : value + 1;
    }
    std::ranges::sort(asked);
    return asked;
}

/// A column and a value, which is most often there more than once, and seldom absent.
Question choose_column(const Trail& trail, const Trail::Values& ask_about) {
    Random random("column " + trail.text());
    const auto grid = trail.grid();
    const auto values = ask_about.empty() ? memory_sequence(trail) : ask_about;
    std::vector<Question> candidates;
    for (int col = 0; col < grid.cols(); ++col) {
        for (const std::int64_t value : values) {
            candidates.push_back({QuestionKind::column, {value}, col});
        }
    }
    random.shuffle(candidates);

    constexpr std::int64_t several = 2;
    constexpr std::array<std::int64_t, 5> aims{0, 1, 1, several, several};
    const std::int64_t aim = random.pick(aims);
    return std::ranges::min(candidates, {}, [&](const Question& candidate) {
        const auto count = col_count(grid, candidate.line, candidate.asked.front());
        return std::pair(std::abs(std::min(count, several) - aim), count == 0);
    });
}

/// For choice, a row that the swap changes, that is not the column which is `counted`, and whose
/// numbers are not all alike.
Question choose_row(const Trail& trail, std::optional<int> counted) {
    Random random("swap " + trail.text());
    const auto before = trail.grid().to_rows();
    std::vector<int> rows(trail.shape().cols);
    std::iota(rows.begin(), rows.end(), 0);
    random.shuffle(rows);
    const int best = std::ranges::max(rows, {}, [&](int row) {
        const auto after = swapped_row(trail, row);
        return std::tuple(row >= count_of(before) || after != before[row], row != counted,
                          memory_sequence(after).size() > 1);
    });
    return {QuestionKind::swap, {}, best};
}

} // namespace

std::vector<Question> TrailPuzzle::questions_for(const Trail& trail) const {
    const auto column =
        asks(QuestionKind::column) ? std::optional(choose_column(trail, ask_about)) : std::nullopt;
    std::vector<Question> asked;
    for (const QuestionKind kind : questions) {
        Question& question = asked.emplace_back(Question{kind});
        if (kind == QuestionKind::count) {
            question.asked = ask_about.empty() ? choose_asked(trail, numbers, ask) : ask_about;
        } else if (kind == QuestionKind::column) {
            question = *column;
        } else if (kind == QuestionKind::swap) {
            question = choose_row(trail, column ? std::optional(column->line) : std::nullopt);
        }
    }
    return asked;
}

} // namespace wonderland
