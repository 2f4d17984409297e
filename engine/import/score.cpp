#include "engine/import/score.hpp"

#include "engine/base/text.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/number_text.hpp"
#include "engine/import/evidence.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/list_items.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using Items = std::vector<Snippet>;

/// A line of content outside the grid.
struct Line {
    const SourceLine* source = nullptr;
    Items items; ///< By the cut that the grid bears out best.
    int found = 0;
    bool lost_places = false;
    bool is_above = true;
    int paragraph = 0;
    Role heading = Role::content; ///< Of the heading straight above its paragraph.
    bool is_declared = false;     ///< It stands anywhere under `find:`.

    [[nodiscard]] const Snippet& text() const { return source->whole; }
    [[nodiscard]] bool is_headed() const { return is_declared || heading == Role::list_heading; }
    [[nodiscard]] bool is_marked() const { return items.front().at != text().at; }
};
using Paragraph = std::span<const Line>;

/// The lines around the grid, with an empty grid heading in its place.
std::vector<SourceLine> lines_around(std::span<const SourceLine> lines, const Proposal& grid,
                                     bool letters) {
    std::vector around(lines.begin(), lines.begin() + grid.block.first);
    around.push_back({.role = Role::grid_heading});
    around.insert(around.end(), grid.beside.begin(), grid.beside.end());
    around.insert(around.end(), lines.begin() + grid.block.end, lines.end());
    // Among words, `moth: 2` is no heading, but perhaps a target and its count.
    for (std::size_t index = 1; letters && index < around.size(); ++index) {
        SourceLine& name = around[index - 1];
        const Snippet& rest = around[index].whole;
        if (name.role == Role::other_heading && rest.at.line == name.whole.at.line &&
            is_place(rest.text)) {
            name.fields = {{{name.whole.text.substr(0, name.whole.text.find(':')), name.whole.at}}};
            name.whole = name.fields[0].snippet;
            name.role = Role::content;
            around[index].role = Role::comment;
        }
    }
    return around;
}

/// Cuts each line every way, and keeps the cut that leaves the fewest items not found.
std::vector<Line> cut_lines(std::span<const SourceLine> sources, Evidence& evidence) {
    const Alphabet alphabet = evidence.alphabet();
    const auto cut_by = [&](Cut cut, bool applies) {
        return applies ? split_items(sources, alphabet, cut) : std::vector<Items>(sources.size());
    };
    const auto plain = cut_by(Cut::plain, true);
    const auto grouped = cut_by(Cut::any_numbers, alphabet == Alphabet::digits);
    const auto bare = cut_by(Cut::without_places, alphabet != Alphabet::numbers);
    Items sought;
    for (const auto* cut : {&plain, &grouped, &bare}) {
        for (const Items& items : *cut) {
            sought.insert(sought.end(), items.begin(), items.end());
        }
    }
    evidence.look_for(sought);
    const auto misses = [&](const Items& items) {
        return std::ranges::count_if(items, [&](const Snippet& item) {
            return !evidence.holds(item) || is_one_character(item.text);
        });
    };
    std::vector<Line> lines;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        Line line{&sources[index], evidence.targets_in(plain[index])};
        // A heading in the first cell of the list's row.
        if (line.items.size() > 1 && !evidence.holds(line.items[0]) &&
            usual_heading(line.items[0].text)) {
            line.items.erase(line.items.begin());
        }
        // Short numbers and words such as LEFT may be targets that are missing.
        const Items kept = evidence.targets_in(bare[index]);
        const bool may_lose = alphabet == Alphabet::digits ? kept.size() == 1
                                                           : kept.size() >= line.items.size() ||
                                                                 tally(line.text().text).digits > 0;
        if (!grouped[index].empty() && misses(grouped[index]) == 0) {
            line.items = grouped[index];
        } else if (may_lose && evidence.count_held(kept) > 0 && misses(kept) < misses(line.items)) {
            line.items = kept;
            line.lost_places = true;
        }
        line.found = evidence.count_held(line.items);
        lines.push_back(std::move(line));
    }
    return lines;
}

