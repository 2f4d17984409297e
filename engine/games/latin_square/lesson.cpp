
#include "engine/base/text.hpp"
#include "engine/games/latin_square/cube.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <utility>

namespace wonderland {
namespace {

using Kind = LatinView::Kind;

/// A finding, with the options that made it and those that it ruled out.
struct Deduction {
    LatinFinding finding;
    std::vector<FillNote> kept;
    std::vector<FillNote> struck;
};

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

/// Findings up to the first that makes an entry. Empty if none does.
std::vector<Deduction> chain_to_entry(const FillBoard& board, Cell near) {
    LatinCube cube(board);
    if (const auto single = plainest_single(cube, near)) {
        return {{{latin_techniques.data(), *single}}};
    }
    std::vector<Deduction> chain;
    while (const auto finding = cube.find(Difficulty::wacky)) {
        const LatinPattern& pattern = finding->pattern;
        Deduction& deduction = chain.emplace_back(Deduction{*finding});
        if (pattern.lines.is_single()) {
            return chain;
        }
        deduction.kept = filter_to_vector(pattern.notes(pattern.lines, pattern.places),
                                          [&](FillNote note) { return cube.allows(note); });
        deduction.struck = cube.ruled_out_by(pattern);
        cube.apply(pattern);
    }
    return {};
}

/// Drops each deduction that no later one rests on.
void prune(std::vector<Deduction>& chain, int side) {
    std::vector<FillNote> needed;
    for (int index = count_of(chain) - 1; index >= 0; --index) {
        const Deduction& deduction = chain[index];
        if (needed.empty() ||
            std::ranges::find_first_of(deduction.struck, needed) != deduction.struck.end()) {
            std::ranges::copy(premises_of(deduction.finding.pattern, side),
                              std::back_inserter(needed));
        } else {
            chain.erase(chain.begin() + index);
        }
    }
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

FillStep step_of(const FillBoard& board, const Deduction& deduction, bool follows) {
    const LatinPattern& pattern = deduction.finding.pattern;
    const bool is_turned = pattern.view.is_turned;
    FillStep step{.technique = deduction.finding.technique->name, .kept = deduction.kept};
    for (const int line :
         pattern.view.kind == Kind::fish ? pattern.lines : FillSet::of(pattern.slice)) {
        add_line(step.area, board.rows(), line, is_turned);
    }
    if (!pattern.lines.is_single()) {
        step.reason = reason_for_elimination(pattern);
        step.evidence = map_to_vector(deduction.kept, &FillNote::cell);
        return step;
    }
    step.entry = pattern.entry();
    step.reason = reason_for_entry(board, pattern, follows);
    if (follows) {
        step.kept = {*step.entry};
    }
    if (pattern.view.kind == Kind::naked &&
        blanks_in_line(board, step.entry->cell, is_turned) > 1) {
        add_line(step.area, board.rows(), pattern.lines.first(), !is_turned);
    }
    for (const FillNote premise : premises_of(pattern, board.rows())) {
        if (const auto entry = entry_ruling_out(board, premise, is_turned)) {
            step.evidence.push_back(*entry);
        }
    }
    return step;
}

} // namespace

FillLesson latin_lesson(const FillBoard& board, Cell near) {
    std::vector<Deduction> chain = chain_to_entry(board, near);
    prune(chain, board.rows());
    FillLesson lesson;
    std::vector<FillNote> struck;
    for (const Deduction& deduction : chain) {
        lesson.push_back(step_of(board, deduction, !lesson.empty()));
        // What earlier steps ruled out stays on show only where this step rests on it.
        const auto premises = premises_of(deduction.finding.pattern, board.rows());
        std::vector<FillNote>& shown = lesson.back().struck = deduction.struck;
        std::ranges::copy_if(struck, std::back_inserter(shown),
                             [&](FillNote note) { return std::ranges::count(premises, note) > 0; });
        struck.insert(struck.end(), deduction.struck.begin(), deduction.struck.end());
    }
    return lesson;
}

} // namespace wonderland
