#include "engine/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <charconv>
#include <numeric>

namespace wonderland {
namespace {

/// The edits that turn `a` into `b`, where swapping two neighbors counts as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> before(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        before.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], before[j - 2] + 1);
            }
        }
    }
    return row.back();
}

/// Puts its length before each run of digits, so that plain comparison orders runs by value.
std::string natural_key(std::string_view text) {
    std::string key;
    while (!text.empty()) {
        const auto run = text.substr(0, text.find_first_not_of("0123456789"));
        if (run.empty()) {
            key += text.front();
        } else {
            const auto digits = run.substr(std::min(run.find_first_not_of('0'), run.size()));
            key += fmt::format("{:04}{}", digits.size(), digits);
        }
        text.remove_prefix(std::max<std::size_t>(run.size(), 1));
    }
    return ascii_lower(key);
}

template <class Text>
std::string list_with(std::span<const Text> items, std::string_view conjunction) {
    return items.size() < 2 ? join(items, "")
                            : fmt::format("{} {} {}", join(items.first(items.size() - 1), ", "),
                                          conjunction, items.back());
}

} // namespace

bool is_digits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    std::bitset<256> is_listed;
    for (const unsigned char separator : separators) {
        is_listed.set(separator);
    }
    const auto parts_here = [&](unsigned char byte) { return is_listed[byte]; };
    for (auto start = std::ranges::find_if_not(text, parts_here); start != text.end();) {
        const auto end = std::find_if(start, text.end(), parts_here);
        parts.emplace_back(start, end);
        start = std::find_if_not(end, text.end(), parts_here);
    }
    return parts;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.emplace_back(text.begin(), std::ranges::find_if(
                                             text, [](char c) { return c == '\n' || c == '\r'; }));
        text.remove_prefix(lines.back().size());
        text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
    }
    return lines;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string join(std::span<const std::string_view> parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string join_numbers(std::span<const std::int64_t> numbers, std::string_view separator) {
    return fmt::format("{}", fmt::join(numbers, separator));
}

std::string ascii_lower(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) {
        if (c >= 'A' && c <= 'Z') {
            c = static_cast<char>(c - 'A' + 'a');
        }
    }
    return lowered;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    // A word processor turns a typed minus into one of these.
    for (const std::string_view minus : {"−", "–"}) {
        if (text.starts_with(minus) && is_digits(text.substr(minus.size()))) {
            return parse_integer(fmt::format("-{}", text.substr(minus.size())));
        }
    }
    if (text.starts_with('+') && is_digits(text.substr(1))) {
        text.remove_prefix(1);
    }
    std::int64_t value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || stop != text.data() + text.size()) {
        return std::nullopt;
    }
    return value;
}

std::optional<int> parse_within(std::string_view text, Range allowed) {
    const auto number = parse_integer(text);
    return number && allowed.contains(*number) ? std::optional(static_cast<int>(*number))
                                               : std::nullopt;
}

std::string plural(std::int64_t count, std::string_view one, std::string_view many) {
    if (count == 1) {
        return fmt::format("1 {}", one);
    }
    return many.empty() ? fmt::format("{} {}s", count, one) : fmt::format("{} {}", count, many);
}

std::string list_choices(std::span<const std::string_view> choices) {
    return list_with(choices, "or");
}

std::string list_in_words(std::span<const std::string> words) {
    return list_with(words, "and");
}

std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> known) {
    constexpr std::size_t longest_word = 40;
    const std::string lowered = ascii_lower(word.substr(0, longest_word));
    std::optional<std::string_view> nearest;
    std::size_t too_far = lowered.size() / 3 + 2;
    for (const std::string_view candidate : known) {
        if (const auto distance = edit_distance(lowered, candidate); distance < too_far) {
            too_far = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

bool natural_less(std::string_view left, std::string_view right) {
    return std::pair(natural_key(left), left) < std::pair(natural_key(right), right);
}

} // namespace wonderland