/// A line of the usual words is a heading, unless the grid holds it. Within a list of words,
/// SOLUTION is more likely one that is missing from the grid.
Role role_of(const Line& line, bool is_among_words) {
    const bool is_target = 2 * line.found > count_of(line.items) ||
                           (is_among_words && line.items.size() == 1 &&
                            line.items[0].text.find(' ') == std::string::npos);
    return line.source->role != Role::content || is_target
               ? line.source->role
               : usual_heading(line.text().text).value_or(Role::content);
}

/// Puts each line of content in its paragraph, under its heading. Those of an answer key are
/// dropped.
std::vector<Line> placed(std::vector<Line> all, const SourceLine& grid, bool letters,
                         Role& grid_heading) {
    std::vector<Line> lines;
    Line place; // Where the next line stands.
    bool in_answers = false;
    bool is_open = false;
    for (Line& line : all) {
        const Role role = role_of(line, letters && (is_open || place.is_headed()));
        if (role == Role::content && !in_answers && !line.items.empty()) {
            lines.push_back({line.source, std::move(line.items), line.found, line.lost_places,
                             place.is_above, place.paragraph, place.heading, place.is_declared});
        }
        if (is_open && role != Role::content && role != Role::comment) {
            ++place.paragraph;
            place.heading = Role::content;
        }
        if (line.source == &grid) {
            grid_heading = place.heading;
            place = {.is_above = false, .paragraph = place.paragraph};
            in_answers = false;
        } else if (is_heading(role)) {
            place.heading = role;
            place.is_declared = line.source->key == "find";
            in_answers =
                role == Role::answer_heading || (in_answers && role == Role::other_heading);
        }
        is_open = role == Role::content || (is_open && role == Role::comment);
    }
    return lines;
}

/// Gives every line around the grid its part: a second grid, a count, a target, the title or a
/// note.
class Scorer {
public:
    Scorer(std::span<const SourceLine> lines, Reading& reading)
        : reading_(reading), size_(reading.table.size()), evidence_(reading.table),
          letters_(evidence_.alphabet() == Alphabet::letters),
          sources_(lines_around(lines, reading, letters_)),
          lines_(placed(cut_lines(sources_, evidence_), sources_[reading.block.first], letters_,
                        reading.heading)) {}

    void run() {
        reading_.is_even = !reading_.table.is_ragged() && evidence_.has_only_cells();
        take_second_grids();
        take_counts();
        const auto model =
            std::ranges::find_if(lines_, [&](const Line& line) { return is_sure(line); });
        for (const Line& line : lines_) {
            is_target(line, model == lines_.end() ? nullptr : &*model) ? list(line)
                                                                       : set_aside(line);
        }
        check_size();
    }

private:
    [[nodiscard]] Paragraph paragraph_of(const Line& line) const {
        return std::ranges::equal_range(lines_, line.paragraph, {}, &Line::paragraph);
    }

    /// Skips an answer key that has no heading, and refuses a second puzzle.
    void take_second_grids() {
        std::set<int> taken;
        for (const Line& top : lines_) {
            const Paragraph part = paragraph_of(top);
            if (&top != part.data() || top.is_headed() || part.size() < 2 ||
                part.size() == lines_.size()) {
                continue;
            }
            Diagnostics ignored;
            const CellTable other =
                make_table(rows_of({top.source, part.back().source + 1}), ignored);
            const bool is_spaced = part.size() > 2 && style_of(*top.source) == RowStyle::separated;
            if (other.repeats(reading_.table)) {
                taken.insert(top.paragraph);
            } else if (std::ranges::none_of(part, &Line::found) && !other.is_ragged() &&
                       (other.size() == size_ || is_spaced)) {
                taken.insert(top.paragraph);
                reading_.remarks.error(top.text().at,
                                       "this looks like a second grid: keep one puzzle to a file, "
                                       "or put 'Answer key' or 'Words' above these lines");
            }
        }
        std::erase_if(lines_, [&](const Line& line) { return taken.contains(line.paragraph); });
        for (const Line& line : lines_) {
            if (line.found > 0) {
                found_in_.insert(line.paragraph);
            }
            is_found_below_ = is_found_below_ || (line.found > 0 && !line.is_above);
        }
    }

