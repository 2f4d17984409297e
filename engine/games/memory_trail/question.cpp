#include "engine/games/memory_trail/question.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace wonderland {
namespace {

using Mark = WorkingStep::Mark;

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

std::optional<Trail> parse_list(std::string_view typed) {
    Trail numbers;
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
std::optional<Trail> parse_digits(std::string_view typed) {
    if (typed.find_first_not_of("0123456789 ,;") != std::string_view::npos) {
        return std::nullopt;
    }
    Trail digits;
    for (const char character : typed) {
        if (is_digit(character)) {
            digits.push_back(character - '0');
        }
    }
    return digits.empty() ? std::nullopt : std::optional(digits);
}

Result<bool> judge_order(const Trail& trail, std::string_view typed) {
    const bool all_digits =
        std::ranges::all_of(trail, [](auto number) { return Range{0, 9}.contains(number); });
    const auto digits = all_digits ? parse_digits(typed) : std::nullopt;
    if (const auto numbers = digits ? digits : parse_list(typed)) {
        return *numbers == memory_sequence(trail);
    }
    return failure("Type whole numbers, with a space between them.");
}

Result<bool> judge_counts(const Question& question, const Trail& trail, std::string_view typed) {
    for (const auto& counts : {parse_list(typed), parse_digits(typed)}) {
        if (counts && counts->size() == question.asked.size()) {
            return *counts == memory_count(trail, question.asked);
        }
    }
    return failure("Type {}, one for each number asked.",
                   plural(count_of(question.asked), "count"));
}

Working median_working(Trail trail) {
    std::ranges::sort(trail);
    const std::size_t low = (trail.size() - 1) / 2;
    const std::size_t high = trail.size() / 2;
    Working working;
    for (std::size_t index = 0; index < trail.size(); ++index) {
        working.steps.push_back(
            {trail[index], index == low || index == high ? Mark::picked : Mark::none});
    }
    const std::string median = memory_median(trail).text();
    working.explanation = low == high ? fmt::format("Sorted, the middle number is {}.", median)
                                      : fmt::format("Sorted, halfway between {} and {} is {}.",
                                                    trail[low], trail[high], median);
    return working;
}

Working order_working(const Trail& trail) {
    Working working;
    std::set<std::int64_t> seen;
    for (const std::int64_t number : trail) {
        working.steps.push_back({number, seen.insert(number).second ? Mark::picked : Mark::struck});
    }
    working.explanation =
        fmt::format("Without the repeats: {}.", join_numbers(memory_sequence(trail), " "));
    return working;
}

Working count_working(const Question& question, const Trail& trail) {
    Working working;
    for (const std::int64_t number : trail) {
        working.steps.push_back(
            {number, std::ranges::count(question.asked, number) > 0 ? Mark::picked : Mark::none});
    }
    const auto counts = memory_count(trail, question.asked);
    std::vector<std::string> parts;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        constexpr std::array<std::string_view, 3> few{"never", "once", "twice"};
        const auto count = counts[index];
        parts.push_back(
            fmt::format("{} {}", question.asked[index],
                        count < count_of(few) ? std::string(few[count]) : plural(count, "time")));
    }
    working.explanation = fmt::format("Counted: {}.", join(parts, ", "));
    return working;
}

} // namespace

std::string prompt_of(const Question& question) {
    switch (question.kind) {
    case QuestionKind::median:
        return "What was the median?";
    case QuestionKind::order:
        return "In what order did the numbers first appear?";
    case QuestionKind::count:
        break;
    }
    return fmt::format("How many times did each appear: {}?", join_numbers(question.asked, ", "));
}

std::string answer_to(const Question& question, const Trail& trail) {
    if (question.kind == QuestionKind::median) {
        return memory_median(trail).text();
    }
    return join_numbers(question.kind == QuestionKind::order ? memory_sequence(trail)
                                                             : memory_count(trail, question.asked),
                        " ");
}

Result<bool> judge(const Question& question, const Trail& trail, std::string_view typed) {
    switch (question.kind) {
    case QuestionKind::order:
        return judge_order(trail, typed);
    case QuestionKind::count:
        return judge_counts(question, trail, typed);
    case QuestionKind::median:
        break;
    }
    if (const auto number = plain_decimal(trim(typed))) {
        return *number == memory_median(trail).text();
    }
    return failure("Type one number, such as 4 or 4.5.");
}

Working working_of(const Question& question, const Trail& trail) {
    if (question.kind == QuestionKind::median) {
        return median_working(trail);
    }
    return question.kind == QuestionKind::order ? order_working(trail)
                                                : count_working(question, trail);
}

} // namespace wonderland
