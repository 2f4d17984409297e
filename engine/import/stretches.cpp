#include "engine/import/stretches.hpp"

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "engine/import/headings.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace wonderland {
namespace {

/// Each candidate costs a search of its grid, so only the largest few stretches are tried.
constexpr int most_stretches = 8;

/// A line, measured as a row.
struct Measure {
    RowStyle style = RowStyle::none;
    int width = 0;
};

class Finder {
public:
    explicit Finder(std::span<const SourceLine> lines) : lines_(lines) {
        for (const SourceLine& line : lines) {
            const RowStyle style = style_of(line);
            measures_.push_back(
                {style, style == RowStyle::none ? 0 : count_of(row_of(line).cells)});
        }
        // The tip of a shape of wide numbers is one cell, indented beyond the row next to it.
        for (int index = 0; index < count_of(lines); ++index) {
            for (const int next : {index - 1, index + 1}) {
                if (next >= 0 && style_at(next) == RowStyle::separated &&
                    is_indented_number(lines[index]) && lines[index].indent > lines[next].indent &&
                    has_wide_number(row_of(lines[next]))) {
                    measures_[index] = {RowStyle::lone, 1};
                }
            }
        }
    }

    /// The longest stretches of neighboring lines in one style.
    [[nodiscard]] std::vector<Stretch> runs() const {
        std::vector<Stretch> runs;
        for (int index = 0; index < count_of(lines_);) {
            Stretch run{index, index + 1, measures_[index].style};
            if (run.style != RowStyle::none && run.style != RowStyle::gapped) {
                while (extend(run)) {
                }
                if (has_title(run)) {
                    ++run.first;
                }
                runs.push_back(run);
            }
            index = run.end;
        }
        return runs;
    }

    /// Runs of one width with only blank lines or rules between them, taken together.
    [[nodiscard]] std::vector<Stretch> chains(std::span<const Stretch> runs) const {
        std::vector<Stretch> chains;
        while (!runs.empty()) {
            std::size_t length = 1;
            while (length < runs.size() && links(runs[length - 1], runs[length])) {
                ++length;
            }
            const auto chain = runs.first(length);
            const bool is_double_spaced = std::ranges::all_of(chain, is_one_line);
            // An unspaced line on its own, at either end of a block, is a title or a target.
            const bool has_loose_end = !is_double_spaced &&
                                       chain.front().style != RowStyle::separated &&
                                       (is_one_line(chain.front()) || is_one_line(chain.back()));
            if (length > 1 && !has_loose_end) {
                chains.push_back(joined(chain));
            }
            if (length > 2 && !is_double_spaced) {
                chains.push_back(joined(chain.first(length - 1)));
                chains.push_back(joined(chain.last(length - 1)));
            }
            runs = runs.subspan(length);
        }
        return chains;
    }

    /// The run's top or bottom lines alone, where they are all of one width.
    [[nodiscard]] std::vector<Stretch> cuts(const Stretch& run, std::optional<Size> size) const {
        std::vector<Stretch> cuts;
        const int width = measures_[run.first].width;
        int end = run.first;
        while (end < run.end && measures_[end].width == width) {
            ++end;
        }
        if (size && (size->cols == width || size->rows == width)) {
            const int stated_end = run.first + size->rows + size->cols - width;
            if (stated_end <= end && stated_end < run.end) {
                return {{run.first, stated_end, run.style}};
            }
        }
        int first = run.end;
        while (first > run.first && measures_[first - 1].width == measures_[run.end - 1].width) {
            --first;
        }
        if (end < run.end && end - run.first > 1) {
            cuts.push_back({.first = run.first,
                            .end = end,
                            .style = run.style,
                            .cut_below = true,
                            .cuts_one_line = end + 1 == run.end});
        }
        if (first > run.first && run.end - first > 1) {
            cuts.push_back({.first = first,
                            .end = run.end,
                            .style = run.style,
                            .cut_above = true,
                            .cuts_one_line = first - 1 == run.first});
        }
        return cuts;
    }

    /// Paragraphs of unspaced rows in which some rows have gaps.
    [[nodiscard]] std::vector<Stretch> gapped_shapes() const {
        std::vector<Stretch> shapes;
        for (int first = 0; first < count_of(lines_); ++first) {
            int end = first;
            int unspaced = 0;
            for (; end < count_of(lines_) && measures_[end].style != RowStyle::none; ++end) {
                unspaced += measures_[end].style == RowStyle::unspaced ? 1 : 0;
            }
            if (unspaced > 0 && unspaced < end - first) {
                shapes.push_back({first, end, RowStyle::gapped});
            }
            first = end;
        }
        return shapes;
    }

    [[nodiscard]] std::int64_t cells_in(const Stretch& stretch) const {
        std::int64_t cells = 0;
        for (int index = stretch.first; index < stretch.end; ++index) {
            cells += measures_[index].width;
        }
        return cells;
    }

private:
    static bool is_one_line(const Stretch& run) { return run.end - run.first == 1; }

