#include "engine/sums/draft.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace wonderland {
namespace {

/// Any of the numbers, each as likely.
std::int64_t any_of_ranges(std::span<const Range> ranges, Random& random) {
    std::int64_t count = 0;
    for (const Range range : ranges) {
        count += range.high - range.low + 1;
    }
    std::int64_t index = random.within({0, count - 1});
    for (; index > ranges.front().high - ranges.front().low; ranges = ranges.subspan(1)) {
        index -= ranges.front().high - ranges.front().low + 1;
    }
    return ranges.front().low + index;
}

/// A carry counts for more than any size of number does.
std::int64_t effort_of_adding(std::int64_t left, std::int64_t right) {
    constexpr std::int64_t per_carry = 10'000'000'000;
    left = std::abs(left);
    right = std::abs(right);
    std::int64_t effort = left + right;
    for (std::int64_t carry = 0; left > 0 || right > 0; left /= 10, right /= 10) {
        carry = (left % 10 + right % 10 + carry) / 10;
        effort += carry * per_carry;
    }
    return effort;
}

class Drafter {
public:
    Drafter(const SumTopic& topic, Random& random) : topic_(topic), random_(random) {}

    SumDraft draft() {
        using enum SumTopic::Kind;
        const std::int64_t number = any_of_ranges(topic_.numbers, random_);
        switch (topic_.kind) {
        case times:
            return product(number, other({2, 12}));
        case divide:
            return quotient(number, other({2, 12}));
        case add:
            return total(number, alike());
        case subtract:
            return difference(number, alike());
        case bonds:
            return bond(number);
        case squares:
            return power(number, 2);
        case cubes:
            return power(number, 3);
        case powers:
            return power(number, other({2, 5}));
        case roots:
            return {fmt::format("√{}", number * number), number};
        case cube_roots:
            return {fmt::format("∛{}", number * number * number), number};
        case negatives:
            return with_signs(number, alike());
        case decimals:
        case money:
            return amounts(number);
        case fractions:
            return two_fractions(number);
        case fractions_of:
            return fraction_of(number);
        case percentages:
            return percentage_of(number);
        case as_percentages:
            return as_percentage(number);
        }
        return {};
    }

private:
    std::int64_t other(Range usual) {
        return topic_.others.empty() ? random_.within(usual)
                                     : any_of_ranges(topic_.others, random_);
    }

    std::int64_t alike() {
        return any_of_ranges(topic_.others.empty() ? topic_.numbers : topic_.others, random_);
    }

    [[nodiscard]] std::string spell(std::int64_t units) const { return topic_.style.spell(units); }

    /// `left sign right`, or with one of the two missing. No blank stands for a plain count among
    /// amounts, since its answer would be spelled as an amount.
    std::string written(std::string left, std::string_view sign, std::string right,
                        std::int64_t result) {
        right = right.starts_with("−") ? "(" + right + ")" : right;
        if (!topic_.is_missing) {
            return fmt::format("{} {} {}", left, sign, right);
        }
        const bool has_count = topic_.style.places > 0 && (sign == "×" || sign == "÷");
        const bool is_first = has_count || random_.chance(50);
        return fmt::format("{} {} {} = {}", is_first ? "?" : left, sign, is_first ? right : "?",
                           spell(result));
    }

    SumDraft product(std::int64_t table, std::int64_t count) {
        std::string left = spell(table);
        std::string right = NumberStyle{}.spell(count);
        if (topic_.style.places == 0 && topic_.others.empty() && random_.chance(50)) {
            std::swap(left, right);
        }
        return {written(left, "×", right, table * count), std::abs(table * count)};
    }

    SumDraft quotient(std::int64_t table, std::int64_t count) {
        // An amount is shared out, and a whole number is divided by its table.
        if (topic_.style.places > 0) {
            std::swap(table, count);
        }
        return {written(spell(table * count), "÷", std::to_string(table), count), table * count};
    }

    SumDraft total(std::int64_t left, std::int64_t right) {
        return {written(spell(left), "+", spell(right), left + right),
                effort_of_adding(left, right)};
    }

    /// Above zero where it can be, unless the topic has negative numbers itself.
    SumDraft difference(std::int64_t left, std::int64_t right) {
        for (int tries = 0; left == right && tries < 4; ++tries) {
            right = alike();
        }
        if (left < right && std::ranges::min(topic_.numbers, {}, &Range::low).low >= 0) {
            std::swap(left, right);
        }
        return {written(spell(left), "−", spell(right), left - right),
                effort_of_adding(left - right, right)};
    }

    SumDraft bond(std::int64_t whole) {
        const std::int64_t part = random_.within({1, whole - 1});
        return {fmt::format("{} + ? = {}", part, whole), whole - part};
    }

    static SumDraft power(std::int64_t base, std::int64_t exponent) {
        constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
        return {fmt::format("{}{}", base, raised[exponent]), base * exponent * exponent};
    }

