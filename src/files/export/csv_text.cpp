#include "files/export/csv_text.hpp"

#include "engine/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace wonderland {
namespace {

constexpr std::string_view line_end = "\r\n";

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

} // namespace

std::string csv_field(std::string_view text) {
    const bool is_risky =
        parse_integer(text) ? text.size() > longest_csv_number : text.find_first_of("=+-@'") == 0;
    std::string written = is_risky ? "'" : "";
    for (const char c : text) {
        written.append(c == '"' ? 2 : 1, c);
    }
    return is_ascii(text) && text.find_first_of(",;|='\"\r\n") == std::string_view::npos
               ? written
               : fmt::format("\"{}\"", written);
}

std::string csv_row(std::initializer_list<std::string_view> texts) {
    std::vector<std::string> fields(texts.size());
    std::ranges::transform(texts, fields.begin(), csv_field);
    return join(fields, ",");
}

std::string csv_file(std::span<const std::string> rows) {
    const std::string text = join(rows, line_end).append(line_end);
    // Without a byte order mark, Excel reads UTF-8 in the system's older encoding.
    return is_ascii(text) ? text : "\xEF\xBB\xBF" + text;
}

} // namespace wonderland
