#include "engine/import/choose.hpp"

#include "engine/base/range.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/score.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace wonderland {
namespace {

/// Moves our settings into the document. Under `grid:`'s rules, the lines below one are its own.
void take_settings(std::vector<SourceLine>& lines, Document& document) {
    const bool strict = std::ranges::count(lines, "grid", &SourceLine::key) > 0;
    bool in_setting = false;
    for (SourceLine& line : lines) {
        if (line.role == Role::setting) {
            document.entries.push_back({line.key, line.at, {}});
            if (const Snippet& value = line.fields.front(); !value.text.empty()) {
                document.entries.back().lines.push_back(value);
            }
            in_setting = document.entries.back().lines.empty() && (strict || line.key == "title");
        } else if (in_setting && line.role == Role::content) {
            document.entries.back().lines.push_back(line);
            line.role = Role::comment;
            in_setting = strict;
        } else {
            in_setting = false;
        }
    }
}

/// Rows of cells that stand apart, which no list looks like.
bool is_drawn(const Reading& reading) {
    return reading.block.style == RowStyle::separated && reading.table.rows.size() > 1;
}

/// Higher is likelier, and equal ranks can't be told apart. The evidence comes first. With none,
/// only the looks of the text are left to go by.
auto rank_of(const Reading& reading) {
    const bool is_proven = reading.found > 0;
    return std::tuple(is_proven, reading.heading != Role::answer_heading, reading.weight > 0,
                      reading.weight > 0 && reading.is_even, is_proven ? -reading.faults() : 0,
                      reading.has_stated_size, is_proven ? reading.weight : 0,
                      reading.heading == Role::grid_heading, reading.heading != Role::list_heading,
                      is_drawn(reading) && reading.alphabet != Alphabet::numbers,
                      reading.fitting > 0 && reading.fitting == count_of(reading.targets),
                      is_drawn(reading));
}

/// The number of the line `steps` above or below the grid, or 0 if that is no content.
int line_beyond(const Reading& reading, Lines lines, bool above, int steps) {
    const int index = above ? reading.block.first - steps : reading.block.end - 1 + steps;
    const bool is_content =
        index >= 0 && index < count_of(lines) && lines[index].role == Role::content;
    return is_content ? lines[index].at.line : 0;
}

/// Lines of another length beside a grid must be counts, or a list that it holds.
bool is_sound_cut(const Reading& reading, Lines lines, bool above) {
    const int next = line_beyond(reading, lines, above, 1);
    // One line cut off, in a file that has a list elsewhere, is a short row.
    const bool is_list = reading.listed_lines.contains(next) &&
                         (reading.listed_lines.contains(line_beyond(reading, lines, above, 2)) ||
                          reading.listed_lines.size() == 1);
    return (reading.has_stated_size &&
            (above || (reading.found > 0 && reading.listed_lines.contains(next)))) ||
           reading.count_lines.contains(next) || (is_list && reading.holds_all());
}

/// Whether the cells work as they are written, which leaves no call to read them another way.
bool works_as_written(const Reading& reading) {
    const auto is_several_cells = [](const Snippet& target) {
        return target.text.find(' ') < target.text.find(" =");
    };
    return reading.is_even && reading.weight > 0 &&
           (reading.holds_all() || std::ranges::any_of(reading.targets, is_several_cells));
}

/// A reading that is not the plain one of its lines must be proven, or it is discarded.
bool is_admitted(const Reading& reading, std::span<const Reading> earlier, Lines lines) {
    const Block& block = reading.block;
    if ((block.cut_above && !is_sound_cut(reading, lines, true)) ||
        (block.cut_below && !is_sound_cut(reading, lines, false))) {
        return false;
    }
    if (reading.table.rows.size() == 1 && !block.is_declared) {
        const bool is_spaced =
            block.style == RowStyle::separated && reading.alphabet != Alphabet::numbers;
        return is_spaced ? reading.weight > 0 || reading.table.size().cols > 3
                         : reading.found > 0 && reading.faults() == 0;
    }
    return reading.is_plain ||
           (2 * reading.found >= std::max(count_of(reading.targets), 1) && reading.is_even &&
            std::ranges::none_of(earlier, [&](const Reading& other) {
                return other.block == block && works_as_written(other);
            }));
}

/// Whether the row at an edge touches the list, and is in the rest of the grid as a target is.
bool may_be_target(const Reading& reading, Lines lines, bool above) {
    const bool is_cut = above ? reading.block.cut_above : reading.block.cut_below;
    if (reading.has_stated_size || reading.block.is_declared || (is_drawn(reading) && !is_cut) ||
        !reading.listed_lines.contains(line_beyond(reading, lines, above, 1))) {
        return false;
    }
    CellTable rest = reading.table;
    const auto edge = above ? rest.rows.begin() : rest.rows.end() - 1;
    Snippet row;
    for (const Snippet& cell : *edge) {
        row.text +=
            row.text.empty() && cell.text == "." ? "" : cell.text + ' '; // Perhaps a bullet.
    }
    rest.rows.erase(edge);
    Evidence evidence(rest);
    evidence.look_for(std::array{std::vector{row}});
    return evidence.holds(row);
}

/// Whether what stands around a grid is its list. If the grid holds little of it, both must look
/// like what they are, since a few lines of any list may be of one length.
bool has_list(const Reading& reading, Lines lines) {
    const int targets = count_of(reading.targets);
    if (reading.block.is_declared || targets == 0 ||
        (2 * reading.found > targets && reading.weight > 0)) {
        return reading.block.is_declared || targets > 0;
    }
    const bool is_placed = (reading.found > 0 && reading.weight != 0) || reading.has_list_heading ||
                           reading.targets.back().at >= lines[reading.block.first].at;
    const bool is_block = reading.is_even && reading.table.rows.size() > 2 &&
                          reading.heading != Role::list_heading &&
                          (reading.weight > 0 || reading.remarks.list().empty());
    return is_placed &&
           (is_drawn(reading)
                ? reading.fitting > 0 || (reading.has_list_heading && reading.table.size().cols > 2)
                : is_block && (reading.weight > 0 || reading.fitting == targets));
}

/// Reports what keeps the best reading from being a clear winner.
void report_doubts(const Reading& best, std::span<const Reading> readings, Lines lines,
                   Diagnostics& diagnostics) {
    const Block& block = best.block;
    const auto rival = std::ranges::find_if(readings, [&](const Reading& other) {
        return (other.block.first >= block.end || other.block.end <= block.first) &&
               rank_of(other) == rank_of(best) && !other.table.repeats(best.table);
    });
    const Position last = lines[std::max(block.end - 1, 0)].at;
    if (rival != readings.end()) {
        const auto [one, two] = std::minmax(block.first, rival->block.first);
        diagnostics.error(lines[one].at,
                          "can't tell whether the grid starts here or on line {}: put 'grid:' "
                          "above the grid and 'find:' above the targets",
                          lines[two].at.line);
    } else if (!has_list(best, lines) && !best.remarks.has_errors()) {
        diagnostics.error(
            last, "there is nothing to find. Either the grid has no list of targets, or the "
                  "program can't tell where the grid ends: add a blank line or 'find:' above them");
    }
    for (const bool above : {true, false}) {
        if (!diagnostics.has_errors() && may_be_target(best, lines, above)) {
            diagnostics.error(above ? lines[block.first].at : last,
                              "can't tell where the grid ends, since this line could be a row or "
                              "a target: add a blank line or 'find:' between the two");
        }
    }
}

std::vector<Reading> readings_of(Lines lines) {
    // Each costs a pass over the text, so in a large one, a grid that is tiny beside it is not
    // tried.
    constexpr int large = 10'000;
    int extent = count_of(lines);
    std::vector<Reading> readings;
    for (Proposal& proposal : propose(lines)) {
        const int area = proposal.table.size().area();
        if (extent > large && area < extent / 10) {
            continue;
        }
        if (Reading reading = score(lines, std::move(proposal));
            is_admitted(reading, readings, lines)) {
            extent = std::max(extent, reading.is_even ? area : 0);
            readings.push_back(std::move(reading));
        }
    }
    return readings;
}

} // namespace

