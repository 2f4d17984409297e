#include "engine/games/search/riddles/hide.hpp"

#include "engine/base/budget.hpp"
#include "engine/base/text.hpp"
#include "engine/games/search/editing.hpp"
#include "engine/games/search/generator.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/riddles/answers.hpp"
#include "engine/games/search/riddles/riddle_text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// A riddle to invent, with one of the operands for its `{}`.
struct RiddleIdea {
    std::string_view words;
    std::string_view operands = "0";
};

/// For each difficulty. Each fits few enough lines of random digits that all but one can be
/// spoiled.
constexpr std::array<std::array<RiddleIdea, 8>, 4> riddle_ideas{{
    {{{"three that are all the same"},
      {"three that count up by {}", "1 2"},
      {"three that sum to {}", "3 4 5"},
      {"three that sum to {}", "24 25"},
      {"four that rise"},
      {"four that are all even"},
      {"four that are all odd"},
      {"four that read the same both ways"}}},
    {{{"three that sum to {}", "19 20 21 22"},
      {"three that multiply to {}", "12 18 24 30 36 40"},
      {"five that rise"},
      {"four that count up by {}", "1 2"},
      {"five that read the same both ways"},
      {"a three-digit square"},
      {"a three-digit multiple of {}", "25 50"},
      {"four that sum to {}", "6 7 8"}}},
    {{{"a four-digit square"},
      {"four that sum to {}", "27 28 29 30"},
      {"four that multiply to {}", "60 72 90 120 180"},
      {"a three-digit cube"},
      {"a four-digit power of {}", "2 3"},
      {"a four-digit multiple of {} that falls", "3 9"},
      {"a four-digit multiple of {}", "75 125"},
      {"five that rise and sum to {}", "22 23 24 25 26"}}},
    {{{"a five-digit multiple of {} that reads the same both ways", "3 7 9"},
      {"a four-digit cube"},
      {"a four-digit prime that rises"},
      {"five that sum to {}", "35 36 37"},
      {"five that multiply to {}", "360 420 504 720"},
      {"a four-digit square that sums to {}", "13 16 18 19"},
      {"a four-digit multiple of {} that is all odd", "7 11"},
      {"a five-digit multiple of {} that falls", "7 9"}}},
}};

/// Each kind comes once before any comes again, and those too long for the board don't come.
std::vector<Target> invent_riddles(const Recipe& recipe, Size size, Random& random) {
    auto ideas = riddle_ideas[static_cast<std::size_t>(recipe.difficulty)];
    random.shuffle(ideas);
    std::vector<Target> riddles;
    for (const RiddleIdea& idea : ideas) {
        const std::string_view operand = random.pick(split(idea.operands, " "));
        const Riddle riddle = parse_riddle(fmt::format(fmt::runtime(idea.words), operand)).value();
        if (riddle.shortest <= std::max(size.rows, size.cols) &&
            count_of(riddles) < recipe.target_count.value_or(recipe.preset.targets)) {
            riddles.push_back({.clue = write_riddle(riddle), .at = recipe.at, .riddle = riddle});
        }
    }
    return riddles;
}

/// Changes the cells that no target covers until no riddle has a second answer.
class StrayRemover {
public:
    StrayRemover(SearchPuzzle& puzzle, const Filler& filler, Random& random, Budget& budget)
        : puzzle_(puzzle), filler_(filler), random_(random), budget_(budget),
          matcher_(series_of(puzzle.targets)), is_free_(puzzle.board.size()) {
        for (const Cell cell : puzzle.leftover_cells()) {
            is_free_[cell] = true;
        }
        for (const Cell cell : puzzle.secret_cells()) {
            is_free_[cell] = false;
        }
    }

