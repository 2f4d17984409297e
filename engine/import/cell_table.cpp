#include "engine/import/cell_table.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>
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
            kept.push_back({{}, row.delimited, row.slots});
            for (int col = 0; col < count_of(row.cells); ++col) {
                if (!is_picked(col, count_of(row.cells))) {
                    kept.back().cells.push_back(row.cells[col]);
                } else if (row.cells.size() < 3 ||
                           !strip(row.cells[col].snippet.text, marks).empty()) {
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
    const auto bare = [&](int index) {
        return ascii_lower(strip(labels[index].snippet.text, U":.)"));
    };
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
            const Tally counts = tally(row.cells[col].snippet.text);
            lead += counts.letters - counts.digits;
        }
    }
    const Snippet& first = labels.front().snippet;
    const bool is_foreign =
        tally(first.text).others > 0 || (tally(first.text).letters > 0) != (lead > 0);
    if (!is_foreign && count_of(labels) >= seldom_by_chance) {
        diagnostics.warn(first.at,
                         "the first {} counts from {} to {} and is read as cells: if it is labels, "
                         "remove it",
                         what, first.text, labels.back().snippet.text);
    }
    return is_foreign;
}

void drop_labels(std::vector<Row>& rows, Diagnostics& diagnostics) {
    for (Row& row : rows) {
        if (row.cells.size() > 2 && ascii_lower(row.cells[0].snippet.text) == "row") {
            row.cells.erase(row.cells.begin());
        }
    }
    std::span<const Field> header = rows.front().cells;
    if (!header.empty() && header[0].snippet.text != hole &&
        tally(header[0].snippet.text).others > 0 && !is_count(header)) {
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

/// The evenly spaced columns that all cells stand in.
struct Columns {
    bool by_right_edge = false;
    int origin = std::numeric_limits<int>::max();
    int pitch = 0;
    int count = 0;

    [[nodiscard]] int place_of(const Field& cell) const {
        return cell.slot + (by_right_edge ? display_width(cell.snippet.text) : 0);
    }
    [[nodiscard]] int index_of(const Field& cell) const {
        return (place_of(cell) - origin) / pitch;
    }
};

std::optional<Columns> find_columns(std::span<const Row> rows, bool by_right_edge) {
    Columns columns{.by_right_edge = by_right_edge};
    int last = 0;
    for (const Row& row : rows) {
        if (row.cells.empty() || row.delimited != rows.front().delimited) {
            return std::nullopt;
        }
        columns.origin = std::min(columns.origin, columns.place_of(row.cells.front()));
        last = std::max(last, columns.place_of(row.cells.back()));
    }
    int closest = std::numeric_limits<int>::max();
    for (const Row& row : rows) {
        for (int col = 0; col < count_of(row.cells); ++col) {
            const int place = columns.place_of(row.cells[col]);
            columns.pitch = std::gcd(columns.pitch, place - columns.origin);
            if (col > 0) {
                closest = std::min(closest, place - columns.place_of(row.cells[col - 1]));
            }
        }
    }
    if (columns.pitch != closest || closest <= 0) {
        return std::nullopt;
    }
    columns.count = (last - columns.origin) / columns.pitch + 1;
    return columns.count <= limits::board_side ? std::optional(columns) : std::nullopt;
}

/// Whether the gaps are a shape's holes rather than careless spacing or a missing cell.
bool is_shaped(std::span<const Row> rows, const Columns& columns) {
    std::set<int> starts;
    std::set<int> lengths;
    int gapped = 0;
    int indented = 0;
    for (const Row& row : rows) {
        const int start = columns.index_of(row.cells.front());
        starts.insert(start);
        lengths.insert(count_of(row.cells));
        gapped += columns.index_of(row.cells.back()) - start >= count_of(row.cells) ? 1 : 0;
        indented += start > 0 ? 1 : 0;
    }
    if (rows.front().delimited) {
        const bool is_padded = std::ranges::all_of(
            rows, [&](const Row& row) { return row.slots == rows.front().slots; });
        return is_padded || gapped > 0 || (indented > 0 && lengths.size() > 1);
    }
    if (lengths.size() == 1) {
        return starts.size() > 2;
    }
    const bool is_unspaced =
        columns.pitch == display_width(rows.front().cells.front().snippet.text);
    if (is_unspaced) {
        return gapped + indented > 1;
    }
    const bool is_staircase = lengths.size() > 3 && 2 * lengths.size() > rows.size();
    return gapped + indented > 0 || is_staircase;
}

void fill_holes(std::vector<Row>& rows, const Columns& columns) {
    for (Row& row : rows) {
        std::vector<Field> cells;
        Position at = row.cells.front().snippet.at;
        for (Field& cell : row.cells) {
            at = cell.snippet.at;
            cells.resize(columns.index_of(cell), {{"", at}});
            cells.push_back(std::move(cell));
        }
        cells.resize(columns.count, {{"", at}});
        row.cells = std::move(cells);
    }
}

bool is_of_kind(std::string_view cell, bool letters) {
    return cell == hole || (letters ? is_one_character(cell) && tally(cell).letters > 0
                                    : parse_integer(cell).has_value());
}

/// One snippet for the row, with the cells as far apart as they were. Holes that had no room of
/// their own push the rest along, so it is anchored where an error would point.
Snippet join_cells(std::span<const Snippet> cells, bool letters) {
    const bool is_unspaced =
        std::ranges::all_of(cells, is_one_character, &Snippet::text) && cells.size() > 1 &&
        cells.back().at.line == cells.front().at.line &&
        cells.back().at.column - cells.front().at.column < 2 * (count_of(cells) - 1);
    Snippet row{"", cells.empty() ? Position{} : cells.front().at};
    int length = 0;
    bool anchored = false;
    for (const Snippet& cell : cells) {
        if (length > 0 && !is_unspaced) {
            const int room =
                cell.at.line == row.at.line ? cell.at.column - row.at.column - length : 1;
            row.text.append(std::max(room, 1), ' ');
            length += std::max(room, 1);
        }
        if (!anchored && !is_of_kind(cell.text, letters)) {
            row.at = {cell.at.line, cell.at.column - length};
            anchored = true;
        }
        // A separator inside a cell would make two cells of it.
        for (const char c : cell.text) {
            row.text += std::string_view(" \t,;|").find(c) == std::string_view::npos ? c : '_';
        }
        length += count_code_points(cell.text);
    }
    if (cells.size() == 1 && length > 1) {
        row.text += ','; // With no separator, 26 would be two cells.
    }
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
    int lead = 0;
    bool is_wide = false;
    for (const auto& row : rows) {
        for (const Snippet& cell : row) {
            const Tally counts = tally(cell.text);
            lead += counts.letters - counts.digits;
            is_wide = is_wide || (cell.text.size() > 1 &&
                                  !Range{0, 9}.contains(parse_integer(cell.text).value_or(0)));
        }
    }
    if (lead > 0) {
        return Alphabet::letters;
    }
    return is_wide ? Alphabet::numbers : Alphabet::digits;
}

bool CellTable::repeats(const CellTable& puzzle) const {
    return std::ranges::equal(rows, puzzle.rows, [](const auto& row, const auto& original) {
        return std::ranges::equal(row, original, [](const Snippet& cell, const Snippet& other) {
            return cell.text == hole || ascii_lower(cell.text) == ascii_lower(other.text);
        });
    });
}

Entry CellTable::entry() const {
    const bool letters = alphabet() == Alphabet::letters;
    Entry grid{.key = "grid"};
    for (const auto& row : rows) {
        grid.lines.push_back(join_cells(row, letters));
    }
    grid.at = rows.empty() || rows[0].empty() ? Position{} : rows[0][0].at;
    return grid;
}

CellTable make_table(std::vector<Row> rows, Diagnostics& diagnostics) {
    drop_marks(rows);
    if (rows.size() > 1) {
        drop_labels(rows, diagnostics);
    }
    auto columns = find_columns(rows, false);
    if (!columns && !rows.empty() && !rows.front().delimited) {
        columns = find_columns(rows, true);
    }
    if (columns && count_of(rows) <= limits::board_side && is_shaped(rows, *columns)) {
        fill_holes(rows, *columns);
    }

    CellTable table;
    std::vector<Position> guessed_holes;
    for (Row& row : rows) {
        auto& cells = table.rows.emplace_back();
        for (Field& cell : row.cells) {
            Snippet& snippet = cells.emplace_back(std::move(cell.snippet));
            if (snippet.text != hole && (snippet.text.empty() || is_hole_mark(snippet.text))) {
                snippet.text = std::string(hole);
                guessed_holes.push_back(snippet.at);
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
