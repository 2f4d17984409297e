#include "engine/import/surroundings.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/games/search/target_text.hpp"
#include "engine/import/evidence.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/list_items.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// Neighboring lines of content outside the grid.
struct Paragraph {
    std::vector<SourceLine> lines;
    std::vector<std::vector<Snippet>> items; ///< By line.
    Role heading = Role::content;            ///< Of the heading straight above, if there is one.
    bool is_declared = false;                ///< It stands anywhere under `find:`.
    bool is_answers = false;
    bool above_grid = false;
    bool underlined = false;
};

bool is_heading(Role role) {
    return role == Role::grid_heading || role == Role::list_heading ||
           role == Role::answer_heading || role == Role::other_heading;
}

/// Gathers paragraphs, and keeps track of the heading that they stand under.
class Gatherer {
public:
    void add(const SourceLine& line) {
        if (line.role == Role::content) {
            if (!std::exchange(open_, true)) {
                paragraphs_.push_back(next_);
                next_.heading = Role::content;
            }
            paragraphs_.back().lines.push_back(line);
            return;
        }
        if (open_ && line.role == Role::rule) {
            paragraphs_.back().underlined = paragraphs_.back().lines.size() == 1;
        }
        open_ = open_ && line.role == Role::comment;
        if (is_heading(line.role)) {
            next_.heading = line.role;
            next_.is_declared = line.key == "find";
            next_.is_answers = line.role == Role::answer_heading ||
                               (next_.is_answers && line.role == Role::other_heading);
        }
    }

    void pass_grid() {
        next_ = {};
        open_ = false;
    }

    [[nodiscard]] std::vector<Paragraph> take() { return std::move(paragraphs_); }

private:
    std::vector<Paragraph> paragraphs_;
    Paragraph next_{.above_grid = true};
    bool open_ = false;
};

std::vector<Paragraph> gather(std::span<const SourceLine> lines, const Candidate& grid) {
    Gatherer gatherer;
    const auto add = [&](std::span<const SourceLine> some) {
        for (const SourceLine& line : some) {
            gatherer.add(line);
        }
    };
    add(lines.first(grid.first));
    gatherer.pass_grid();
    add(assign_roles(grid.beside));
    add(lines.subspan(grid.end));
    return gatherer.take();
}

/// Sorts paragraphs into the title, the list and what is neither.
class Sorter {
public:
    Sorter(const CellTable& table, Alphabet alphabet, const Evidence& evidence)
        : table_(table), alphabet_(alphabet), evidence_(evidence) {}

    Surroundings sort(std::span<const Paragraph> paragraphs) {
        for (const Paragraph& paragraph : paragraphs) {
            sift(paragraph);
        }
        std::erase_if(parts_, [](const Part& part) { return part.items.empty(); });
        drop_second_grids();
        drop_captions();
        take_title();
        const auto sure = std::ranges::find_if(parts_, is_sure);
        for (const Part& part : parts_) {
            const bool is_page_number = parts_.size() > 1 && !part.headed &&
                                        part.items.size() == 1 &&
                                        is_one_character(part.items[0].text);
            if (!is_page_number &&
                (is_sure(part) || sure == parts_.end() || continues_list(part, *sure))) {
                list(part);
            } else if (!is_cheer(part) && (!part.source->above_grid || part.items.size() > 1)) {
                skip(part.items.front());
            }
        }
        return std::move(result_);
    }

private:
    /// The lines of a paragraph that may be targets.
    struct Part {
        const Paragraph* source = nullptr;
        bool headed = false;
        std::vector<Snippet> items;
        std::vector<const SourceLine*> lines;
        int found = 0;
    };

    static bool is_sure(const Part& part) { return part.headed || part.found > 0; }

    static bool is_cheer(const Part& part) { return part.items.back().text.ends_with('!'); }

    [[nodiscard]] std::vector<Snippet> resolved(std::span<const Snippet> items) const {
        std::vector<Snippet> result;
        for (const Snippet& item : items) {
            std::ranges::move(evidence_.targets_in(item), std::back_inserter(result));
        }
        // A heading in the first cell of the list's row.
        if (result.size() > 1 && !evidence_.holds(result.front()) &&
            usual_heading(result.front().text)) {
            result.erase(result.begin());
        }
        return result;
    }

