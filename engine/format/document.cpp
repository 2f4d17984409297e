#include "engine/format/document.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/extent.hpp"
#include "engine/format/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

namespace wonderland {
namespace {

constexpr std::string_view prose_list_key = "categories";

/// The key that a line opens with. A colon after anything but letters, spaces and dashes, as in
/// the clue `30 = half of 1:00`, is part of a value.
std::optional<std::string_view> key_of(std::string_view line) {
    const auto colon = line.find(':');
    if (colon == std::string_view::npos || colon == 0) {
        return std::nullopt;
    }
    for (std::string_view rest = line.substr(0, colon); !rest.empty();) {
        const char32_t character = take_code_point(rest);
        if (!is_letter(character) && !is_space(character) && character != '-' && character != '_') {
            return std::nullopt;
        }
    }
    return trim(line.substr(0, colon));
}

/// The items of this list may be any words, so `#1 hits` or `Title: of a film` was likely meant as
/// one, though the grammar makes it something else.
void warn_of_lost_item(const Entry& list, const Snippet& line, Diagnostics& diagnostics) {
    const int last_line = list.lines.empty() ? list.at.line : list.lines.back().at.line;
    if (!list.lines.empty() && last_line == list.at.line) {
        return; // The whole list stands beside its key.
    }
    const auto key = key_of(line.text);
    if (line.text.starts_with('#') && line.text.find_first_not_of("# \t") == 1) {
        diagnostics.warn(line.at,
                         "{} is skipped as a comment: if it belongs to '{}', leave out the '#', "
                         "and if not, put a space after it",
                         quote(line.text), list.key);
    } else if (key && *key != ascii_lower(*key) && line.at.line == last_line + 1) {
        diagnostics.warn(line.at,
                         "{} is read as a setting: if it belongs to '{}', leave out the ':', and "
                         "if not, put a blank line above it",
                         quote(line.text), list.key);
    }
}

} // namespace

Position Snippet::position_of(std::string_view part) const {
    return {at.line, at.column + count_code_points({text.data(), part.data()})};
}

const Entry* Document::find(std::string_view key) const {
    const auto found = std::ranges::find(entries, key, &Entry::key);
    return found == entries.end() ? nullptr : &*found;
}

Document parse_document(std::string_view text, Diagnostics& diagnostics) {
    Document document;
    if (!check_extent(text, limits::lines, diagnostics)) {
        return document;
    }
    const auto lines = split_lines(text);
    bool reported_stray = false;
    for (int index = 0; index < count_of(lines); ++index) {
        const Snippet line{with_plain_spaces(lines[index]), {index + 1, 1}};
        std::string_view content = trim(line.text);
        if (!document.entries.empty() && document.entries.back().key == prose_list_key) {
            warn_of_lost_item(document.entries.back(), line.slice(content), diagnostics);
        }
        if (content.empty() || content.starts_with('#')) {
            continue;
        }
        if (const auto key = key_of(content)) {
            document.entries.push_back({ascii_lower(*key), line.position_of(*key), {}});
            content = trim(content.substr(content.find(':') + 1));
        }
        if (document.entries.empty()) {
            if (!std::exchange(reported_stray, true)) {
                diagnostics.error(line.position_of(content),
                                  "this line belongs to no setting: put 'grid:' above a grid, "
                                  "'find:' above targets, or '#' before a comment");
            }
        } else if (!content.empty()) {
            document.entries.back().lines.push_back(line.slice(content));
        }
    }
    return document;
}

Document parse_document(std::string_view text) {
    Diagnostics ignored;
    return parse_document(text, ignored);
}

void Writer::comment(std::string_view text) {
    text_ += fmt::format("# {}\n", printable(text));
}

void Writer::setting(std::string_view key, std::string_view value) {
    text_ += fmt::format("{}: {}\n", key, printable(value));
}

void Writer::setting(std::string_view key, Range range) {
    setting(key, range.low == range.high ? std::to_string(range.low)
                                         : fmt::format("{}..{}", range.low, range.high));
}

void Writer::block(std::string_view key, std::span<const std::string> lines) {
    text_ += fmt::format("\n{}:\n", key);
    for (const std::string& line : lines) {
        text_ += printable(line);
        text_ += '\n';
    }
}

} // namespace wonderland
