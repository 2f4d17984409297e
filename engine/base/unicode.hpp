#pragma once

#include <string>
#include <string_view>
#include <vector>

/// All text in the program is UTF-8.

namespace wonderland {

inline constexpr char32_t replacement_character = U'\uFFFD';

/// Takes the first code point off a non-empty text. A bad byte gives the replacement character.
char32_t take_code_point(std::string_view& text);

/// All of them at once.
[[nodiscard]] std::u32string code_points(std::string_view text);

[[nodiscard]] std::string to_utf8(char32_t code_point);
[[nodiscard]] bool is_utf8(std::string_view text);
[[nodiscard]] int count_code_points(std::string_view text);
/// The columns that the text takes on a terminal.
[[nodiscard]] int display_width(std::string_view text);

/// What a reader sees as one character each, such as a letter with its accents. Views into `text`.
[[nodiscard]] std::vector<std::string_view> split_characters(std::string_view text);

/// In normalization form C, so that é is the same however it was typed.
[[nodiscard]] std::string composed(std::string_view text);
/// In normalization form D, where each accent follows its letter.
[[nodiscard]] std::string decomposed(std::string_view text);
/// For comparing texts: composed, with no case, no invisible characters, and plain letters for
/// ligatures and full-width forms. "Straße" and "STRASSE" fold alike.
[[nodiscard]] std::string folded(std::string_view text);

[[nodiscard]] bool is_letter(char32_t code_point);
[[nodiscard]] bool is_space(char32_t code_point);
[[nodiscard]] bool is_dash(char32_t code_point);
[[nodiscard]] char32_t to_upper(char32_t code_point);

/// Word processors slip in no-break spaces, which look the same and so must mean the same.
[[nodiscard]] std::string with_plain_spaces(std::string_view line);

/// Safe to show on one line of a terminal: tabs become spaces, and control characters and bad
/// bytes become the replacement character.
[[nodiscard]] std::string printable(std::string_view text);

/// At most `most` characters, the last of them an ellipsis if some were cut.
[[nodiscard]] std::string shortened(std::string_view text, int most);

} // namespace wonderland