    [[nodiscard]] RowStyle style_at(int index) const {
        return index < count_of(lines_) ? measures_[index].style : RowStyle::none;
    }

    /// Takes in the next row, if there is one.
    bool extend(Stretch& run) const {
        int next = run.end;
        const bool is_table = lines_[next - 1].delimiter == '|' ||
                              (is_one_line(run) && run.style == RowStyle::separated);
        if (is_table && next < count_of(lines_) && lines_[next].role == Role::rule) {
            ++next;
        }
        const RowStyle style = style_at(next);
        if (run.style == RowStyle::lone &&
            (style == RowStyle::separated || style == RowStyle::unspaced)) {
            run.style = style;
        }
        // A mistyped row between two good ones is still a row.
        const bool is_enclosed = next < count_of(lines_) && lines_[next].role == Role::content &&
                                 style_at(next + 1) == run.style &&
                                 measures_[next + 1].width == measures_[run.end - 1].width;
        const bool is_alike =
            style == run.style &&
            (style != RowStyle::unspaced || next == run.end || lines_[next].delimiter == '|');
        if (!is_alike && style != RowStyle::lone && !is_enclosed) {
            return false;
        }
        run.end = next + 1;
        return true;
    }

    /// Whether the first of some unspaced lines is a title or a heading.
    [[nodiscard]] bool has_title(const Stretch& run) const {
        if (run.style != RowStyle::unspaced || run.end - run.first < 3) {
            return false;
        }
        const std::string& top = lines_[run.first].whole.text;
        const std::string& second = lines_[run.first + 1].whole.text;
        // A row is seldom mistyped by more than this many cells.
        constexpr int likely_slip = 2;
        const int difference =
            std::abs(measures_[run.first].width - measures_[run.first + 1].width);
        const bool is_no_row = difference > likely_slip && tally(top).letters > 1 &&
                               lines_[run.first].indent == lines_[run.first + 1].indent;
        if (is_no_row || (difference > 0 && usual_heading(top))) {
            return true;
        }
        const auto rows = lines_.subspan(run.first + 1, run.end - run.first - 1);
        // Case alone is not enough: some grids show their answers in the other one.
        const Tally counts = tally(top);
        const bool is_capitalized = counts.small_letters + 1 == counts.letters &&
                                    tally(split_characters(top).front()).small_letters == 0;
        return counts.letters > 1 && (is_capitalized || tally(second).letters == 0) &&
               !look_alike(top, second) && std::ranges::all_of(rows, [&](const SourceLine& line) {
                   return look_alike(line.whole.text, second);
               });
    }

    [[nodiscard]] bool links(const Stretch& above, const Stretch& below) const {
        const auto between = lines_.subspan(above.end, below.first - above.end);
        return above.style == below.style && !between.empty() &&
               measures_[above.end - 1].width == measures_[below.first].width &&
               look_alike(lines_[above.end - 1].whole.text, lines_[below.first].whole.text) &&
               std::ranges::all_of(between, [](const SourceLine& line) {
                   return line.role == Role::blank || line.role == Role::rule ||
                          line.role == Role::comment;
               });
    }

    [[nodiscard]] Stretch joined(std::span<const Stretch> chain) const {
        Stretch stretch{chain.front().first, chain.back().end, chain.front().style};
        if (lines_[chain.front().end].role == Role::blank &&
            !std::ranges::all_of(chain, is_one_line)) {
            stretch.gap = chain.front().end;
        }
        return stretch;
    }

    std::span<const SourceLine> lines_;
    std::vector<Measure> measures_;
};

/// Whether the lines come straight after our own `find:`, and so are targets beyond doubt.
bool follows_find(std::span<const SourceLine> lines, int first) {
    return first > 0 && lines[first - 1].key == "find";
}

} // namespace

std::vector<Stretch> find_stretches(std::span<const SourceLine> lines, std::optional<Size> size) {
    const Finder finder(lines);
    auto runs = finder.runs();
    std::erase_if(runs, [&](const Stretch& run) { return follows_find(lines, run.first); });

    std::vector<Stretch> stretches = runs;
    const auto add = [&](const std::vector<Stretch>& more) {
        stretches.insert(stretches.end(), more.begin(), more.end());
    };
    add(finder.chains(runs));
    add(finder.gapped_shapes());
    for (const Stretch& run : runs) {
        add(finder.cuts(run, size));
    }

    std::multimap<std::int64_t, Stretch, std::greater<>> by_cells;
    for (const Stretch& stretch : stretches) {
        if (!follows_find(lines, stretch.first) &&
            (stretch.end - stretch.first > 1 || stretch.style == RowStyle::separated)) {
            by_cells.emplace(finder.cells_in(stretch), stretch);
        }
    }
    // Long lists have many cells too, so separated rows have places of their own.
    std::vector<Stretch> largest;
    std::map<RowStyle, int> tried;
    for (const auto& [cells, stretch] : by_cells) {
        if (++tried[stretch.style] <= most_stretches) {
            largest.push_back(stretch);
        }
    }
    return largest;
}

} // namespace wonderland
