#include "engine/format/number_list.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wonderland {
namespace {

bool has_spaced_separators(std::string_view line) {
    return line.find(", ") != std::string_view::npos ||
           line.find_first_of(";\t") != std::string_view::npos;
}

/// Whether the comma between two pieces of a line is inside a number.
bool is_inside_number(std::string_view left, std::string_view right, bool is_spaced) {
    const auto has_clue = [](std::string_view piece) {
        return piece.find('=') != std::string_view::npos;
    };
    if (left.empty() || right.empty() || !is_digit(left.back()) || !is_digit(right.front()) ||
        (has_clue(left) && has_clue(right) && !is_spaced)) {
        return false;
    }
    const bool ends_in_one_digit = left.size() == 1 || !is_digit(left[left.size() - 2]);
    if (has_clue(left) || has_clue(right)) {
        return is_spaced || ends_in_one_digit;
    }
    const std::string both = fmt::format("{},{}", trim(left), right);
    return without_thousands_marks(both) ? is_spaced || both[1] == ',' || right == "000"
                                         : trim(left).size() == 1 && right.size() == 2;
}

} // namespace

std::optional<std::string> without_thousands_marks(std::string_view text) {
    const auto first = text.find_first_not_of("0123456789");
    if (first < 1 || first > 3 || text.starts_with('0')) {
        return std::nullopt;
    }
    std::string digits(text.substr(0, first));
    std::string_view rest = text.substr(first);
    std::string_view ahead = rest;
    const char32_t mark = take_code_point(ahead);
    if (!is_space(mark) && std::u32string_view(U",.'’").find(mark) == std::u32string_view::npos) {
        return std::nullopt;
    }
    for (; !rest.empty(); rest.remove_prefix(3)) {
        if (take_code_point(rest) != mark || rest.size() < 3 || !is_digits(rest.substr(0, 3))) {
            return std::nullopt;
        }
        digits += rest.substr(0, 3);
    }
    return digits;
}

std::string with_plain_number(std::string_view line) {
    constexpr std::string_view minus = "−";
    const std::string_view target = line.substr(0, line.find(" = "));
    if (target.starts_with(minus) && is_digits(target.substr(minus.size()))) {
        return fmt::format("-{}", line.substr(minus.size()));
    }
    const bool has_mark = target.find_first_of(",.") != std::string_view::npos;
    const auto whole = has_mark ? without_thousands_marks(target) : std::nullopt;
    return whole ? fmt::format("{}{}", *whole, line.substr(target.size())) : std::string(line);
}

std::vector<std::string_view> split_list(std::string_view line) {
    const auto is_grouped = [](std::string_view word) {
        return word.find(',') != std::string_view::npos && without_thousands_marks(word);
    };
    if (auto words = split(line, " "); words.size() > 1 && std::ranges::all_of(words, is_grouped)) {
        return words;
    }
    const bool is_spaced = has_spaced_separators(line);
    std::vector<std::string_view> pieces;
    for (const std::string_view padded : split(line, ",;\t")) {
        const std::string_view piece = trim(padded);
        if (is_spaced && !pieces.empty() && piece.size() == 3 &&
            is_grouped({pieces.back().data(), piece.data() + piece.size()})) {
            pieces.back() = {pieces.back().data(), piece.data() + piece.size()};
        } else if (!piece.empty()) {
            pieces.push_back(piece);
        }
    }
    return pieces;
}

std::vector<std::string> unfold_list(std::string_view line) {
    const bool is_spaced = has_spaced_separators(line);
    std::vector<std::string> lines;
    for (const std::string_view part : split(line, ",")) {
        if (!lines.empty() && is_inside_number(lines.back(), part, is_spaced)) {
            lines.back().append(",").append(part);
        } else {
            lines.emplace_back(part);
        }
    }
    for (std::string& each : lines) {
        const std::string target(trim(each));
        const bool is_sure = is_spaced && target.find(',') == 3;
        each = is_sure ? without_thousands_marks(target).value_or(target) : target;
    }
    return lines;
}

} // namespace wonderland
