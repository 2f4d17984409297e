#include "engine/base/text.hpp"
#include "engine/games/latin_square/solver.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace wonderland {
namespace {

using Kind = LatinView::Kind;

std::string listed(FillSet numbers) {
    return list_in_words(map_to_vector(numbers, [](int number) { return std::to_string(number); }));
}

std::string_view line_word(bool is_turned) {
    return is_turned ? "column" : "row";
}

void add_line(std::vector<Cell>& cells, int side, int line, bool is_turned) {
    for (int along = 0; along < side; ++along) {
        cells.push_back(is_turned ? Cell{along, line - 1} : Cell{line - 1, along});
    }
}

int blanks_in_line(const FillBoard& board, Cell cell, bool is_turned) {
    std::vector<Cell> line;
    add_line(line, board.rows(), (is_turned ? cell.col : cell.row) + 1, is_turned);
    return static_cast<int>(std::ranges::count(line, 0, [&](Cell each) { return board[each]; }));
}

/// The naked single in the fullest row or column, seen along that line.
std::optional<LatinPattern> plainest_single(const LatinCube& cube, Cell near) {
    std::optional<LatinPattern> plainest;
    std::pair<int, int> least;
    for (const Cell cell : fill_blanks(cube.board())) {
        for (const bool is_turned : {false, true}) {
            const std::pair effort{blanks_in_line(cube.board(), cell, is_turned),
                                   std::abs(cell.row - near.row) + std::abs(cell.col - near.col)};
            if (cube.options(cell).is_single() && (!plainest || effort < least)) {
                const Cell seen = is_turned ? transposed(cell) : cell;
                plainest = LatinPattern{{Kind::naked, is_turned},
                                        seen.row + 1,
                                        FillSet::of(seen.col + 1),
                                        cube.options(cell)};
                least = effort;
            }
        }
    }
    return plainest;
}

/// The options that must be gone for a pattern to hold.
std::vector<FillNote> premises_of(const LatinPattern& pattern, int side) {
    return pattern.notes(pattern.lines, FillSet::up_to(side) - pattern.places);
}

/// The entry that rules an option out, looking along its row first unless `is_turned`.
std::optional<Cell> entry_ruling_out(const FillBoard& board, FillNote note, bool is_turned) {
    std::vector<Cell> cells;
    for (const bool turned : {is_turned, !is_turned}) {
        add_line(cells, board.rows(), (turned ? note.cell.col : note.cell.row) + 1, turned);
    }
    const auto found = std::ranges::find(cells, note.value, [&](Cell cell) { return board[cell]; });
    return board[note.cell] == 0 && found != cells.end() ? std::optional(*found) : std::nullopt;
}

std::string reason_for_entry(const FillBoard& board, const LatinPattern& pattern, bool follows) {
    const auto [cell, value] = pattern.entry();
    const bool is_turned = pattern.view.is_turned;
    if (pattern.view.kind == Kind::hidden) {
        return follows ? fmt::format("That leaves one place for {} in {} {}: {} {}.", value,
                                     line_word(is_turned), pattern.slice, line_word(!is_turned),
                                     pattern.places.first())
                       : fmt::format("In {0} {1}, {2} fits only in {3} {4}: each other blank sees "
                                     "{2} in its {3}.",
                                     line_word(is_turned), pattern.slice, value,
                                     line_word(!is_turned), pattern.places.first());
    }
    if (follows) {
        return fmt::format("That leaves only {} for {}.", value, cell_in_words(cell));
    }
    if (blanks_in_line(board, cell, is_turned) == 1) {
        return fmt::format("Only {} is missing from {} {}, so it goes in the last blank.", value,
                           line_word(is_turned), pattern.slice);
    }
    return fmt::format("Between them, row {} and column {} hold {}. So where they cross is {}.",
                       cell.row + 1, cell.col + 1,
                       listed(FillSet::up_to(board.rows()) - pattern.places), value);
}

std::string reason_for_elimination(const LatinPattern& pattern) {
    const std::string_view along = line_word(pattern.view.is_turned);
    const std::string_view across = line_word(!pattern.view.is_turned);
    const std::string lines = listed(pattern.lines);
    const std::string places = listed(pattern.places);
    if (pattern.view.kind == Kind::naked) {
        return fmt::format("In {0} {1}, {2}s {3} can hold only {4}. They use those up, so cross "
                           "them out of the rest of the {0}.",
                           along, pattern.slice, across, lines, places);
    }
    if (pattern.view.kind == Kind::hidden) {
        return fmt::format("In {} {}, the numbers {} fit only in {}s {}. They fill those cells, so "
                           "cross out all else there.",
                           along, pattern.slice, lines, across, places);
    }
    return fmt::format(
        "In {0}s {1}, the {2} fits only in {3}s {4}. That uses up those {3}s' {2}s, so "
        "cross {2} out of their other cells.",
        along, lines, pattern.slice, across, places);
}

/// How a single works here, without what goes where.
std::string how_to_find(const FillBoard& board, const LatinPattern& pattern) {
    const std::string_view along = line_word(pattern.view.is_turned);
    if (pattern.view.kind == Kind::hidden) {
        return fmt::format("{} {} needs a {}, and only one of its blanks can still take it.", along,
                           pattern.slice, pattern.entry().value);
    }
    if (blanks_in_line(board, pattern.entry().cell, pattern.view.is_turned) == 1) {
        return fmt::format("{} {} has one blank left. Which number is missing?", along,
                           pattern.slice);
    }
    return fmt::format("one blank of {} {} sees every number but one, in its row and its column.",
                       along, pattern.slice);
}

FillStep pattern_step(const LatinCube& cube, const LatinPattern& pattern,
                      const FillLesson& earlier) {
    const FillBoard& board = cube.board();
    const bool is_turned = pattern.view.is_turned;
    const FillSet lines =
        pattern.view.kind == Kind::fish ? pattern.lines : FillSet::of(pattern.slice);
    FillStep step{.premises = premises_of(pattern, board.rows())};
    for (const int line : lines) {
        add_line(step.area, board.rows(), line, is_turned);
    }
    step.advice = {fmt::format("Look along {}{} {}.", line_word(is_turned),
                               lines.is_single() ? "" : "s", listed(lines)),
                   step.area};
    if (!pattern.lines.is_single()) {
        step.kept = filter_to_vector(pattern.notes(pattern.lines, pattern.places),
                                     [&](FillNote note) { return cube.allows(note); });
        step.struck = cube.ruled_out_by(pattern);
        step.evidence = map_to_vector(step.kept, &FillNote::cell);
        step.reason = reason_for_elimination(pattern);
        step.advice.how = ascii_lower(step.reason.substr(0, 1)) + step.reason.substr(1);
        return step;
    }
    const bool follows = fill_strikes_any(earlier, step.premises);
    step.entry = pattern.entry();
    step.reason = reason_for_entry(board, pattern, follows);
    step.advice.how = how_to_find(board, pattern);
    if (follows) {
        step.kept = {*step.entry};
    }
    if (pattern.view.kind == Kind::naked &&
        blanks_in_line(board, step.entry->cell, is_turned) > 1) {
        add_line(step.area, board.rows(), pattern.lines.first(), !is_turned);
    }
    for (const FillNote premise : step.premises) {
        if (const auto entry = entry_ruling_out(board, premise, is_turned)) {
            step.evidence.push_back(*entry);
        }
    }
    return step;
}

FillStep step_of(const LatinSolver& solver, const LatinFinding& finding,
                 const FillLesson& earlier) {
    FillStep step = finding.pattern ? pattern_step(solver.cube(), *finding.pattern, earlier)
                                    : latin_clue_step(solver, finding);
    step.rung = finding.rung;
    step.technique = step.advice.technique = latin_ladder[finding.rung].name;
    std::ranges::sort(step.evidence);
    step.evidence.erase(std::ranges::unique(step.evidence).begin(), step.evidence.end());
    step.advice.cells = step.evidence;
    return step;
}

} // namespace

FillLesson latin_lesson(const FillRivals& rivals, const FillBoard& board, Cell near) {
    LatinSolver solver(board, rivals.clues());
    if (const auto single = plainest_single(solver.cube(), near)) {
        return {step_of(solver, {LatinRung::naked_single, single}, {})};
    }
    FillLesson lesson;
    while (const auto finding = solver.find(LatinRung::swordfish)) {
        lesson.push_back(step_of(solver, *finding, lesson));
        if (lesson.back().entry) {
            return fill_pruned(std::move(lesson));
        }
        solver.apply(*finding);
    }
    return {};
}

} // namespace wonderland
