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

/// For choice, a number that is on one stone only, and that the swaps leave somewhere else.
std::int64_t choose_sought(const Trail& trail, const Trail& lying) {
    Random random("where " + trail.text());
    auto values = memory_sequence(trail);
    random.shuffle(values);
    return std::ranges::max(values, {}, [&](std::int64_t value) {
        return std::pair(std::ranges::count(trail, value) == 1,
                         lying[std::ranges::find(trail, value) - trail.begin()] != value);
    });
}

/// Every swap that moves a stone of the walk, or else two stones with different numbers. Where all
/// numbers are alike, any will do.
std::vector<StoneSwap> telling_swaps(const Trail& lying) {
    const bool is_walk = lying.kind() == TrailKind::walk;
    const bool are_alike = memory_sequence(lying).size() == 1;
    const auto is_walked = [&](int place) { return std::ranges::count(lying, place + 1) > 0; };
    std::vector<StoneSwap> swaps;
    for (int other = 1; other < lying.places().area(); ++other) {
        for (int one = 0; one < other; ++one) {
            if (is_walk ? is_walked(one) || is_walked(other)
                        : are_alike || lying[one] != lying[other]) {
                swaps.push_back({one, other});
            }
        }
    }
    return swaps;
}

/// The question of this kind, or for a walk or a stream, all of them.
std::vector<Question> questions_of_kind(const TrailPuzzle& puzzle, QuestionKind kind,
                                        const Trail& trail) {
    Question question{kind};
    if (follows_swaps(kind)) {
        question.swaps = puzzle.swaps_for(trail);
    }
    std::vector<Question> series;
    switch (kind) {
    case QuestionKind::count:
        question.asked = puzzle.ask_about.empty() ? choose_asked(trail, puzzle.numbers, puzzle.ask)
                                                  : puzzle.ask_about;
        return {question};
    case QuestionKind::column:
        return {choose_column(trail, puzzle.ask_about)};
    case QuestionKind::swap:
        return {choose_row(trail, puzzle.asks(QuestionKind::column)
                                      ? std::optional(choose_column(trail, puzzle.ask_about).line)
                                      : std::nullopt)};
    case QuestionKind::where:
        question.asked = {choose_sought(trail, trail.after(question.swaps))};
        return {question};
    case QuestionKind::walk:
    case QuestionKind::reverse:
        for (int step = 0; step < count_of(trail); ++step) {
            question.line = kind == QuestionKind::walk ? step : count_of(trail) - 1 - step;
            series.push_back(question);
        }
        return series;
    case QuestionKind::n_back:
        for (int index = puzzle.back; index < count_of(trail); ++index) {
            series.push_back({kind, {trail[index]}, index, puzzle.back});
        }
        return series;
    default:
        return {question};
    }
}

} // namespace

std::vector<StoneSwap> TrailPuzzle::swaps_for(const Trail& trail) const {
    Random random("swaps " + trail.text());
    std::vector<StoneSwap> made;
    while (count_of(made) < showing_of(count_of(trail)).swaps) {
        auto choices = telling_swaps(trail.after(made));
        if (!made.empty() && choices.size() > 1) {
            std::erase(choices, made.back()); // It would only undo that one.
        }
        made.push_back(random.pick(choices));
    }
    return made;
}

std::vector<Question> TrailPuzzle::questions_for(const Trail& trail) const {
    if (is_surprise) {
        return questions_of_kind(*this, Random("surprise " + trail.text()).pick(questions), trail);
    }
    std::vector<Question> asked;
    for (const QuestionKind kind : questions) {
        std::ranges::move(questions_of_kind(*this, kind, trail), std::back_inserter(asked));
    }
    return asked;
}

} // namespace wonderland
