#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>

/// What follows from a clue: its answer, its name and its slips.

namespace wonderland {
namespace {

constexpr std::string_view minus_sign = "−";
/// Beyond these, a number times its scale could overflow.
constexpr std::int64_t largest_spelled = 1'000'000'000'000;
constexpr int most_places = 6;

/// Each number's digits and the marks among them, as views into the text.
std::vector<std::string_view> numerals_in(std::string_view text) {
    std::vector<std::string_view> numerals;
    for (std::size_t start = 0; start < text.size(); ++start) {
        std::size_t end = start;
        while (end < text.size() &&
               (is_digit(text[end]) || (end > start && (text[end] == '.' || text[end] == ',') &&
                                        end + 1 < text.size() && is_digit(text[end + 1])))) {
            ++end;
        }
        if (end > start) {
            numerals.push_back(text.substr(start, end - start));
            start = end;
        }
    }
    return numerals;
}

/// The text with something else in place of `part`, which is a view into it.
std::string with_part(std::string_view text, std::string_view part, std::string_view other) {
    return std::string(text).replace(part.data() - text.data(), part.size(), other);
}

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The value as a count of the style's last place, if it is a whole count.
std::optional<std::int64_t> units_of(Fraction value, int places) {
    if (std::abs(value.numerator) > largest_spelled || places > most_places) {
        return std::nullopt;
    }
    for (int place = 0; place < places; ++place) {
        value.numerator *= 10;
    }
    return value.numerator % value.denominator == 0
               ? std::optional(value.numerator / value.denominator)
               : std::nullopt;
}

std::string as_fraction(Fraction value) {
    return fmt::format("{}{}", value.numerator < 0 ? minus_sign : "",
                       to_string({std::abs(value.numerator), value.denominator}));
}

/// Money keeps its places, and other decimals have just those that they need.
std::string spell_value(Fraction value, NumberStyle style) {
    const bool is_decimal = style.places > 0;
    const bool is_money = !currency_in(style.before + style.after).empty();
    style.places = is_money && (is_decimal || value.denominator > 1) ? 2 : 0;
    for (; style.places <= (is_decimal || is_money ? most_places : 0); ++style.places) {
        if (const auto units = units_of(value, style.places)) {
            return style.spell(*units);
        }
    }
    return as_fraction(value);
}

std::string name_of_fact(std::string_view clue) {
    auto words = split(clue, " ");
    const bool has_brackets = has(clue, "(") || clue.starts_with(minus_sign);
    const bool commutes = !has_brackets && words.size() >= 3 &&
                          (words[1] == "×" || words[1] == "+") &&
                          (words.size() == 3 || words[3] == "=");
    if (commutes && words[2] != "?" && (words[0] == "?" || natural_less(words[2], words[0]))) {
        std::swap(words[0], words[2]);
    }
    return join(words, " ");
}

/// The text with one of its numbers moved by `step` of its last place, if that stays 0 or more.
std::optional<std::string> nudged(std::string_view text, std::string_view numeral,
                                  std::int64_t step) {
    const NumberStyle style = NumberStyle::of(numeral);
    const auto value = value_of_number(numeral, style.mark);
    const auto units = value ? units_of(*value, style.places) : std::nullopt;
    if (!units || *units + step < 0) {
        return std::nullopt;
    }
    return with_part(text, numeral, style.spell(*units + step));
}

bool is_product(std::string_view clue, std::span<const std::string_view> factors) {
    return is_digits(factors[0]) && is_digits(factors[1]) &&
           work_out(clue) == work_out(fmt::format("{} × {}", factors[0], factors[1]));
}

/// The answers to the sums next to this one, and to a power taken for a product.
void add_neighbors(std::string_view clue, std::string_view answer,
                   std::vector<std::string>& slips) {
    std::vector<std::string> neighbors;
    for (const std::string_view numeral : numerals_in(clue)) {
        for (const int step : {-1, 1}) {
            neighbors.push_back(nudged(clue, numeral, step).value_or(""));
        }
    }
    // 6 × 9 lies beside 7 × 8 too, and is nearly as much.
    if (const auto factors = numerals_in(clue); factors.size() == 2 && is_product(clue, factors)) {
        for (const int step : {-1, 1}) {
            const auto left = nudged(factors[0], factors[0], step);
            const auto right = nudged(factors[1], factors[1], -step);
            neighbors.push_back(left && right ? fmt::format("{} × {}", *left, *right) : "");
        }
    }
    for (const auto& [power, product] : {std::pair{"²", " × 2"}, {"³", " × 3"}}) {
        if (const auto at = clue.find(power); at != std::string_view::npos) {
            neighbors.push_back(with_part(clue, clue.substr(at, 2), product));
        }
    }
    const NumberStyle style = NumberStyle::of(answer);
    const DecimalMark mark = NumberStyle::of(clue).mark;
    for (const std::string& neighbor : neighbors) {
        const auto value = work_out(neighbor, mark);
        if (value && has(answer, "/")) {
            slips.push_back(as_fraction(*value));
        } else if (value && units_of(*value, style.places)) {
            slips.push_back(spell_value(*value, style));
        }
    }
}

void add_miscounts(std::string_view answer, std::vector<std::string>& slips) {
    const std::int64_t one = units_of({1}, NumberStyle::of(answer).places).value_or(1);
    for (const std::string_view numeral : numerals_in(answer)) {
        for (const std::int64_t step : {std::int64_t{1}, std::int64_t{10}, one, 10 * one}) {
            slips.push_back(nudged(answer, numeral, step).value_or(""));
            slips.push_back(nudged(answer, numeral, -step).value_or(""));
        }
    }
}

void add_swaps(std::string_view answer, std::vector<std::string>& slips) {
    for (std::size_t first = 0; first < answer.size(); ++first) {
        for (std::size_t second = first + 1; second < answer.size(); ++second) {
            if (is_digit(answer[first]) && is_digit(answer[second])) {
                std::string& swapped = slips.emplace_back(answer);
                std::swap(swapped[first], swapped[second]);
                swapped.erase(0, answer.size() == 2 && swapped.front() == '0' ? 1 : 0);
            }
        }
    }
}

} // namespace

NumberStyle NumberStyle::of(std::string_view text) {
    NumberStyle style;
    const auto numerals = numerals_in(text);
    for (const std::string_view numeral : numerals) {
        const auto mark = numeral.find_last_of(".,");
        const int places = mark == std::string_view::npos ? 0 : count_of(numeral.substr(mark + 1));
        const bool sets_thousands_apart =
            places == 3 && numeral[mark] == ',' && numeral[0] != '0' && !has(numeral, ".");
        if (places > style.places && !sets_thousands_apart) {
            style.places = places;
            style.mark = static_cast<DecimalMark>(numeral[mark]);
        }
    }
    if (const std::string_view currency = currency_in(text); !currency.empty()) {
        const std::string_view lead = text.substr(0, currency.data() - text.data());
        if (trim(lead).empty() || !is_digit(trim(lead).back())) {
            style.before = currency;
        } else {
            style.after = fmt::format("{}{}", lead.ends_with(' ') ? " " : "", currency);
        }
    } else if (has(text, "?%") || (numerals.size() == 1 && text.ends_with('%'))) {
        style.after = "%";
    }
    return style;
}

std::string NumberStyle::spell(std::int64_t units) const {
    std::string digits = fmt::format("{:0{}}", std::abs(units), places + 1);
    if (places > 0) {
        digits.insert(digits.size() - places, 1, static_cast<char>(mark));
    }
    return fmt::format("{}{}{}{}", units < 0 ? minus_sign : "", before, digits, after);
}

std::optional<Sum> sum_from_clue(std::string_view clue) {
    NumberStyle style = NumberStyle::of(clue);
    const auto value = work_out(clue, style.mark);
    if (!value) {
        return std::nullopt;
    }
    if (has(clue, "% of ") && value->denominator > 1) {
        style.places = std::max(style.places, 1); // 50% of 33 is 16.5, and not 33/2.
    }
    Sum sum{.clue = std::string(clue),
            .value = *value,
            .answer = spell_value(*value, style),
            .fact = name_of_fact(clue)};
    sum.slips = likely_slips(clue, sum.answer);
    return sum;
}

std::vector<std::string> likely_slips(std::string_view clue, std::string_view answer) {
    // Each pair of digits gives a slip, and each number of the clue two.
    constexpr std::size_t longest_answer = 24;
    constexpr std::size_t longest_clue = 200;
    std::vector<std::string> slips;
    if (answer.size() > longest_answer || clue.size() > longest_clue || !is_sum(clue)) {
        return slips;
    }
    add_neighbors(clue, answer, slips);
    add_miscounts(answer, slips);
    add_swaps(answer, slips);
    if (std::string_view unsigned_answer = answer;
        !answer.empty() && is_dash(take_code_point(unsigned_answer))) {
        slips.emplace_back(unsigned_answer);
    } else if (clue.starts_with(minus_sign) || has(clue, "(−")) {
        slips.push_back(fmt::format("{}{}", minus_sign, answer));
    }
    const DecimalMark mark = NumberStyle::of(answer).mark;
    const auto right = value_of_number(answer, mark);
    std::erase_if(slips, [&](const std::string& slip) {
        const auto value = value_of_number(slip, mark);
        return !value || value == right;
    });
    std::ranges::sort(slips);
    slips.erase(std::ranges::unique(slips).begin(), slips.end());
    return slips;
}

std::optional<std::string> look_alike(std::string_view clue, std::string_view answer, int reach,
                                      Random& random) {
    constexpr std::size_t longest_moved = 12;
    // Fractions with other denominators have unwieldy sums.
    const bool is_fraction = has(answer, "/");
    const bool is_by_clue = !is_fraction && is_sum(clue);
    std::string text(is_by_clue ? clue : answer);
    for (std::size_t index = 0; index < numerals_in(text).size(); ++index) {
        const std::string_view numeral = numerals_in(text)[index];
        // A number beyond the tables moves in proportion.
        std::string digits(numeral.substr(0, longest_moved));
        std::erase_if(digits, [](char c) { return !is_digit(c); });
        const auto scale = is_by_clue ? parse_integer(digits).value_or(0) / 16 + 1 : 1;
        const std::int64_t step = random.within({-reach * scale, reach * scale});
        text = nudged(text, numeral, step).value_or(text);
    }
    const NumberStyle style = NumberStyle::of(answer);
    if (!is_by_clue) {
        std::erase(text, '%');
    }
    const auto value = is_by_clue ? work_out(text, NumberStyle::of(clue).mark).value_or(Fraction{})
                                  : value_of_number(text, style.mark).value_or(Fraction{});
    const Fraction right = value_of_number(answer, style.mark).value_or(Fraction{});
    const auto is_proper = [](Fraction one) { return std::abs(one.numerator) < one.denominator; };
    if (value.numerator == 0 || (value.numerator < 0) != (right.numerator < 0)) {
        return std::nullopt;
    }
    if (is_fraction) {
        const bool is_alike = value.denominator > 1 && is_proper(value) == is_proper(right);
        return is_alike ? std::optional(as_fraction(value)) : std::nullopt;
    }
    return units_of(value, style.places) ? std::optional(spell_value(value, style)) : std::nullopt;
}

std::vector<std::int64_t> whole_fact(std::string_view clue, std::string_view answer) {
    const auto blank = clue.find('?');
    const std::string fact = blank == std::string_view::npos
                                 ? fmt::format("{} = {}", clue, answer)
                                 : with_part(clue, clue.substr(blank, 1), answer);
    std::vector<std::int64_t> numbers;
    for (const std::string_view numeral : numerals_in(fact)) {
        const auto number = parse_integer(numeral);
        if (!number || has(answer, "/")) {
            return {};
        }
        const std::string_view lead(fact.data(), numeral.data());
        numbers.push_back(lead.ends_with(minus_sign) ? -*number : *number);
    }
    return numbers;
}

} // namespace wonderland
