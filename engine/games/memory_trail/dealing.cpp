#include "engine/games/memory_trail/puzzle.hpp"
#include "engine/games/rude_words.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <set>
#include <tuple>

// Levels and replays hold only seeds, so every draw here is part of the generator's version.

namespace wonderland {
namespace {

/// A level's few values may allow nothing better, so the last try stands.
constexpr int most_tries = 32;

/// The grids that an endless level grows through, by their number of cells.
constexpr std::array<Size, 9> endless_sizes{
    {{2, 3}, {2, 4}, {2, 5}, {3, 4}, {3, 5}, {3, 6}, {4, 5}, {4, 6}, {5, 6}}};

Trail::Values any_numbers(int count, Range numbers, Random& random) {
    Trail::Values values(count);
    std::ranges::generate(values, [&] { return random.within(numbers); });
    return values;
}

Trail deal_numbers(const TrailPuzzle& puzzle, int count, Random& random) {
    auto trail = any_numbers(count, puzzle.numbers, random);
    const bool wants_repeat = puzzle.asks(QuestionKind::order) || puzzle.asks(QuestionKind::count);
    if (wants_repeat && count >= 3 && memory_sequence(trail).size() == trail.size()) {
        const int later = 1 + random.below(count - 1);
        trail[later] = trail[random.below(later)];
    }
    return trail;
}

/// At least two lengths that add up to `count`, of which at least one is more than 1.
std::vector<int> deal_run_lengths(int count, Random& random) {
    constexpr std::array usual{1, 2, 2, 2, 3, 3};
    std::vector<int> lengths{std::min(2 + random.below(2), count - 1)};
    for (int left = count - lengths.front(); left > 0; left -= lengths.back()) {
        lengths.push_back(std::min(random.pick(usual), left));
    }
    random.shuffle(lengths);
    return lengths;
}

Trail::Values deal_digits(int count, Range digits, Random& random) {
    constexpr int percent_led_by_zero = 20;
    auto run = any_numbers(count, digits, random);
    if (count > 1 && digits.contains(0) && random.chance(percent_led_by_zero)) {
        run.front() = 0;
    }
    return run;
}

Trail::Values deal_letters(int count, const std::u32string& letters,
                           const std::vector<Series>& rude, Random& random) {
    Trail::Values run(count);
    for (int tries = 0; tries < most_tries; ++tries) {
        std::ranges::generate(run, [&] { return random.pick(letters); });
        if (std::ranges::find(rude, run) == rude.end()) {
            break;
        }
    }
    return run;
}

Trail deal_mixed(const TrailPuzzle& puzzle, int count, Random& random) {
    const auto rude = rude_words({});
    Trail::Values stones;
    bool of_letters = random.chance(50);
    for (const int length : deal_run_lengths(count, random)) {
        const auto run = of_letters ? deal_letters(length, puzzle.letters, rude, random)
                                    : deal_digits(length, puzzle.numbers, random);
        stones.insert(stones.end(), run.begin(), run.end());
        of_letters = !of_letters;
    }
    return Trail::mixed(std::move(stones));
}

/// Whether it matters which column is asked about, and that the grid is swapped.
bool is_varied(const Grid<std::int64_t>& grid) {
    const auto swapped = swap_around(grid);
    const auto columns = swapped.to_rows();
    return swapped != grid && std::set(columns.begin(), columns.end()).size() == columns.size();
}

Trail deal_grid(Size size, Range numbers, Random& random) {
    Grid<std::int64_t> grid(size);
    for (int tries = 0; tries < most_tries && !is_varied(grid); ++tries) {
        grid = make_grid(size, [&](Cell) { return random.within(numbers); });
    }
    return Trail(grid);
}

Size grid_after(Size start, int cells, bool right) {
    std::vector<Size> sizes{start};
    for (const Size size : endless_sizes) {
        if (size.area() != start.area()) {
            sizes.push_back(start.rows > start.cols ? transposed(size) : size);
        }
    }
    std::ranges::sort(sizes, {}, &Size::area);
    const auto sizes_below = [&](int area) {
        return std::ranges::lower_bound(sizes, area, {}, &Size::area) - sizes.begin();
    };
    const auto lowest = std::max<std::ptrdiff_t>(sizes_below(start.area()) - 1, 0);
    return sizes[std::clamp(right ? sizes_below(cells + 1) : sizes_below(cells) - 1, lowest,
                            std::ssize(sizes) - 1)];
}

// A trail's own text seeds what is asked about it, and replays depend on every draw.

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

Size TrailPuzzle::any_shape(Random& random) const {
    return kind() == TrailKind::grid ? size : Size{1, static_cast<int>(random.within(length))};
}

Size TrailPuzzle::first_shape() const {
    return kind() == TrailKind::grid ? size : Size{1, static_cast<int>(length.low)};
}

Size TrailPuzzle::shape_after(const Trail& last, bool right) const {
    if (kind() == TrailKind::grid) {
        return grid_after(size, count_of(last), right);
    }
    const auto [shortest, longest] = lengths_allowed(kind());
    const auto next = std::clamp<std::int64_t>(count_of(last) + (right ? 1 : -1),
                                               std::max(length.low - 1, shortest), longest);
    return {1, static_cast<int>(next)};
}

Trail TrailPuzzle::deal(Size shape, Random& random) const {
    switch (kind()) {
    case TrailKind::numbers:
        return deal_numbers(*this, shape.cols, random);
    case TrailKind::mixed:
        return deal_mixed(*this, shape.cols, random);
    case TrailKind::grid:
        break;
    }
    return deal_grid(shape, numbers, random);
}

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
