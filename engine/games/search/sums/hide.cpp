#include "engine/games/search/amounts.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/generator.hpp"
#include "engine/games/search/sums/sheet.hpp"

#include <algorithm>
#include <set>

/// Boards that hide answers among numbers which look like answers, and are no likely slips.

namespace wonderland {
namespace {

/// The same for `1/2` and `2/4`, and for `4.5` and `4.50`.
std::string worth_of(Symbol cell) {
    std::string figures = spell(cell, Alphabet::numbers);
    std::ranges::replace(figures, ',', '.');
    const auto value = value_of_number(figures, DecimalMark::point);
    return value ? to_string(*value) : figures;
}

/// Up to `count` different cells to hide one-cell answers among. The first are the answers to other
/// sums like the clues, and they stray further only as those run out.
Series look_alikes_for(const SearchPuzzle& puzzle, int count, Random& random) {
    constexpr int rounds = 60;
    constexpr int rounds_by_clue = 12;
    constexpr int rounds_as_short = 36;
    std::set<std::string> taken;
    std::size_t longest = 0;
    for (const Target& target : puzzle.targets) {
        taken.insert(worth_of(target.series.front()));
        longest = std::max(longest, spell(target.series, Alphabet::numbers).size());
    }
    for (const Series& slip : slips_to_avoid(puzzle)) {
        taken.insert(worth_of(slip.front()));
    }
    Series cells;
    const int draws = std::max(count_of(puzzle.targets), 24);
    for (int drawn = 0; drawn < rounds * draws && count_of(cells) < count; ++drawn) {
        const int round = drawn / draws;
        const Target& target = puzzle.targets[drawn % puzzle.targets.size()];
        const std::string_view clue = sum_in(target.clue);
        const auto text = round < rounds_by_clue
                              ? look_alike(clue, target.text, 3, random)
                              : look_alike("", target.text, round - rounds_by_clue + 4, random);
        const auto cell = text ? cells_of_answer(clue, *text, Hiding::numbers) : std::nullopt;
        if (cell &&
            (round >= rounds_as_short || spell(*cell, Alphabet::numbers).size() <= longest) &&
            taken.insert(worth_of(cell->front())).second) {
            cells.push_back(cell->front());
        }
    }
    return cells;
}

std::optional<Board> hide_numbers(const SearchPuzzle& puzzle, const Mask& mask, Random& random) {
    const int spare = static_cast<int>(std::ranges::count(mask, true)) - count_of(puzzle.targets);
    Series cells = look_alikes_for(puzzle, spare, random);
    if (spare <= 0 || cells.empty()) {
        return std::nullopt;
    }
    // If some must repeat, half still don't, or a number that is there once would be an answer.
    random.shuffle(cells);
    for (const int repeating = (count_of(cells) + 1) / 2; count_of(cells) < spare;) {
        cells.push_back(cells[random.below(repeating)]);
    }
    for (const Target& target : puzzle.targets) {
        cells.push_back(target.series.front());
    }
    random.shuffle(cells);
    std::size_t next = 0;
    return make_grid(mask.size(), [&](Cell cell) {
        return mask[cell] ? std::optional(cells[next++]) : std::nullopt;
    });
}

/// Adds each clue's numbers with a wrong answer, so that the right one can't just be read off.
void add_false_facts(const SearchPuzzle& puzzle, int each, Plan& plan, Random& random) {
    constexpr int tries = 60;
    for (const Target& target : puzzle.targets) {
        const std::string answer = answer_to(target, puzzle.alphabet);
        for (int tried = 0, added = 0; tried < tries && added < each; ++tried) {
            const auto text = look_alike("", answer, 4 + tried / 8, random);
            const auto fact =
                text ? cells_of_answer(sum_in(target.clue), *text, Hiding::facts) : std::nullopt;
            const auto meets = [&](const Series& other) {
                return lies_inside(*fact, other) || lies_inside(other, *fact);
            };
            if (fact && std::ranges::none_of(plan.targets, meets) &&
                std::ranges::none_of(plan.forbidden, meets)) {
                plan.targets.push_back(*fact);
                ++added;
            }
        }
    }
}

std::optional<Board> hide_lines(const SearchPuzzle& puzzle, Hiding hiding, const Mask& mask,
                                const Recipe& recipe, Random& random) {
    Plan plan{.mask = mask,
              .targets = series_of(puzzle.targets),
              .directions = puzzle.twists.directions,
              .filler = choose_filler(puzzle.targets, Alphabet::digits, {}),
              .overlap = recipe.overlap,
              .decoys = hiding == Hiding::digits ? recipe.decoys : 0,
              .forbidden = slips_to_avoid(puzzle)};
    if (hiding == Hiding::facts) {
        std::int64_t cells = 0;
        for (const Series& fact : plan.targets) {
            cells += count_of(fact);
        }
        // As many as leave a third of the board for filler.
        const auto room = 2 * std::ranges::count(mask, true) / (3 * cells);
        add_false_facts(puzzle, static_cast<int>(std::clamp<std::int64_t>(room - 1, 1, 3)), plan,
                        random);
        plan.filler.listed = {10};
        for (const Series& fact : plan.targets) {
            plan.filler.listed.insert(plan.filler.listed.end(), fact.begin(), fact.end());
        }
    }
    auto board = lay_out(plan, Random(std::to_string(random.next())), full_effort / 64);
    return board ? std::optional(std::move(*board)) : std::nullopt;
}

} // namespace

std::optional<Board> hide_answers(const SearchPuzzle& puzzle, Hiding hiding, const Mask& mask,
                                  const Recipe& recipe) {
    constexpr int tries = 6;
    Random random("answers " + recipe.seed);
    for (int tried = 0; tried < tries; ++tried) {
        auto board = hiding == Hiding::numbers ? hide_numbers(puzzle, mask, random)
                                               : hide_lines(puzzle, hiding, mask, recipe, random);
        // Whole numbers that all came out below ten would be read back as digits.
        if (board && alphabet_of_numbers(*board) == puzzle.alphabet) {
            return board;
        }
    }
    return std::nullopt;
}

} // namespace wonderland
