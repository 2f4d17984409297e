#include "engine/games/memory_trail/question.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/rules/memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

namespace wonderland {
namespace {

using Mark = WorkingStep::Mark;

std::string times(std::int64_t count) {
    constexpr std::array<std::string_view, 3> few{"never", "once", "twice"};
    return count < count_of(few) ? std::string(few[count]) : plural(count, "time");
}

/// The values in order, with the wanted ones picked.
std::vector<WorkingStep> picking(std::span<const std::int64_t> values,
                                 std::span<const std::int64_t> wanted) {
    return map_to_vector(values, [&](std::int64_t value) {
        return WorkingStep{value,
                           std::ranges::count(wanted, value) > 0 ? Mark::picked : Mark::none};
    });
}

Working median_working(Trail::Values trail) {
    const std::string median = memory_median(trail).text();
    std::ranges::sort(trail);
    const std::size_t low = (trail.size() - 1) / 2;
    const std::size_t high = trail.size() / 2;
    auto steps = picking(trail, {});
    steps[low].mark = steps[high].mark = Mark::picked;
    return {steps,
            low == high ? fmt::format("Sorted, the middle number is {}.", median)
                        : fmt::format("Sorted, halfway between {} and {} is {}.", trail[low],
                                      trail[high], median),
            median};
}

Working order_working(const Trail& trail) {
    std::set<std::int64_t> seen;
    const auto steps = map_to_vector(trail, [&](std::int64_t number) {
        return WorkingStep{number, seen.insert(number).second ? Mark::picked : Mark::struck};
    });
    const std::string answer = join_numbers(memory_sequence(trail), " ");
    return {steps, fmt::format("Without the repeats: {}.", answer), answer};
}

Working count_working(const Question& question, const Trail& trail) {
    const auto counts = memory_count(trail, question.asked);
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (std::size_t index = 0; index < counts.size(); ++index) {
        parts.push_back(fmt::format("{} {}", question.asked[index], times(counts[index])));
    }
    return {picking(trail, question.asked), fmt::format("Counted: {}.", join(parts, ", ")),
            join_numbers(counts, " ")};
}

Working fold_working(const Trail& trail) {
    auto runs = trail.items();
    fold_type_run(runs);
    const auto spell = [](const TrailItem& run) {
        return std::visit([](const auto& value) { return fmt::to_string(value); }, run);
    };
    Working working{.answer = join(map_to_vector(runs, spell), " ")};
    for (int index = 0; index < count_of(trail); ++index) {
        const bool joins = trail.continues_run(index) && working.steps.back().mark != Mark::struck;
        const bool falls_away = !joins && trail[index] == 0 && trail.continues_run(index + 1);
        const Mark kept = joins ? Mark::joined : Mark::picked;
        working.steps.push_back({trail[index], falls_away ? Mark::struck : kept});
    }
    const bool lost_zeros = std::ranges::count(working.steps, Mark::struck, &WorkingStep::mark) > 0;
    working.explanation =
        fmt::format("Each run joins up{}: {}.", lost_zeros ? ", and zeros in front fall away" : "",
                    working.answer);
    return working;
}

Working column_working(const Question& question, const Trail& trail) {
    const std::int64_t value = question.asked.front();
    const auto count = col_count(trail.grid(), question.line, value);
    return {picking(swapped_row(trail, question.line), question.asked),
            count == 0
                ? fmt::format("Column {} has no {}, so the count is 0.", question.line + 1, value)
                : fmt::format("Down column {}, the number {} comes {}.", question.line + 1, value,
                              times(count)),
            std::to_string(count)};
}

Working swap_working(const Question& question, const Trail& trail) {
    const auto row = swapped_row(trail, question.line);
    return {picking(row, row),
            fmt::format("Row {0} is the old column {0}, read downward: {1}.", question.line + 1,
                        join_numbers(row, ", ")),
            join_numbers(row, " ")};
}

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
        if (const auto count = parse_within(trim(typed), {0, rows})) {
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
    case QuestionKind::swap:
        break;
    }
    return fmt::format("After Swap Around, what is row {}?", question.line + 1);
}

std::string answer_to(const Question& question, const Trail& trail) {
    return working_of(question, trail).answer;
}

Trail::Values swapped_row(const Trail& grid, int row) {
    return swap_around(grid.grid()).to_rows()[row];
}

Working working_of(const Question& question, const Trail& trail) {
    switch (question.kind) {
    case QuestionKind::median:
        return median_working({trail.begin(), trail.end()});
    case QuestionKind::order:
        return order_working(trail);
    case QuestionKind::count:
        return count_working(question, trail);
    case QuestionKind::fold:
        return fold_working(trail);
    case QuestionKind::column:
        return column_working(question, trail);
    case QuestionKind::swap:
        break;
    }
    return swap_working(question, trail);
}

Result<bool> judge(const Question& question, const Trail& trail, std::string_view typed) {
    return plain_answer(question, trail, typed).map([&](const std::string& answer) {
        return answer == answer_to(question, trail);
    });
}

} // namespace wonderland
