#include "engine/games/color_drop/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/color_drop/generator.hpp"
#include "engine/games/color_drop/state.hpp"
#include "engine/print/words.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {
namespace {

void check_solution(const DropPuzzle& puzzle, Diagnostics& diagnostics) {
    DropTask task = puzzle.task;
    for (int index = 0; index < count_of(puzzle.solution); ++index) {
        const Position at = puzzle.places.solution.at(index);
        if (task.is_won()) {
            diagnostics.error(at, "the level is won before this swap: end the solution there");
            return;
        }
        if (task.moves == 0) {
            diagnostics.error(at,
                              "the level allows only {}: raise 'moves', or shorten the solution",
                              plural(puzzle.task.moves, "move"));
            return;
        }
        if (!task.play(puzzle.solution[index])) {
            diagnostics.error(at, "this swap makes no run: count rows and columns from 1 at the "
                                  "top left, on the board as the swaps before it leave it");
            return;
        }
    }
    diagnostics.error(puzzle.places.solution.back(),
                      "the solution ends here with {}: add the swaps that win",
                      task.points ? plural(*task.points, "point") + " still to score"
                                  : plural(count_drop_tiles(task.board), "tile") + " left");
}

/// Says whether it reported anything.
bool report_stranded(const DropPuzzle& puzzle, Diagnostics& diagnostics) {
    const DropBoard& board = puzzle.task.board;
    bool reported = false;
    for (const char color : drop_colors) {
        if (const int count = count_drop_tiles(board, color); are_stranded_tiles(count)) {
            const auto first = static_cast<int>(std::ranges::find(board, color) - board.begin());
            diagnostics.error(puzzle.places.grid.of(board.size().cell_at(first)),
                              "the board can't be cleared with only {}: a run takes {}, so add "
                              "more or use another color",
                              plural(count, fmt::format("{} tile", drop_color_name(color))),
                              shortest_vertical_run);
            reported = true;
        }
    }
    return reported;
}

void report_lost(const DropPuzzle& puzzle, Diagnostics& diagnostics) {
    const DropTask& task = puzzle.task;
    if (!task.points && report_stranded(puzzle, diagnostics)) {
        return;
    }
    if (!has_drop_swap(task.board)) {
        diagnostics.error(puzzle.places.grid.at,
                          "no swap on this board makes a run: put two of a color one on the other, "
                          "with a third a step away");
    } else if (task.points) {
        diagnostics.error(
            puzzle.places.goal,
            "there is no way to {}: lower 'goal', raise 'moves', or try another board",
            puzzle.aim());
    } else if (task.moves < count_drop_tiles(task.board) / shortest_vertical_run) {
        diagnostics.error(puzzle.places.moves,
                          "there is no way to {}: raise 'moves', or change the grid", puzzle.aim());
    } else {
        diagnostics.error(puzzle.places.grid.at,
                          "there is no way to clear this board, in any number of moves: change the "
                          "grid, or set a score as its 'goal'");
    }
}

/// Each tile's letter, with `blank` for the others.
Grid<std::string> letters_of(const DropBoard& board, const std::string& blank) {
    return board.map([&](char tile) { return tile == drop_blank ? blank : std::string(1, tile); });
}

/// A swap of the winning line, with the board that it is made on.
struct Step {
    DropBoard board;
    DropSwap swap;
    DropCascade cascade;

    [[nodiscard]] std::string place() const {
        return fmt::format("{}, {}", cell_in_words(swap.from), name_of(*swap.direction()));
    }
    [[nodiscard]] JsonText json() const {
        return {{"row", swap.from.row},
                {"col", swap.from.col},
                {"direction", name_of(*swap.direction())},
                {"chain", cascade.chain()},
                {"points", cascade.points()}};
    }
};

std::vector<Step> steps_of(const DropPuzzle& puzzle) {
    std::vector<Step> steps;
    DropTask task = puzzle.task;
    for (const DropSwap swap : puzzle.verdict.swaps) {
        DropBoard board = task.board;
        steps.push_back({std::move(board), swap, task.play(swap).value()});
    }
    return steps;
}

/// The board, with the two cells of the swap in brackets.
std::string picture_of(const Step& step, Colors colors) {
    Grid<bool> swapped(step.board.size());
    swapped[step.swap.from] = swapped[step.swap.to] = true;
    return draw_grid(letters_of(step.board, "."), swapped, "1;7", colors);
}

} // namespace

