#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/fifteen/problem_set.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int grid_side = FifteenPosition::size.rows;

Result<int> read_number(std::string_view text) {
    if (const auto number =
            text == "." ? 0 : parse_within(text, {0, FifteenPosition::size.area()})) {
        return *number;
    }
    return failure("{} is not a cell of Fifteen: write 1 to 9, or 0 for an empty one", quote(text));
}

/// Plays the numbers of the three rows from `top` in their order.
Result<FifteenPosition> position_at(const Grid<int>& numbers, int top) {
    const auto cells_with = [&](int number) {
        return filter_to_vector(CellsOf{FifteenPosition::size}, [&](Cell cell) {
            return numbers[{top + cell.row, cell.col}] == number;
        });
    };
    FifteenPosition position;
    const int filled = FifteenPosition::size.area() - count_of(cells_with(0));
    while (position.placed() < filled) {
        const int number = position.next_number();
        const std::vector<Cell> cells = cells_with(number);
        if (cells.size() != 1) {
            return failure("this grid has {} {}: its {} must be 1 to {}, each once",
                           cells.empty() ? "no" : "more than one", number, plural(filled, "number"),
                           filled);
        }
        if (position.is_over()) {
            return failure("the {} has already made 15 on this grid: move a number", number - 1);
        }
        position = position.after(cells.front());
    }
    return position;
}

std::vector<FifteenProblem> read_grids(const Entry& entry, std::optional<int> moves,
                                       Diagnostics& diagnostics) {
    constexpr Size largest{grid_side * FifteenProblemSet::most_problems, grid_side};
    std::vector<FifteenProblem> problems;
    const auto numbers = read_grid<int>(entry, largest, diagnostics, read_number);
    if (!numbers) {
        return problems;
    }
    if (numbers->cols() != grid_side || numbers->rows() % grid_side != 0) {
        diagnostics.error(
            entry.at, "these are {} of {}: write 3 rows of 3 for each puzzle, one below another",
            plural(numbers->rows(), "row"), numbers->cols());
        return problems;
    }
    for (int top = 0; top < numbers->rows(); top += grid_side) {
        const auto problem = position_at(*numbers, top).and_then(FifteenProblem::of);
        if (!problem) {
            diagnostics.error(entry.lines[top].at, "{}", problem.error());
        } else if (moves && problem->moves != *moves) {
            diagnostics.error(entry.lines[top].at,
                              "this grid is a win in {}, not in {}: change or remove 'win-in'",
                              problem->moves, *moves);
        } else {
            problems.push_back(*problem);
        }
    }
    return problems;
}

/// Those that a dealt puzzle may need, of the difficulty that is nearest to the one asked for.
std::vector<FifteenTechnique> read_techniques(Settings& settings, std::optional<int> moves) {
    using enum FifteenTechnique;
    std::vector techniques{open_line, block, double_threat, poisoned_block, squeeze, long_trap};
    constexpr std::array<std::string_view, 6> keys{"open-line",      "block",   "double-threat",
                                                   "poisoned-block", "squeeze", "long-trap"};
    if (const auto named = settings.choice("technique", keys)) {
        techniques = {techniques[*named]};
    }
    std::erase_if(techniques, [&](FifteenTechnique technique) {
        const int needed = 1 + (technique > open_line ? 1 : 0) + (technique == long_trap ? 1 : 0);
        return moves && needed != *moves;
    });
    if (techniques.empty()) {
        settings.error("win-in", "that technique doesn't win in {}: remove 'win-in'", *moves);
        return techniques;
    }
    const auto asked = settings.choice("difficulty", difficulty_names);
    const auto wanted = asked ? static_cast<Difficulty>(*asked) : Difficulty::medium;
    const Difficulty nearest =
        std::clamp(wanted, difficulty_of(techniques.front()), difficulty_of(techniques.back()));
    if (asked && nearest != wanted) {
        settings.warn("difficulty", "no {} puzzle has these settings, so these are {}",
                      name_of(wanted), name_of(nearest));
    }
    std::erase_if(techniques,
                  [&](FifteenTechnique each) { return difficulty_of(each) != nearest; });
    return techniques;
}

/// The techniques get equal shares, the easier first and with any that is left over.
std::vector<FifteenProblem> deal_problems(Settings& settings, std::optional<int> moves) {
    constexpr int usual_count = 5;
    constexpr Range allowed{1, FifteenProblemSet::most_problems};
    const int targets = settings.integer("targets", allowed).value_or(usual_count);
    const int count = settings.integer("puzzles", allowed).value_or(targets);
    const auto techniques = read_techniques(settings, moves);
    Random random(settings.text("seed").value_or(""));
    std::vector<FifteenProblem> problems;
    for (int index = 0; index < count && !techniques.empty(); ++index) {
        const FifteenTechnique technique = techniques[index * count_of(techniques) / count];
        problems.push_back(FifteenProblem::deal(technique, std::nullopt, problems, random));
    }
    return problems;
}

} // namespace

bool asks_for_fifteen_problems(Settings& settings) {
    const auto keys = {"grid", "win-in", "puzzles", "technique"};
    return std::ranges::count_if(
               keys, [&](const char* key) { return settings.block(key) != nullptr; }) > 0;
}

std::shared_ptr<const Puzzle> read_fifteen_problems(Settings& settings) {
    const auto moves = settings.integer("win-in", {1, 3});
    auto set = std::make_shared<FifteenProblemSet>();
    if (const Entry* grid = settings.block("grid")) {
        set->problems = read_grids(*grid, moves, settings.diagnostics());
        settings.warn_unused({"puzzles", "technique", "difficulty"},
                             "here, since 'grid' is given: remove it");
    } else {
        set->problems = deal_problems(settings, moves);
    }
    return settings.diagnostics().has_errors() ? nullptr : set;
}

} // namespace wonderland
