#include "engine/import/propose.hpp"

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "engine/import/headings.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>
#include <set>

namespace wonderland {
namespace {

/// Everything under `grid:`, if a heading or a setting marks its end.
std::optional<Block> declared_block(Lines lines) {
    const auto key = std::ranges::find(lines, "grid", &SourceLine::key);
    if (key == lines.end()) {
        return std::nullopt;
    }
    const auto end = std::find_if(key + 1, lines.end(), [](const SourceLine& line) {
        const bool is_bare_heading =
            line.text.find(' ') != std::string::npos && usual_heading(line.text);
        return (!line.key.empty() && line.role != Role::content) ||
               line.role == Role::list_heading || line.role == Role::answer_heading ||
               is_bare_heading;
    });
    if (std::ranges::count(lines, Role::list_heading, &SourceLine::role) == 0 &&
        (end == lines.end() || end->role != Role::setting)) {
        return std::nullopt;
    }
    return Block{.first = static_cast<int>(key - lines.begin()) + 1,
                 .end = static_cast<int>(end - lines.begin()),
                 .style = RowStyle::separated,
                 .is_declared = true};
}

/// Finds blocks by the style and the width that each line would have as a row.
class BlockFinder {
public:
    explicit BlockFinder(Lines lines) : lines_(lines) {
        for (int index = 0; index < count_of(lines); ++index) {
            const RowStyle style = is_tip(lines, index) ? RowStyle::lone : style_of(lines[index]);
            styles_.push_back(style);
            widths_.push_back(style == RowStyle::none ? 0 : count_of(row_of(lines[index]).cells));
            for (const int side : counts_on(lines[index])) {
                if (stated_sides_.size() < most_sides) {
                    stated_sides_.insert(side);
                }
            }
        }
    }

    /// Each block costs a search of its grid, so only the largest few of each style are given.
    std::vector<Block> find() {
        constexpr int most_of_a_style = 8;
        std::vector<Block> runs;
        for (int first = 0; first < count_of(lines_);) {
            const Block run = run_from(first);
            if (run.style != RowStyle::none) {
                runs.push_back(run);
                add(run);
                add_even_parts(run);
            }
            first = run.end;
        }
        add_chains(runs);
        add_mixed_paragraphs();
        std::vector<Block> largest;
        std::map<RowStyle, int> taken;
        for (const auto& [cells, block] : by_cells_) {
            if (++taken[block.style] <= most_of_a_style) {
                largest.push_back(block);
            }
        }
        return largest;
    }

private:
    static constexpr std::size_t most_sides = 4;

    void add(Block block) {
        // What comes straight after our own `find:` is targets beyond doubt.
        if (block.first > 0 && lines_[block.first - 1].key == "find") {
            return;
        }
        const auto widths = widths_.begin();
        by_cells_.emplace(std::accumulate(widths + block.first, widths + block.end, 0), block);
        // Its first lines may give its size.
        const int top = block.first;
        while (block.first + 2 < block.end &&
               lines_[block.first].text.size() < lines_[block.end - 1].text.size() &&
               !counts_on(lines_[block.first]).empty()) {
            ++block.first;
        }
        if (block.first > top) {
            block.cut_above = true;
            add(block);
        }
    }

    [[nodiscard]] RowStyle style_at(int index) const {
        return index < count_of(lines_) ? styles_[index] : RowStyle::none;
    }

    /// Rules stand between the rows of a table, and below the labels of any grid.
    [[nodiscard]] bool goes_on_past_rule(const Block& run) const {
        const SourceLine& last = lines_[run.end - 1];
        const auto is_word = [](const Field& cell) { return cell.text.size() > 2; };
        return lines_[run.end].role == Role::rule &&
               (last.delimiter == '|' ||
                (run.style == RowStyle::separated && style_at(run.end + 1) == run.style &&
                 (run.end == run.first + 1 ? std::ranges::none_of(row_of(last).cells, is_word)
                                           : widths_[run.end + 1] == widths_[run.end - 1])));
    }

