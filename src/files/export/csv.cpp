#include "engine/base/text.hpp"
#include "engine/games/search/board_text.hpp"
#include "files/export/export.hpp"
#include "files/export/written_level.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wonderland {
namespace {

constexpr std::string_view line_end = "\r\n";
/// A spreadsheet shows a longer number as 1.23E+11, and saves what it shows.
constexpr std::size_t longest_safe_number = 11;

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

/// A field that a spreadsheet will neither run as a formula nor round.
std::string field(std::string_view text) {
    const bool is_risky =
        parse_integer(text) ? text.size() > longest_safe_number : text.find_first_of("=+-@'") == 0;
    std::string written = is_risky ? "'" : "";
    for (const char c : text) {
        written.append(c == '"' ? 2 : 1, c);
    }
    return is_ascii(text) && text.find_first_of(",;|='\"") == std::string_view::npos
               ? written
               : fmt::format("\"{}\"", written);
}

std::string grid_row(std::string_view line) {
    std::vector<std::string> fields;
    std::ranges::transform(split_cells(line), std::back_inserter(fields), field);
    return join(fields, ",") + (line.ends_with(',') ? "," : "");
}

/// Spaces keep 007 as text, where a spreadsheet would make it 7.
std::string target_row(std::string_view target, bool cells_are_digits) {
    const bool would_change = cells_are_digits && is_digits(target) &&
                              (target.starts_with('0') || target.size() > longest_safe_number);
    return would_change ? fmt::format("{}", fmt::join(target, " ")) : field(target);
}

} // namespace

Result<Export> export_csv(const Level& level) {
    const auto document = written_search(level, "CSV");
    if (!document) {
        return tl::unexpected(document.error());
    }
    const bool cells_are_digits =
        std::ranges::all_of(document->find("grid")->lines, [](const Snippet& line) {
            return std::ranges::all_of(split_cells(line.text),
                                       [](auto cell) { return cell.size() == 1; });
        });
    std::vector<std::string> rows;
    for (const Entry& entry : document->entries) {
        if (entry.key != "grid" && entry.key != "find") {
            // With its key in front, no value can be taken for a formula, a number or a time.
            rows.push_back(field(fmt::format("{}: {}", entry.key, entry.lines.front().text)));
            continue;
        }
        rows.insert(rows.end(), {"", entry.key + ":"});
        for (const Snippet& line : entry.lines) {
            rows.push_back(entry.key == "grid" ? grid_row(line.text)
                                               : target_row(line.text, cells_are_digits));
        }
    }
    const std::string text = join(rows, line_end).append(line_end);
    // Without a byte order mark, Excel reads UTF-8 in the system's older encoding.
    return Export{is_ascii(text) ? text : "\xEF\xBB\xBF" + text, {}};
}

} // namespace wonderland
