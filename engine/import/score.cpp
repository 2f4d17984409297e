#include "engine/import/score.hpp"

#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/spelling.hpp"
#include "engine/games/search/target_text.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/list_items.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace wonderland {
namespace {

/// The targets that an item would be if it were several: none if its words are only its cells.
std::vector<Snippet> words_in(const Snippet& item, Alphabet alphabet) {
    std::vector<Snippet> words;
    if (alphabet == Alphabet::numbers || item.text.find('=') != std::string::npos) {
        return words;
    }
    for (Field& word : split_words(item, ",;")) {
        if (word.text != "and" && !strip(word.text, U"&-–—/").empty()) {
            words.push_back(std::move(word));
        }
    }
    if (words.size() == 1 || std::ranges::any_of(words, is_one_character, &Snippet::text)) {
        words.clear();
    }
    return words;
}

using Items = std::vector<Snippet>;

/// A line of content outside the grid.
struct Line : Snippet {
    const SourceLine* source = nullptr;
    Items items; ///< By the cut that the grid bears out best.
    int found = 0;
    std::string_view doubt; ///< What to say if that cut is not the plain one.
    bool is_above = true;
    int paragraph = 0;
    Role heading = Role::content; ///< Of the heading straight above its paragraph.
    bool is_declared = false;     ///< It stands anywhere under `find:`.