    /// Whether a paragraph's first line, which is not in the grid, stands out as its heading.
    [[nodiscard]] bool stands_out(const Paragraph& paragraph) const {
        if (alphabet_ != Alphabet::letters || paragraph.items.front().size() != 1 ||
            tally(paragraph.lines.front().whole.text).letters == 0) {
            return false;
        }
        const std::string& text = paragraph.lines.front().whole.text;
        if (paragraph.lines.size() == 1) {
            return paragraph.underlined && paragraph.heading != Role::list_heading;
        }
        const auto below = std::span(paragraph.lines).subspan(1);
        const auto is_bare = [&](std::size_t index) {
            return !paragraph.items[index].empty() &&
                   paragraph.items[index].front().at == paragraph.lines[index].whole.at;
        };
        return paragraph.heading != Role::list_heading &&
               ((is_bare(0) && !is_bare(1)) ||
                std::ranges::none_of(below, [&](const SourceLine& line) {
                    return look_alike(text, line.whole.text);
                }));
    }

    void sift(const Paragraph& paragraph) {
        const bool passed_grid =
            std::exchange(above_grid_, paragraph.above_grid) != paragraph.above_grid;
        if (passed_grid ||
            (paragraph.heading != Role::content && paragraph.heading != Role::other_heading)) {
            in_answers_ = false;
            after_list_heading_ = false;
        }
        const bool headed = paragraph.is_declared || paragraph.heading == Role::list_heading;
        parts_.push_back({&paragraph, std::exchange(after_list_heading_, false) || headed});
        for (int index = 0; index < count_of(paragraph.lines) && !paragraph.is_answers; ++index) {
            sift_line(paragraph, index);
        }
    }

    /// A line of usual words is a heading, unless the grid holds it.
    [[nodiscard]] std::optional<Role> heading_on(const Paragraph& paragraph, int index) const {
        const std::string& text = paragraph.lines[index].whole.text;
        const auto& items = paragraph.items[index];
        // Within a list, SOLUTION is more likely a word that is missing from the grid.
        const bool is_listed_word = alphabet_ == Alphabet::letters &&
                                    split(text, " ,;\t|").size() == 1 &&
                                    (index > 0 || parts_.back().headed);
        return is_listed_word || 2 * evidence_.count_held(items) > count_of(items)
                   ? std::nullopt
                   : usual_heading(text);
    }

    void sift_line(const Paragraph& paragraph, int index) {
        const SourceLine& line = paragraph.lines[index];
        const auto items = resolved(paragraph.items[index]);
        const int found = evidence_.count_held(items);
        if (const auto heading = heading_on(paragraph, index)) {
            in_answers_ = heading == Role::answer_heading;
            parts_.push_back({&paragraph, heading == Role::list_heading});
            after_list_heading_ = parts_.back().headed && index + 1 == count_of(paragraph.lines);
            return;
        }
        if (in_answers_) {
            return;
        }
        const bool is_prose = !paragraph.is_declared && 2 * found <= count_of(items) &&
                              is_remark(line.whole.text, alphabet_);
        if (is_prose ||
            (found == 0 && index == 0 && !paragraph.is_declared && stands_out(paragraph))) {
            const bool names_columns =
                line.fields.size() > 2 && split(line.whole.text, " ").size() == 1;
            if (paragraph.above_grid && !result_.title && !has_items_ && !names_columns) {
                result_.title = line.whole;
            } else if (found > 0 || (!is_prose && !paragraph.underlined)) {
                skip(line.whole);
            }
            return;
        }
        Part& part = parts_.back();
        part.items.insert(part.items.end(), items.begin(), items.end());
        part.lines.push_back(&line);
        part.found += found;
        has_items_ = has_items_ || !items.empty();
    }

    /// Skips an answer key that has no heading, and refuses a second puzzle.
    void drop_second_grids() {
        const bool has_other_part = parts_.size() > 1;
        std::erase_if(parts_, [&](const Part& part) {
            if (part.headed || part.lines.size() < 2 || !has_other_part) {
                return false;
            }
            std::vector<Row> rows;
            rows.reserve(part.lines.size());
            for (const SourceLine* line : part.lines) {
                rows.push_back(row_of(*line));
            }
            Diagnostics ignored;
            const CellTable other = make_table(std::move(rows), ignored);
            if (other.repeats(table_)) {
                return true;
            }
            const bool is_grid =
                part.found == 0 && !other.is_ragged() &&
                (other.size() == table_.size() ||
                 (other.size().rows > 2 && style_of(*part.lines[0]) == RowStyle::separated));
            if (is_grid) {
                result_.remarks.error(part.lines[0]->whole.at,
                                      "this looks like a second grid: keep one puzzle to a file, "
                                      "or put 'Answer key' or 'Words' above these lines");
            }
            return is_grid;
        });
    }

