#include "cli/commands.hpp"
#include "files/level_file.hpp"

namespace wonderland {
namespace {

Exit run_solve(const Arguments& given, const Console& console) {
    const LevelFile file = load_level(given.text("FILE"), Strictness::well_formed);
    console.err << file.report();
    if (!file.level) {
        return Exit::failure;
    }
    const Puzzle& puzzle = *file.level->puzzle;
    if (given.flags.at("--json")) {
        if (const auto written = puzzle.write_solution_json(console.out); !written) {
            return console.fail(written.error());
        }
        console.out << '\n';
    } else {
        console.out << file.level->title << "\n\n" << puzzle.solution_text(console.colors);
    }
    return Exit::success;
}

} // namespace

Command solve_command() {
    return {
        "solve",
        "Show a level's solution",
        run_solve,
        {operand("FILE", "The level"), flag("--json", "Write JSON, with rows and columns from 0")}};
}

} // namespace wonderland
