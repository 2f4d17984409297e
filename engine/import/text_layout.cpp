#include "engine/import/text_layout.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/import/evidence.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/size_line.hpp"
#include "engine/import/surroundings.hpp"

#include <algorithm>
#include <tuple>

namespace wonderland {
namespace {

using Lines = std::span<const SourceLine>;

struct Reading {
    Candidate grid;
    Surroundings around;
};

/// Moves our settings into the document. Under `grid:`'s rules, the lines below one are its own.
void take_settings(std::vector<SourceLine>& lines, Document& document) {
    const bool strict = has_key(lines, "grid");
    bool in_setting = false;
    for (SourceLine& line : lines) {
        if (line.role == Role::setting) {
            document.entries.push_back({line.key, line.whole.at, {}});
            if (const Snippet& value = line.fields.front().snippet; !value.text.empty()) {
                document.entries.back().lines.push_back(value);
            }
            in_setting = document.entries.back().lines.empty() && (strict || line.key == "title");
        } else if (in_setting && line.role == Role::content) {
            document.entries.back().lines.push_back(line.whole);
            line.role = Role::comment;
            in_setting = strict;
        } else {
            in_setting = false;
        }
    }
}

/// Everything under `grid:`, if a heading or a setting marks its end.
std::optional<Candidate> declared_grid(Lines lines) {
    const auto key = std::ranges::find(lines, "grid", &SourceLine::key);
    if (key == lines.end()) {
        return std::nullopt;
    }
    const auto end = std::find_if(key + 1, lines.end(), [](const SourceLine& line) {
        const bool is_bare_heading =
            line.whole.text.find(' ') != std::string::npos && usual_heading(line.whole.text);
        return !line.key.empty() || line.role == Role::list_heading ||
               line.role == Role::answer_heading || is_bare_heading;
    });
    const bool has_list =
        std::ranges::find(lines, Role::list_heading, &SourceLine::role) != lines.end();
    if (!has_list && (end == lines.end() || end->role != Role::setting)) {
        return std::nullopt;
    }
    return declared_candidate(lines, static_cast<int>(key - lines.begin()) + 1,
                              static_cast<int>(end - lines.begin()));
}

/// The role of the heading above a line, with only blank lines and rules between them.
Role heading_above(Lines lines, int index) {
    while (index-- > 0) {
        const SourceLine& line = lines[index];
        if (line.role == Role::content) {
            // At the end of a list, SOLUTION is one of its words.
            const bool stands_alone = index == 0 || lines[index - 1].role != Role::content;
            return stands_alone ? usual_heading(line.whole.text).value_or(Role::content)
                                : Role::content;
        }
        if (line.role != Role::blank && line.role != Role::rule) {
            return line.role;
        }
    }
    return Role::content;
}

/// Higher is likelier. Equal ranks can't be told apart.
auto rank_of(const Reading& reading, Lines lines, const std::optional<StatedSize>& size) {
    const Role heading = heading_above(lines, reading.grid.first);
    const bool has_list = !reading.around.items.empty();
    const int found = reading.around.found;
    const int absent = count_of(reading.around.items) - found;
    return std::tuple(found > 0, heading != Role::answer_heading, found > 0 ? found - absent : 0,
                      size && size->agrees_with(reading.grid.table.size()),
                      has_list && reading.around.all_fit, heading == Role::grid_heading,
                      heading != Role::list_heading,
                      reading.grid.separated && reading.grid.table.rows.size() > 1);
}

/// Whether the grid, less its top or bottom row, holds that row: then it may be a target.
bool may_be_target(const CellTable& table, bool top) {
    CellTable rest = table;
    const auto edge = top ? rest.rows.begin() : rest.rows.end() - 1;
    Snippet row;
    for (const Snippet& cell : *edge) {
        row.text += cell.text + ' ';
    }
    rest.rows.erase(edge);
    return Evidence(rest, table.alphabet(), std::span(&row, 1)).holds(row);
}

/// A cut is sound only if the grid holds the whole list. One line cut off, in a file that has a
/// list elsewhere, is a short row.
bool is_sound(const Reading& reading) {
    const Candidate& grid = reading.grid;
    const bool is_cut = grid.cut_above || grid.cut_below;
    // One line of numbers is far likelier a list.
    const bool is_plausible =
        grid.table.rows.size() == 1
            ? grid.table.alphabet() != Alphabet::numbers
            : reading.around.found > 0 || reading.around.all_fit || grid.separated;
    if (!is_plausible || !is_cut) {
        return is_plausible;
    }
    const auto& items = reading.around.items;
    return !items.empty() && reading.around.found == count_of(items) &&
           (!grid.cuts_one_line || items.front().at.line == items.back().at.line);
}

void report_no_boundary(Position at, Diagnostics& diagnostics) {
    diagnostics.error(at, "can't tell where the grid ends and the targets begin: add a blank line "
                          "or 'find:' between them. If it is only a list, put 'find:' above it");
}

/// Refuses a grid that touches its list when the row between them could belong to either.
void check_boundary(const Reading& reading, Lines lines, Diagnostics& diagnostics) {
    const Candidate& grid = reading.grid;
    const auto is_listed = [&](int index) {
        return index >= 0 && index < count_of(lines) && lines[index].role == Role::content &&
               std::ranges::any_of(
                   reading.around.items,
                   [&](const Snippet& item) { return item.at.line == lines[index].whole.at.line; });
    };
    for (const bool top : {true, false}) {
        const bool is_cut = top ? grid.cut_above : grid.cut_below;
        const bool touches =
            is_cut || (!grid.separated && is_listed(top ? grid.first - 1 : grid.end));
        if (touches && may_be_target(grid.table, top)) {
            report_no_boundary(lines[top ? grid.first : grid.end - 1].whole.at, diagnostics);
        }
    }
}

void report_no_list(const Reading& reading, Lines lines, Diagnostics& diagnostics) {
    const Position at = lines[reading.grid.end - 1].whole.at;
    if (reading.grid.separated) {
        diagnostics.error(at, "there is nothing to find, or no telling where the grid ends: list "
                              "the targets after a blank line or 'find:'");
    } else {
        report_no_boundary(at, diagnostics);
    }
}

/// A table that is too large both ways, and not for a list beside it. Weighing it would only delay
/// its refusal.
const Candidate* find_oversized(std::span<const Candidate> candidates) {
    const auto huge = std::ranges::find_if(candidates, [](const Candidate& grid) {
        const Size size = grid.table.size();
        return std::min(size.rows, size.cols) > limits::board_side && !grid.table.is_ragged();
    });
    const bool has_list_beside =
        std::ranges::any_of(candidates, [](const Candidate& grid) { return !grid.beside.empty(); });
    return huge == candidates.end() || has_list_beside ? nullptr : &*huge;
}

std::optional<Reading> choose_reading(Lines lines, const std::optional<StatedSize>& size,
                                      Diagnostics& diagnostics) {
    std::vector<Reading> readings;
    auto candidates = find_candidates(lines, size ? std::optional(size->size) : std::nullopt);
    if (const Candidate* huge = find_oversized(candidates)) {
        diagnostics.error(lines[huge->first].whole.at, "a grid has at most {0} rows of {0} cells",
                          limits::board_side);
        return std::nullopt;
    }
    for (Candidate& grid : candidates) {
        Surroundings around = read_surroundings(lines, grid);
        if (Reading reading{std::move(grid), std::move(around)}; is_sound(reading)) {
            readings.push_back(std::move(reading));
        }
    }
    if (readings.empty()) {
        diagnostics.error({}, "there is no grid here, and no 'find:', 'size:' or 'game:': write "
                              "rows of equal length, a blank line, and the targets");
        return std::nullopt;
    }
    // Of equals, the first is the largest.
    const auto rank = [&](const Reading& reading) { return rank_of(reading, lines, size); };
    auto best = std::ranges::max_element(readings, {}, rank);
    // An answer key below its grid makes a taller one, which holds the same targets.
    const auto upper = std::ranges::find_if(readings, [&](const Reading& other) {
        return other.grid.first == best->grid.first && rank(other) == rank(*best) &&
               2 * other.grid.table.rows.size() == best->grid.table.rows.size() &&
               other.around.items.size() == best->around.items.size();
    });
    best = upper != readings.end() ? upper : best;
    if (best->around.items.empty() && !best->around.remarks.has_errors()) {
        report_no_list(*best, lines, diagnostics);
        return std::nullopt;
    }
    for (const Reading& other : readings) {
        if (other.grid.first >= best->grid.end || other.grid.end <= best->grid.first) {
            if (rank(other) == rank(*best) && !other.grid.table.repeats(best->grid.table)) {
                const auto [one, two] = std::minmax(best->grid.first, other.grid.first);
                diagnostics.error(lines[one].whole.at,
                                  "can't tell whether the grid starts here or on line {}: put "
                                  "'grid:' above the grid and 'find:' above the targets",
                                  lines[two].whole.at.line);
                return std::nullopt;
            }
        }
    }
    if (!size) {
        check_boundary(*best, lines, diagnostics);
    }
    return std::move(*best);
}

/// A Markdown heading at the very top.
std::optional<Snippet> heading_title(Lines lines) {
    const bool has_one = !lines.empty() && lines[0].role == Role::comment &&
                         lines[0].whole.text.starts_with("# ") && !has_key(lines, "grid");
    return has_one ? std::optional(lines[0].whole) : std::nullopt;
}

} // namespace

TextLayout read_text_layout(std::vector<SourceLine> lines) {
    TextLayout layout;
    take_settings(lines, layout.document);
    std::optional<Reading> reading;
    auto grid = declared_grid(lines);
    auto size = written_size(lines);
    if (!size && !grid) {
        size = take_bare_size(lines);
    }
    if (grid) {
        Surroundings around = read_surroundings(lines, *grid);
        reading = Reading{std::move(*grid), std::move(around)};
    } else {
        reading = choose_reading(lines, size, layout.diagnostics);
    }
    if (!reading) {
        return layout;
    }
    const CellTable& table = reading->grid.table;
    for (const Diagnostics* remarks : {&reading->grid.remarks, &reading->around.remarks}) {
        for (const Diagnostic& remark : remarks->list()) {
            layout.diagnostics.add(remark);
        }
    }
    const bool has_stated_size = !size || size->agrees_with(table.size());
    if (!has_stated_size && !table.is_ragged()) {
        layout.diagnostics.error(size->at,
                                 "the grid is {}x{}: remove this size, or make the two agree",
                                 table.size().rows, table.size().cols);
    }
    layout.has_clear_grid = (reading->around.found > 0 && has_stated_size) ||
                            (reading->grid.separated && table.rows.size() > 2 &&
                             !table.is_ragged() && table.alphabet() != Alphabet::numbers);

    auto& entries = layout.document.entries;
    const auto title = reading->around.title ? reading->around.title : heading_title(lines);
    if (title && layout.document.find("title") == nullptr) {
        entries.push_back({"title", title->at, {title->slice(undecorated(title->text))}});
    }
    entries.push_back(table.entry());
    if (auto& items = reading->around.items; !items.empty()) {
        entries.push_back({"find", items.front().at, std::move(items)});
    }
    return layout;
}

} // namespace wonderland
