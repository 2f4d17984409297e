#include "engine/base/text.hpp"
#include "engine/games/color_drop/puzzle.hpp"
#include "engine/games/wording.hpp"

#include <nlohmann/json.hpp>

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
    std::string text;
    for (const Cell cell : step.board.cells()) {
        const char tile = step.board[cell] == drop_blank ? '.' : step.board[cell];
        if (cell != step.swap.from && cell != step.swap.to) {
            text += fmt::format(" {} ", tile);
        } else {
            text += colors == Colors::on ? fmt::format("\x1b[1;7m[{}]\x1b[0m", tile)
                                         : fmt::format("[{}]", tile);
        }
        if (cell.col + 1 == step.board.cols()) {
            text.erase(text.find_last_not_of(' ') + 1);
            text += '\n';
        }
    }
    return text;
}

} // namespace

nlohmann::ordered_json DropPuzzle::solution_json() const {
    using Json = nlohmann::ordered_json;
    constexpr std::array results{"solved", "unwinnable", "bound-reached"};
    Json solved{{"rows", task.board.rows()}, {"cols", task.board.cols()}};
    if (clock) {
        solved["goal"] = "endless";
        solved["result"] = "endless";
    } else {
        solved["goal"] = task.points ? Json(*task.points) : Json("clear");
        solved["moves"] = task.moves;
        solved["result"] = results.at(static_cast<std::size_t>(verdict.kind));
    }
    solved["swaps"] = Json::array();
    for (const auto& [board, swap, cascade] : steps_of(*this)) {
        solved["swaps"].push_back({{"row", swap.from.row},
                                   {"col", swap.from.col},
                                   {"direction", name_of(*swap.direction())},
                                   {"chain", cascade.chain()},
                                   {"points", cascade.points()}});
    }
    return solved;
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
    Sheet sheet{.cells = Grid<std::optional<SheetCell>>(task.board.size()), .ruled = true};
    for (const Cell cell : task.board.cells()) {
        const char tile = task.board[cell];
        sheet.cells[cell] = SheetCell{tile == drop_blank ? "" : std::string(1, tile)};
    }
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
