#include "engine/base/text.hpp"
#include "engine/games/four_colors/solver.hpp"
#include "engine/games/four_colors/waves.hpp"

#include <algorithm>
#include <cstdlib>

namespace wonderland {
namespace {

constexpr FillSet all_colors = FillSet::up_to(four_colors_count);

std::string colors_in_words(FillSet colors) {
    return list_in_words(map_to_vector(colors, four_colors_name));
}

FillStep step_on(int rung) {
    const std::string_view name = map_ladder[rung].name;
    return {.technique = name, .rung = rung, .advice = {.technique = name}};
}

/// On a map, the regions and all that touch them. On a grid, the row.
void advise_where(Advice& advice, const FillRivals& rivals, const std::vector<Cell>& seats) {
    if (!rivals.clues().is_map()) {
        advice.where = fmt::format("Look along row {}.", seats.front().row + 1);
        advice.area = filter_to_vector(CellsOf{rivals.size()},
                                       [&](Cell cell) { return cell.row == seats.front().row; });
        return;
    }
    advice.where = "Look at the marked part of the map. Which colors can its blanks still take?";
    advice.area = seats;
    for (const Cell seat : seats) {
        advice.area.insert(advice.area.end(), rivals.of(seat).begin(), rivals.of(seat).end());
    }
}

FillStep entry_step(const FillRivals& rivals, const MapSolver& solver, Cell seat) {
    const FillBoard& board = solver.board();
    const int color = solver.options(seat).first();
    const FillSet others = all_colors - FillSet::of(color);
    FillStep step = step_on(MapRung::three_neighbors);
    step.entry = FillNote{seat, color};
    fill_add_notes(step.premises, seat, others);
    for (const int seen : others) {
        const auto& touching = rivals.of(seat);
        const auto neighbor =
            std::ranges::find(touching, seen, [&](Cell other) { return board[other]; });
        if (neighbor != touching.end()) {
            step.evidence.push_back(*neighbor);
        }
    }
    const std::string blank =
        rivals.clues().is_map() ? "starred region" : "blank in " + cell_in_words(seat);
    if (count_of(step.evidence) < others.size()) {
        step.kept = {*step.entry};
        step.reason =
            fmt::format("That leaves only {} for the {}.", four_colors_name(color), blank);
    } else {
        step.reason = fmt::format("The {} touches {}, so it must be {}.", blank,
                                  colors_in_words(others), four_colors_name(color));
    }
    advise_where(step.advice, rivals, {seat});
    step.advice.how = "one blank touches all three of the marked colors, so it takes the fourth.";
    step.advice.cells = step.evidence;
    return step;
}

std::string how_chain_works(const MapFinding& finding) {
    const std::string colors = colors_in_words(finding.colors);
    switch (finding.rung) {
    case MapRung::touching_pair:
        return fmt::format("these two touch, and share {} between them. A region that touches both "
                           "can be neither.",
                           colors);
    case MapRung::two_color_chain:
        return fmt::format("these take {} by turns, so the ends differ. A region that touches both "
                           "ends can be neither.",
                           colors);
    default:
        return fmt::format("these {0} have two options each. If one end isn't {1}, the other must "
                           "be. So what touches both ends isn't {1}.",
                           finding.chain.size(), colors);
    }
}

FillStep chain_step(const FillRivals& rivals, const MapSolver& solver, const MapFinding& finding) {
    FillStep step = step_on(finding.rung);
    step.area = step.evidence = step.advice.cells = finding.chain;
    step.struck = finding.struck;
    for (const Cell seat : finding.chain) {
        fill_add_notes(step.kept, seat, solver.options(seat));
        fill_add_notes(step.premises, seat, all_colors - solver.options(seat));
    }
    step.reason = fmt::format("The two ends of the marked chain hold {} between them, so cross "
                              "that out of what touches both.",
                              colors_in_words(finding.colors));
    advise_where(step.advice, rivals, {finding.struck.front().cell});
    step.advice.area.insert(step.advice.area.end(), finding.chain.begin(), finding.chain.end());
    step.advice.how = how_chain_works(finding);
    return step;
}

} // namespace

FillLesson four_colors_lesson(const FillRivals& rivals, const FillBoard& board, Cell near) {
    MapSolver solver(rivals, board);
    FillLesson lesson;
    while (const auto finding = solver.find(MapRung::forcing_chain)) {
        if (finding->rung == MapRung::three_neighbors) {
            const auto forced = filter_to_vector(
                solver.blanks(), [&](Cell seat) { return solver.options(seat).is_single(); });
            lesson.push_back(
                entry_step(rivals, solver, std::ranges::min(forced, {}, [&](Cell seat) {
                               return std::abs(seat.row - near.row) + std::abs(seat.col - near.col);
                           })));
            return fill_pruned(std::move(lesson));
        }
        lesson.push_back(chain_step(rivals, solver, *finding));
        solver.apply(*finding);
    }
    return {};
}

} // namespace wonderland