    /// With a list below the grid, "Week: 12" or "Garden words: part two" above it is no list.
    void drop_captions() {
        const bool list_is_below = std::ranges::any_of(
            parts_, [](const Part& part) { return !part.source->above_grid && part.found > 0; });
        std::erase_if(parts_, [&](const Part& part) {
            const bool is_caption = list_is_below && part.source->above_grid &&
                                    !part.source->is_declared &&
                                    part.source->heading != Role::content &&
                                    part.items.size() == 1 && (!part.headed || part.found == 0);
            if (is_caption && part.found == 0 && !result_.title) {
                result_.title = part.lines.front()->whole;
            }
            return is_caption;
        });
    }

    /// A line on its own above the grid is the title, unless it is all the list there is.
    void take_title() {
        if (parts_.empty() || result_.title) {
            return;
        }
        const Part& part = parts_.front();
        const bool is_alone = part.lines.size() == 1 && part.items.size() == 1;
        const bool list_is_below = std::ranges::any_of(
            parts_, [](const Part& other) { return !other.source->above_grid || other.headed; });
        if (part.source->above_grid && !part.headed &&
            (part.found == 0 ? is_alone || parts_.size() > 1 : is_alone && list_is_below)) {
            result_.title = part.lines.front()->whole;
            if (part.lines.size() > 1) {
                skip(part.lines[1]->whole);
            }
            parts_.erase(parts_.begin());
        }
    }

    /// Whether lines of which the grid holds none are more of the list all the same.
    static bool continues_list(const Part& part, const Part& sure) {
        return part.source->above_grid == sure.source->above_grid &&
               part.source->heading == Role::content &&
               look_alike(part.items.front().text, sure.items.front().text) && !is_cheer(part);
    }

    void list(const Part& part) {
        std::span<const Snippet> items = part.items;
        // Programs put the number of targets before them.
        if (items.size() > 2 && part.lines[0]->whole.text == std::to_string(items.size() - 1) &&
            (alphabet_ != Alphabet::digits || items[0].text.size() < items[1].text.size())) {
            items = items.subspan(1);
        }
        for (const Snippet& item : items) {
            result_.items.push_back(item);
            if (has_thousands(item.text)) {
                std::erase(result_.items.back().text, ',');
                result_.remarks.warn(item.at,
                                     "{} is read as one target, which the grid holds: if it is "
                                     "several, put a space after each comma",
                                     quote(item.text));
            }
            result_.found += evidence_.holds(item) ? 1 : 0;
            result_.all_fit = result_.all_fit && evidence_.has_room_for(item);
        }
    }

    void skip(const Snippet& text) {
        result_.remarks.warn(text.at,
                             "{} is skipped as a heading or a note: if it is a target, list it "
                             "with the others under 'find:'",
                             quote(text.text));
    }

    const CellTable& table_;
    Alphabet alphabet_;
    const Evidence& evidence_;
    std::vector<Part> parts_;
    Surroundings result_;
    bool above_grid_ = true;
    bool in_answers_ = false;
    bool after_list_heading_ = false;
    bool has_items_ = false;
};

} // namespace

Surroundings read_surroundings(std::span<const SourceLine> lines, const Candidate& grid) {
    const Alphabet alphabet = grid.table.alphabet();
    auto paragraphs = gather(lines, grid);
    std::vector<Snippet> items;
    for (Paragraph& paragraph : paragraphs) {
        paragraph.items = split_items(paragraph.lines, alphabet);
        for (int index = 0; index < count_of(paragraph.lines); ++index) {
            if (const Snippet& line = paragraph.lines[index].whole;
                alphabet == Alphabet::digits && has_thousands(line.text)) {
                paragraph.items[index] = {line};
            }
            std::ranges::copy(paragraph.items[index], std::back_inserter(items));
        }
    }
    const Evidence evidence(grid.table, alphabet, items);
    return Sorter(grid.table, alphabet, evidence).sort(paragraphs);
}

bool is_remark(std::string_view text, Alphabet alphabet) {
    constexpr std::size_t words_of_a_sentence = 4;
    text = target_of(text);
    const auto words = split(text, " \t");

    if (alphabet == Alphabet::letters) {
        return words.size() >= words_of_a_sentence && text.find_last_of(".!?") == text.size() - 1;
    }
    // Among numbers, a word is enough, unless it follows what looks like a target.
    const auto is_word = [](std::string_view word) {
        return tally(word).letters > 1 + tally(word).digits;
    };
    const auto first_word = std::ranges::find_if(words, is_word);
    return first_word != words.end() && std::none_of(words.begin(), first_word, [](auto word) {
               return tally(word).digits > 2;
           });
}

} // namespace wonderland