    /// A riddle that still has a stray answer, if it fails.
    const Target* run() {
        constexpr int most_rounds = 30;
        const Target* culprit = nullptr;
        for (int round = 0; round == 0 || (culprit != nullptr && round < most_rounds); ++round) {
            culprit = nullptr;
            for (const Target& target : puzzle_.targets) {
                const auto places = target.riddle ? find_answers(puzzle_.board, *target.riddle)
                                                  : std::vector<Line>{};
                if (places.size() <= 1) {
                    continue;
                }
                culprit = &target;
                if (std::ranges::count_if(places, [&](Line line) { return !spoil(line); }) > 1 ||
                    !budget_.spend(puzzle_.board.size().area())) {
                    return culprit;
                }
            }
        }
        return culprit;
    }

private:
    /// Redraws one of the line's cells, so that it is in as few answers as can be. Says whether
    /// there was any that it may change.
    bool spoil(Line line) {
        constexpr int draws = 12;
        std::vector<Cell> cells;
        for (int index = 0; index < line.length; ++index) {
            if (is_free_[line.at(index)]) {
                cells.push_back(line.at(index));
            }
        }
        if (cells.empty() || budget_.is_spent()) {
            return false;
        }
        const Cell cell = random_.pick(cells);
        auto best = puzzle_.board[cell];
        int fewest = strays_through(cell);
        for (int drawn = 0; drawn < draws && fewest > 0; ++drawn) {
            puzzle_.board[cell] = filler_.draw(random_);
            if (const int strays = strays_through(cell); strays <= fewest && !spells_target(cell)) {
                best = puzzle_.board[cell];
                fewest = strays;
            }
        }
        puzzle_.board[cell] = best;
        return true;
    }

    int strays_through(Cell cell) {
        int count = 0;
        for (const Target& target : puzzle_.targets) {
            if (target.riddle) {
                count += count_answers_through(puzzle_.board, cell, *target.riddle);
                budget_.spend(target.riddle->longest);
            }
        }
        return count;
    }

    [[nodiscard]] bool spells_target(Cell cell) const {
        bool spells = false;
        matcher_.scan_through(puzzle_.board, cell, [&](const Match&) { spells = true; });
        return spells;
    }

    SearchPuzzle& puzzle_;
    const Filler& filler_;
    Random& random_;
    Budget& budget_;
    Matcher matcher_;
    Mask is_free_;
};

/// Why no board was found, and for which of the targets.
struct HidingFailure {
    Position at;
    std::string cause;
};

/// An answer of the length that it had, or else of any that the riddle and the board allow.
bool draw_answer(Target& target, int length, const Plan& plan, Random& random) {
    const Riddle& riddle = *target.riddle;
    const int side = std::max(plan.mask.rows(), plan.mask.cols());
    const int usual = std::clamp(3, riddle.shortest, riddle.longest);
    for (int tried = length > 0 ? length : usual;
         tried <= std::min(riddle.longest, std::max(side, usual)); ++tried) {
        if (auto answer = invent_answer(riddle, tried, plan.filler.range, random)) {
            target.series = std::move(*answer);
            return true;
        }
    }
    return false;
}