    /// The neighboring lines in one style.
    [[nodiscard]] Block run_from(int first) const {
        Block run{first, first + 1, styles_[first]};
        while (run.style != RowStyle::none && run.end < count_of(lines_)) {
            const int next = run.end + (goes_on_past_rule(run) ? 1 : 0);
            const RowStyle style = style_at(next);
            if (run.style == RowStyle::lone &&
                (style == RowStyle::separated || style == RowStyle::unspaced)) {
                run.style = style;
            }
            // A mistyped row between two good ones is still a row.
            const bool is_enclosed = style_at(next + 1) == run.style &&
                                     lines_[next].role == Role::content &&
                                     widths_[next + 1] == widths_[run.end - 1];
            const bool is_alike =
                (style == run.style || style == RowStyle::lone) &&
                (next == run.end || style == RowStyle::separated || lines_[next].delimiter == '|');
            if (!is_alike && !is_enclosed) {
                break;
            }
            run.end = next + 1;
        }
        run.first += has_title(run) ? 1 : 0;
        return run;
    }

    /// Whether the first of some unspaced lines is a title or a heading.
    [[nodiscard]] bool has_title(const Block& run) const {
        if (run.style != RowStyle::unspaced || run.end - run.first < 3) {
            return false;
        }
        constexpr int likely_slip = 2; // A row is seldom mistyped by more cells.
        const SourceLine& top = lines_[run.first];
        const SourceLine& second = lines_[run.first + 1];
        const Tally counts = tally(top.text);
        const Tally below = tally(second.text);
        const int difference =
            std::min(std::abs(widths_[run.first] - widths_[run.first + 1]),
                     std::abs(counts.letters + counts.digits - below.letters - below.digits));
        // Case alone is not enough: some grids show their answers in the other one.
        const bool is_capitalized = counts.small_letters + 1 == counts.letters &&
                                    tally(split_characters(top.text)[0]).small_letters == 0;
        const bool stands_out =
            (is_capitalized || below.letters == 0) && !look_alike(top.text, second.text) &&
            std::all_of(&second, lines_.data() + run.end,
                        [&](const SourceLine& line) { return look_alike(line.text, second.text); });
        return counts.letters > 1 &&
               (stands_out || (difference > likely_slip && top.indent == second.indent) ||
                (widths_[run.first] != widths_[run.first + 1] && usual_heading(top.text)));
    }

    /// Each stretch of one width within the run, and as much of it as a stated size calls for.
    void add_even_parts(const Block& run) {
        for (int first = run.first, end = first; first < run.end; first = end) {
            while (end < run.end &&
                   (widths_[end] == widths_[first] || lines_[end].role == Role::rule)) {
                ++end;
            }
            std::set<int> heights = stated_sides_;
            heights.insert(end - first);
            for (const int rows : heights) {
                if (rows > 1 && rows <= end - first && rows < run.end - run.first) {
                    add({first, first + rows, run.style, first > run.first,
                         first + rows < run.end});
                }
            }
        }
    }

    /// Runs of one width with only blank lines or rules between them, taken together.
    void add_chains(std::span<const Block> runs) {
        const auto is_break = [&](const Block& above, const Block& below) {
            const auto between = lines_.subspan(above.end, below.first - above.end);
            return above.style != below.style || widths_[above.end - 1] != widths_[below.first] ||
                   !look_alike(lines_[above.end - 1].text, lines_[below.first].text) ||
                   std::ranges::any_of(between, [](const SourceLine& line) {
                       return line.role != Role::blank && line.role != Role::rule &&
                              line.role != Role::comment;
                   });
        };
        while (!runs.empty()) {
            const auto gap = std::ranges::adjacent_find(runs, is_break);
            const auto chain = runs.first(gap == runs.end() ? runs.size() : gap - runs.begin() + 1);
            // Its first or its last run may be a title, a list or an answer key, unless each is a
            // row.
            const bool is_row_by_row = std::ranges::all_of(
                chain, [](const Block& run) { return run.end - run.first == 1; });
            for (const auto part : {chain, chain.first(chain.size() - 1), chain.subspan(1)}) {
                if (part.size() > 1 && (!is_row_by_row || part.size() == chain.size())) {
                    add({part.front().first, part.back().end, part.front().style});
                }
            }
            runs = runs.subspan(chain.size());
        }
    }