Choice choose_reading(std::string_view text) {
    Choice choice;
    auto lines = read_lines(text);
    take_settings(lines, choice.document);
    auto readings = readings_of(lines);
    if (readings.empty()) {
        choice.diagnostics.error(
            {}, "there is no grid here: write rows of equal length, a blank line and "
                "the targets, or put 'find:' above a list to have a grid generated");
        return choice;
    }
    Reading& best = *std::ranges::max_element(readings, {}, rank_of);
    choice.has_clear_grid =
        (best.weight > 0 && !best.remarks.has_errors()) ||
        (is_drawn(best) && best.table.rows.size() > 2 && best.alphabet != Alphabet::numbers);
    choice.may_have_grid = best.table.rows.size() > 2 && best.is_even;
    report_doubts(best, readings, lines, choice.diagnostics);
    if (choice.diagnostics.has_errors()) {
        return choice;
    }
    choice.diagnostics = std::move(best.remarks);

    // A Markdown heading at the very top is a title too.
    if (!best.title && lines[0].role == Role::comment && lines[0].text.starts_with("# ") &&
        std::ranges::count(lines, "grid", &SourceLine::key) == 0) {
        best.title = lines[0];
    }
    auto& entries = choice.document.entries;
    if (const auto& title = best.title; title && choice.document.find("title") == nullptr) {
        entries.push_back({"title", title->at, {title->slice(undecorated(title->text))}});
    }
    entries.push_back(best.table.entry(lines[std::min(best.block.first, count_of(lines) - 1)].at));
    if (!best.targets.empty()) {
        entries.push_back({"find", best.targets.front().at, std::move(best.targets)});
    }
    return choice;
}

} // namespace wonderland
