#include "engine/import/score.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/number_text.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/paragraphs.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using Line = Paragraph::Line;

/// Takes out of the paragraphs, one kind at a time, all that is not the list.
class Scorer {
public:
    Scorer(std::span<const SourceLine> lines, Reading& reading)
        : reading_(reading), size_(reading.table.size()), evidence_(reading.table),
          letters_(evidence_.alphabet() == Alphabet::letters) {
        Surroundings around = read_surroundings(lines, reading, evidence_);
        paragraphs_ = std::move(around.paragraphs);
        reading.heading = around.grid_heading;
        for (const auto take : {&Scorer::take_second_grid, &Scorer::take_caption,
                                &Scorer::take_counts, &Scorer::take_notes, &Scorer::take_title}) {
            list_is_below_ = std::ranges::any_of(paragraphs_, [](const Paragraph& paragraph) {
                return !paragraph.is_above_grid && paragraph.found() > 0;
            });
            for (Paragraph& paragraph : paragraphs_) {
                if (!paragraph.is_declared) {
                    (this->*take)(paragraph);
                }
            }
            std::erase_if(paragraphs_,
                          [](const Paragraph& left) { return left.item_count() == 0; });
        }
        take_list();
        check_size(lines);
    }

private:
    /// Skips an answer key that has no heading, and refuses a second puzzle.
    void take_second_grid(Paragraph& paragraph) {
        if (paragraph.is_headed() || paragraph.lines.size() < 2 || paragraphs_.size() < 2) {
            return;
        }
        std::vector<Row> rows;
        std::ranges::transform(paragraph.lines, std::back_inserter(rows), row_of, &Line::source);
        Diagnostics ignored;
        const CellTable other = make_table(std::move(rows), ignored);
        const SourceLine& top = paragraph.lines.front().source;
        if (!other.repeats(reading_.table)) {
            const bool is_spaced = other.size().rows > 2 && style_of(top) == RowStyle::separated;
            if (paragraph.found() > 0 || other.is_ragged() ||
                (other.size() != size_ && !is_spaced)) {
                return;
            }
            reading_.remarks.error(top.whole.at,
                                   "this looks like a second grid: keep one puzzle to a file, or "
                                   "put 'Answer key' or 'Words' above these lines");
        }
        paragraph.lines.clear();
    }

    /// With a list below the grid, "Week: 12" or "Garden words: part two" above it is no list.
    void take_caption(Paragraph& paragraph) {
        if (list_is_below_ && paragraph.is_above_grid && paragraph.heading.role != Role::content &&
            paragraph.item_count() == 1 && (!paragraph.is_headed() || paragraph.found() == 0)) {
            if (paragraph.found() == 0 && counts_on(paragraph.lines.front().source).empty()) {
                caption_ = caption_.value_or(paragraph.lines.front().source.whole);
            }
            paragraph.lines.clear();
        }
    }

    /// How many of the paragraph's first lines are counts. Among numbers, they must be in a
    /// paragraph of their own, or tell its length or the grid's size.
    [[nodiscard]] int count_leading_counts(const Paragraph& paragraph) const {
        const int lines = count_of(paragraph.lines);
        std::vector<int> counts;
        int left = paragraph.item_count();
        int taken = 0;
        for (int index = 0; index < std::min(lines, most_count_lines); ++index) {
            const Line& line = paragraph.lines[index];
            const auto more = counts_on(line.source);
            if (more.empty() || (letters_ && line.found > 0)) {
                break;
            }
            counts.insert(counts.end(), more.begin(), more.end());
            left -= count_of(line.items);
            const std::size_t digits = std::to_string(std::ranges::max(counts)).size();
            const bool stands_apart =
                index + 1 == lines && !paragraph.is_headed() && paragraphs_.size() > 1 &&
                (paragraph.is_above_grid ? list_is_below_
                                         : line.source.whole.text.size() == 1 && lines == 1);
            const bool opens_list =
                left > 1 && digits < paragraph.lines[index + 1].source.whole.text.size() &&
                (counts == std::vector{left} || (paragraph.is_above_grid && is_size(counts)));
            const bool may_be_year = counts.size() == 1 && digits > 2 && !opens_list &&
                                     counts[0] != size_.rows && paragraph.is_above_grid;
            taken = (letters_ || stands_apart || opens_list) && !may_be_year ? index + 1 : taken;
        }
        return taken;
    }