    [[nodiscard]] bool is_named() const { return !source->key.empty(); }
    [[nodiscard]] bool is_headed() const { return is_declared || heading == Role::list_heading; }
    [[nodiscard]] bool is_marked() const { return items.front().at != at; }
};
using Paragraph = std::span<const Line>;

/// The lines around the grid, with an empty heading in its place.
std::vector<SourceLine> lines_around(Lines lines, const Proposal& grid) {
    std::vector around(lines.begin(), lines.begin() + grid.block.first);
    around.emplace_back().role = Role::grid_heading;
    around.insert(around.end(), grid.beside.begin(), grid.beside.end());
    around.insert(around.end(), lines.begin() + grid.block.end, lines.end());
    return around;
}

/// Cuts each line every way, and keeps the cut that leaves the fewest items not found.
std::vector<Line> cut_lines(Lines sources, Evidence& evidence) {
    const Alphabet alphabet = evidence.alphabet();
    const auto cut_by = [&](Cut cut, bool applies) {
        auto items = split_items(applies ? sources : sources.first(0), alphabet, cut);
        evidence.look_for(items);
        items.resize(sources.size());
        return items;
    };
    const auto plain = cut_by(Cut::plain, true);
    const auto grouped = cut_by(Cut::any_numbers, alphabet == Alphabet::digits);
    const auto bare = cut_by(Cut::without_places, alphabet != Alphabet::numbers);
    const auto misses = [&](const Items& items) {
        return std::ranges::count_if(items, [&](const Snippet& item) {
            return !evidence.holds(item) || is_one_character(item.text);
        });
    };
    std::vector<Line> lines;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        Line& line = lines.emplace_back(
            Line{sources[index], &sources[index], evidence.targets_in(plain[index])});
        // A heading in the first cell of the list's row.
        if (line.items.size() > 1 && !evidence.holds(line.items[0]) &&
            usual_heading(line.items[0].text)) {
            line.items.erase(line.items.begin());
        }
        // Short numbers, and words such as LEFT, may be targets that are missing.
        const Items kept = evidence.targets_in(bare[index]);
        const bool may_lose = alphabet == Alphabet::digits
                                  ? kept.size() == 1
                                  : kept.size() >= line.items.size() || tally(line.text).digits > 0;
        if (!grouped[index].empty() && misses(grouped[index]) == 0 &&
            grouped[index].size() < line.items.size()) {
            line.items = grouped[index];
            line.doubt = "if that is several targets, put a comma and a space between them";
        } else if (may_lose && evidence.count_held(kept) > 0 && misses(kept) < misses(line.items)) {
            line.items = kept;
            line.doubt = "counts and places are skipped, unless they follow an = as a clue";
        }
        line.found = evidence.count_held(line.items);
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
               : usual_heading(line.text).value_or(Role::content);
}

/// Puts each line of content in its paragraph, under its heading, and drops an answer key.
std::vector<Line> placed(std::vector<Line> all, const SourceLine& grid, bool letters,
                         Role& grid_heading) {
    std::vector<Line> lines;
    Line place; // Where the next line stands.
    bool in_answers = false;
    bool is_open = false;
    for (Line& line : all) {
        const bool follows_target = is_open && !lines.empty() && lines.back().found > 0;
        const Role role = role_of(line, letters && (follows_target || place.is_headed()));
        if (role == Role::content && !in_answers && !line.items.empty()) {
            lines.push_back({line, line.source, std::move(line.items), line.found, line.doubt,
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

/// Gives every other line its part: a second grid, a target, a count, the title or a note.
class Scorer {
public:
    Scorer(Lines lines, Reading& reading)
        : reading_(reading), size_(reading.table.size()), evidence_(reading.table),
          letters_(evidence_.alphabet() == Alphabet::letters),
          sources_(lines_around(lines, reading)),
          lines_(placed(cut_lines(sources_, evidence_), sources_[reading.block.first], letters_,
                        reading.heading)) {}

    void run() {
        reading_.is_even = !reading_.table.is_ragged() && evidence_.has_only_cells();
        reading_.alphabet = evidence_.alphabet();
        drop_second_grids();
        for (const Line& line : lines_) {
            if (line.found > 0) {
                found_in_.insert(line.paragraph);
                plain_list_ =
                    !plain_list_ && (!line.is_above || line.is_headed()) ? line.at : plain_list_;
            }
        }
        read_size();
        const auto model =
            std::ranges::find_if(lines_, [&](const Line& line) { return is_sure(line); });
        std::vector<const Line*> others;
        for (const Line& line : lines_) {
            is_target(line, model == lines_.end() ? nullptr : &*model) ? list(line)
                                                                       : others.push_back(&line);
        }
        std::ranges::for_each(others, [&](const Line* line) { set_aside(*line); });
    }

private:
    [[nodiscard]] Paragraph paragraph_of(const Line& line) const {
        return std::ranges::equal_range(lines_, line.paragraph, {}, &Line::paragraph);
    }

    /// Skips an answer key that has no heading, and refuses a second puzzle.
    void drop_second_grids() {
        std::set<int> dropped;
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
                dropped.insert(top.paragraph);
            } else if (std::ranges::none_of(part, &Line::found) && !other.is_ragged() &&
                       (other.size() == size_ || is_spaced)) {
                dropped.insert(top.paragraph);
                reading_.remarks.error(top.at,
                                       "this looks like a second grid: keep one puzzle to a file, "
                                       "or put 'Answer key' or 'Words' above these lines");
            }
        }
        std::erase_if(lines_, [&](const Line& line) { return dropped.contains(line.paragraph); });
    }

    /// Holds the grid against a stated size, which may be bare numbers above it.
    void read_size() {
        std::multiset<int> sides;
        std::optional<Position> claim;
        for (const SourceLine& line : sources_) {
            const auto counts = counts_on(line);
            if (line.role == Role::size || &line < &sources_[reading_.block.first]) {
                sides.insert(counts.begin(), counts.end());
                const bool is_pair =
                    counts.size() == 2 && std::ranges::count(counts, size_.cols) > 0;
                claim = line.role == Role::size || (is_pair && letters_) ? line.at : claim;
            }
        }
        const bool has_both = sides.contains(size_.cols) &&
                              sides.count(size_.rows) > (size_.rows == size_.cols ? 1U : 0U);
        reading_.has_stated_size = has_both || (sides == std::multiset{size_.rows} && plain_list_);
        if (claim && !reading_.has_stated_size && !reading_.table.is_ragged()) {
            reading_.remarks.error(*claim,
                                   "the grid is {}x{}: remove this size, or make the two agree",
                                   size_.rows, size_.cols);
        }
    }

    /// Programs give a line to the grid's size, or to the number of puzzles or of targets.
    [[nodiscard]] bool is_count(const Line& line, int targets) const {
        const auto counts = counts_on(*line.source);
        return !counts.empty() && std::ranges::all_of(counts, [&](int count) {
            const bool is_side =
                reading_.has_stated_size && (count == size_.rows || count == size_.cols);
            return (count == targets && targets > 1) ||
                   (line.is_above && (count == 1 || is_side)) || (count == 0 && letters_);
        });
    }

    [[nodiscard]] bool is_prose(const Line& line) const {
        return 2 * line.found <= count_of(line.items) && is_remark(line.text, evidence_.alphabet());
    }

    /// Whether the line is no target, even if the grid holds it.
    [[nodiscard]] bool is_aside(const Line& line) const {
        const Paragraph part = paragraph_of(line);
        const bool is_alone = part.size() == 1 && line.items.size() == 1;
        const bool is_number =
            !counts_on(*line.source).empty() && (letters_ ? line.found == 0 : line.text.size() < 3);
        // A count of targets is shorter than they are, and opens their paragraph.
        const Paragraph below(&line + 1, part.data() + part.size());
        const bool opens_list = is_number && !line.is_declared && !below.empty() &&
                                below[0].text.size() > line.text.size();
        int rest = 0;
        for (const Line& next : opens_list ? below : Paragraph()) {
            rest += count_of(next.items);
        }
        const bool is_caption = line.is_above && line.at < plain_list_ && (is_alone || is_number) &&
                                (!line.is_headed() || line.found == 0);
        const bool is_page_number =
            is_alone && is_one_character(line.text) && lines_.size() > 1 && !line.is_headed();
        return is_count(line, rest) ||
               (!line.is_declared &&
                (is_caption || is_page_number || is_prose(line) || (letters_ && is_number)));
    }

    [[nodiscard]] bool is_sure(const Line& line) const {
        return (line.found > 0 || line.is_headed()) && !is_aside(line);
    }

    /// A line that is not in the grid is a target if it stands among them, or looks like them.
    [[nodiscard]] bool is_target(const Line& line, const Line* model) const {
        const Paragraph part = paragraph_of(line);
        if (line.found > 0 || line.is_declared || is_aside(line) ||
            (line.is_headed() && !found_in_.contains(line.paragraph))) {
            return is_sure(line);
        }
        if (model == nullptr) {
            return !line.is_named() &&
                   (!line.is_above || (lines_.back().is_above && part.size() > 1));
        }
        const auto is_like = [&](const Line& peer) {
            return look_alike(line.items[0].text, peer.items[0].text) &&
                   (line.is_marked() || !peer.is_marked());
        };
        if (found_in_.contains(line.paragraph)) {
            return &line != part.data() || !letters_ || is_like(part[1]);
        }
        const bool is_at_top = line.is_above && line.paragraph == lines_.front().paragraph;
        return is_like(*model) && line.is_above == model->is_above && !is_at_top &&
               line.heading == Role::content && !line.is_named() && !line.text.ends_with('!');
    }

    /// The first note above the grid is the title. Any that could be part of the puzzle is told of.
    void set_aside(const Line& line) {
        const SourceLine& source = *line.source;
        const bool is_number =
            counts_on(source).size() > 1 ||
            (tally(line.text).letters == 0 && Range{1, 2}.contains(tally(line.text).digits));
        const bool may_be_cells = is_number || (style_of(source) == RowStyle::separated &&
                                                count_of(row_of(source).cells) == size_.cols);
        const bool names_columns =
            source.fields.size() > 2 && line.text.find(' ') == std::string::npos;
        const bool is_underlined = &source != &sources_.back() && (&source)[1].role == Role::rule;
        const bool is_plainly_a_note = is_prose(line) || is_underlined ||
                                       line.text.ends_with('!') ||
                                       (line.is_above && paragraph_of(line).size() == 1 &&
                                        !line.is_marked() && tally(line.text).letters > 0);
        if (is_count(line, count_of(reading_.targets)) || line.is_named() ||
            (line.heading != Role::content && (line.found > 0 || is_number))) {
            reading_.count_lines.insert(line.at.line);
        } else if (line.is_above && !reading_.title && !may_be_cells && !names_columns &&
                   reading_.listed_lines.lower_bound(line.at.line) ==
                       reading_.listed_lines.begin()) {
            reading_.title = line;
        } else if (line.found > 0 || may_be_cells || !is_plainly_a_note) {
            reading_.remarks.warn(line.at,
                                  "{} is skipped as a heading or a note: if it is a target, list "
                                  "it with the others under 'find:'",
                                  quote(line.text));
        }
    }

    void list(const Line& line) {
        reading_.listed_lines.insert(line.at.line);
        reading_.has_list_heading = reading_.has_list_heading || line.is_headed();
        reading_.found += line.found;
        if (!line.doubt.empty() && std::exchange(last_doubt_, line.doubt) != line.doubt) {
            reading_.remarks.warn(line.at, "{} is read as {}: {}", quote(line.text),
                                  quote(line.items.front().text), line.doubt);
        }
        for (const Snippet& item : line.items) {
            const std::string_view target = split_clue(item.text, evidence_.alphabet()).target;
            const int characters = tally(target).letters + tally(target).digits;
            const int cells = evidence_.alphabet() == Alphabet::numbers
                                  ? count_of(split(target, " "))
                                  : characters;
            reading_.weight += evidence_.holds(item) ? characters - 1 : -characters;
            reading_.fitting += cells <= std::max(size_.rows, size_.cols) ? 1 : 0;
            reading_.targets.push_back(item);
        }
    }

    Reading& reading_;
    Size size_;
    Evidence evidence_;
    bool letters_;
    std::vector<SourceLine> sources_;
    std::vector<Line> lines_;
    std::set<int> found_in_;             ///< The paragraphs of which the grid holds something.
    std::optional<Position> plain_list_; ///< The first target below the grid or a heading.
    std::string_view last_doubt_;
};

} // namespace

Evidence::Evidence(const CellTable& table)
    : alphabet_(table.alphabet()), board_({std::min(table.size().rows, limits::board_side),
                                           std::min(table.size().cols, limits::board_side)}) {
    std::unordered_map<std::string_view, std::optional<Symbol>> symbols;
    for (const Cell cell : board_.cells()) {
        if (cell.col < count_of(table.rows[cell.row])) {
            const std::string& text = table.rows[cell.row][cell.col].text;
            const auto [known, is_new] = symbols.try_emplace(text);
            if (is_new) {
                known->second =
                    alphabet_ == Alphabet::letters ? word_symbol(text) : parse_integer(text);
                has_only_cells_ = has_only_cells_ && (known->second || text == ".");
            }
            board_[cell] = known->second;
        }
    }
}

void Evidence::look_for(std::span<const std::vector<Snippet>> lines) {
    constexpr int most_bytes_per_cell = 21; // A cell of 64 bits and its separator.
    const int room = std::max(board_.rows(), board_.cols()) * most_bytes_per_cell;
    std::vector<Target> targets;
    const auto seek = [&](const Snippet& item) {
        const std::string text(split_clue(item.text, alphabet_).target);
        Diagnostics ignored;
        if (count_of(text) <= room && is_held_.emplace(text, false).second) {
            if (auto target = read_target({text, {}}, alphabet_, ignored)) {
                targets.push_back(std::move(*target));
            }
        }
    };
    for (const Snippet& item : std::views::join(lines)) {
        seek(item);
        std::ranges::for_each(words_in(item, alphabet_), seek);
    }
    if (alphabet_ == Alphabet::letters) {
        spell_as_board(targets, board_, "");
    }
    const auto held = find_held(series_of(targets), board_);
    for (std::size_t index = 0; index < targets.size(); ++index) {
        is_held_[targets[index].written] = held[index];
    }
}

bool Evidence::holds(const Snippet& item) const {
    const auto known = is_held_.find(split_clue(item.text, alphabet_).target);
    return known != is_held_.end() && known->second;
}

int Evidence::count_held(std::span<const Snippet> items) const {
    return static_cast<int>(
        std::ranges::count_if(items, [&](const Snippet& item) { return holds(item); }));
}

std::vector<Snippet> Evidence::targets_in(std::span<const Snippet> items) const {
    std::vector<Snippet> targets;
    for (const Snippet& item : items) {
        auto words = holds(item) ? std::vector<Snippet>{} : words_in(item, alphabet_);
        if (2 * count_held(words) <= count_of(words)) {
            words = {item};
        }
        std::ranges::move(words, std::back_inserter(targets));
    }
    return targets;
}

Reading score(Lines lines, Proposal proposal) {
    Reading reading{std::move(proposal)};
    Scorer(lines, reading).run();
    return reading;
}

} // namespace wonderland
