#include "engine/import/other_games.hpp"

#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/registry.hpp"
#include "engine/import/headings.hpp"
#include "engine/level/level.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

bool has_key(const SourceLine& line) {
    return !parse_document(line.text).entries.empty();
}

bool is_row(const SourceLine& line) {
    return line.delimiter != 0 || !line.text.empty();
}

/// The lines after `grid:`, less the blank ones around them. An empty row of a spreadsheet is a row
/// of the grid, unless it is all that parts the grid from the next key.
Lines grid_rows(Lines lines) {
    const auto key = std::ranges::find(
        lines, "grid:", [](const SourceLine& line) { return ascii_lower(line.text); });
    const auto first = key == lines.end() ? key : std::find_if(key + 1, lines.end(), is_row);
    auto end = std::find_if(first, lines.end(), has_key);
    end -= end != lines.end() && end != first && end[-1].text.empty() ? 1 : 0;
    return {first,
            std::find_if(std::reverse_iterator(end), std::reverse_iterator(first), is_row).base()};
}

/// Whether the first row is `4`, `4 4` or `4x4`, and true of the rows below it.
bool opens_with_size(Lines rows) {
    Size size;
    for (const SourceLine& row : rows.subspan(1)) {
        size.rows += is_row(row) ? 1 : 0;
        const bool has_columns = row.fields.size() > 1 && row.delimiter != '|';
        size.cols = std::max(size.cols, has_columns ? row.fields.back().slot + 1
                                                    : count_of(split_cells(row.text)));
    }
    const auto counts = counts_on(rows[0]);
    const Size stated = counts.empty() ? Size{} : Size{counts.front(), counts.back()};
    return (stated == size || stated == transposed(size)) && counts.size() < 3 && size.cols > 2;
}

/// Writes the rows into the text with their empty cells filled in, if they are a table with any.
void fill_rows(Lines rows, std::vector<std::string>& text) {
    std::set<int> used;
    int fields = 0;
    for (const SourceLine& row : rows) {
        if (row.delimiter != rows.front().delimiter || row.slots != rows.front().slots ||
            row.delimiter == '|' || row.slots > limits::board_side) {
            return;
        }
        std::ranges::transform(row.fields, std::inserter(used, used.end()), &Field::slot);
        fields += count_of(row.fields);
    }
    // Columns of nothing are padding at the end. With tabs, they are spacing anywhere.
    const int width = used.empty() ? 0 : *used.rbegin() + 1;
    if (used.empty() || rows.front().delimiter == '\0' ||
        fields == count_of(rows) * (rows.front().delimiter == '\t' ? count_of(used) : width)) {
        return;
    }
    for (const SourceLine& row : rows) {
        std::vector<std::string> cells(width, ".");
        for (const Field& field : row.fields) {
            cells[field.slot] = field.text;
        }
        text[row.at.line - 1] = join(cells, " ");
    }
}

} // namespace

bool is_other_game(const Game* game) {
    return game != nullptr && game != &numbers_search && game != &word_search_game;
}

std::optional<Document> mend_other_game(std::string_view text, Diagnostics& diagnostics) {
    const auto records = split_records(text);
    const auto game = std::ranges::find_if(records, [](const Snippet& record) {
        return ascii_lower(strip(record.text.substr(0, record.text.find(':')), U"\",;")) == "game";
    });
    if (game == records.end() || !is_other_game(guess_game(split_fields(*game).text))) {
        return std::nullopt;
    }
    const auto lines = map_to_vector(records, split_fields);
    const auto written = split_lines(text);
    std::vector<std::string> mended(written.begin(), written.end());
    if (lines[game - records.begin()].text != trim(game->text)) {
        mended.assign(written.size(), "");
        for (const SourceLine& line : lines) {
            mended[line.at.line - 1] = line.text;
        }
    }
    auto rows = grid_rows(lines);
    if (!rows.empty() && opens_with_size(rows)) {
        mended[rows[0].at.line - 1].clear();
        rows = rows.subspan(1);
    }
    fill_rows(rows, mended);
    return std::ranges::equal(mended, written)
               ? std::nullopt
               : std::optional(parse_document(join(mended, "\n"), diagnostics));
}

} // namespace wonderland
