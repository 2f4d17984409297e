#include "engine/import/paragraphs.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/list_items.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace wonderland {
namespace {

using Items = std::vector<Snippet>;

/// `moth: 2` is a target if the grid holds it, and `Week: 2` is a caption.
bool is_named_count(const SourceLine& name, const SourceLine& rest) {
    return name.role == Role::other_heading && rest.whole.at.line == name.whole.at.line &&
           is_place(rest.whole.text) && tally(rest.whole.text).digits > 0;
}

/// Gives their roles to the lines that are headings only if the grid doesn't hold them.
void settle_headings(std::span<SourceLine> lines, Evidence& evidence) {
    const bool letters = evidence.alphabet() == Alphabet::letters;
    const auto name_of = [](const SourceLine& line) {
        const std::string_view text = line.whole.text;
        return line.whole.slice(text.substr(0, text.find(':')));
    };
    Items names;
    for (const SourceLine& line : lines) {
        if (line.role == Role::other_heading || usual_heading(line.whole.text)) {
            names.push_back(name_of(line));
        }
    }
    evidence.look_for(names);
    Role above = Role::blank;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const Snippet name = name_of(*line);
        // Within a list, SOLUTION is more likely a word that is missing from the grid.
        const bool is_listed_word = letters && split(name.text, " ,;\t|").size() == 1 &&
                                    (above == Role::content || above == Role::list_heading);
        if (letters && line + 1 != lines.end() && is_named_count(*line, line[1])) {
            line[1].role = Role::comment;
            *line = split_fields(name);
            line->role =
                evidence.holds(name) || above == Role::content ? Role::content : Role::comment;
        } else if (line->role == Role::content && !is_listed_word &&
                   evidence.count_held(evidence.targets_in({&name, 1})) == 0) {
            line->role = usual_heading(line->whole.text).value_or(Role::content);
        }
        const bool is_passed = line->role == Role::comment ||
                               (above == Role::list_heading && line->role == Role::blank);
        above = is_passed ? above : line->role;
    }
}

/// Adds the paragraphs on one side of the grid, and gives the role of a heading that ends it.
Role gather(std::span<const SourceLine> lines, bool is_above, std::vector<Paragraph>& paragraphs) {
    Paragraph next{.is_above_grid = is_above};
    bool is_open = false;
    bool in_answers = false;
    for (const SourceLine& line : lines) {
        if (line.role == Role::content && !in_answers) {
            if (!is_open) {
                paragraphs.push_back(next);
            }
            paragraphs.back().lines.push_back({line});
        } else if (line.role == Role::rule && is_open) {
            paragraphs.back().is_underlined = paragraphs.back().lines.size() == 1;
        } else if (line.role >= Role::grid_heading) {
            next.heading = line;
            next.is_declared = line.key == "find";
            in_answers = line.role == Role::answer_heading ||
                         (in_answers && line.role == Role::other_heading);
        }
        next.heading = line.role == Role::content ? SourceLine{} : std::move(next.heading);
        is_open =
            (line.role == Role::content && !in_answers) || (is_open && line.role == Role::comment);
    }
    return next.heading.role;
}

/// The ways to cut each line of a paragraph into items.
struct Cuts {
    std::vector<Items> plain;
    std::vector<Items> grouped;
    std::vector<Items> bare;
};

Cuts cuts_of(const Paragraph& paragraph, Alphabet alphabet) {
    std::vector<SourceLine> lines;
    std::ranges::transform(paragraph.lines, std::back_inserter(lines), &Paragraph::Line::source);
    const auto cut = [&](bool is_tried, Asides asides, Grouping grouping) {
        return is_tried ? split_items(lines, {alphabet, &paragraph.heading, asides, grouping})
                        : std::vector<Items>(lines.size());
    };
    const bool has_gaps = std::ranges::any_of(lines, [](const SourceLine& line) {
        return line.whole.text.find_first_of(" \t,;|") != std::string::npos;
    });
    Cuts cuts{cut(true, Asides::marked, Grouping::none),
              cut(has_gaps && alphabet == Alphabet::digits, Asides::marked, Grouping::any),
              cut(has_gaps && alphabet != Alphabet::numbers, Asides::loose, Grouping::none)};
    // Short numbers may be targets, unless they follow one longer number on every line.
    if (alphabet == Alphabet::digits &&
        (lines.size() < 2 ||
         std::ranges::any_of(cuts.bare, [](const Items& items) { return items.size() != 1; }))) {
        cuts.bare.assign(lines.size(), {});
    }
    return cuts;
}

void choose_cut(Paragraph::Line& line, const Cuts& cuts, int index, const Evidence& evidence) {
    const auto misses = [&](const Items& items) {
        return std::ranges::count_if(items, [&](const Snippet& item) {
            return !evidence.holds(item) || is_one_character(item.text);
        });
    };
    const Items& grouped = cuts.grouped[index];
    const Items bare = evidence.targets_in(cuts.bare[index]);
    line.items = evidence.targets_in(cuts.plain[index]);
    // A heading in the first cell of the list's row.
    if (line.items.size() > 1 && !evidence.holds(line.items[0]) &&
        usual_heading(line.items[0].text)) {
        line.items.erase(line.items.begin());
    }
    if (!grouped.empty() && misses(grouped) == 0) {
        line.items = grouped;
    } else if (evidence.count_held(bare) > 0 && misses(bare) < misses(line.items) &&
               (bare.size() >= line.items.size() || tally(line.source.whole.text).digits > 0)) {
        line.items = bare;
        line.lost_asides = true;
    }
    line.found = evidence.count_held(line.items);
}

} // namespace

int Paragraph::found() const {
    return std::transform_reduce(lines.begin(), lines.end(), 0, std::plus{},
                                 std::mem_fn(&Line::found));
}

int Paragraph::item_count() const {
    return std::transform_reduce(lines.begin(), lines.end(), 0, std::plus{},
                                 [](const Line& line) { return count_of(line.items); });
}

Surroundings read_surroundings(std::span<const SourceLine> lines, const Proposal& grid,
                               Evidence& evidence) {
    std::vector above(lines.begin(), lines.begin() + grid.block.first);
    std::vector below = grid.beside;
    below.insert(below.end(), lines.begin() + grid.block.end, lines.end());
    settle_headings(above, evidence);
    settle_headings(below, evidence);
    Surroundings around;
    around.grid_heading = gather(above, true, around.paragraphs);
    gather(below, false, around.paragraphs);

    std::vector<Cuts> cuts;
    Items sought;
    for (const Paragraph& paragraph : around.paragraphs) {
        const Cuts& ways = cuts.emplace_back(cuts_of(paragraph, evidence.alphabet()));
        for (const auto* way : {&ways.plain, &ways.grouped, &ways.bare}) {
            for (const Items& items : *way) {
                sought.insert(sought.end(), items.begin(), items.end());
            }
        }
    }
    evidence.look_for(sought);
    for (std::size_t paragraph = 0; paragraph < cuts.size(); ++paragraph) {
        for (int index = 0; Paragraph::Line & line : around.paragraphs[paragraph].lines) {
            choose_cut(line, cuts[paragraph], index++, evidence);
        }
    }
    return around;
}

} // namespace wonderland
