#include "engine/games/search/amounts.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/generator.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/sums/sheet.hpp"
#include "engine/search/matcher.hpp"

#include <algorithm>
#include <limits>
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

/// Different cells to hide one-cell answers among.
class LookAlikes {
public:
    LookAlikes(const SearchPuzzle& puzzle, Random& random)
        : targets_(puzzle.targets), random_(random), tries_(targets_.size()) {
        for (const Target& target : targets_) {
            taken_.insert(worth_of(target.series.front()));
            longest_ = std::max(longest_, spell(target.series, Alphabet::numbers).size());
        }
        for (const Series& slip : slips_to_avoid(puzzle)) {
            taken_.insert(worth_of(slip.front()));
        }
    }

    /// Up to `count`. The answers take turns, so that no kind of number is rare and stands out.
    Series draw(int count) {
        Series cells;
        for (int turn = 0, failures = 0; count_of(cells) < count && failures < count_of(targets_);
             ++turn) {
            const auto cell = next_like(turn % count_of(targets_));
            failures = cell ? 0 : failures + 1;
            if (cell) {
                cells.push_back(*cell);
            }
        }
        return cells;
    }

private:
    /// The first are answers to sums like its clue. They stray further as those run out.
    std::optional<Symbol> next_like(int index) {
        constexpr int tries_by_clue = 30;
        constexpr int tries_as_short = 90;
        constexpr int most_tries = 200;
        const std::string_view clue = sum_in(targets_[index].clue);
        const std::string& answer = targets_[index].text;
        for (int& tried = tries_[index]; tried < most_tries; ++tried) {
            const auto text = tried < tries_by_clue ? look_alike(clue, answer, 3, random_)
                                                    : look_alike("", answer, tried / 4, random_);
            const auto cell = text ? cells_of_answer(clue, *text, Hiding::numbers) : std::nullopt;
            if (cell &&
                (tried >= tries_as_short || spell(*cell, Alphabet::numbers).size() <= longest_) &&
                taken_.insert(worth_of(cell->front())).second) {
                return cell->front();
            }
        }
        return std::nullopt;
    }

    std::span<const Target> targets_;
    Random& random_;
    std::vector<int> tries_;
    std::set<std::string> taken_;
    std::size_t longest_ = 0;
};

std::optional<Board> hide_numbers(const SearchPuzzle& puzzle, const Mask& mask, Random& random) {
    const int spare = static_cast<int>(std::ranges::count(mask, true)) - count_of(puzzle.targets);
    Series cells = LookAlikes(puzzle, random).draw(spare);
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

/// Stands in a cell that has yet to be filled, and is in no answer.
constexpr Symbol unfilled = std::numeric_limits<Symbol>::min();

/// Fills the board so that it spells no more of the plan's targets, and none of its slips. Slips
/// can be a fifth of all three-digit numbers, which is too many to fill at random and mend
/// afterward. So this goes cell by cell, and where nothing fits, empties a neighbor and comes back
/// to it.
bool fill_around(Board& board, const Plan& plan, const Filler& filler, Random& random) {
    constexpr int draws = 24;
    constexpr int steps_per_cell = 30;
    std::vector<Series> watched = plan.targets;
    watched.insert(watched.end(), plan.forbidden.begin(), plan.forbidden.end());
    const Matcher matcher(watched);
    const auto owners = owners_of_cells(board, Matcher(plan.targets));
    auto waiting =
        filter_to_vector(board.cells(), [&](Cell cell) { return board[cell] == unfilled; });
    const auto fill = [&](Cell cell) {
        bool spells = true;
        for (int drawn = 0; drawn < draws && spells; ++drawn) {
            board[cell] = filler.draw(random);
            spells = false;
            matcher.scan_through(board, cell, [&](const Match&) { spells = true; });
        }
        board[cell] = spells ? unfilled : *board[cell];
        return !spells;
    };
    for (int steps = steps_per_cell * count_of(waiting); steps > 0 && !waiting.empty(); --steps) {
        const Cell cell = waiting.back();
        if (fill(cell)) {
            waiting.pop_back();
        } else if (const Cell next = step(cell, random.pick(all_directions));
                   board.contains(next) && !owners[next] &&
                   board[next].value_or(unfilled) != unfilled) {
            board[next] = unfilled;
            waiting.insert(waiting.end() - 1, next);
        }
    }
    return waiting.empty();
}

std::optional<Board> hide_lines(const SearchPuzzle& puzzle, Hiding hiding, const Mask& mask,
                                const Recipe& recipe, Random& random) {
    Plan plan{.mask = mask,
              .targets = series_of(puzzle.targets),
              .directions = puzzle.twists.directions,
              .filler = {.listed = {unfilled}},
              .overlap = recipe.overlap,
              .decoys = hiding == Hiding::digits ? recipe.decoys : 0,
              .forbidden = slips_to_avoid(puzzle)};
    Filler filler = choose_filler(puzzle.targets, Alphabet::digits, {});
    if (hiding == Hiding::facts) {
        std::int64_t cells = 0;
        for (const Series& fact : plan.targets) {
            cells += count_of(fact);
        }
        // As many as leave a third of the board for filler.
        const auto room = 2 * std::ranges::count(mask, true) / (3 * cells);
        add_false_facts(puzzle, static_cast<int>(std::clamp<std::int64_t>(room - 1, 1, 3)), plan,
                        random);
        filler.listed = {10};
        for (const Series& fact : plan.targets) {
            filler.listed.insert(filler.listed.end(), fact.begin(), fact.end());
        }
    }
    auto board = lay_out(plan, Random(std::to_string(random.next())), full_effort / 64);
    return board && fill_around(*board, plan, filler, random) ? std::optional(std::move(*board))
                                                              : std::nullopt;
}

} // namespace

std::optional<Board> hide_answers(const SearchPuzzle& puzzle, Hiding hiding, const Mask& mask,
                                  const Recipe& recipe) {
    constexpr int tries = 12;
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
