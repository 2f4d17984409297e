#include "engine/import/labels.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"

#include <algorithm>
#include <optional>

namespace wonderland {
namespace {

/// A count this long is seldom chance.
constexpr int suspicious_length = 5;
constexpr std::u32string_view between_cells = U"-/";

struct Count {
    bool letters = false;
    bool set_apart = false;
};

/// The count that the labels are. One that has only a digit's room goes on from 9 with 0.
std::optional<Count> count_in(std::span<const Field> labels) {
    if (labels.size() < 2) {
        return std::nullopt;
    }
    const auto bare = [&](int index) {
        return ascii_lower(strip(labels[index].snippet.text, U":.)"));
    };
    const bool letters = bare(0) == "a";
    const int first = parse_integer(bare(0)) == 0 ? 0 : 1;
    for (int index = 0; index < count_of(labels); ++index) {
        const auto number = parse_integer(bare(index));
        if (letters ? bare(index) != std::string(1, static_cast<char>('a' + index))
                    : number != first + index && number != (first + index) % 10) {
            return std::nullopt;
        }
    }
    return Count{letters, bare(0).size() < labels[0].snippet.text.size()};
}

std::vector<Field> first_column(std::span<const Row> rows) {
    std::vector<Field> column;
    for (const Row& row : rows) {
        if (row.cells.size() < 2) {
            return {};
        }
        column.push_back(row.cells.front());
    }
    return column;
}

/// Whether the cells away from the top and the left are letters.
bool has_letters_inside(std::span<const Row> rows) {
    int lead = 0;
    for (const Row& row : rows.subspan(1)) {
        for (int col = 1; col < count_of(row.cells); ++col) {
            const Tally counts = tally(row.cells[col].snippet.text);
            lead += counts.letters - counts.digits;
        }
    }
    return lead > 0;
}

bool is_any_of(const Field& cell, std::u32string_view marks) {
    return strip(cell.snippet.text, marks).empty();
}

bool has_dashes_between(const Row& row) {
    for (int col = 0; col < count_of(row.cells); ++col) {
        if (is_any_of(row.cells[col], between_cells) != (col % 2 == 1)) {
            return false;
        }
    }
    return true;
}

void drop_first_column(std::span<Row> rows) {
    for (Row& row : rows) {
        row.cells.erase(row.cells.begin());
    }
}

void warn_of_count(std::span<const Field> labels, std::string_view what, Diagnostics& diagnostics) {
    if (count_of(labels) >= suspicious_length) {
        diagnostics.warn(labels.front().snippet.at,
                         "the first {} counts from {} to {} and is read as cells: if it is labels, "
                         "remove it",
                         what, labels.front().snippet.text, labels.back().snippet.text);
    }
}

} // namespace

void drop_labels(std::vector<Row>& rows, Diagnostics& diagnostics) {
    if (rows.size() < 2) {
        return;
    }
    for (Row& row : rows) {
        if (row.cells.size() > 2 && ascii_lower(row.cells[0].snippet.text) == "row") {
            row.cells.erase(row.cells.begin());
        }
    }
    const bool letters = has_letters_inside(rows);
    const auto is_foreign = [&](const std::optional<Count>& count) {
        return count && (count->set_apart || count->letters != letters);
    };
    std::span<const Field> header = rows.front().cells;
    if (!header.empty() && header[0].snippet.text != "." &&
        tally(header[0].snippet.text).others > 0 && !count_in(header)) {
        header = header.subspan(1); // A mark in the corner.
    }
    const auto across = count_in(header);
    const auto below = std::span(rows).subspan(1);
    const bool has_corner = std::ranges::any_of(
        below, [&](const Row& row) { return row.cells.size() == header.size() + 1; });
    if (across && has_corner && count_in(first_column(below))) {
        rows.erase(rows.begin());
        drop_first_column(rows);
        return;
    }
    if (is_foreign(across)) {
        rows.erase(rows.begin());
    } else if (across) {
        warn_of_count(header, "row", diagnostics);
    }
    const auto column = first_column(rows);
    if (const auto down = count_in(column); is_foreign(down)) {
        drop_first_column(rows);
    } else if (down) {
        warn_of_count(column, "column", diagnostics);
    }
}

void drop_marks(std::vector<Row>& rows) {
    const auto all_rows = [&](auto test) {
        return std::ranges::all_of(
            rows, [&](const Row& row) { return row.cells.size() > 2 && test(row); });
    };
    if (all_rows([](const Row& row) { return is_any_of(row.cells.front(), U"*#-•>"); })) {
        drop_first_column(rows);
    }
    if (all_rows([](const Row& row) { return is_any_of(row.cells.back(), U"*#"); })) {
        for (Row& row : rows) {
            row.cells.pop_back();
        }
    }
    if (all_rows(has_dashes_between)) {
        for (Row& row : rows) {
            std::erase_if(row.cells,
                          [](const Field& cell) { return is_any_of(cell, between_cells); });
        }
    }
}

} // namespace wonderland