std::vector<std::string> write_drop_board(const DropBoard& board) {
    return write_cells(letters_of(board, "."));
}

void DropPuzzle::prove() {
    verdict = task.is_won_by(solution) ? DropVerdict{DropVerdict::Kind::winnable, solution}
                                       : DropSolver(task.board.size()).solve(task);
}

void DropPuzzle::write(Writer& writer) const {
    if (clock) {
        writer.setting("goal", "endless");
        writer.setting("clock", format_short_time(*clock));
    } else {
        writer.setting("goal", task.points ? std::to_string(*task.points) : "clear");
        writer.setting("moves", std::to_string(task.moves));
    }
    if (count_drop_tiles(task.board) == 0) {
        writer.setting("size", fmt::format("{}x{}", task.board.rows(), task.board.cols()));
    } else {
        writer.block("grid", write_drop_board(task.board));
    }
    // Hints follow the solution, and without it a large level would read back unproved.
    if (!solution.empty()) {
        writer.block("solution", map_to_vector(solution, [](DropSwap swap) {
                         return fmt::format("{} {} {}", swap.from.row + 1, swap.from.col + 1,
                                            name_of(*swap.direction()));
                     }));
    }
}

void DropPuzzle::check(Diagnostics& diagnostics) const {
    if (clock) {
        return;
    }
    if (!solution.empty() && !task.is_won_by(solution)) {
        check_solution(*this, diagnostics);
    }
    if (verdict.kind == DropVerdict::Kind::lost) {
        report_lost(*this, diagnostics);
    } else if (verdict.kind == DropVerdict::Kind::unknown && solution.empty()) {
        diagnostics.error(places.grid.at,
                          "the solver reached its bound before it found a way to {}: list the "
                          "winning swaps under 'solution:', or make the level smaller",
                          aim());
    }
}

std::unique_ptr<GameState> DropPuzzle::start(std::string_view seed) const {
    return std::make_unique<DropState>(*this, seed);
}

std::shared_ptr<const Puzzle> DropPuzzle::reseeded(std::string_view seed) const {
    const Size size = task.board.size();
    if (clock || !can_deal_drop_board(size)) {
        return nullptr;
    }
    Random random(fmt::format("twin {}", seed));
    DropDeal deal = deal_drop_twin(task, random);
    auto twin = std::make_shared<DropPuzzle>();
    twin->task = std::move(deal.task);
    twin->solution = std::move(deal.solution);
    twin->prove();
    return twin;
}

Rating DropPuzzle::rating() const {
    // Before each swap of the winning line, the model's player weighs every swap on offer, once
    // for each move still to make. The costs are chosen to be plausible and were not measured.
    constexpr Millis to_take_in{4000};
    constexpr Millis per_swap{1500};
    constexpr Millis per_weighing{700};
    constexpr std::array<double, 3> ceilings{36, 95, 230};

    if (clock) {
        // The less the clock holds, the harder it is to keep it running.
        constexpr std::array<double, 3> seconds_short{10, 25, 35};
        const std::chrono::duration<double> shortfall = std::chrono::minutes{1} - *clock;
        return {*clock, grade(shortfall.count(), seconds_short)};
    }
    DropLookahead lookahead(task.board.size());
    DropTask rest = task;
    int weighings = 0;
    int to_make = count_of(verdict.swaps);
    for (const DropSwap swap : verdict.swaps) {
        weighings += count_of(lookahead.options(DropColumns::of(rest.board))) * to_make--;
        rest.play(swap);
    }
    return {to_take_in + per_swap * count_of(verdict.swaps) + per_weighing * weighings,
            grade(weighings, ceilings)};
}

