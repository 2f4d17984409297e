#include "engine/games/search/clues.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/number_list.hpp"
#include "engine/games/search/amounts.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

constexpr std::array decimal_marks{DecimalMark::point, DecimalMark::comma};

bool is_number(std::string_view text) {
    // Adding to a number makes a sum of it, however its digits are grouped.
    return !is_sum(text) && is_sum(fmt::format("{} + 0", text));
}

/// Whether the sum comes to the answer. Either may count in hundredths what the other has a unit
/// for: `450 = £2 + £2.50`, `25% = 1/4 = ?%`.
bool has_answer(std::string_view sum, std::string_view answer) {
    const auto amount = read_amount(answer, sum);
    const bool has_comma = amount && amount->figures.find(',') != std::string::npos;
    const auto mark = has_comma ? DecimalMark::comma : DecimalMark::point;
    const std::string figures = amount ? amount->figures : "";
    const bool has_unit = !currency_in(sum).empty() || sum.find_first_of("%p") != std::string::npos;
    const bool is_hundredths = answer.ends_with('%') || answer.ends_with('p') ||
                               answer.ends_with("¢") || (has_unit && is_digits(answer));
    return comes_to(sum, value_of_number(figures, mark)) ||
           (is_hundredths && comes_to(sum, value_of_number(figures + "%", mark)));
}

bool is_sum_and_answer(std::string_view left, std::string_view right, Alphabet alphabet) {
    if (alphabet == Alphabet::letters || !is_sum(left)) {
        return false;
    }
    // A fraction is a sum, but it may be the target too: `3/4 = 75%`.
    if (const auto answer = read_amount(right);
        answer && (answer->has_unit || answer->figures.find_first_of(".,/") != std::string::npos)) {
        return !read_amount(left) || (!answer->has_unit && without_thousands_marks(right));
    }
    if (!is_number(right)) {
        return false;
    }
    // `26 -7` may be two cells.
    const bool may_be_cells = std::ranges::all_of(
        split(left, " \t"), [](std::string_view cell) { return parse_integer(cell).has_value(); });
    return !may_be_cells || (alphabet == Alphabet::digits && has_answer(left, right));
}

/// Whether it could as well be a date, a time, a score or a span of years: `1914-1918`.
bool has_only_tight_marks(std::string_view clue) {
    return std::ranges::all_of(code_points(clue), [](char32_t mark) {
        return is_dash(mark) || (mark >= '0' && mark <= '9') || mark == '/' || mark == ':';
    });
}

} // namespace

ClueSides split_clue(std::string_view line, Alphabet alphabet) {
    const auto equals = line.find('=');
    if (equals == std::string_view::npos) {
        return {trim(line), line.substr(line.size())};
    }
    const std::string_view left = trim(line.substr(0, equals));
    const std::string_view right = trim(line.substr(equals + 1));
    return is_sum_and_answer(left, right, alphabet) ? ClueSides{right, left}
                                                    : ClueSides{left, right};
}

std::string_view sum_in(std::string_view clue) {
    const std::string_view bare = clue.substr(0, clue.find_last_not_of("=?_ ") + 1);
    return bare.size() < clue.size() && !is_sum(bare) && is_sum(clue) ? clue : bare;
}

bool comes_to(std::string_view sum, std::optional<Fraction> value) {
    return value && std::ranges::any_of(decimal_marks, [&](DecimalMark mark) {
               return work_out(sum, mark) == *value;
           });
}

void check_sum(const Target& target, Alphabet alphabet, Diagnostics& diagnostics) {
    const std::string_view sum = sum_in(target.clue);
    const bool is_one_number = alphabet == Alphabet::digits ||
                               (alphabet == Alphabet::numbers && target.series.size() == 1);
    if (!is_one_number || !is_sum(sum) || has_answer(sum, target.text)) {
        return;
    }
    const auto value =
        work_out(sum, is_sum(sum, DecimalMark::point) ? DecimalMark::point : DecimalMark::comma);
    std::string digits(sum);
    std::erase_if(digits, [](char c) { return !is_digit(c); });
    const bool may_be_no_sum = has_only_tight_marks(sum);
    if (!value) {
        diagnostics.warn(target.at, "{} {}: make sure of this clue", quote(sum), value.error());
    } else if (!may_be_no_sum || digits != target.text) {
        const bool is_sure = !may_be_no_sum || (value->denominator == 1 && value->numerator >= 0);
        const auto worked = sum_from_clue(sum);
        const std::string exact = worked ? worked->answer : to_string(*value);
        const std::string worth = exact == sum ? "a fraction" : exact;
        diagnostics.add({is_sure ? Severity::error : Severity::warning, target.at,
                         fmt::format("{} is {}, not {}: correct the target or its clue", quote(sum),
                                     worth, shortened(target.text, 40))});
    }
}

} // namespace wonderland