    /// Among numbers, a count is short, and stands above the grid or opens a paragraph.
    [[nodiscard]] bool may_be_count(const Line& line) const {
        const auto counts = counts_on(*line.source);
        if (counts.empty() || letters_) {
            return !counts.empty() && line.found == 0;
        }
        const std::size_t digits = std::to_string(std::ranges::max(counts)).size();
        const bool is_short = counts.size() > 1 ||
                              digits < std::max(lines_.back().text().text.size(), std::size_t{2}) ||
                              (line.is_above && digits < 3);
        return is_short && (line.is_above || (&line == paragraph_of(line).data() &&
                                              !line.is_declared && counts.size() == 1));
    }

    /// Programs put the grid's size, and the number of puzzles or of targets, on lines of their
    /// own.
    void take_counts() {
        std::vector<int> sides;
        int others = 0;
        for (const Line& line : lines_) {
            if (may_be_count(line) && line.is_above) {
                std::ranges::copy(counts_on(*line.source), std::back_inserter(sides));
            }
            const bool is_listed =
                found_in_.contains(line.paragraph) && !may_be_count(line) &&
                (line.found > 0 || !is_remark(line.text().text, evidence_.alphabet()));
            others += is_listed && (line.is_above != is_found_below_) ? count_of(line.items) : 0;
        }
        const bool has_both =
            std::ranges::count(sides, size_.rows) >= (size_.rows == size_.cols ? 2 : 1) &&
            std::ranges::count(sides, size_.cols) > 0;
        reading_.has_stated_size =
            has_both || (sides == std::vector{size_.rows} && (letters_ || is_found_below_));
        for (const Line& line : lines_) {
            const auto is_true = [&](int count) {
                const bool is_side =
                    reading_.has_stated_size && (count == size_.rows || count == size_.cols);
                return (count == others && others > 1) ||
                       (line.is_above && (count == 1 || is_side));
            };
            if (may_be_count(line) && std::ranges::all_of(counts_on(*line.source), is_true)) {
                reading_.count_lines.insert(line.text().at.line);
            }
        }
        std::erase_if(lines_, [&](const Line& line) {
            return reading_.count_lines.contains(line.text().at.line);
        });
    }

    /// Whether the line is in the list whatever it looks like. With a list below the grid, an item
    /// on its own above it is a title or a caption.
    [[nodiscard]] bool is_sure(const Line& line) const {
        const bool is_alone = paragraph_of(line).size() == 1 && line.items.size() == 1;
        const bool is_caption = line.is_above && is_found_below_ &&
                                (is_alone || !counts_on(*line.source).empty()) &&
                                !(line.is_headed() && line.found > 0);
        const bool is_page_number = is_alone && is_one_character(line.text().text) &&
                                    lines_.size() > 1 && !line.is_headed();
        return line.is_declared || (!is_caption && !is_page_number && !is_prose(line) &&
                                    (line.found > 0 || line.is_headed()));
    }

    [[nodiscard]] bool is_prose(const Line& line) const {
        return 2 * line.found <= count_of(line.items) &&
               is_remark(line.text().text, evidence_.alphabet());
    }

    /// A line that the grid doesn't bear out is a target if it stands among them, or looks like
    /// them.
    [[nodiscard]] bool is_target(const Line& line, const Line* model) const {
        if (is_sure(line) || is_prose(line) || line.found > 0) {
            return is_sure(line);
        }
        const Paragraph part = paragraph_of(line);
        const bool is_among = found_in_.contains(line.paragraph) &&
                              (letters_ ? counts_on(*line.source).empty() : true);
        if (model == nullptr) {
            return line.source->key.empty() &&
                   (!line.is_above || (lines_.back().is_above && part.size() > 1));
        }
        const Line& peer = is_among && part.size() > 1 ? part[1] : *model;
        const bool is_alike = look_alike(line.items[0].text, peer.items[0].text) &&
                              (line.is_marked() || !peer.is_marked());
        return is_among ? &line != part.data() || is_alike || !letters_
                        : is_alike && line.is_above == model->is_above &&
                              line.heading == Role::content && line.source->key.empty() &&
                              !line.text().text.ends_with('!');
    }

