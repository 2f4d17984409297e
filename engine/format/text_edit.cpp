#include "engine/format/text_edit.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/document.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using Lines = std::vector<std::string>;

Lines lines_in(std::string_view text) {
    const auto views = split_lines(text);
    return {views.begin(), views.end()};
}

std::string text_of(const Lines& lines) {
    return lines.empty() ? "" : join(lines, "\n") + '\n';
}

/// The indices of the lines below its key that an entry's values stand on.
std::vector<int> value_rows(const Entry& entry) {
    std::vector<int> rows;
    for (const Snippet& line : entry.lines) {
        if (line.at.line != entry.at.line) {
            rows.push_back(line.at.line - 1);
        }
    }
    return rows;
}

/// Gives an entry a new key line and new values. Each value takes the place of an old one, so a
/// comment among them stays where it was.
std::string rewritten(std::string_view text, const Entry& entry, const std::string& key_line,
                      std::span<const std::string> values) {
    Lines lines = lines_in(text);
    const int key_row = entry.at.line - 1;
    const auto rows = value_rows(entry);
    const auto kept = std::min(rows.size(), values.size());
    for (std::size_t index = rows.size(); index-- > kept;) {
        lines.erase(lines.begin() + rows[index]);
    }
    for (std::size_t index = 0; index < kept; ++index) {
        lines[rows[index]] = printable(values[index]);
    }
    auto place = lines.begin() + (kept > 0 ? rows[kept - 1] : key_row);
    for (const std::string& value : values.subspan(kept)) {
        place = lines.insert(place + 1, printable(value));
    }
    if (key_line.empty()) {
        lines.erase(lines.begin() + key_row);
    } else {
        lines[key_row] = key_line;
    }
    return text_of(lines);
}

} // namespace

std::vector<std::string> lines_of(std::string_view text, std::string_view key) {
    const Document document = parse_document(text);
    const Entry* entry = document.find(key);
    return entry != nullptr ? map_to_vector(entry->lines, &Snippet::text) : Lines{};
}

std::string value_of(std::string_view text, std::string_view key) {
    const Lines lines = lines_of(text, key);
    return lines.empty() ? "" : lines.front();
}

std::string with_setting(std::string_view text, std::string_view key, std::string_view value) {
    const Document document = parse_document(text);
    const std::string line =
        trim(value).empty() ? "" : fmt::format("{}: {}", key, printable(trim(value)));
    if (const Entry* entry = document.find(key)) {
        return rewritten(text, *entry, line, {});
    }
    if (line.empty()) {
        return std::string(text);
    }
    Lines lines = lines_in(text);
    int row = document.entries.empty() ? count_of(lines) : document.entries.front().at.line - 1;
    for (const Entry& entry : document.entries) {
        if (!value_rows(entry).empty()) {
            break;
        }
        row = entry.at.line;
    }
    lines.insert(lines.begin() + row, line);
    return text_of(lines);
}

std::string with_block(std::string_view text, std::string_view key,
                       std::span<const std::string> lines) {
    const std::string key_line = lines.empty() ? "" : fmt::format("{}:", key);
    const Document document = parse_document(text);
    if (const Entry* entry = document.find(key)) {
        return rewritten(text, *entry, key_line, lines);
    }
    return lines.empty() ? std::string(text)
                         : with_block(fmt::format("{}\n{}\n", tidied(text), key_line), key, lines);
}

std::string tidied(std::string_view text) {
    Lines lines = lines_in(text);
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(" \t") + 1);
    }
    while (!lines.empty() && lines.back().empty()) {
        lines.pop_back();
    }
    return text_of(lines);
}

} // namespace wonderland
