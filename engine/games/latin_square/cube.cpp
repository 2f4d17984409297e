#include "engine/games/latin_square/cube.hpp"

#include <algorithm>

namespace wonderland {

FillNote LatinView::note_at(int slice, int line, int place) const {
    FillNote note{{line - 1, place - 1}, slice};
    if (kind == Kind::naked) {
        note = {{slice - 1, line - 1}, place};
    } else if (kind == Kind::hidden) {
        note = {{slice - 1, place - 1}, line};
    }
    return {is_turned ? transposed(note.cell) : note.cell, note.value};
}

std::vector<FillNote> LatinPattern::notes(FillSet of_lines, FillSet in_places) const {
    std::vector<FillNote> all;
    for (const int line : of_lines) {
        for (const int place : in_places) {
            all.push_back(view.note_at(slice, line, place));
        }
    }
    return all;
}

LatinCube::LatinCube(const FillBoard& board) : board_(board) {
    Slice in_row{};
    Slice in_col{};
    for (const Cell cell : board.cells()) {
        in_row[cell.row].add(board[cell]);
        in_col[cell.col].add(board[cell]);
    }
    for (const Cell cell : fill_blanks(board)) {
        for (const int value : FillSet::up_to(board.rows()) - in_row[cell.row] - in_col[cell.col]) {
            toggle({cell, value});
        }
    }
}

void LatinCube::toggle(FillNote note) {
    const int row = note.cell.row + 1;
    const int col = note.cell.col + 1;
    places_[0][row][col].toggle(note.value);
    places_[1][col][row].toggle(note.value);
    places_[2][row][note.value].toggle(col);
    places_[3][col][note.value].toggle(row);
    places_[4][note.value][row].toggle(col);
    places_[5][note.value][col].toggle(row);
}

const LatinCube::Slice& LatinCube::slice_of(LatinView view, int slice) const {
    return places_[2 * static_cast<int>(view.kind) + (view.is_turned ? 1 : 0)][slice];
}

/// Adds lines from `spare` until the pattern has `size` of them.
std::optional<LatinPattern> LatinCube::grow(const LatinPattern& pattern, FillSet spare,
                                            int size) const {
    const Slice& slice = slice_of(pattern.view, pattern.slice);
    if (pattern.lines.size() == size) {
        for (const int other : FillSet::up_to(board_.rows()) - pattern.lines) {
            if (pattern.places.size() == size && !(slice[other] & pattern.places).empty()) {
                return pattern;
            }
        }
        return std::nullopt;
    }
    for (; !spare.empty(); ++spare) {
        LatinPattern larger = pattern;
        larger.lines.add(spare.first());
        larger.places = larger.places | slice[spare.first()];
        if (larger.places.size() <= size) {
            if (const auto found = grow(larger, spare.rest(), size)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

std::optional<LatinPattern> LatinCube::find_in(LatinView view, int size) const {
    for (int slice = 1; slice <= board_.rows(); ++slice) {
        const Slice& places = slice_of(view, slice);
        FillSet narrow;
        for (int line = 1; line <= board_.rows(); ++line) {
            if (size == 1 && places[line].is_single()) {
                return LatinPattern{view, slice, FillSet::of(line), places[line]};
            }
            if (size > 1 && Range{1, size}.contains(places[line].size())) {
                narrow.add(line);
            }
        }
        if (const auto found =
                narrow.rest().empty() ? std::nullopt : grow({view, slice}, narrow, size)) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<LatinPattern> LatinCube::find(LatinView::Kind kind, int size) const {
    const auto pattern = find_in({kind, false}, size);
    // A cell's options are the same along its column as along its row.
    return pattern || (kind == LatinView::Kind::naked && size == 1) ? pattern
                                                                    : find_in({kind, true}, size);
}

std::vector<FillNote> LatinCube::ruled_out_by(const LatinPattern& pattern) const {
    return filter_to_vector(
        pattern.notes(FillSet::up_to(board_.rows()) - pattern.lines, pattern.places),
        [&](FillNote note) { return allows(note); });
}

void LatinCube::apply(const LatinPattern& pattern) {
    if (!pattern.lines.is_single()) {
        for (const FillNote option : ruled_out_by(pattern)) {
            toggle(option);
        }
        return;
    }
    const auto [cell, value] = pattern.entry();
    board_[cell] = value;
    for (int along = 0; along < board_.rows(); ++along) {
        for (const FillNote note : {FillNote{cell, along + 1}, FillNote{{cell.row, along}, value},
                                    FillNote{{along, cell.col}, value}}) {
            if (allows(note)) {
                toggle(note);
            }
        }
    }
}

} // namespace wonderland
