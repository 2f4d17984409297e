#include "engine/base/text.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <set>

/// Drawing questions from topics. Only the clue is made here: its answer is always worked out.

namespace wonderland {
namespace {

/// A clue, and how hard it is beside the others of its topic.
struct Draft {
    std::string clue;
    std::int64_t effort = 0;
};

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

    Draft draft() {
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

    Draft product(std::int64_t table, std::int64_t count) {
        std::string left = spell(table);
        std::string right = NumberStyle{}.spell(count);
        if (topic_.style.places == 0 && topic_.others.empty() && random_.chance(50)) {
            std::swap(left, right);
        }
        return {written(left, "×", right, table * count), std::abs(table * count)};
    }

    Draft quotient(std::int64_t table, std::int64_t count) {
        // An amount is shared out, and a whole number is divided by its table.
        if (topic_.style.places > 0) {
            std::swap(table, count);
        }
        return {written(spell(table * count), "÷", std::to_string(table), count), table * count};
    }

    Draft total(std::int64_t left, std::int64_t right) {
        return {written(spell(left), "+", spell(right), left + right),
                effort_of_adding(left, right)};
    }

    /// Above zero where it can be, unless the topic has negative numbers itself.
    Draft difference(std::int64_t left, std::int64_t right) {
        for (int tries = 0; left == right && tries < 4; ++tries) {
            right = alike();
        }
        if (left < right && std::ranges::min(topic_.numbers, {}, &Range::low).low >= 0) {
            std::swap(left, right);
        }
        return {written(spell(left), "−", spell(right), left - right),
                effort_of_adding(left - right, right)};
    }

    Draft bond(std::int64_t whole) {
        const std::int64_t part = random_.within({1, whole - 1});
        return {random_.chance(50) ? fmt::format("{} + ? = {}", part, whole)
                                   : fmt::format("? + {} = {}", part, whole),
                whole - part};
    }

    static Draft power(std::int64_t base, std::int64_t exponent) {
        constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
        return {fmt::format("{}{}", base, raised[exponent]), base * exponent * exponent};
    }

    /// One number at least is below zero.
    Draft with_signs(std::int64_t left, std::int64_t right) {
        const int signs = random_.below(3);
        left = signs != 0 ? -left : left;
        right = signs != 1 ? -right : right;
        const int operation = random_.below(3);
        const std::array results{left + right, left - right, left * right};
        constexpr std::array marks{"+", "−", "×"};
        return {written(spell(left), marks[operation], spell(right), results[operation]),
                operation * 3 + signs};
    }

    Draft amounts(std::int64_t amount) {
        const int operation = random_.below(3);
        Draft made = operation == 0   ? total(amount, alike())
                     : operation == 1 ? difference(amount, alike())
                                      : product(std::max<std::int64_t>(amount, 1), other({2, 9}));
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
    Draft two_fractions(std::int64_t bottom) {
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

    Draft fraction_of(std::int64_t bottom) {
        const std::int64_t top = top_over(bottom);
        const std::int64_t amount = bottom * random_.within({2, 12});
        return {fmt::format("{}/{} of {}", top, bottom, amount), top * amount};
    }

    /// The amount moves to a multiple that gives a whole answer, if the topic has one near.
    Draft percentage_of(std::int64_t amount) {
        constexpr std::array shares{50, 10, 25, 20, 75, 5, 30, 40, 60, 80, 90, 15};
        const int rank = random_.below(count_of(shares));
        const std::int64_t step = 100 / std::gcd(shares[rank], 100);
        for (const std::int64_t near : {amount / step * step, amount / step * step + step}) {
            if (std::ranges::any_of(topic_.numbers, [&](Range in) { return in.contains(near); })) {
                return {fmt::format("{}% of {}", shares[rank], near), rank};
            }
        }
        return {fmt::format("{}% of {}.0", shares[rank], amount), rank};
    }

    /// The denominator moves down to one that divides 100.
    Draft as_percentage(std::int64_t bottom) {
        while (100 % bottom != 0) {
            --bottom;
        }
        return {fmt::format("{}/{} = ?%", random_.within({1, bottom - 1}), bottom), bottom};
    }

    const SumTopic& topic_;
    Random& random_;
};

/// A fair sample of the topic's facts, or nearly all of a small topic's, the easiest first.
std::vector<Sum> sample_of(const SumTopic& topic, int wanted, Random& random) {
    constexpr int draws = 600;
    const int enough = std::max(60, 4 * wanted);
    std::vector<Draft> drafts;
    std::set<std::string> clues;
    for (int drawn = 0; drawn < draws + 8 * wanted && count_of(drafts) < 2 * enough; ++drawn) {
        if (Draft draft = Drafter(topic, random).draft(); clues.insert(draft.clue).second) {
            drafts.push_back(std::move(draft));
        }
    }
    std::ranges::stable_sort(drafts, {}, &Draft::effort);
    std::vector<Sum> sums;
    std::set<std::string> facts;
    for (const Draft& draft : drafts) {
        if (auto sum = sum_from_clue(draft.clue); sum && facts.insert(sum->fact).second) {
            sums.push_back(std::move(*sum));
        }
    }
    return sums;
}

/// How bad it is that one's answer is on a sheet with the other. The nearest slips are the
/// likeliest.
int confusion_of(const Sum& one, const Sum& other) {
    constexpr int near_slip = 8;
    if (!std::ranges::binary_search(other.slips, one.answer) &&
        !std::ranges::binary_search(one.slips, other.answer)) {
        return 0;
    }
    const bool is_near = one.value.denominator == 1 && other.value.denominator == 1 &&
                         std::abs(one.value.numerator - other.value.numerator) <= 2;
    return is_near ? near_slip : 1;
}

/// A sheet being filled, and how far it is from the ideal.
class SheetDraft {
public:
    enum class Pick { any, often_confused };

    SheetDraft(std::span<const std::vector<Sum>> samples, int count, const SumsClash& clash,
               Random& random)
        : samples_(samples), count_(count), parts_left_(samples.size()), clash_(clash),
          random_(random) {}

    /// The topics take turns. When one runs out, the others make up for it.
    void fill_to(int count, Pick pick) {
        const int kinds = count_of(samples_);
        for (int refusals = 0; count_of(sums) < count && refusals < kinds; ++turn_) {
            const int topic = turn_ % kinds;
            const int parts = std::max(1, (count_ + kinds - 1 - topic) / kinds);
            std::vector<int>& left = parts_left_[topic];
            if (left.empty()) {
                left.resize(parts);
                std::iota(left.begin(), left.end(), 0);
            }
            random_.shuffle(left);
            const bool is_added = add_from(samples_[topic], left.back(), parts, pick);
            left.pop_back();
            refusals = is_added ? 0 : refusals + 1;
            faults += is_added ? 0 : refusal;
        }
    }

    std::vector<const Sum*> sums;
    int faults = 0;

private:
    // What each fault costs. A sum strays when it comes from outside its part of the sample.
    static constexpr int stray_by_a_part = 10;
    static constexpr int confusion = 30;
    static constexpr int refusal = 10'000;

    /// Nothing if it can't join the sheet.
    [[nodiscard]] std::optional<int> cost_of(const Sum& sum) const {
        int cost = 0;
        for (const Sum* other : sums) {
            if (other->value == sum.value || other->fact == sum.fact ||
                (clash_ && clash_(sum, *other))) {
                return std::nullopt;
            }
            cost += confusion * confusion_of(sum, *other);
        }
        return cost;
    }

    /// Adds the sum that costs least, as the `part`th of `parts` from the easiest.
    bool add_from(std::span<const Sum> sample, int part, int parts, Pick pick) {
        const int size = count_of(sample);
        const int first = part * size / parts;
        const int last = std::max(first, (part + 1) * size / parts - 1);
        const auto straying = [&](int index) {
            return std::max({first - index, index - last, 0}) * stray_by_a_part * parts / size;
        };
        std::vector<int> order(size);
        std::iota(order.begin(), order.end(), 0);
        random_.shuffle(order);
        std::ranges::stable_sort(order, {}, straying);
        const auto confusions = [&](int index) {
            return std::ranges::count_if(
                sample, [&](const Sum& other) { return confusion_of(sample[index], other) > 0; });
        };
        if (pick == Pick::often_confused && last > first &&
            confusions(order[1]) > confusions(order[0])) {
            std::swap(order[0], order[1]);
        }
        const Sum* best = nullptr;
        int least = refusal * parts;
        for (const int index : order) {
            if (straying(index) >= least) {
                break;
            }
            if (const auto cost = cost_of(sample[index]);
                cost && (best == nullptr || *cost + straying(index) < least)) {
                best = &sample[index];
                least = *cost + straying(index);
            }
        }
        if (best != nullptr) {
            sums.push_back(best);
            faults += least;
        }
        return best != nullptr;
    }

    std::span<const std::vector<Sum>> samples_;
    int count_;
    int turn_ = 0;
    std::vector<std::vector<int>> parts_left_;
    const SumsClash& clash_;
    Random& random_;
};

} // namespace

Sum draw_sum(const SumTopic& topic, Random& random) {
    // The limits on a topic's numbers give every draft an answer.
    return sum_from_clue(Drafter(topic, random).draft().clue).value_or(Sum{});
}

std::vector<Sum> draw_sums(std::span<const SumTopic> topics, int count, Random& random,
                           const SumsClash& clash, const std::function<bool(const Sum&)>& fits) {
    constexpr int sums_to_try = 400;
    const auto samples = map_to_vector(topics, [&](const SumTopic& topic) {
        auto sample = sample_of(topic, count / count_of(topics) + 1, random);
        return fits ? filter_to_vector(sample, fits) : sample;
    });
    // Facts with many neighbors, such as 7 × 8, would never make the best sheet, and they need the
    // most practice. So the first few are settled before the search.
    SheetDraft opening(samples, count, clash, random);
    opening.fill_to(std::max(count / 4, std::min(count, 2)), SheetDraft::Pick::often_confused);
    std::vector<const Sum*> best;
    int least = std::numeric_limits<int>::max();
    for (int tried = 0; least > 0 && (tried == 0 || tried * count < sums_to_try); ++tried) {
        SheetDraft draft = opening;
        draft.fill_to(count, SheetDraft::Pick::any);
        if (draft.faults < least) {
            least = draft.faults;
            best = draft.sums;
        }
    }
    auto sheet = map_to_vector(best, [](const Sum* sum) { return *sum; });
    random.shuffle(sheet);
    return sheet;
}

} // namespace wonderland