    /// The first note above the grid is the title. Any that could be part of the puzzle is told of.
    void set_aside(const Line& line) {
        const SourceLine& source = *line.source;
        const auto counts = counts_on(source);
        const bool is_like_a_row =
            count_of(row_of(source).cells) == size_.cols && style_of(source) == RowStyle::separated;
        const bool is_count = !counts.empty() && (counts.size() > 1 || counts[0] < 100);
        const bool names_columns =
            source.fields.size() > 2 && line.text().text.find(' ') == std::string::npos;
        const bool is_caption = line.heading != Role::content && (line.found > 0 || is_count);
        const bool is_underlined = &source != &sources_.back() && (&source)[1].role == Role::rule;
        if (line.is_above && counts.size() == 2 && std::ranges::count(counts, size_.cols) > 0) {
            report_size(line.text().at);
        } else if (!source.key.empty() || is_caption) {
            return;
        } else if (line.is_above && !reading_.title && reading_.targets.empty() && !is_like_a_row &&
                   !is_count && !names_columns) {
            reading_.title = line.text();
        } else if (line.found > 0 || is_like_a_row ||
                   !(is_prose(line) || is_underlined || line.text().text.ends_with('!') ||
                     (line.is_above && paragraph_of(line).size() == 1))) {
            if (++reading_.left_over;
                std::exchange(last_skipped_, line.paragraph) != line.paragraph) {
                reading_.remarks.warn(line.text().at,
                                      "{} is skipped as a heading or a note: if it is a target, "
                                      "list it with the others under 'find:'",
                                      quote(line.text().text));
            }
        }
    }

    void list(const Line& line) {
        reading_.listed_lines.insert(line.text().at.line);
        reading_.has_list_heading = reading_.has_list_heading || line.is_headed();
        if (line.lost_places && !std::exchange(has_told_of_places_, true)) {
            reading_.remarks.warn(line.text().at,
                                  "only {} is read here, and the places or counts in this list are "
                                  "skipped: to keep one as a clue, put = before it",
                                  quote(line.items.front().text));
        }
        for (const Snippet& item : line.items) {
            const std::string_view target = split_clue(item.text, evidence_.alphabet()).target;
            const int characters = tally(target).letters + tally(target).digits;
            const int cells = evidence_.alphabet() == Alphabet::numbers
                                  ? count_of(split(target, " "))
                                  : characters;
            reading_.weight += evidence_.holds(item) ? characters : -characters;
            reading_.fitting += cells <= std::max(size_.rows, size_.cols) ? 1 : 0;
            reading_.targets.push_back(item);
            if (const auto number = without_thousands_marks(item.text);
                number && evidence_.alphabet() == Alphabet::digits) {
                reading_.targets.back().text = *number;
                reading_.remarks.warn(item.at,
                                      "{} is read as one target: if it is several, put a comma and "
                                      "a space between them",
                                      quote(item.text));
            }
        }
        reading_.found += line.found;
    }

    void check_size() {
        if (const auto line = std::ranges::find(sources_, Role::size, &SourceLine::role);
            line != sources_.end()) {
            const auto stated = stated_size(line->whole.text);
            reading_.has_stated_size = stated == size_ || stated == transposed(size_);
            report_size(line->whole.at);
        }
    }

    void report_size(Position at) {
        if (!reading_.has_stated_size && !reading_.table.is_ragged()) {
            reading_.remarks.error(at, "the grid is {}x{}: remove this size, or make the two agree",
                                   size_.rows, size_.cols);
        }
    }

    Reading& reading_;
    Size size_;
    Evidence evidence_;
    bool letters_;
    std::vector<SourceLine> sources_;
    std::vector<Line> lines_;
    std::set<int> found_in_; ///< The paragraphs of which the grid holds something.
    bool is_found_below_ = false;
    bool has_told_of_places_ = false;
    int last_skipped_ = -1;
};

} // namespace

Reading score(std::span<const SourceLine> lines, Proposal proposal) {
    Reading reading{std::move(proposal)};
    reading.left_over = reading.liberties;
    Scorer(lines, reading).run();
    return reading;
}

} // namespace wonderland