    [[nodiscard]] bool is_size(std::span<const int> counts) const {
        return std::ranges::count(counts, size_.rows) >= (size_.rows == size_.cols ? 2 : 1) &&
               std::ranges::count(counts, size_.cols) > 0;
    }

    /// Programs put the grid's size, and the number of puzzles or of targets, on lines of their
    /// own.
    void take_counts(Paragraph& paragraph) {
        const auto end = paragraph.lines.begin() + count_leading_counts(paragraph);
        for (auto line = paragraph.lines.begin(); line != end; ++line) {
            counts_.emplace_back(line->source, paragraph.is_above_grid);
        }
        paragraph.lines.erase(paragraph.lines.begin(), end);
    }

    /// Whether a paragraph's first line, which is not in the grid, stands out as its heading.
    [[nodiscard]] bool stands_out(const Paragraph& paragraph) const {
        const Line& first = paragraph.lines.front();
        const auto below = std::span(paragraph.lines).subspan(1);
        if (!letters_ || first.found > 0 || first.items.size() != 1 || paragraph.is_headed() ||
            tally(first.source.whole.text).letters == 0) {
            return false;
        }
        const auto is_bare = [](const Line& line) {
            return !line.items.empty() && line.items.front().at == line.source.whole.at;
        };
        const auto is_alike = [&](const Line& line) {
            return look_alike(first.source.whole.text, line.source.whole.text);
        };
        return below.empty() ? paragraph.is_underlined
                             : (is_bare(first) && !is_bare(below.front())) ||
                                   std::ranges::none_of(below, is_alike);
    }

    /// Sentences and headings in words of their own. The first above the grid is the title.
    void take_notes(Paragraph& paragraph) {
        const Position heading =
            stands_out(paragraph) ? paragraph.lines[0].source.whole.at : Position{0, 0};
        std::erase_if(paragraph.lines, [&](const Line& line) {
            const Snippet& text = line.source.whole;
            const bool is_prose = 2 * line.found <= count_of(line.items) &&
                                  is_remark(text.text, evidence_.alphabet());
            if (!is_prose && text.at != heading) {
                has_items_ = has_items_ || !line.items.empty();
                return false;
            }
            const bool names_columns =
                line.source.fields.size() > 2 && split(text.text, " ").size() == 1;
            if (paragraph.is_above_grid && !reading_.title && !has_items_ && !names_columns) {
                reading_.title = text;
            } else if (line.found > 0 || (!is_prose && !paragraph.is_underlined)) {
                skip(text);
            }
            return true;
        });
    }

    /// A line on its own above the grid is the title, unless it is all the list there is.
    void take_title(Paragraph& paragraph) {
        reading_.title = reading_.title ? reading_.title : caption_;
        if (reading_.title || &paragraph != &paragraphs_.front() || !paragraph.is_above_grid ||
            paragraph.is_headed()) {
            return;
        }
        const bool is_alone = paragraph.item_count() == 1;
        const bool has_other_list = std::ranges::any_of(paragraphs_, [](const Paragraph& other) {
            return !other.is_above_grid || other.is_headed();
        });
        const SourceLine& top = paragraph.lines.front().source;
        // A line that is drawn just like the rows may be one.
        const bool is_like_a_row =
            count_of(row_of(top).cells) == size_.cols &&
            (style_of(top) == RowStyle::separated || is_digits(top.whole.text));
        if (!is_like_a_row && (paragraph.found() == 0 ? is_alone || paragraphs_.size() > 1
                                                      : is_alone && has_other_list)) {
            reading_.title = top.whole;
            if (paragraph.lines.size() > 1) {
                skip(paragraph.lines[1].source.whole, count_of(paragraph.lines) - 1);
            }
            paragraph.lines.clear();
        }
    }

