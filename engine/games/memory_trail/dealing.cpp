#include "engine/games/memory_trail/puzzle.hpp"
#include "engine/games/rude_words.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>
#include <numeric>
#include <set>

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

/// No number comes again until the range is used up.
Trail::Values different_numbers(int count, Range numbers, Random& random) {
    Trail::Values values;
    while (count_of(values) < count) {
        const std::int64_t value = random.within(numbers);
        if (count_of(values) > numbers.high - numbers.low ||
            std::ranges::count(values, value) == 0) {
            values.push_back(value);
        }
    }
    return values;
}

/// About a third of its stones match the one `back` before, and at least one does and one doesn't,
/// where there is room. Some of the rest repeat a stone that is one off, to tempt a false yes.
Trail deal_stream(int count, int back, Range numbers, Random& random) {
    constexpr int percent_tempting = 30;
    std::vector<int> matches(count - back, 0);
    const int spare = random.below(3);
    std::fill_n(matches.begin(),
                std::max((count - back + spare) / 3, count - back > 1 ? 1 : spare % 2), 1);
    random.shuffle(matches);

    auto values = any_numbers(count, numbers, random);
    for (int index = back; index < count; ++index) {
        const std::int64_t earlier = values[index - back];
        if (matches[index - back] == 1) {
            values[index] = earlier;
            continue;
        }
        const int off = index - back + (random.chance(50) ? 1 : -1);
        if (random.chance(percent_tempting) && off >= 0 && off < index) {
            values[index] = values[off];
        }
        if (values[index] == earlier) {
            values[index] = earlier == numbers.high ? numbers.low : earlier + 1;
        }
    }
    return Trail::stream(std::move(values));
}

Trail deal_numbers(const TrailPuzzle& puzzle, int count, Random& random) {
    const bool wants_repeat = puzzle.asks(QuestionKind::order) || puzzle.asks(QuestionKind::count);
    if (puzzle.asks(QuestionKind::where) && !wants_repeat) {
        return different_numbers(count, puzzle.numbers, random);
    }
    auto trail = any_numbers(count, puzzle.numbers, random);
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

} // namespace

Size TrailPuzzle::field_for(std::int64_t length) {
    constexpr std::array<Size, 4> fields{{{3, 3}, {3, 4}, {4, 5}, {5, 6}}};
    for (const Size field : fields) {
        if (length <= field.area() * 2 / 3 - 1) {
            return field;
        }
    }
    return {6, 6};
}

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
    const auto [shortest, longest] = lengths_possible();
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
    case TrailKind::walk:
        return Trail::walk(different_numbers(shape.cols, {1, size.area()}, random), size);
    case TrailKind::stream:
        return deal_stream(shape.cols, back, numbers, random);
    case TrailKind::grid:
        break;
    }
    return deal_grid(shape, numbers, random);
}

} // namespace wonderland
