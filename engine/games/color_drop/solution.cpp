#include "engine/base/text.hpp"
#include "engine/games/color_drop/puzzle.hpp"

#include <array>
#include <utility>

namespace wonderland {
namespace {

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

std::optional<Paper> DropPuzzle::paper() const {
    if (clock) {
        return std::nullopt;
    }
    const Sheet sheet = ruled_sheet(letters_of(task.board, ""));
    Paper paper{sheet, sheet};
    paper.puzzle.note = fmt::format(
        "Try to {}. A move swaps two neighbors, or slides a letter into an empty cell beside it, "
        "and must stack three or more alike in a column. They vanish, and the rest fall.{}\nWrite "
        "each move's row, column and direction. Row 1 is at the top.",
        aim(),
        task.points ? fmt::format(" Each letter scores {}, twice that if it vanishes after a fall "
                                  "that a run caused, three times after the next, and so on.",
                                  drop_tile_points)
                    : "");
    for (int move = 1; move <= task.moves; ++move) {
        paper.puzzle.items.push_back({fmt::format("Move {}", move), SheetItem::Kind::to_answer});
    }

    paper.answer.note = "One way to win. Its first move is ringed.";
    for (const Step& step : steps_of(*this)) {
        if (paper.answer.capsules.empty()) {
            paper.answer.capsules.push_back({step.swap.from, *step.swap.direction(), 2});
        }
        paper.answer.items.push_back(
            {fmt::format("{}: {}", paper.answer.items.size() + 1, step.place())});
    }
    if (paper.answer.items.empty()) {
        paper.answer.note = solution_text(Colors::off);
    }
    return paper;
}

} // namespace wonderland
