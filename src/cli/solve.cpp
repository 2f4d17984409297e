#include "cli/commands.hpp"
#include "files/level_file.hpp"

#include <ostream>

namespace wonderland {

Exit run(const SolveCommand& command, const Console& console) {
    const LevelFile file = load_level(command.file, Strictness::well_formed);
    console.err << file.report();
    if (!file.level) {
        return Exit::failure;
    }
    const Puzzle& puzzle = *file.level->puzzle;
    if (command.json) {
        if (const auto written = puzzle.write_solution_json(console.out); !written) {
            return console.fail(written.error());
        }
        console.out << '\n';
    } else {
        console.out << file.level->title << "\n\n" << puzzle.solution_text(console.colors);
    }
    return Exit::success;
}

} // namespace wonderland
