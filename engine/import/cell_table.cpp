#include "engine/import/cell_table.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <set>

namespace wonderland {
namespace {

constexpr std::string_view hole = ".";

/// Removes the columns that are all one mark: a border of stars or hashes, bullets before the rows,
/// or dashes between all the cells.
void drop_marks(std::vector<Row>& rows) {
    const auto drop = [&](std::u32string_view marks, auto is_picked) {
        std::vector<Row> kept;
        for (const Row& row : rows) {
            kept.push_back({{}, row.delimited, row.slots, row.unspaced});
            for (int col = 0; col < count_of(row.cells); ++col) {
                if (!is_picked(col, count_of(row.cells))) {
                    kept.back().cells.push_back(row.cells[col]);
                } else if (row.cells.size() < 3 || !strip(row.cells[col].text, marks).empty()) {
                    return;
                }
            }
        }
        rows = std::move(kept);
    };
    drop(U"*#-•>", [](int col, int) { return col == 0; });
    drop(U"*#", [](int col, int cols) { return col + 1 == cols; });
    drop(U"-/", [](int col, int) { return col % 2 == 1; });
}

/// Whether the cells count 1, 2, 3 or A, B, C. With only a digit's room, 0 comes after 9.
bool is_count(std::span<const Field> labels) {
    const auto bare = [&](int index) { return ascii_lower(strip(labels[index].text, U":.)")); };
    for (int index = 0; index < count_of(labels); ++index) {
        const auto number = parse_integer(bare(index));
        const int due = index + (bare(0) == "0" ? 0 : 1);
        if (bare(0) == "a" ? bare(index) != std::string(1, static_cast<char>('a' + index))
                           : number != due && number != due % 10) {
            return false;
        }
    }
    return labels.size() > 1;
}

std::vector<Field> first_column(std::span<const Row> rows) {
    std::vector<Field> column;
    for (const Row& row : rows) {
        if (row.cells.size() < 2) {
            return {};
        }
        column.push_back(row.cells.front());
    }
    return column;
}

/// Whether a count can't be cells: it is set apart by a mark, or is not of the kind of the cells
/// below and to the right. A long one that could be either gets a warning.
bool are_labels(std::span<const Field> labels, std::span<const Row> rows, std::string_view what,
                Diagnostics& diagnostics) {
    constexpr int seldom_by_chance = 5;
    if (!is_count(labels)) {
        return false;
    }
    int lead = 0;
    for (const Row& row : rows.subspan(1)) {
        for (int col = 1; col < count_of(row.cells); ++col) {
            const Tally counts = tally(row.cells[col].text);
            lead += counts.letters - counts.digits;
        }
    }
    const Snippet& first = labels.front();
    const bool is_foreign =
        tally(first.text).others > 0 || (tally(first.text).letters > 0) != (lead > 0);
    if (!is_foreign && count_of(labels) >= seldom_by_chance) {
        diagnostics.warn(first.at,
                         "the first {} counts from {} to {} and is read as cells: if it is labels, "
                         "remove it",
                         what, first.text, labels.back().text);
    }
    return is_foreign;
}

void drop_labels(std::vector<Row>& rows, Diagnostics& diagnostics) {
    for (Row& row : rows) {
        if (row.cells.size() > 2 && ascii_lower(row.cells[0].text) == "row") {
            row.cells.erase(row.cells.begin());
        }
    }
    std::span<const Field> header = rows.front().cells;
    if (!header.empty() && header[0].text != hole && tally(header[0].text).others > 0 &&
        !is_count(header)) {
        header = header.subspan(1); // A mark in the corner.
    }
    const auto below = std::span(rows).subspan(1);
    const bool meet_at_corner = is_count(header) && is_count(first_column(below)) &&
                                std::ranges::any_of(below, [&](const Row& row) {
                                    return row.cells.size() == header.size() + 1;
                                });
    if (meet_at_corner || are_labels(header, rows, "row", diagnostics)) {
        rows.erase(rows.begin());
    }
    if (meet_at_corner || are_labels(first_column(rows), rows, "column", diagnostics)) {
        for (Row& row : rows) {
            row.cells.erase(row.cells.begin());
        }
    }
}

/// The column of each cell, if they all stand in evenly spaced ones.
using Columns = std::vector<std::vector<int>>;

Columns find_columns(std::span<const Row> rows, bool by_right_edge) {
    Columns places;
    int origin = std::numeric_limits<int>::max();
    int pitch = origin; // The least step from a cell to the next.
    for (const Row& row : rows) {
        if (row.cells.empty() || row.delimited != rows.front().delimited) {
            return {};
        }
        auto& line = places.emplace_back();
        for (const Field& cell : row.cells) {
            const int place = cell.slot + (by_right_edge ? display_width(cell.text) : 0);
            pitch = line.empty() ? pitch : std::min(pitch, place - line.back());
            origin = std::min(origin, line.emplace_back(place));
        }
    }
    for (int& place : std::views::join(places)) {
        if (pitch <= 0 || (place - origin) % pitch != 0 ||
            (place - origin) / pitch >= limits::board_side) {
            return {};
        }
        place = (place - origin) / pitch;
    }
    return places;
}

/// Whether the gaps are a shape's holes rather than careless spacing or a missing cell.
bool is_shaped(std::span<const Row> rows, const Columns& columns) {
    std::set<int> starts;
    std::set<int> lengths;
    int gapped = 0;
    int indented = 0;
    for (const auto& row : columns) {
        starts.insert(row.front());
        lengths.insert(count_of(row));
        gapped += row.back() - row.front() >= count_of(row) ? 1 : 0;
        indented += row.front() > 0 ? 1 : 0;
    }
    if (rows.front().delimited) {
        const bool is_padded =
            std::ranges::count(rows, rows.front().slots, &Row::slots) == count_of(rows);
        return is_padded || gapped > 0 || (indented > 0 && lengths.size() > 1);
    }
    if (lengths.size() == 1 || rows.front().unspaced) {
        return lengths.size() == 1 ? starts.size() > 2 : gapped + indented > 1;
    }
    const bool is_staircase = lengths.size() > 3 && 2 * lengths.size() > rows.size();
    return gapped + indented > 0 || is_staircase;
}

/// One snippet for the row, with the cells as far apart as they were. Holes that had no room of
/// their own push the rest along, so it is anchored where an error would point.
Snippet join_cells(std::span<const Snippet> cells, bool letters) {
    Snippet row{"", cells.empty() ? Position{} : cells.front().at};
    const bool is_unspaced =
        cells.size() > 1 && std::ranges::all_of(cells, is_one_character, &Snippet::text) &&
        cells.back().at < Position{row.at.line, row.at.column + 2 * count_of(cells) - 2};
    int length = 0;
    bool anchored = false;
    for (const Snippet& cell : cells) {
        const int room = cell.at.line == row.at.line ? cell.at.column - row.at.column - length : 1;
        const int gap = length > 0 && !is_unspaced ? std::max(room, 1) : 0;
        const bool is_sound = cell.text == hole ||
                              (letters ? is_one_character(cell.text) && tally(cell.text).letters > 0
                                       : parse_integer(cell.text).has_value());
        if (!is_sound && !std::exchange(anchored, true)) {
            row.at = {cell.at.line, cell.at.column - length - gap};
        }
        // A separator inside a cell would make two cells of it.
        row.text.append(gap, ' ');
        std::ranges::replace_copy_if(
            cell.text, std::back_inserter(row.text),
            [](char c) { return std::string_view(" \t,;|").find(c) != std::string_view::npos; },
            '_');
        length += gap + count_code_points(cell.text);
    }
    row.text += cells.size() == 1 && length > 1 ? "," : ""; // With none, 26 would be two cells.
    return row;
}

} // namespace

Size CellTable::size() const {
    Size size{count_of(rows), 0};
    for (const auto& row : rows) {
        size.cols = std::max(size.cols, count_of(row));
    }
    return size;
}

bool CellTable::is_ragged() const {
    return std::ranges::any_of(rows, [&](const auto& row) { return row.size() != rows[0].size(); });
}

Alphabet CellTable::alphabet() const {
    Tally all;
    bool is_wide = false;
    for (const Snippet& cell : std::views::join(rows)) {
        const Tally counts = tally(cell.text);
        all.letters += counts.letters;
        all.digits += counts.digits;
        is_wide = is_wide || (cell.text.size() > 1 &&
                              !Range{0, 9}.contains(parse_integer(cell.text).value_or(0)));
    }
    const Alphabet numbers = is_wide ? Alphabet::numbers : Alphabet::digits;
    // Words may hold digits, but a stray letter or two among them are slips.
    return all.letters > std::min(all.digits, std::max(all.digits / 3, 2)) ? Alphabet::letters
                                                                           : numbers;
}

bool CellTable::repeats(const CellTable& puzzle) const {
    return std::ranges::equal(rows, puzzle.rows, [](const auto& row, const auto& original) {
        return std::ranges::equal(row, original, [](const Snippet& cell, const Snippet& other) {
            return cell.text == hole || ascii_lower(cell.text) == ascii_lower(other.text);
        });
    });
}

Entry CellTable::entry(Position at) const {
    const bool letters = alphabet() == Alphabet::letters;
    return {"grid", at,
            map_to_vector(rows, [&](const auto& row) { return join_cells(row, letters); })};
}

CellTable make_table(std::vector<Row> rows, Diagnostics& diagnostics) {
    drop_marks(rows);
    if (rows.size() > 1) {
        drop_labels(rows, diagnostics);
    }
    Columns columns = find_columns(rows, false);
    if (columns.empty() && !rows.empty() && !rows.front().delimited) {
        columns = find_columns(rows, true);
    }
    const bool has_holes =
        !columns.empty() && count_of(rows) <= limits::board_side && is_shaped(rows, columns);
    const int width = has_holes ? std::ranges::max(std::views::join(columns)) + 1 : 0;
    CellTable table;
    std::vector<Position> guessed_holes;
    for (int row = 0; row < count_of(rows); ++row) {
        auto& cells = table.rows.emplace_back();
        for (int col = 0; Field & cell : rows[row].cells) {
            cells.resize(has_holes ? columns[row][col++] : cells.size(), {"", cell.at});
            cells.push_back(cell);
        }
        cells.resize(std::max(width, count_of(cells)),
                     {"", cells.empty() ? Position{} : cells.back().at});
        for (Snippet& cell : cells) {
            if (cell.text != hole && (cell.text.empty() || is_hole_mark(cell.text))) {
                cell = {std::string(hole), cell.at};
                guessed_holes.push_back(cell.at);
            }
        }
    }
    if (!guessed_holes.empty() && guessed_holes.front().line == guessed_holes.back().line) {
        diagnostics.warn(guessed_holes.front(),
                         "only this row has a gap, which is read as a hole: fill it in if a cell "
                         "is missing, or write . for a hole");
    }
    return table;
}

} // namespace wonderland
