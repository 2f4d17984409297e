#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/fifteen/puzzle.hpp"

#include <string>
#include <vector>

namespace wonderland {
namespace {

struct PerfectGame {
    std::vector<FifteenAdvice> moves;
    FifteenPosition end;
};

PerfectGame perfect_game() {
    PerfectGame game;
    while (!game.end.is_over()) {
        game.moves.push_back(fifteen_advice(game.end));
        game.end = game.end.after(game.moves.back().cell);
    }
    return game;
}

std::string_view result_of(const FifteenPosition& position) {
    const auto winner = fifteen_forced_winner(position);
    return winner ? name_of(*winner) : "draw";
}

} // namespace

Result<void> FifteenPuzzle::write_solution_json(std::ostream& out) const {
    const FifteenPosition start;
    std::vector<JsonText> openings;
    for (const Cell cell : CellsOf{FifteenPosition::size}) {
        openings.push_back(
            {{"row", cell.row}, {"col", cell.col}, {"result", result_of(start.after(cell))}});
    }
    const PerfectGame game = perfect_game();
    const auto moves = map_to_vector(game.moves, [&](const FifteenAdvice& move) -> JsonText {
        return {{"number", game.end[move.cell]}, {"row", move.cell.row}, {"col", move.cell.col}};
    });
    return write_json(out,
                      {{"result", result_of(start)}, {"openings", openings}, {"moves", moves}});
}

std::string FifteenPuzzle::solution_text(Colors /*colors*/) const {
    const PerfectGame game = perfect_game();
    std::string text =
        fmt::format("With best play on both sides: {}. One such game:\n\n", result_of(game.end));
    Grid<std::string> grid(FifteenPosition::size, "0");
    for (const auto& [cell, reason, line] : game.moves) {
        const int number = game.end[cell];
        grid[cell] = std::to_string(number);
        text += fmt::format("{}: {} in {}{}\n", name_of(fifteen_owner_of(number)), number,
                            cell_in_words(cell),
                            reason == FifteenAdvice::Reason::block ? ", to block" : "");
    }
    return fmt::format("{}\n{}\n", text, join(write_cells(grid), "\n"));
}

} // namespace wonderland
