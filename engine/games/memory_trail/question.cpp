#include "engine/games/memory_trail/question.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>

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

/// Stones that bear the same number are all as good as the first of them.
Result<std::string> plain_stone(const Question& question, const Trail& trail,
                                std::string_view typed) {
    const auto stone = parse_within(trim(typed), {1, trail.places().area()});
    if (!stone) {
        return failure("Pick a stone, from 1 to {}.", trail.places().area());
    }
    const Trail lying = trail.after(question.swaps);
    const bool is_walk = trail.kind() == TrailKind::walk;
    const auto index = static_cast<int>(
        std::ranges::find(lying, is_walk ? *stone : lying[*stone - 1]) - lying.begin());
    if (index < count_of(lying) && question.has_passed(index)) {
        return failure("You have stepped on that stone already.");
    }
    return std::to_string(is_walk ? *stone : index + 1);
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
        if (const auto count = parse_within(trim(typed), {0, rows})) {
            return std::to_string(*count);
        }
        return failure("Type one count, from 0 to {}.", rows);
    case QuestionKind::walk:
    case QuestionKind::reverse:
    case QuestionKind::where:
        return plain_stone(question, trail, typed);
    case QuestionKind::total:
        if (const auto total = parse_integer(trim(typed))) {
            return std::to_string(*total);
        }
        return failure("Type one whole number, such as 12 or -3.");
    case QuestionKind::n_back:
        if (std::string word = ascii_lower(trim(typed)); word == "yes" || word == "no") {
            return word;
        }
        return failure("Answer yes or no.");
    case QuestionKind::recall:
        return plain_list(parse_exactly(typed, count_of(trail), has_only_digits(trail)),
                          fmt::format("Type {}, one for each stone, with spaces between.",
                                      plural(count_of(trail), "number")));
    case QuestionKind::swap:
        break;
    }
    return plain_list(
        parse_exactly(typed, rows, has_only_digits(trail)),
        fmt::format("A row now has {}: type them with spaces between.", plural(rows, "number")));
}

} // namespace

std::string_view topic_of(QuestionKind kind) {
    if (kind == QuestionKind::recall) {
        return name_of(QuestionKind::order);
    }
    return name_of(reply_to(kind) == Reply::stone ? QuestionKind::walk : kind);
}

TrailKind trail_kind_for(QuestionKind kind) {
    switch (kind) {
    case QuestionKind::fold:
        return TrailKind::mixed;
    case QuestionKind::column:
    case QuestionKind::swap:
        return TrailKind::grid;
    case QuestionKind::walk:
    case QuestionKind::reverse:
        return TrailKind::walk;
    case QuestionKind::n_back:
        return TrailKind::stream;
    default:
        return TrailKind::numbers;
    }
}

Reply reply_to(QuestionKind kind) {
    if (trail_kind_for(kind) == TrailKind::walk || kind == QuestionKind::where) {
        return Reply::stone;
    }
    return kind == QuestionKind::n_back ? Reply::yes_or_no : Reply::typed;
}

bool follows_swaps(QuestionKind kind) {
    return reply_to(kind) == Reply::stone || kind == QuestionKind::recall;
}

std::string prompt_of(const Question& question) {
    switch (question.kind) {
    case QuestionKind::median:
        return "What was the median?";
    case QuestionKind::order:
        return "In what order did the numbers first appear?";
    case QuestionKind::count:
        return fmt::format("How many times did each appear: {}?",
                           join_numbers(question.asked, ", "));
    case QuestionKind::fold:
        return "What does the trail fold into?";
    case QuestionKind::column:
        return fmt::format("How many times was {} in column {}?", question.asked.front(),
                           question.line + 1);
    case QuestionKind::walk:
        return fmt::format("Walk the trail: which stone was number {}?", question.line + 1);
    case QuestionKind::reverse:
        return fmt::format("Walk it in reverse: which stone was number {}?", question.line + 1);
    case QuestionKind::total:
        return "What was the total?";
    case QuestionKind::n_back:
        return fmt::format("Is this {} the same as the one {}?", question.asked.front(),
                           question.back == 1 ? "before" : fmt::format("{} back", question.back));
    case QuestionKind::recall:
        return question.swaps.empty() ? "What were all the numbers, in order?"
                                      : "What are all the numbers, as they lie now?";
    case QuestionKind::where:
        return fmt::format("Where is the {} now?", question.asked.front());
    case QuestionKind::swap:
        break;
    }
    return fmt::format("After Swap Around, what is row {}?", question.line + 1);
}

Result<bool> judge(const Question& question, const Trail& trail, std::string_view typed) {
    return plain_answer(question, trail, typed).map([&](const std::string& answer) {
        return answer == answer_to(question, trail);
    });
}

} // namespace wonderland
