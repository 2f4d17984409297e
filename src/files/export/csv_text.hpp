#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

/// CSV that a spreadsheet opens without changing it.

namespace wonderland {

/// A spreadsheet shows a longer number as 1.23E+11, and saves what it shows.
inline constexpr std::size_t longest_csv_number = 11;

/// A field that a spreadsheet will neither run as a formula nor round.
[[nodiscard]] std::string csv_field(std::string_view text);

/// Each text as a field, with commas between them.
[[nodiscard]] std::string csv_row(std::initializer_list<std::string_view> texts);

/// The bytes of a file of these rows.
[[nodiscard]] std::string csv_file(std::span<const std::string> rows);

} // namespace wonderland