std::string DropPuzzle::summary() const {
    if (clock) {
        return fmt::format("{}×{}, endless", task.board.rows(), task.board.cols());
    }
    return fmt::format("{} {} in {}", task.points ? "Score" : "Clear",
                       task.points.value_or(count_drop_tiles(task.board)),
                       plural(task.moves, "move"));
}

std::string DropPuzzle::aim() const {
    return fmt::format("{} in {}",
                       task.points ? fmt::format("score {}", *task.points) : "clear the board",
                       plural(task.moves, "move"));
}

Result<void> DropPuzzle::write_solution_json(std::ostream& out) const {
    constexpr std::array results{"solved", "unwinnable", "bound-reached"};
    JsonText solved{{"rows", task.board.rows()}, {"cols", task.board.cols()}};
    if (clock) {
        solved.add("goal", "endless");
        solved.add("result", "endless");
    } else {
        solved.add("goal", task.points ? JsonText(*task.points) : "clear");
        solved.add("moves", task.moves);
        solved.add("result", results.at(static_cast<std::size_t>(verdict.kind)));
    }
    solved.add("swaps", map_to_vector(steps_of(*this), &Step::json));
    return write_json(out, solved);
}

std::string DropPuzzle::solution_text(Colors colors) const {
    if (clock) {
        return "This level is endless, and its tiles are dealt afresh in each play.\n";
    }
    if (verdict.kind == DropVerdict::Kind::lost) {
        return fmt::format("There is no way to {}.\n", aim());
    }
    if (verdict.kind == DropVerdict::Kind::unknown) {
        return fmt::format("The solver reached its bound before it found a way to {}. There may "
                           "still be one.\n",
                           aim());
    }
    std::string text = fmt::format("To {}:\n", aim());
    int number = 0;
    for (const Step& step : steps_of(*this)) {
        const int chain = step.cascade.chain();
        text += fmt::format(
            "\nSwap {}: {}, for {} points{}\n{}", ++number, step.place(), step.cascade.points(),
            chain > 1 ? fmt::format(" in a chain of {}", chain) : "", picture_of(step, colors));
    }
    return text;
}

std::optional<Paper> DropPuzzle::on_paper(const PrintedWords& words) const {
    if (clock) {
        return std::nullopt;
    }
    Sheet sheet = ruled_sheet(letters_of(task.board, ""));
    words.respell_colors(sheet);
    Paper paper{sheet, sheet, "color-drop", "size: 5x3"};
    const std::string moves = words.count("moves", task.moves);
    paper.puzzle.note = task.points
                            ? words.say("color-drop-score", {std::to_string(*task.points), moves})
                            : words.say("color-drop-clear", {moves});
    paper.puzzle.note += " " + words.say("color-drop-note");
    if (task.points) {
        paper.puzzle.note +=
            " " + words.say("color-drop-points", {std::to_string(drop_tile_points)});
    }
    paper.puzzle.note += "\n" + words.say("color-drop-write");
    for (int move = 1; move <= task.moves; ++move) {
        paper.puzzle.items.push_back(
            {words.count("color-drop-move", move), SheetItem::Kind::to_answer});
    }

    paper.answer.note = words.say("color-drop-answer");
    for (const Step& step : steps_of(*this)) {
        if (paper.answer.capsules.empty()) {
            paper.answer.capsules.push_back({step.swap.from, *step.swap.direction(), 2});
        }
        paper.answer.items.push_back(
            {fmt::format("{}: {}, {}", paper.answer.items.size() + 1, words.place(step.swap.from),
                         words.say(name_of(*step.swap.direction())))});
    }
    if (paper.answer.items.empty()) {
        paper.answer.note =
            words.say(verdict.kind == DropVerdict::Kind::lost ? "no-solution" : "none-found");
    }
    return paper;
}

} // namespace wonderland
