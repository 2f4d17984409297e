#include "engine/format/settings.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

/// Two integers around one of the `separators`, or one integer that stands for both.
std::optional<Range> parse_pair(std::string_view text,
                                std::initializer_list<std::string_view> separators) {
    std::string_view second = text;
    for (const std::string_view separator : separators) {
        // From 1, so that a leading minus is no separator.
        if (const auto at = text.find(separator, 1); at != std::string_view::npos) {
            second = text.substr(at + separator.size());
            text = text.substr(0, at);
            break;
        }
    }
    const auto low = parse_integer(trim(text));
    const auto high = parse_integer(trim(second));
    return low && high ? std::optional(Range{*low, *high}) : std::nullopt;
}

} // namespace

const Entry* Settings::block(std::string_view key) {
    const Entry* first = document_.find(key);
    if (std::ranges::find(known_keys_, key) == known_keys_.end()) {
        known_keys_.push_back(key);
        for (const Entry& entry : document_.entries) {
            if (entry.key == key && &entry != first) {
                diagnostics_.error(entry.at,
                                   "'{}' is already given on line {}: keep one of the two", key,
                                   first->at.line);
            }
        }
    }
    return first;
}

const Snippet* Settings::value(std::string_view key) {
    const Entry* entry = block(key);
    if (entry == nullptr) {
        return nullptr;
    }
    if (entry->lines.empty()) {
        diagnostics_.error(entry->at, "'{}' has no value: give it one, or remove the line", key);
        return nullptr;
    }
    if (entry->lines.size() > 1) {
        diagnostics_.error(entry->lines[1].at,
                           "'{}' takes one line, so this one belongs to no setting: put a key such "
                           "as 'grid:' or 'find:' above it, or '#' before a comment",
                           key);
    }
    const Snippet& line = entry->lines.front();
    if (count_code_points(line.text) > limits::text_length) {
        diagnostics_.error(line.at, "'{}' takes at most {} characters: shorten it", key,
                           limits::text_length);
        return nullptr;
    }
    return &line;
}

std::optional<std::string> Settings::text(std::string_view key) {
    if (const Entry* entry = block(key); entry == nullptr || entry->lines.empty()) {
        return std::nullopt;
    }
    const Snippet* snippet = value(key);
    return snippet != nullptr ? std::optional(composed(printable(snippet->text))) : std::nullopt;
}

std::optional<int> Settings::integer(std::string_view key, Range allowed) {
    const Snippet* snippet = value(key);
    if (snippet == nullptr) {
        return std::nullopt;
    }
    if (const auto number = parse_within(snippet->text, allowed)) {
        return number;
    }
    diagnostics_.error(snippet->at, "'{}' takes a whole number from {} to {}, not {}", key,
                       allowed.low, allowed.high, quote(snippet->text));
    return std::nullopt;
}

std::optional<Range> Settings::range(std::string_view key, Range allowed) {
    const Snippet* snippet = value(key);
    if (snippet == nullptr) {
        return std::nullopt;
    }
    const auto pair = parse_pair(snippet->text, {"..", "to", "–", "-"});
    if (!pair || pair->low > pair->high) {
        diagnostics_.error(snippet->at,
                           "'{}' takes a whole number or a rising range such as 3..5, not {}", key,
                           quote(snippet->text));
    } else if (!allowed.contains(pair->low) || !allowed.contains(pair->high)) {
        diagnostics_.error(snippet->at, "'{}' must stay within {}..{}, which {} doesn't", key,
                           allowed.low, allowed.high, quote(snippet->text));
    } else {
        return pair;
    }
    return std::nullopt;
}

std::optional<Millis> Settings::time(std::string_view key, Millis least, Millis most) {
    const Snippet* snippet = value(key);
    if (snippet == nullptr) {
        return std::nullopt;
    }
    if (const auto time = parse_time(snippet->text); time && *time >= least && *time <= most) {
        return time;
    }
    diagnostics_.error(snippet->at, "'{}' takes from {} to {} seconds, not {}", key,
                       format_seconds(least), format_seconds(most), quote(snippet->text));
    return std::nullopt;
}

std::optional<bool> Settings::flag(std::string_view key) {
    constexpr std::array<std::string_view, 2> names{"yes", "no"};
    const auto index = choice(key, names);
    return index ? std::optional(*index == 0) : std::nullopt;
}

std::optional<Size> Settings::size(std::string_view key) {
    const Snippet* snippet = value(key);
    if (snippet == nullptr) {
        return std::nullopt;
    }
    constexpr Range sides{1, limits::board_side};
    const auto pair = parse_pair(snippet->text, {"x", "X", "×", "by"});
    if (pair && sides.contains(pair->low) && sides.contains(pair->high)) {
        return Size{static_cast<int>(pair->low), static_cast<int>(pair->high)};
    }
    diagnostics_.error(snippet->at,
                       "'{}' takes rows and columns such as 10x12, each from 1 to {}, not {}", key,
                       sides.high, quote(snippet->text));
    return std::nullopt;
}

std::optional<int> Settings::choice(std::string_view key, std::span<const std::string_view> names) {
    const Snippet* snippet = value(key);
    return snippet != nullptr ? index_of(*snippet, key, names) : std::nullopt;
}

std::optional<std::vector<int>> Settings::choices(std::string_view key,
                                                  std::span<const std::string_view> names) {
    const Snippet* snippet = value(key);
    if (snippet == nullptr) {
        return std::nullopt;
    }
    auto words = split(snippet->text, " \t,;");
    if (words.empty()) {
        words.emplace_back(snippet->text);
    }
    std::vector<int> indices;
    for (const std::string_view word : words) {
        const auto index = index_of(snippet->slice(word), key, names);
        if (!index) {
            return std::nullopt;
        }
        if (std::ranges::find(indices, *index) == indices.end()) {
            indices.push_back(*index);
        }
    }
    return indices;
}

std::optional<int> Settings::index_of(const Snippet& word, std::string_view key,
                                      std::span<const std::string_view> names) {
    std::string name = ascii_lower(word.text);
    std::ranges::replace(name, ' ', '-');
    if (const auto found = std::ranges::find(names, name); found != names.end()) {
        return static_cast<int>(found - names.begin());
    }
    if (const auto nearest = nearest_word(name, names)) {
        diagnostics_.error(word.at, "'{}' can't be {}: was '{}' meant?", key, quote(word.text),
                           *nearest);
    } else {
        diagnostics_.error(word.at, "'{}' can't be {}: choose {}", key, quote(word.text),
                           list_choices(names));
    }
    return std::nullopt;
}

Position Settings::position_of(std::string_view key) const {
    const Entry* entry = document_.find(key);
    return entry != nullptr ? entry->at : Position{};
}

void Settings::warn_unused(std::initializer_list<std::string_view> keys,
                           std::string_view why) const {
    for (const std::string_view key : keys) {
        if (has(key)) {
            warn(key, "'{}' does nothing {}", key, why);
        }
    }
}

void Settings::report_unknown_keys(std::string_view where) const {
    for (const Entry& entry : document_.entries) {
        if (std::ranges::find(known_keys_, entry.key) != known_keys_.end()) {
            continue;
        }
        if (const auto nearest = nearest_word(entry.key, known_keys_)) {
            diagnostics_.error(entry.at, "{} is unknown in {}: was '{}' meant?", quote(entry.key),
                               where, *nearest);
        } else {
            diagnostics_.error(entry.at, "{} is unknown in {}: choose {}", quote(entry.key), where,
                               list_choices(known_keys_));
        }
    }
}

} // namespace wonderland