/// Draws an answer for each riddle, lays those out as any targets, and spoils all other answers.
std::optional<HidingFailure> hide_riddles(SearchPuzzle& puzzle, Plan plan, Random random) {
    constexpr int most_attempts = 60;
    constexpr std::int64_t brief_effort = 20'000;
    Budget budget(1'500'000);
    const auto lengths =
        map_to_vector(puzzle.targets, [](const Target& target) { return count_of(target.series); });
    const Size size = plan.mask.size();
    HidingFailure failed{puzzle.targets.front().at,
                         fmt::format("these don't fit on a {}x{} board, each in a place of its "
                                     "own: give it more cells, or use fewer targets",
                                     size.rows, size.cols)};
    for (int attempt = 0; attempt < most_attempts && !budget.is_spent(); ++attempt) {
        for (int index = 0; index < count_of(lengths); ++index) {
            Target& target = puzzle.targets[index];
            if (target.riddle && !draw_answer(target, lengths[index], plan, random)) {
                return HidingFailure{
                    target.at,
                    fmt::format("no answer to {} was found in cells of {}..{}: change the riddle",
                                quote(target.clue), plan.filler.range.low, plan.filler.range.high)};
            }
        }
        plan.targets = series_of(puzzle.targets);
        const auto hosts = find_enclosing_targets(plan.targets, Matcher(plan.targets));
        const bool nests =
            std::ranges::any_of(hosts, [](const auto& each) { return each.has_value(); });
        auto board = lay_out(plan, Random(std::to_string(random.next())), brief_effort);
        if (nests || !board) {
            continue;
        }
        puzzle.board = std::move(*board);
        puzzle.spread_secret();
        const Target* culprit = StrayRemover(puzzle, plan.filler, random, budget).run();
        if (culprit == nullptr) {
            respell(puzzle);
            return std::nullopt;
        }
        failed = {culprit->at, fmt::format("no board was found on which {} has only one answer: "
                                           "make it longer or rarer, or change the board's size",
                                           quote(culprit->clue))};
    }
    return failed;
}

Plan plan_for_riddles(const SearchPuzzle& puzzle, Mask mask, Range cells) {
    return {.mask = std::move(mask),
            .directions = puzzle.twists.directions,
            .filler = {.range = cells},
            .secret = puzzle.secret ? puzzle.secret->series : Series{},
            .spreads_secret = true};
}

} // namespace

bool generate_riddles(SearchPuzzle& puzzle, const Recipe& recipe, Diagnostics& diagnostics) {
    // With no size given, about three cells for each that a target or the secret needs.
    int side = recipe.preset.side + (recipe.shape == Shape::rectangle ? 0 : 2);
    int needed = puzzle.secret ? count_of(puzzle.secret->series) : 0;
    Range cells{0, 9};
    for (const Target& target : puzzle.targets) {
        const int length = target.riddle ? target.riddle->shortest : count_of(target.series);
        side = std::max(side, length);
        needed += length;
        for (const Symbol cell : target.series) {
            cells = {std::min(cells.low, cell), std::max(cells.high, cell)};
        }
    }
    while (side * side < 2 * needed) {
        ++side;
    }
    const Mask mask = recipe.drawn_mask
                          ? *recipe.drawn_mask
                          : mask_of(recipe.shape, recipe.size.value_or(Size{side, side}));
    Random random("riddles " + recipe.seed);
    if (puzzle.targets.empty()) {
        puzzle.targets = invent_riddles(recipe, mask.size(), random);
        if (count_of(puzzle.targets) < recipe.target_count.value_or(1)) {
            diagnostics.error(recipe.at,
                              "there are {} to invent for this board: ask for fewer or for a "
                              "larger board, or list your own under 'find:'",
                              plural(count_of(puzzle.targets), "riddle"));
            return false;
        }
    }
    if (!is_small_enough_for("riddles", mask.size(), puzzle.targets, diagnostics)) {
        return false;
    }
    Plan plan = plan_for_riddles(puzzle, mask, recipe.cells.value_or(cells));
    plan.overlap = recipe.overlap;
    plan.decoys = recipe.decoys;
    const auto failed = hide_riddles(puzzle, std::move(plan), random);
    if (failed) {
        diagnostics.error(failed->at, "{}", failed->cause);
    }
    return !failed;
}

std::shared_ptr<const Puzzle> twin_with_riddles(const SearchPuzzle& model, std::string_view seed) {
    auto twin = std::make_shared<SearchPuzzle>(model);
    twin->secret.reset();
    Range cells{0, 9};
    for (const auto& symbol : model.board) {
        cells = {std::min(cells.low, symbol.value_or(0)), std::max(cells.high, symbol.value_or(0))};
    }
    const Plan plan = plan_for_riddles(*twin, mask_of(model.board), cells);
    return hide_riddles(*twin, plan, Random(seed)) ? nullptr : twin;
}

} // namespace wonderland
