#include "engine/import/rows.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// The marks that pick cells out, as in `[A]` or `A*R J P*U B`.
constexpr std::string_view cell_marks = "[](){}<>`'\"*_~^";

/// Enough of a row or column for the largest grid, and to show that a larger one is too large.
constexpr std::size_t most_cells = std::size_t{2} * limits::board_side;
constexpr std::size_t most_bytes = most_cells * 32;

std::vector<Field> first_words(const Snippet& text, std::string_view separators, int first_slot) {
    return split_words({text.text.substr(0, most_bytes), text.at}, separators, first_slot);
}

/// A number is one however large it is: whether it fits is for the level's reader to say.
bool is_cell(std::string_view text) {
    return is_one_character(text) || is_digits(strip(text, U"+-−–"));
}

/// Adds the field's words, without the marks that touch them. A mark on its own may be a hole.
void add_cells(const Field& field, int first_slot, std::vector<Field>& cells) {
    if (field.text.size() == 1) {
        cells.push_back({field, first_slot});
        return;
    }
    const bool is_spaced = field.text.find(' ') != std::string::npos;
    for (Field& word : first_words(field, ",;", first_slot)) {
        const bool is_label =
            cells.empty() && is_digit(word.text.front()) && word.text.ends_with(')');
        const bool is_plain =
            is_label || (word.text.size() == 1 && word.text != "[" && word.text != "]");
        auto parts = is_plain ? std::vector<Field>{} : split_words(word, cell_marks, word.slot);
        if (is_plain ||
            (!is_spaced && !parts.empty() && (parts.size() > 1 || !is_cell(parts[0].text)))) {
            cells.push_back(std::move(word));
        } else {
            std::ranges::move(parts, std::back_inserter(cells));
        }
    }
}

int first_slot(const SourceLine& line, const Field& field) {
    return line.delimiter == '\0' ? line.indent : field.at.column - 1;
}

bool is_marked(const Row& row) {
    if (row.cells.size() != 2) {
        return false;
    }
    const std::string& label = row.cells[0].text;
    const std::string& rest = row.cells[1].text;
    if (is_one_character(rest) || rest.find(' ') != std::string::npos) {
        return false;
    }
    return strip(label, U"-*•>").empty() ||
           (is_digits(strip(label, U".:)")) && !(is_digits(label) && is_cell(strip(rest, U"."))));
}

void add_characters(const Field& word, Row& row) {
    Position at = word.at;
    int slot = word.slot;
    for (const std::string_view character : split_characters(word.text)) {
        if (row.cells.size() == most_cells) {
            return;
        }
        row.cells.push_back({{std::string(character), at}, slot});
        at.column += count_code_points(character);
        slot += std::max(display_width(character), 1);
    }
}

} // namespace

Row separated_row(const SourceLine& line) {
    Row row{.delimited = line.delimiter != '\0', .slots = line.slots};
    std::vector<Field> words;
    for (const Field& field : line.fields) {
        const std::size_t before = words.size();
        add_cells(field, first_slot(line, field), words);
        const auto cells = std::span(words).subspan(before);
        // A field may be several cells, as between the rules of `1 | 4 8 1 | 5 2 6`.
        const bool are_cells =
            std::ranges::all_of(cells, [](const Field& cell) { return is_cell(cell.text); });
        row.delimited =
            row.delimited && (cells.size() < 2 || (!are_cells && line.fields.size() > 1));
        row.cells.push_back({cells.size() == 1 ? cells[0] : field, field.slot});
    }
    if (!row.delimited) {
        if (line.delimiter == '|' && row.cells.size() == 2 && words.size() > 2 &&
            words[0].text == row.cells[0].text) {
            words[0].text += ':'; // The rule sets a label apart, as a colon would.
        }
        row = {std::move(words)};
    }
    row.cells.resize(std::min(row.cells.size(), most_cells));
    for (Field& cell : row.cells) {
        cell.text.resize(without_zero_fraction(cell.text).size());
    }
    return row;
}

Row unspaced_row(const SourceLine& line) {
    Row row{.unspaced = true};
    for (const Field& field : line.fields) {
        for (const Field& word : first_words(field, {}, first_slot(line, field))) {
            add_characters(word, row);
        }
    }
    return row;
}

RowStyle style_of(const SourceLine& line) {
    constexpr int convincing_streak = 3;
    if (line.role != Role::content || line.text.find('=') != std::string::npos) {
        return RowStyle::none;
    }
    const Row row = separated_row(line);
    if (row.cells.size() == 1) {
        return is_one_character(row.cells[0].text) ? RowStyle::lone : RowStyle::unspaced;
    }
    if (is_marked(row)) {
        return RowStyle::marked;
    }
    int cells = 0;
    int streak = 0;
    int longest_streak = 0;
    for (const Field& cell : row.cells) {
        // A group of digits may have a hole at its end, where numbering would have its dot.
        cells += is_cell(&cell == &row.cells.back() && cell.text != "." ? strip(cell.text, U".")
                                                                        : cell.text)
                     ? 1
                     : 0;
        streak = is_one_character(cell.text) ? streak + 1 : 0;
        longest_streak = std::max(longest_streak, streak);
    }
    if (2 * cells > count_of(row.cells) || longest_streak >= convincing_streak) {
        return RowStyle::separated;
    }
    return line.fields.size() == 1 && tally(line.text).others == std::ranges::count(line.text, '.')
               ? RowStyle::gapped
               : RowStyle::none;
}

Row row_of(const SourceLine& line) {
    Row row = separated_row(line);
    if (is_marked(row)) {
        Row labeled{.cells = {row.cells[0]}, .unspaced = true};
        add_characters(row.cells[1], labeled);
        return labeled;
    }
    const bool is_unspaced = row.cells.size() == 1 && !is_one_character(row.cells[0].text) &&
                             parse_integer(line.text).value_or(0) >= 0;
    return is_unspaced ? unspaced_row(line) : row;
}

std::vector<Row> rows_of(Lines lines, Row (*read)(const SourceLine&)) {
    std::vector<Row> rows;
    for (int index = 0; index < count_of(lines) && rows.size() < most_cells; ++index) {
        if (lines[index].role == Role::content) {
            rows.push_back(is_tip(lines, index) ? separated_row(lines[index]) : read(lines[index]));
        }
    }
    return rows;
}

bool is_tip(Lines lines, int index) {
    const auto is_wide_row = [&](int other) {
        const auto is_wide = [](const Field& cell) { return cell.text.size() > 1; };
        return other >= 0 && other < count_of(lines) &&
               style_of(lines[other]) == RowStyle::separated &&
               std::ranges::any_of(separated_row(lines[other]).cells, is_wide);
    };
    return lines[index].indent > 0 && parse_integer(lines[index].text) &&
           (is_wide_row(index - 1) || is_wide_row(index + 1));
}

bool is_hole_mark(std::string_view cell) {
    return !cell.empty() && strip(cell, U".·•_-*#■█□").empty() && is_one_character(cell);
}

} // namespace wonderland