    /// One number at least is below zero.
    SumDraft with_signs(std::int64_t left, std::int64_t right) {
        const int signs = random_.below(3);
        left = signs != 0 ? -left : left;
        right = signs != 1 ? -right : right;
        const int operation = random_.below(3);
        const std::array results{left + right, left - right, left * right};
        constexpr std::array marks{"+", "−", "×"};
        return {written(spell(left), marks[operation], spell(right), results[operation]),
                operation * 3 + signs};
    }

    SumDraft amounts(std::int64_t amount) {
        const int operation = random_.below(3);
        SumDraft made;
        if (operation == 2) {
            made = product(std::max<std::int64_t>(amount, 1), other({2, 9}));
        } else {
            made = operation == 0 ? total(amount, alike()) : difference(amount, alike());
        }
        constexpr std::int64_t per_operation = 1'000'000'000'000;
        made.effort += operation * per_operation;
        return made;
    }

    /// The top of a fraction below 1 in lowest terms.
    std::int64_t top_over(std::int64_t bottom) {
        std::int64_t top = random_.within({1, bottom - 1});
        while (std::gcd(top, bottom) != 1) {
            top = random_.within({1, bottom - 1});
        }
        return top;
    }

    /// One denominator divides the other, and the answer lies between 0 and 1 if it can.
    SumDraft two_fractions(std::int64_t bottom) {
        std::int64_t second_bottom = alike();
        for (int tries = 0; bottom % second_bottom != 0; ++tries) {
            second_bottom = tries < 3 ? alike() : bottom;
        }
        const std::int64_t top = top_over(bottom);
        const std::int64_t second_top = top_over(second_bottom);
        const std::int64_t scaled = second_top * (bottom / second_bottom);
        std::string left = fmt::format("{}/{}", top, bottom);
        std::string right = fmt::format("{}/{}", second_top, second_bottom);
        const bool adds = top == scaled || (top + scaled < bottom && random_.chance(70));
        if (top < scaled) {
            std::swap(left, right);
        }
        return {fmt::format("{} {} {}", left, adds ? "+" : "−", right),
                bottom + (bottom == second_bottom ? 0 : 100)};
    }

    SumDraft fraction_of(std::int64_t bottom) {
        const std::int64_t top = top_over(bottom);
        const std::int64_t amount = bottom * random_.within({2, 12});
        return {fmt::format("{}/{} of {}", top, bottom, amount), top * amount};
    }

    /// The amount moves to a multiple that gives a whole answer, if the topic has one near.
    SumDraft percentage_of(std::int64_t amount) {
        constexpr std::array shares{50, 10, 25, 20, 75, 5, 30, 40, 60, 80, 90, 15};
        const int rank = random_.below(count_of(shares));
        const std::int64_t step = 100 / std::gcd(shares[rank], 100);
        for (const std::int64_t near : {amount / step * step, amount / step * step + step}) {
            if (std::ranges::any_of(topic_.numbers, [&](Range in) { return in.contains(near); })) {
                return {fmt::format("{}% of {}", shares[rank], near), rank};
            }
        }
        return {fmt::format("{}% of {}", shares[rank], amount), rank};
    }

    /// The denominator moves down to one that divides 100.
    SumDraft as_percentage(std::int64_t bottom) {
        while (100 % bottom != 0) {
            --bottom;
        }
        return {fmt::format("{}/{} = ?%", random_.within({1, bottom - 1}), bottom), bottom};
    }

    const SumTopic& topic_;
    Random& random_;
};

/// Whether a decimal ends in a zero that nobody would write, as in `5.4 − 2.0`. Money keeps them.
bool has_idle_zero(std::string_view clue) {
    return currency_in(clue).empty() &&
           std::ranges::any_of(split(clue, " ()"), [](std::string_view word) {
               return word.ends_with('0') && word.find_first_of(".,") != std::string_view::npos;
           });
}

} // namespace

SumDraft draft_sum(const SumTopic& topic, Random& random) {
    constexpr int most_tries = 20; // A topic may have no other numbers.
    Drafter drafter(topic, random);
    SumDraft draft = drafter.draft();
    for (int tried = 1; tried < most_tries && has_idle_zero(draft.clue); ++tried) {
        draft = drafter.draft();
    }
    return draft;
}

std::optional<Sum> sum_from_draft(const SumDraft& draft, const SumTopic& topic) {
    auto sum = sum_from_clue(draft.clue);
    // A clue of whole numbers, such as `50% of 33`, doesn't show which mark its answer has.
    if (sum && topic.style.mark == DecimalMark::comma && topic.style.places == 0 &&
        sum->answer.find('.') != std::string::npos) {
        std::ranges::replace(sum->answer, '.', ',');
        sum->slips = likely_slips(sum->clue, sum->answer);
    }
    return sum;
}

} // namespace wonderland
