#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/memory_trail/question.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace wonderland {
namespace {

/// A decimal number in one spelling, so that 4.5, 4,5 and 04.50 are alike.
std::optional<std::string> plain_decimal(std::string_view typed) {
    const bool negative = typed.starts_with('-');
    typed.remove_prefix(negative ? 1 : 0);
    const auto point = std::min(typed.find_first_of(".,"), typed.size());
    std::string whole(typed.substr(0, point));
    std::string fraction(typed.substr(std::min(point + 1, typed.size())));
    if (!is_digits(whole + fraction)) {
        return std::nullopt;
    }
    whole.erase(0, whole.find_first_not_of('0'));
    fraction.erase(fraction.find_last_not_of('0') + 1);
    const bool has_sign = negative && !(whole.empty() && fraction.empty());
    return fmt::format("{}{}{}{}", has_sign ? "-" : "", whole.empty() ? "0" : whole,
                       fraction.empty() ? "" : ".", fraction);
}

std::optional<Trail::Values> parse_list(std::string_view typed) {
    Trail::Values numbers;
    for (const std::string_view word : split(typed, " ,;")) {
        const auto number = parse_integer(word);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers.empty() ? std::nullopt : std::optional(numbers);
}

/// Each digit as a number of its own, for answers typed without spaces.
std::optional<Trail::Values> parse_digits(std::string_view typed) {
    if (typed.find_first_not_of("0123456789 ,;") != std::string_view::npos) {
        return std::nullopt;
    }
    Trail::Values digits;
    for (const char character : typed) {
        if (is_digit(character)) {
            digits.push_back(character - '0');
        }
    }
    return digits.empty() ? std::nullopt : std::optional(digits);
}

bool has_only_digits(const Trail& trail) {
    return std::ranges::all_of(trail, [](auto number) { return Range{0, 9}.contains(number); });
}

/// A list of just `count` numbers, which may be typed without spaces if each is `one_digit`.
std::optional<Trail::Values> parse_exactly(std::string_view typed, int count, bool one_digit) {
    for (const auto& numbers :
         {parse_list(typed), one_digit ? parse_digits(typed) : std::nullopt}) {
        if (numbers && count_of(*numbers) == count) {
            return numbers;
        }
    }
    return std::nullopt;
}

/// A folded answer's numbers and words, in capitals. One ends at a separator, and also where
/// digits meet letters. Nothing if it has any other character.
std::optional<std::vector<std::string>> parse_pieces(std::string_view typed) {
    const std::string whole = composed(typed);
    std::vector<std::string> pieces;
    for (std::string_view word : split(whole, " \t,;")) {
        for (std::optional<bool> in_digits; !word.empty();) {
            const bool digit = is_digit(word.front());
            const char32_t character = take_code_point(word);
            if (!digit && !is_letter(character)) {
                return std::nullopt;
            }
            if (std::exchange(in_digits, digit) != digit) {
                pieces.emplace_back();
            }
            pieces.back() += to_utf8(to_upper(character));
        }
    }
    return pieces;
}

/// What no trail could fold into is a slip, so the notes tell nothing about this one.
Result<std::string> plain_fold(std::string_view typed) {
    const auto pieces = parse_pieces(typed);
    if (!pieces || pieces->empty()) {
        return failure("Type numbers and words, such as 42 UP 7.");
    }
    if (const auto apart = std::ranges::adjacent_find(*pieces, {}, is_digits);
        apart != pieces->end()) {
        return failure("Neighboring {}: leave nothing between them.",
                       is_digits(*apart) ? "digits fold into one number"
                                         : "letters fold into one word");
    }
    if (std::ranges::any_of(*pieces, [](const std::string& piece) {
            return piece.size() > 1 && piece.front() == '0';
        })) {
        return failure("Zeros in front fall away: type 7, not 07.");
    }
    return join(*pieces, " ");
}

Result<std::string> plain_list(const std::optional<Trail::Values>& numbers, std::string_view note) {
    return numbers ? Result<std::string>(join_numbers(*numbers, " ")) : failure("{}", note);
}

/// What was typed, spelled as `answer_to` would spell it, or else a note on what to type.
Result<std::string> plain_answer(const Question& question, const Trail& trail,
                                 std::string_view typed) {
    const int rows = trail.shape().rows;
    const int asked = count_of(question.asked);
    switch (question.kind) {
    case QuestionKind::median:
        if (const auto number = plain_decimal(trim(typed))) {
            return *number;
        }
        return failure("Type one number, such as 4 or 4.5.");
    case QuestionKind::order:
        return plain_list(has_only_digits(trail) && parse_digits(typed) ? parse_digits(typed)
                                                                        : parse_list(typed),
                          "Type whole numbers, with a space between them.");
    case QuestionKind::count:
        return plain_list(
            parse_exactly(typed, asked, true),
            fmt::format("Type {}, one for each number asked.", plural(asked, "count")));
    case QuestionKind::fold:
        return plain_fold(typed);
    case QuestionKind::column:
        if (const auto count = parse_integer(trim(typed));
            count && Range{0, rows}.contains(*count)) {
            return std::to_string(*count);
        }
        return failure("Type one count, from 0 to {}.", rows);
    case QuestionKind::swap:
        break;
    }
    return plain_list(
        parse_exactly(typed, rows, has_only_digits(trail)),
        fmt::format("A row now has {}: type them with spaces between.", plural(rows, "number")));
}

} // namespace

Result<bool> judge(const Question& question, const Trail& trail, std::string_view typed) {
    return plain_answer(question, trail, typed).map([&](const std::string& answer) {
        return answer == answer_to(question, trail);
    });
}

} // namespace wonderland
