#include "engine/base/text.hpp"
#include "engine/games/latin_square/solver.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// The values that are struck, each once: "2 and 5".
std::string struck_values(const LatinFinding& finding) {
    FillSet values;
    for (const FillNote note : finding.struck) {
        values.add(note.value);
    }
    return list_in_words(map_to_vector(values, [](int value) { return std::to_string(value); }));
}

void explain_signs(FillStep& step, const LatinSolver& solver, const LatinFinding& finding) {
    const Cell cell = finding.cells[0];
    const Cell other = finding.cells[1];
    const bool is_greater = std::ranges::count(solver.clues().signs, FillSign{other, cell}) > 0;
    const std::string_view than = is_greater ? "greater" : "less";
    const bool is_along_row = cell.row == other.row;
    step.advice.where = fmt::format("Look at the signs in {} {}.", is_along_row ? "row" : "column",
                                    (is_along_row ? cell.row : cell.col) + 1);
    step.advice.area = filter_to_vector(solver.cube().board().cells(), [&](Cell each) {
        return is_along_row ? each.row == cell.row : each.col == cell.col;
    });
    std::string than_what = "two different numbers";
    step.advice.how = fmt::format("the middle cell is {} than both of its neighbors, and they "
                                  "differ. Leave room for two numbers.",
                                  than);
    if (finding.rung == LatinRung::sign_limit) {
        const std::vector<int> values = fill_members(solver.values(other));
        const int limit = is_greater ? values.front() : values.back();
        than_what = values.size() == 1 ? fmt::format("a {}", limit)
                                       : fmt::format("a cell that is at {} {}",
                                                     is_greater ? "least" : "most", limit);
        step.advice.how = fmt::format("{} is {} than {}. Which numbers does that rule out?",
                                      cell_in_words(cell), than, than_what);
    }
    step.reason = fmt::format("The blank in {} is {} than {}, so cross out {}.",
                              cell_in_words(cell), than, than_what, struck_values(finding));
}

void explain_cage(FillStep& step, const LatinSolver& solver, const LatinFinding& finding) {
    const FillCage& cage = *solver.clues().cage_of(finding.cells.front());
    const std::string name =
        fmt::format("the {} cage at {}", cage.label(), cell_in_words(cage.cells.front()));
    const std::string task = fmt::format(
        "{} to {}", cage.kind == FillCage::Kind::sum ? "add up" : "multiply", cage.total);
    step.advice.where = fmt::format("Look at {}.", name);
    step.advice.area = cage.cells;
    if (finding.rung == LatinRung::cage_claim) {
        step.advice.how =
            fmt::format("every way to {} here puts {} in the same line. Nothing else "
                        "in that line can be {}.",
                        task, struck_values(finding),
                        std::ranges::count(struck_values(finding), ' ') > 0 ? "those" : "that");
        step.reason = fmt::format("Every way to fill {} puts {} in the same line, so cross that "
                                  "out of the rest of the line.",
                                  name, struck_values(finding));
    } else if (finding.rung == LatinRung::last_in_cage) {
        step.advice.how = fmt::format("the cage has one blank, and its numbers must {}.", task);
        step.reason = fmt::format("The numbers in {} must {}, so cross {} out of its last blank.",
                                  name, task, struck_values(finding));
    } else {
        const LatinCageWays ways = solver.ways_to_fill(cage);
        step.advice.how = fmt::format("list the ways for these cells to {}, with no repeat in a "
                                      "line. Cross out what none of them uses.",
                                      task);
        step.reason = fmt::format("There {} {} to fill {}. Cross out what is never used.",
                                  ways.count == 1 ? "is" : "are", plural(ways.count, "way"), name);
    }
}

} // namespace

FillStep latin_clue_step(const LatinSolver& solver, const LatinFinding& finding) {
    const bool is_of_signs =
        finding.rung == LatinRung::sign_limit || finding.rung == LatinRung::double_sign;
    const LatinCube& cube = solver.cube();
    FillStep step{.area = finding.cells, .evidence = finding.cells, .struck = finding.struck};
    for (const Cell cell : finding.cells) {
        if (cube.board()[cell] != 0) {
            continue;
        }
        fill_add_notes(step.kept, cell, cube.options(cell));
        if (!is_of_signs || cell != finding.cells.front()) {
            fill_add_notes(step.premises, cell,
                           FillSet::up_to(cube.board().rows()) - cube.options(cell));
        }
    }
    std::erase_if(step.kept,
                  [&](FillNote note) { return std::ranges::count(step.struck, note) > 0; });
    if (is_of_signs) {
        explain_signs(step, solver, finding);
    } else {
        explain_cage(step, solver, finding);
    }
    return step;
}

} // namespace wonderland
