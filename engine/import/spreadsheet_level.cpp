#include "engine/import/spreadsheet_level.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/import/source_line.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace wonderland {
namespace {

constexpr std::string_view delimiters = ",;\t";

bool has_key(const SourceLine& line, std::string_view key = {}) {
    Diagnostics ignored;
    const Document document = parse_document(line.whole.text, ignored);
    return !document.entries.empty() && (key.empty() || document.entries.front().key == key);
}

/// The lines after `grid:`, less the blank ones around them. An empty row of a spreadsheet is a row
/// of the grid, unless it is all that parts the grid from the next key.
std::span<const SourceLine> grid_rows(std::span<const SourceLine> lines) {
    const auto key =
        std::ranges::find_if(lines, [](const SourceLine& line) { return has_key(line, "grid"); });
    if (key == lines.end()) {
        return {};
    }
    auto first = key + 1;
    auto last =
        std::find_if(first, lines.end(), [](const SourceLine& line) { return has_key(line); });
    if (last != lines.end() && last != first && (last - 1)->fields.empty()) {
        --last;
    }
    const auto is_no_row = [](const SourceLine& line) {
        return line.delimiter == 0 && line.fields.empty();
    };
    for (; first != last && is_no_row(*first); ++first) {
    }
    for (; first != last && is_no_row(*(last - 1)); --last) {
    }
    return {first, last};
}

/// The rows with their empty cells filled in, or none if they are no table with any.
std::vector<std::string> filled_rows(std::span<const SourceLine> rows) {
    std::set<int> used;
    int fields = 0;
    for (const SourceLine& row : rows) {
        if (row.delimiter != rows.front().delimiter || row.slots != rows.front().slots ||
            delimiters.find(row.delimiter) == std::string_view::npos ||
            row.slots > limits::board_side) {
            return {};
        }
        for (const Field& field : row.fields) {
            used.insert(field.slot);
            ++fields;
        }
    }
    if (used.empty()) {
        return {};
    }
    // Columns of nothing are padding at the end. With tabs, they are spacing anywhere.
    const bool has_tabs = rows.front().delimiter == '\t';
    const int width = *used.rbegin() + 1;
    if (fields == count_of(rows) * (has_tabs ? count_of(used) : width)) {
        return {};
    }
    std::vector<std::string> filled;
    for (const SourceLine& row : rows) {
        std::vector<std::string> cells(width, ".");
        for (const Field& field : row.fields) {
            cells[field.slot] = field.snippet.text;
        }
        filled.push_back(join(cells, " "));
    }
    return filled;
}

} // namespace

std::optional<std::string> from_spreadsheet(std::string_view text) {
    if (text.find_first_of(delimiters) == std::string_view::npos) {
        return std::nullopt;
    }
    const auto texts = split_lines(text);
    std::vector<SourceLine> lines;
    bool is_padded = false;
    for (const std::string_view line : texts) {
        lines.push_back(split_fields({std::string(line), {count_of(lines) + 1, 1}}));
        is_padded =
            is_padded || (lines.back().whole.text != trim(line) && has_key(lines.back(), "game"));
    }
    const auto rows = grid_rows(lines);
    const auto filled = filled_rows(rows);
    if (!is_padded && filled.empty()) {
        return std::nullopt;
    }
    std::vector<std::string> mended(texts.begin(), texts.end());
    if (is_padded) {
        std::ranges::transform(lines, mended.begin(),
                               [](const SourceLine& line) { return line.whole.text; });
    }
    if (!filled.empty()) {
        std::ranges::copy(filled, mended.begin() + (rows.data() - lines.data()));
    }
    return join(mended, "\n");
}

} // namespace wonderland
