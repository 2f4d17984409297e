#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "files/export/csv_text.hpp"
#include "files/export/export.hpp"
#include "files/export/written_level.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wonderland {
namespace {

std::string grid_row(std::string_view line) {
    std::vector<std::string> fields;
    std::ranges::transform(split_cells(line), std::back_inserter(fields), csv_field);
    return join(fields, ",") + (line.ends_with(',') ? "," : "");
}

/// Spaces keep 007 as text, where a spreadsheet would make it 7.
std::string target_row(std::string_view target, bool cells_are_digits) {
    const bool would_change = cells_are_digits && is_digits(target) &&
                              (target.starts_with('0') || target.size() > longest_csv_number);
    return would_change ? fmt::format("{}", fmt::join(target, " ")) : csv_field(target);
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
            rows.push_back(csv_field(fmt::format("{}: {}", entry.key, entry.lines.front().text)));
            continue;
        }
        rows.insert(rows.end(), {"", entry.key + ":"});
        for (const Snippet& line : entry.lines) {
            rows.push_back(entry.key == "grid" ? grid_row(line.text)
                                               : target_row(line.text, cells_are_digits));
        }
    }
    return Export{csv_file(rows), {}};
}

} // namespace wonderland
