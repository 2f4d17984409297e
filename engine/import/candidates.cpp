#include "engine/import/candidates.hpp"

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/stretches.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <map>

namespace wonderland {
namespace {

std::vector<Row> rows_in(std::span<const SourceLine> lines, const Stretch& stretch) {
    lines = lines.subspan(stretch.first, stretch.end - stretch.first);
    if (stretch.style != RowStyle::gapped) {
        return rows_of(lines);
    }
    std::vector<Row> rows;
    std::ranges::transform(lines.first(std::min(count_of(lines), limits::board_side + 1)),
                           std::back_inserter(rows), unspaced_row);
    return rows;
}

Candidate candidate_of(const Stretch& stretch, std::vector<Row> rows) {
    Candidate candidate{.first = stretch.first,
                        .end = stretch.end,
                        .separated = stretch.style == RowStyle::separated,
                        .cut_above = stretch.cut_above,
                        .cut_below = stretch.cut_below,
                        .cuts_one_line = stretch.cuts_one_line};
    candidate.table = make_table(std::move(rows), candidate.remarks);
    return candidate;
}

/// Whether most of the rows are of one length, as they are in a grid with a slip in it.
bool is_nearly_even(const CellTable& table) {
    std::map<std::size_t, std::size_t> rows_by_length;
    std::size_t most = 0;
    for (const auto& row : table.rows) {
        most = std::max(most, ++rows_by_length[row.size()]);
    }
    return 2 * most > table.rows.size();
}

/// The pieces of a row that stand outside the grid, as a line of their own.
SourceLine line_of(std::span<const Field> pieces, bool delimited) {
    Snippet text{"", pieces.front().snippet.at};
    int end = pieces.front().slot;
    for (const Field& piece : pieces) {
        const bool is_next_column = delimited || piece.slot - end > 1;
        if (!text.text.empty()) {
            text.text += is_next_column ? '\t' : ' ';
        }
        text.text += piece.snippet.text;
        end = piece.slot + count_of(piece.snippet.text);
    }
    return split_fields(text);
}

bool is_long(const Field& cell) {
    return !is_one_character(cell.snippet.text);
}

/// The grid of single characters that is left when a list to its right or left is taken away.
std::optional<Candidate> with_list_beside(const Stretch& stretch, std::vector<Row> rows,
                                          bool right) {

    int edge = right ? std::numeric_limits<int>::max() : -1;
    for (const Row& row : rows) {
        for (const Field& cell : row.cells) {
            if (is_long(cell)) {
                edge = right ? std::min(edge, cell.slot) : std::max(edge, cell.slot);
            }
        }
    }
    std::vector<SourceLine> beside;
    std::int64_t lead = 0; // Of words over single characters, in what is taken away.
    for (Row& row : rows) {
        const auto outside = std::ranges::stable_partition(row.cells, [&](const Field& cell) {
            return right ? cell.slot < edge : cell.slot > edge;
        });
        if (!outside.empty()) {
            lead += 2 * std::ranges::count_if(outside, is_long) - count_of(outside);
            beside.push_back(line_of(outside, row.delimited));
            row.cells.erase(outside.begin(), outside.end());
        }
        row.slots = 0;
    }
    // The list may be longer than the grid is tall.
    std::erase_if(rows, [](const Row& row) { return row.cells.empty(); });
    if (lead <= 0 || rows.size() < 2) {
        return std::nullopt;
    }
    Candidate candidate = candidate_of(stretch, std::move(rows));
    candidate.beside = std::move(beside);
    return candidate.table.size().cols > 1 ? std::optional(std::move(candidate)) : std::nullopt;
}

bool has_long_cell(const Row& row) {
    return std::ranges::any_of(row.cells, is_long);
}

void add_candidates(std::span<const SourceLine> lines, const Stretch& stretch,
                    std::vector<Candidate>& candidates) {
    std::vector<Row> rows = rows_in(lines, stretch);
    if (rows.size() < 2 && stretch.style != RowStyle::separated) {
        return;
    }
    const auto wide_rows = std::ranges::any_of(rows, has_long_cell) ? rows : std::vector<Row>{};
    Candidate candidate = candidate_of(stretch, std::move(rows));
    if (stretch.gap) {
        candidate.remarks.warn(lines[*stretch.gap].whole.at,
                               "the grid is read as going on below this blank line: remove the "
                               "line, or if the grid ends here, write 'find:' on it");
    }
    if (stretch.style == RowStyle::gapped
            ? !candidate.table.is_ragged()
            : is_nearly_even(candidate.table) ||
                  (candidate.separated && candidate.table.rows.size() == 2)) {
        candidates.push_back(std::move(candidate));
    }
    for (const bool right : {true, false}) {
        if (auto narrower = with_list_beside(stretch, wide_rows, right)) {
            candidates.push_back(std::move(*narrower));
        }
    }
}

} // namespace

std::vector<Candidate> find_candidates(std::span<const SourceLine> lines,
                                       std::optional<Size> size) {
    std::vector<Candidate> candidates;
    for (const Stretch& stretch : find_stretches(lines, size)) {
        add_candidates(lines, stretch, candidates);
    }
    return candidates;
}

Candidate declared_candidate(std::span<const SourceLine> lines, int first, int end) {
    const Stretch stretch{first, end, RowStyle::separated};
    const auto content = lines.subspan(first, end - first);
    // As in a level: a comma after its only number keeps a row from being read digit by digit.
    const bool is_one_column = std::ranges::all_of(content, [](const SourceLine& line) {
        return line.role != Role::content ||
               (line.fields.size() == 1 && line.delimiter == ',' && line.slots == 2);
    });
    if (!is_one_column) {
        return candidate_of(stretch, rows_of(content));
    }
    std::vector<Row> rows;
    for (const SourceLine& line : content) {
        if (line.role == Role::content) {
            rows.push_back(separated_row(line));
        }
    }
    return candidate_of(stretch, std::move(rows));
}

} // namespace wonderland
