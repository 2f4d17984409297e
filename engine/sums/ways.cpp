#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>

/// Hints: an easier way to do a sum, which stops short of its answer.

namespace wonderland {
namespace {

using Way = std::optional<std::string>;

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// One of `+ - * /`. Which sign it is, in any of its spellings, shows in what it does.
char operation_of(std::string_view sign) {
    const auto probe = work_out(fmt::format("6 {} 2", sign));
    for (const auto& [result, operation] : {std::pair{8, '+'}, {4, '-'}, {12, '*'}, {3, '/'}}) {
        if (count_code_points(sign) == 1 && probe == Fraction{result}) {
            return operation;
        }
    }
    return '\0';
}

/// 300 for 347.
std::int64_t round_part(std::int64_t number) {
    std::int64_t unit = 1;
    while (unit <= number / 10) {
        unit *= 10;
    }
    return number - number % unit;
}

Way way_with_whole_numbers(std::string_view sum) {
    constexpr Range modest{1, 999'999'999};
    const auto left_end = sum.find_first_not_of("0123456789");
    const auto right_start = sum.find_last_not_of("0123456789") + 1;
    if (left_end == std::string_view::npos) {
        return std::nullopt;
    }
    const auto left = parse_within(sum.substr(0, left_end), modest);
    const auto right = parse_within(sum.substr(right_start), modest);
    const char operation = operation_of(trim(sum.substr(left_end, right_start - left_end)));
    if (!left || !right || operation == '\0') {
        return std::nullopt;
    }
    const std::int64_t part = round_part(*right);
    if (operation == '/') {
        return fmt::format("ask what times {} makes {}.", *right, *left);
    }
    if (operation == '*') {
        const std::int64_t first = part < *right ? part : *right - round_part(*right / 2);
        return first < *right
                   ? Way(fmt::format("add {0} × {1} to {0} × {2}.", *left, first, *right - first))
                   : std::nullopt;
    }
    const std::string_view verb = operation == '+' ? "add" : "take away";
    const std::int64_t first = part < *right ? part : *right / 2;
    return first > 0 ? Way(fmt::format("from {0}, {1} {2} first, and then {1} {3}.", *left, verb,
                                       first, *right - first))
                     : std::nullopt;
}

/// For `7 × ? = 56`, the sum that undoes it.
Way way_to_the_missing(std::string_view sum) {
    const auto words = split(sum, " ");
    if (words.size() == 3 && words[2] == "?%") {
        return fmt::format("ask how many hundredths make {}.", words[0]);
    }
    const char operation = words.size() == 5 && words[3] == "=" ? operation_of(words[1]) : '\0';
    if (operation == '\0' || (words[0] != "?" && words[2] != "?")) {
        return holds(sum, "=") ? Way("work back from the result, undoing each step.")
                               : std::nullopt;
    }
    const bool is_first = words[0] == "?";
    const std::string_view known = words[is_first ? 2 : 0];
    const bool is_additive = operation == '+' || operation == '-';
    const std::string_view shrink = is_additive ? "−" : "÷";
    if (operation == '+' || operation == '*') {
        return fmt::format("turn it around: {} {} {}.", words[4], shrink, known);
    }
    return is_first
               ? fmt::format("turn it around: {} {} {}.", words[4], is_additive ? "+" : "×", known)
               : fmt::format("turn it around: {} {} {}.", known, shrink, words[4]);
}

Way way_to_a_share(std::string_view sum) {
    const auto words = split(sum, " ");
    if (words.size() != 3 || words[1] != "of") {
        return std::nullopt;
    }
    const auto share = value_of_number(words[0], DecimalMark::point);
    if (!share || share->denominator == 1) {
        return std::nullopt;
    }
    return fmt::format(
        "{}divide {} by {}{}.",
        holds(words[0], "/") ? "" : fmt::format("{} is {}, so ", words[0], to_string(*share)),
        words[2], share->denominator,
        share->numerator == 1 ? "" : fmt::format(", and then multiply by {}", share->numerator));
}

Way way_with_a_power(std::string_view sum) {
    for (const auto& [sign, how] :
         {std::pair<std::string_view, std::string_view>{"√", "itself"}, {"∛", "itself twice"}}) {
        if (sum.starts_with(sign) && is_digits(sum.substr(sign.size()))) {
            return fmt::format("ask what number times {} makes {}.", how, sum.substr(sign.size()));
        }
    }
    const std::string_view base = sum.substr(0, sum.find_first_not_of("0123456789"));
    const std::string_view power = sum.substr(base.size());
    if (base.empty() || (count_code_points(power) != 1 && !power.starts_with('^'))) {
        return std::nullopt;
    }
    for (int exponent = 2; exponent <= 9; ++exponent) {
        if (work_out(fmt::format("2{}", power)) == Fraction{1 << exponent}) {
            return fmt::format("multiply {}.", join(std::vector(exponent, base), " × "));
        }
    }
    return std::nullopt;
}

/// For one operation on fractions, decimals or negative numbers.
Way way_with_amounts(std::string_view sum) {
    auto words = split(sum, " ");
    std::erase_if(words, [](std::string_view word) { return currency_in(word) == word; });
    const char operation = words.size() == 3 ? operation_of(words[1]) : '\0';
    const bool is_additive = operation == '+' || operation == '-';
    if (operation == '\0') {
        return std::nullopt;
    }
    if (holds(sum, "/") && is_additive) {
        return "give the fractions one denominator, work with their tops, and then simplify.";
    }
    if (NumberStyle::of(sum).places > 0) {
        return is_additive ? "line up the decimal marks, and work from the right."
                           : "leave the decimal mark out, and put it back at the end.";
    }
    if (words[0].starts_with("−") || words[2].starts_with("(−")) {
        return is_additive ? fmt::format("start at {} on a number line. A negative number moves "
                                         "you the opposite way.",
                                         words[0])
                           : "leave the signs out. One minus makes it negative, and two don't.";
    }
    return std::nullopt;
}

} // namespace

std::string easier_way(std::string_view sum) {
    for (auto* way : {way_with_whole_numbers, way_to_the_missing, way_to_a_share, way_with_a_power,
                      way_with_amounts}) {
        if (const Way found = way(sum)) {
            return *found;
        }
    }
    return "do brackets, then × and ÷, then + and −.";
}

} // namespace wonderland