    /// Paragraphs of unspaced rows, some of which have gaps.
    void add_mixed_paragraphs() {
        for (auto first = styles_.begin(); first < styles_.end();) {
            const auto end = std::find(first, styles_.end(), RowStyle::none);
            if (const auto unspaced = std::count(first, end, RowStyle::unspaced);
                unspaced > 0 && unspaced < end - first) {
                add({static_cast<int>(first - styles_.begin()),
                     static_cast<int>(end - styles_.begin()), RowStyle::gapped});
            }
            first = end == styles_.end() ? end : end + 1;
        }
    }

    Lines lines_;
    std::vector<RowStyle> styles_;
    std::vector<int> widths_;
    std::set<int> stated_sides_; ///< The first few numbers that may tell the grid's size.
    std::multimap<int, Block, std::greater<>> by_cells_;
};

bool is_long(const Field& cell) {
    return !is_one_character(cell.text);
}

bool is_mark(const Field& cell) {
    return strip(cell.text, U"*()[]{}<>_~^").empty();
}

bool has_groups(const Row& row) {
    return row.cells.size() > 1 && std::ranges::any_of(row.cells, is_long);
}

Proposal proposal_of(Lines lines, const Block& block, std::vector<Row> rows,
                     std::string_view assumption = {}) {
    Proposal proposal{.block = block, .is_plain = assumption.empty()};
    if (!proposal.is_plain) {
        proposal.remarks.warn(lines[block.first].at, "{}", assumption);
    }
    proposal.table = make_table(std::move(rows), proposal.remarks);
    const auto inside = lines.subspan(block.first, block.end - block.first);
    const auto gap = std::ranges::find(inside, Role::blank, &SourceLine::role);
    const auto are_neighbors = [](const SourceLine& above, const SourceLine& below) {
        return above.role == Role::content && below.role == Role::content;
    };
    if (!block.is_declared && gap != inside.end() &&
        std::ranges::adjacent_find(inside, are_neighbors) != inside.end()) {
        proposal.remarks.warn(gap->at,
                              "the grid is read as going on below this blank line: remove the "
                              "line, or if the grid ends here, write 'find:' on it");
    }
    return proposal;
}

/// Whether most of the rows are of one length, as they are in a grid with a slip in it.
bool is_nearly_even(const CellTable& table) {
    std::map<std::size_t, std::size_t> rows_by_length;
    return std::ranges::any_of(table.rows, [&](const auto& row) {
        return 2 * ++rows_by_length[row.size()] > table.rows.size();
    });
}

/// The pieces of a row that stand outside the grid, as a line of their own.
SourceLine line_of(std::span<const Field> pieces, bool delimited) {
    Snippet text{"", pieces.front().at};
    int end = pieces.front().slot;
    for (const Field& piece : pieces) {
        const char* gap = delimited || piece.slot - end > 1 ? "\t" : " ";
        text.text += (text.text.empty() ? "" : gap) + piece.text;
        end = piece.slot + count_of(piece.text);
    }
    return split_fields(text);
}

/// The grid of single characters that is left when a list on its right, `side` 1, or its left,
/// `side` -1, is taken away.
void add_with_list_beside(Lines lines, const Block& block, std::vector<Row> rows, int side,
                          std::vector<Proposal>& proposals) {
    int edge = std::numeric_limits<int>::max();
    for (const Row& row : rows) {
        for (const Field& cell : row.cells) {
            edge = is_long(cell) ? std::min(edge, side * cell.slot) : edge;
        }
    }
    std::vector<SourceLine> beside;
    std::int64_t lead = 0; // Of words over single characters, in what is taken away.
    for (Row& row : rows) {
        const auto outside = std::ranges::stable_partition(
            row.cells, [&](const Field& cell) { return side * cell.slot < edge; });
        if (!outside.empty()) {
            lead += 2 * std::ranges::count_if(outside, is_long) - count_of(outside);
            beside.push_back(line_of(outside, row.delimited));
            row.cells.erase(outside.begin(), outside.end());
        }
        row.slots = 0;
    }
    // The list may be longer than the grid is tall.
    std::erase_if(rows, [](const Row& row) { return row.cells.empty(); });
    if (lead > 0 && rows.size() > 1 && rows[1].cells.size() > 1) {
        proposals.push_back(proposal_of(lines, block, std::move(rows)));
        proposals.back().beside = assign_roles(std::move(beside));
    }
}

/// Whether each row has the same groups as the first, and they have no letters if that is asked.
bool are_in_step(std::span<const Row> rows, bool only_digits) {
    const auto is_like = [&](const Field& group, const Field& top) {
        return count_code_points(group.text) == count_code_points(top.text) &&
               (!only_digits || tally(group.text).letters == 0);
    };
    return std::ranges::all_of(rows, [&](const Row& row) {
        return std::ranges::equal(row.cells, rows[0].cells, is_like);
    });
}

/// As in a level: a comma after its only number keeps a row from being read digit by digit.
bool may_be_one_cell(const SourceLine& line) {
    return line.role != Role::content ||
           (line.delimiter == ',' && line.slots == 2 && line.fields.size() == 1);
}

/// A block's cells are its words, perhaps less its marks or a list beside it, or its characters.
void add_readings(Lines lines, const Block& block, std::vector<Proposal>& proposals) {
    const Lines inside = lines.subspan(block.first, block.end - block.first);
    const auto add_if_even = [&](std::vector<Row> rows, std::string_view assumption) {
        if (Proposal other = proposal_of(lines, block, std::move(rows), assumption);
            !other.table.is_ragged() && other.table.rows.size() > 1) {
            proposals.push_back(std::move(other));
        }
    };
    const bool is_one_column = block.is_declared && std::ranges::all_of(inside, may_be_one_cell);
    auto rows = rows_of(inside, is_one_column ? separated_row : row_of);
    if (block.style == RowStyle::gapped) {
        // Only a shape has rows that differ in their gaps, and some of those have none.
        if (!std::ranges::all_of(rows, has_groups) || are_in_step(rows, false)) {
            add_if_even(rows_of(inside, unspaced_row), "");
        }
        return;
    }
    const bool is_separated = block.style == RowStyle::separated;
    const bool is_grouped = is_separated && std::ranges::any_of(rows, has_groups);
    const bool has_marks = std::ranges::any_of(
        rows, [](const Row& row) { return std::ranges::any_of(row.cells, is_mark); });
    if (Proposal plain =
            proposal_of(lines, block, is_grouped || has_marks ? rows : std::exchange(rows, {}));
        block.is_declared || is_nearly_even(plain.table) ||
        (is_separated && plain.table.rows.size() == 2)) {
        proposals.push_back(std::move(plain));
    }
    if (is_grouped && !block.is_declared) {
        add_with_list_beside(lines, block, rows, 1, proposals);
        add_with_list_beside(lines, block, rows, -1, proposals);
    }
    if (is_grouped && are_in_step(rows, true)) {
        add_if_even(
            rows_of(inside, unspaced_row),
            "each digit of these groups is read as a cell, since the targets are found that way");
    }
    if (has_marks) {
        std::ranges::for_each(rows, [](Row& row) { std::erase_if(row.cells, is_mark); });
        add_if_even(
            std::move(rows),
            "the marks among these cells are passed over: if they are holes, write . for each");
    }
}

} // namespace

std::vector<Proposal> propose(Lines lines) {
    const auto declared = declared_block(lines);
    std::vector<Proposal> proposals;
    for (const Block& block : declared ? std::vector{*declared} : BlockFinder(lines).find()) {
        add_readings(lines, block, proposals);
    }
    return proposals;
}

} // namespace wonderland
