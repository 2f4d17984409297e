#include "engine/level/rewrite.hpp"

#include "engine/format/text_edit.hpp"

#include <algorithm>

namespace wonderland {

std::string with_puzzle(std::string_view text, const Puzzle& puzzle,
                        std::span<const std::string_view> stale) {
    Writer writer;
    puzzle.write(writer);
    const Document written = parse_document(writer.text());
    std::string changed = without_keys(text, filter_to_vector(stale, [&](std::string_view key) {
                                           return written.find(key) == nullptr;
                                       }));
    for (const Entry& entry : written.entries) {
        const auto lines = map_to_vector(entry.lines, &Snippet::text);
        const auto old = lines_of(changed, entry.key);
        if (old == lines) {
            continue;
        }
        if (entry.lines.front().at.line == entry.at.line) {
            changed = with_setting(changed, entry.key, lines.front());
        } else if (old.empty() || std::ranges::count(stale, entry.key) > 0) {
            // With the spaces that align its columns.
            changed =
                with_block(changed, entry.key, map_to_vector(entry.lines, [](const Snippet& line) {
                               return std::string(line.at.column - 1, ' ') + line.text;
                           }));
        }
    }
    return tidied(changed);
}

std::string with_settings(std::string_view text, std::string_view lines) {
    std::string changed(text);
    for (const Entry& entry : parse_document(lines).entries) {
        changed = with_setting(changed, entry.key, value_of(lines, entry.key));
    }
    return changed;
}

std::string without_keys(std::string_view text, std::span<const std::string_view> keys) {
    std::string changed(text);
    for (const std::string_view key : keys) {
        changed = with_setting(changed, key, "");
    }
    return changed;
}

} // namespace wonderland