    /// What the grid bears out is the list, and so is what looks like more of it.
    void take_list() {
        const auto is_sure = [](const Paragraph& part) {
            return part.is_headed() || part.found() > 0;
        };
        const auto sure = std::ranges::find_if(paragraphs_, is_sure);
        for (const Paragraph& part : paragraphs_) {
            const Snippet& first = part.lines.front().source.whole;
            const bool is_cheer = part.lines.back().source.whole.text.ends_with('!');
            if (is_sure(part) || sure == paragraphs_.end() ||
                (part.is_above_grid == sure->is_above_grid && part.heading.role == Role::content &&
                 look_alike(first.text, sure->lines.front().source.whole.text) && !is_cheer)) {
                reading_.has_list_heading = reading_.has_list_heading || part.is_headed();
                std::ranges::for_each(part.lines, [&](const Line& line) { list(line); });
            } else if (!is_cheer && (!part.is_above_grid || part.item_count() > 1 ||
                                     style_of(part.lines.front().source) == RowStyle::separated ||
                                     is_digits(first.text))) {
                skip(first, count_of(part.lines));
            }
        }
    }

    void list(const Line& line) {
        reading_.listed_lines.insert(line.source.whole.at.line);
        if (line.lost_asides && !std::exchange(told_of_asides_, true)) {
            reading_.remarks.warn(line.source.whole.at,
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
            reading_.found += evidence_.holds(item) ? 1 : 0;
            reading_.weight += evidence_.holds(item) ? characters : -characters;
            reading_.fitting += cells <= std::max(size_.rows, size_.cols) ? 1 : 0;
            reading_.targets.push_back(item);
            if (const auto number = without_thousands_marks(item.text);
                number && evidence_.alphabet() == Alphabet::digits) {
                reading_.targets.back().text = *number;
                reading_.remarks.warn(item.at,
                                      "{} is read as one target: if it is several, put a comma "
                                      "and a space between them",
                                      quote(item.text));
            }
        }
    }

    /// Holds what the text says of the grid's size against the grid.
    void check_size(std::span<const SourceLine> lines) {
        std::vector<int> sides;
        std::optional<Position> stated_at;
        for (const auto& [line, is_above] : counts_) {
            const auto counts = counts_on(line);
            const auto is_true = [&, is_above = is_above](int count) {
                return count == size_.rows || count == size_.cols ||
                       count == count_of(reading_.targets) || (count == 1 && is_above);
            };
            sides.insert(sides.end(), counts.begin(), is_above ? counts.end() : counts.begin());
            if (std::ranges::all_of(counts, is_true)) {
                reading_.count_lines.insert(line.whole.at.line);
            } else if (is_above && counts.size() == 2 &&
                       std::ranges::count(counts, size_.cols) > 0) {
                stated_at = line.whole.at;
            } else {
                skip(line.whole);
            }
        }
        if (const auto line = std::ranges::find(lines, Role::size, &SourceLine::role);
            line != lines.end()) {
            sides = {stated_size(line->whole.text)->rows, stated_size(line->whole.text)->cols};
            stated_at = line->whole.at;
        }
        reading_.has_stated_size = is_size(sides) || sides == std::vector{size_.rows};
        if (stated_at && !reading_.has_stated_size && !reading_.table.is_ragged()) {
            reading_.remarks.error(*stated_at,
                                   "the grid is {}x{}: remove this size, or make the two agree",
                                   size_.rows, size_.cols);
        }
    }

    void skip(const Snippet& text, int lines = 1) {
        reading_.left_over += lines;
        reading_.remarks.warn(text.at,
                              "{} is skipped as a heading or a note: if it is a target, list it "
                              "with the others under 'find:'",
                              quote(text.text));
    }

    static constexpr int most_count_lines = 4;

    Reading& reading_;
    Size size_;
    Evidence evidence_;
    bool letters_;
    std::vector<Paragraph> paragraphs_;
    std::vector<std::pair<SourceLine, bool>> counts_; ///< Each with whether it is above the grid.
    std::optional<Snippet> caption_;
    bool list_is_below_ = false;
    bool has_items_ = false;
    bool told_of_asides_ = false;
};

} // namespace

Reading score(std::span<const SourceLine> lines, Proposal proposal) {
    Reading reading{std::move(proposal)};
    reading.left_over = reading.liberties;
    const Scorer scorer(lines, reading);
    return reading;
}

} // namespace wonderland
