#pragma once

#include "engine/format/document.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// A text as lines, cut at their delimiters.

namespace wonderland {

/// A piece of a line, and how far along it stands.
struct Field : Snippet {
    /// Its spreadsheet column or, for a word, its column on a terminal. Counted from 0.
    int slot = 0;
};

enum class Role {
    content, ///< A row, a part of the list, a title or a remark: only the whole file can tell.
    blank,
    rule,    ///< A border or an underline.
    comment, ///< Never part of the puzzle.
    setting, ///< One of our `key: value` lines.
    size,    ///< `5 x 6`
    grid_heading,
    list_heading,
    answer_heading,
    other_heading,
};

[[nodiscard]] constexpr bool is_heading(Role role) {
    return role >= Role::grid_heading;
}

/// A line without padding: no spaces or delimiters at its ends, and no quotes around it.
struct SourceLine : Snippet {
    std::vector<Field> fields; ///< Unquoted and trimmed. Empty ones are left out.
    char delimiter = 0;        ///< A tab, comma or semicolon, `|` for any upright rule, or none.
    int slots = 0;             ///< How many fields there are, with the empty ones.
    int indent = 0;            ///< In terminal columns.
    Role role = Role::content;
    std::string key; ///< Of a heading or setting with a colon, in lower case.
};
using Lines = std::span<const SourceLine>;

/// Cuts one line at the strongest kind of delimiter that it has outside quotes.
[[nodiscard]] SourceLine split_fields(const Snippet& line);

/// A text's lines. A line break inside a quoted cell becomes a space.
[[nodiscard]] std::vector<Snippet> split_records(std::string_view text);

/// The stretches between spaces of any kind and `separators`. Slots count on from `first_slot`.
[[nodiscard]] std::vector<Field> split_words(const Snippet& snippet,
                                             std::string_view separators = {}, int first_slot = 0);

/// Without spaces of any kind, or any of the `marks`, at either end.
[[nodiscard]] std::string_view strip(std::string_view text, std::u32string_view marks = {});

/// `4` for `4.0`, which is how data tools write the numbers of a column that has an empty cell.
[[nodiscard]] std::string_view without_zero_fraction(std::string_view text);

[[nodiscard]] bool is_one_character(std::string_view text);

/// What a text is written in.
struct Tally {
    int digits = 0;
    int letters = 0;
    int small_letters = 0;
    int others = 0; ///< Spaces aside.
};
[[nodiscard]] Tally tally(std::string_view text);

/// Whether two texts are both digits, both capitals, both small letters or both of mixed case.
/// `Page 1` is like none of those.
[[nodiscard]] bool look_alike(std::string_view one, std::string_view other);

} // namespace wonderland
