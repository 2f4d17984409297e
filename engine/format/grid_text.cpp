#include "engine/format/grid_text.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"

#include <algorithm>
#include <map>

namespace wonderland {
namespace {

constexpr std::string_view separators = " \t,;|";

/// The most common length; of equals, the one that comes first.
int usual_length(const std::vector<std::vector<std::string_view>>& rows) {
    std::map<int, int> tally;
    for (const auto& row : rows) {
        ++tally[count_of(row)];
    }
    return count_of(
        *std::ranges::max_element(rows, {}, [&](const auto& row) { return tally[count_of(row)]; }));
}

} // namespace

std::vector<std::string_view> split_cells(std::string_view row) {
    if (row.find_first_of(separators) != std::string_view::npos) {
        return split(row, separators);
    }
    return row.starts_with('-') ? std::vector{row} : split_characters(row);
}

std::optional<Grid<std::string_view>> read_cells(const Entry& entry, Diagnostics& diagnostics) {
    std::vector<std::vector<std::string_view>> rows;
    for (const Snippet& line : entry.lines) {
        rows.push_back(split_cells(line.text));
        if (count_of(rows) > limits::board_side || count_of(rows.back()) > limits::board_side) {
            diagnostics.error(line.at, "a grid has at most {0} rows of {0} cells",
                              limits::board_side);
            return std::nullopt;
        }
    }
    const int cols = rows.empty() ? 0 : usual_length(rows);
    if (cols == 0) {
        diagnostics.error(entry.at, "'{}' has no cells: write its rows on the lines below",
                          entry.key);
        return std::nullopt;
    }
    const int errors_before = diagnostics.error_count();
    for (int row = 0; row < count_of(rows); ++row) {
        const Snippet& line = entry.lines[row];
        if (const int length = count_of(rows[row]); length != cols) {
            const auto where = length > cols ? rows[row][cols]
                                             : std::string_view(line.text).substr(line.text.size());
            diagnostics.error(line.position_of(where),
                              "line {} has {} where the other rows have {}: {}", line.at.line,
                              plural(length, "cell"), cols,
                              length > cols ? "remove the extra" : "add what is missing");
        }
    }
    if (diagnostics.error_count() > errors_before) {
        return std::nullopt;
    }
    return Grid<std::string_view>::from_rows(rows);
}

GridSource source_of(const Entry& entry) {
    const auto positions_on = [](const Snippet& line) {
        return map_to_vector(split_cells(line.text),
                             [&](std::string_view cell) { return line.position_of(cell); });
    };
    return {entry.at, Grid<Position>::from_rows(map_to_vector(entry.lines, positions_on))};
}

std::vector<std::string> write_cells(const Grid<std::string>& cells) {
    const auto width_of = [](const std::string& text) { return count_of(split_characters(text)); };
    int width = 1;
    for (const std::string& text : cells) {
        width = text.size() > 1 ? std::max(width, width_of(text)) : width;
    }
    std::vector<std::string> lines(cells.rows());
    for (const Cell cell : cells.cells()) {
        const int padding = width > 1 ? width - width_of(cells[cell]) : 0;
        lines[cell.row].append(padding + (cell.col > 0 ? 1 : 0), ' ').append(cells[cell]);
        if (cells.cols() == 1 && width > 1) {
            lines[cell.row] += ','; // With no separator, 26 would be read as two cells.
        }
    }
    return lines;
}

} // namespace wonderland
