#include "engine/format/text_grid.hpp"

#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/format/limits.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// Nothing if it has no cells, or more than any game takes.
std::optional<TextGrid> text_grid_of(std::span<const Snippet> lines, std::string_view blank) {
    TextGrid grid;
    std::vector<std::vector<Snippet>> rows;
    int cols = 0;
    for (const Snippet& line : lines) {
        grid.lines.push_back(line.at);
        grid.is_one_line = lines.size() == 1 && line.text.find('/') != std::string::npos;
        for (const std::string_view row : split(line.text, grid.is_one_line ? "/" : "")) {
            rows.push_back(map_to_vector(split_cells(trim(row)),
                                         [&](std::string_view cell) { return line.slice(cell); }));
            cols = std::max(cols, count_of(rows.back()));
        }
    }
    if (cols == 0 || std::max(cols, count_of(rows)) > limits::screen_side) {
        return std::nullopt;
    }
    for (auto& row : rows) {
        row.resize(cols, {std::string(blank), {0, 0}});
    }
    const auto snippets = Grid<Snippet>::from_rows(rows);
    grid.cells = snippets.map([](const Snippet& cell) { return cell.text; });
    grid.places = snippets.map([](const Snippet& cell) { return cell.at; });
    return grid;
}

std::vector<std::string> lines_for(const TextGrid& grid, const TextCells& cells) {
    if (!grid.is_one_line) {
        return write_cells(cells);
    }
    const auto rows =
        map_to_vector(cells.to_rows(), [](const auto& row) { return join(row, " "); });
    return {join(rows, " / ")};
}

/// A text's lines, counted from 1, for changes that leave the others as they are.
class NumberedLines {
public:
    explicit NumberedLines(std::string_view text) {
        for (const std::string_view line : split_lines(text)) {
            lines_.push_back(std::string(line) + '\n');
        }
    }

    /// A key that shares the line stays.
    void replace(Position at, std::string_view value) {
        std::string& line = lines_[at.line - 1];
        const auto colon = line.find(':');
        const bool has_key = colon < static_cast<std::size_t>(at.column - 1);
        line = has_key ? fmt::format("{}: {}\n", line.substr(0, colon), value)
                       : fmt::format("{}{}", value, value.empty() ? "" : "\n");
    }
    void add_after(Position at, std::string_view value) {
        lines_[at.line - 1].append(value).push_back('\n');
    }
    void erase_if_blank(int number) {
        if (number > 0 && lines_[number - 1] == "\n") {
            lines_[number - 1].clear();
        }
    }
    [[nodiscard]] std::string text() const { return join(lines_, ""); }

private:
    std::vector<std::string> lines_;
};

} // namespace

std::vector<TextGrid> grids_in(std::string_view text, std::string_view key, std::string_view blank,
                               GridStack stack) {
    const Document document = parse_document(text);
    const Entry* entry = document.find(key);
    std::span<const Snippet> lines = entry != nullptr ? entry->lines : std::span<const Snippet>{};
    const auto is_whole = [](const Snippet& line) {
        return line.text.find('/') != std::string::npos;
    };
    const auto ends_before = [&](int index) {
        return index == stack.rows_each ||
               (stack.ends_at_gaps && (is_whole(lines[0]) || is_whole(lines[index]) ||
                                       lines[index].at.line > lines[index - 1].at.line + 1));
    };
    std::vector<TextGrid> grids;
    while (!lines.empty()) {
        int count = 1;
        while (count < count_of(lines) && !ends_before(count)) {
            ++count;
        }
        if (auto grid = text_grid_of(lines.first(count), blank)) {
            grids.push_back(std::move(*grid));
        }
        lines = lines.subspan(count);
    }
    return grids;
}

std::string with_cells(std::string_view text, const TextGrid& grid, const TextCells& cells) {
    const auto before = grid.cells.to_rows();
    const auto after = cells.to_rows();
    const auto written = lines_for(grid, cells);
    NumberedLines lines(text);
    for (int row = 0; row < count_of(grid.lines); ++row) {
        if (row >= count_of(written)) {
            lines.replace(grid.lines[row], "");
        } else if (grid.is_one_line ? before != after
                                    : before[row] != after[row] ||
                                          grid.places[{row, grid.cells.cols() - 1}].line == 0) {
            lines.replace(grid.lines[row], written[row]);
        }
    }
    for (std::size_t row = grid.lines.size(); row < written.size(); ++row) {
        lines.add_after(grid.lines.back(), written[row]);
    }
    return lines.text();
}

std::string with_grid_repeated(std::string_view text, const TextGrid& grid) {
    NumberedLines lines(text);
    lines.add_after(grid.lines.back(),
                    (grid.is_one_line ? "" : "\n") + join(lines_for(grid, grid.cells), "\n"));
    return lines.text();
}

std::string without_grid(std::string_view text, const TextGrid& grid) {
    NumberedLines lines(text);
    for (const Position at : grid.lines) {
        lines.replace(at, "");
    }
    if (!grid.is_one_line) {
        lines.erase_if_blank(grid.lines.front().line - 1);
    }
    return lines.text();
}

TextCells resized(const TextCells& cells, Size size, std::string_view blank, bool at_top) {
    const int shift = at_top ? cells.rows() - size.rows : 0;
    return make_grid(size, [&](Cell cell) {
        const Cell from{cell.row + shift, cell.col};
        return cells.contains(from) ? cells[from] : std::string(blank);
    });
}

} // namespace wonderland
