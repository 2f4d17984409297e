#include "engine/base/arithmetic.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace wonderland {
namespace {

constexpr int deepest_brackets = 32;
constexpr std::u32string_view currencies = U"£$€¥₹";

/// The text with one ASCII character for each sign, and `#` for what is none.
std::string with_plain_signs(std::string_view text) {
    constexpr std::u32string_view typed = U"×xX·⋅∙∗÷∶’[]√∛□⁄☐¢";
    constexpr std::string_view plain = "*******::'()\1\2?/?p";
    constexpr std::u32string_view raised = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
    constexpr std::u32string_view vulgar = U"½⅓⅔¼¾⅕⅛";
    constexpr std::array vulgar_spelled{"(1/2)", "(1/3)", "(2/3)", "(1/4)",
                                        "(3/4)", "(1/5)", "(1/8)"};
    constexpr auto none = std::u32string_view::npos;
    std::string signs;
    bool is_raised = false;
    for (const char32_t character : code_points(text)) {
        const bool was_raised = std::exchange(is_raised, raised.find(character) != none);
        if (is_raised) {
            signs += fmt::format("{}{}", was_raised ? "" : "^", raised.find(character));
        } else if (typed.find(character) != none) {
            signs += plain[typed.find(character)];
        } else if (vulgar.find(character) != none) {
            signs += vulgar_spelled[vulgar.find(character)];
        } else if (currencies.find(character) != none) {
            signs += '$';
        } else if (is_space(character) || is_dash(character)) {
            signs += is_space(character) ? ' ' : '-';
        } else {
            signs += character >= ' ' && character < 0x80 ? static_cast<char>(character) : '#';
        }
    }
    return signs;
}

/// The whole number that gives `value`, which is not negative, when raised to `degree`.
std::optional<std::int64_t> whole_root(std::int64_t value, std::int64_t degree) {
    if (value < 2 || degree == 1) {
        return value;
    }
    for (std::int64_t low = 2, high = value; low <= high;) {
        const std::int64_t middle = std::midpoint(low, high);
        std::int64_t raised = 1;
        bool is_over = false;
        for (std::int64_t done = 0; done < degree && !is_over; ++done) {
            is_over = __builtin_mul_overflow(raised, middle, &raised) || raised > value;
        }
        if (is_over) {
            high = middle - 1;
        } else if (raised < value) {
            low = middle + 1;
        } else {
            return middle;
        }
    }
    return std::nullopt;
}

/// Reads a sum from left to right, and works it out on the way. What is done to a missing number
/// is noted, and then undone from the other side of the equation.
class Calculator {
public:
    Calculator(std::string_view text, DecimalMark mark)
        : text_(with_plain_signs(text)), rest_(text_), mark_(static_cast<char>(mark)),
          has_fractions_(text_.find(':') != std::string::npos) {
        const Term left = terms(0);
        value_ = left.value_or(Fraction{});
        if (blanks_ > 0 || trim(rest_).starts_with('=')) {
            solve(left);
        }
        is_read_ = is_read_ && trim(rest_).empty();
    }

    [[nodiscard]] bool is_sum() const { return is_read_ && signs_ > 0; }
    [[nodiscard]] Result<Fraction> result() const {
        if (!is_sum()) {
            return failure("is not a sum");
        }
        return error_.empty() ? Result<Fraction>(value_) : failure("{}", error_);
    }
    [[nodiscard]] std::optional<Fraction> lone_number() const {
        const bool is_lone =
            signs_ == std::min<std::ptrdiff_t>(std::ranges::count(text_, '/'), 1) &&
            text_.find('(') == std::string::npos;
        return is_read_ && is_lone && error_.empty() ? std::optional(value_) : std::nullopt;
    }

private:
    /// Nothing, if it depends on the missing number.
    using Term = std::optional<Fraction>;

    /// One thing that was done to the missing number.
    struct Step {
        char sign = '+';
        Fraction other;
        bool is_other_first = false;
    };

    static constexpr Fraction hundred{100};

    /// The next sign if it is one of these, or else 0.
    char take(std::string_view signs) {
        rest_ = trim(rest_);
        const char sign = rest_.find_first_of(signs) == 0 ? rest_.front() : '\0';
        rest_.remove_prefix(sign != '\0' ? 1 : 0);
        return sign;
    }

    void solve(Term left) {
        is_read_ = take("=") != '\0' && is_read_;
        const bool is_bare = signs_ == 0 && steps_.empty();
        const int signs_before = signs_;
        const Term right = terms(0);
        // `? = 56` asks nothing.
        is_read_ =
            is_read_ && blanks_ == 1 && !(is_bare && signs_ == signs_before && steps_.empty());
        ++signs_;
        value_ = left.value_or(right.value_or(Fraction{}));
        for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
            value_ = undone(*step, value_);
        }
    }

    Term terms(int depth) {
        Term total = factors(depth);
        while (const char sign = take("+-")) {
            ++signs_;
            total = combine(total, sign, factors(depth));
        }
        return total;
    }

    Term factors(int depth) {
        const std::string_view start = rest_;
        Term product = operand(depth);
        while (true) {
            char sign = take("*/:");
            // Only a share is "of" something: `3 of 4` is no sum.
            if (sign == '\0' && rest_.starts_with("of ") &&
                start.find_first_of("/%.,?") < start.size() - rest_.size()) {
                rest_.remove_prefix(2);
                sign = '*';
            }
            if (sign == '\0') {
                return product;
            }
            ++signs_;
            product = combine(product, sign == '*' ? '*' : '/', operand(depth));
        }
    }

    Term operand(int depth) {
        const bool is_negative = take("-") != '\0';
        // A dash with a space after it is a bullet.
        is_read_ = is_read_ && !rest_.starts_with(' ');
        const char root_sign = take("\1\2");
        Term value = quantity(depth);
        if (root_sign != '\0') {
            ++signs_;
            value = combine(value, 'r', Fraction{root_sign + 1});
        }
        if (depth < deepest_brackets && take("^") != '\0') {
            ++signs_;
            value = combine(value, '^', operand(depth + 1));
        }
        // Where another sign divides, as in 6 ÷ 1/2, a slash makes a fraction.
        if (has_fractions_ && digits_after("/") > 0) {
            rest_.remove_prefix(1);
            value = combine(value, '/', number());
        }
        return is_negative ? combine(Fraction{}, '-', value) : value;
    }

    /// A number, a blank or a bracket, with its unit.
    Term quantity(int depth) {
        const bool is_money = take("$") != '\0';
        rest_ = trim(rest_);
        Term value;
        if (depth < deepest_brackets && take("(") != '\0') {
            value = terms(depth + 1);
            is_read_ = take(")") != '\0' && is_read_;
        } else if (take("?_") != '\0') {
            rest_.remove_prefix(std::min(rest_.find_first_not_of('_'), rest_.size()));
            ++blanks_;
        } else {
            value = number();
        }
        const std::string_view before_unit = rest_;
        const char unit = is_money ? '\0' : take("%p$");
        rest_ = unit == '\0' ? before_unit : rest_;
        return unit == '%' || unit == 'p' ? combine(value, '/', hundred) : value;
    }

    Term combine(Term left, char sign, Term right) {
        if (left && right) {
            return apply(*left, sign, *right);
        }
        steps_.push_back({sign, left.value_or(right.value_or(Fraction{})), left.has_value()});
        return std::nullopt;
    }

    Fraction apply(Fraction left, char sign, Fraction right) {
        switch (sign) {
        case '+':
            return add(left, right);
        case '-':
            return add(left, {-right.numerator, right.denominator});
        case '*':
            return multiply(left, right);
        case '/':
            return divide(left, right);
        case '^':
            return power(root(left, right.denominator), right.numerator);
        default:
            return root(left, right.numerator);
        }
    }

    /// What the step was done to, if it gave `result`.
    Fraction undone(const Step& step, Fraction result) {
        const Fraction other = step.other;
        const bool loses_it = other.numerator == 0 && step.sign != '+' && step.sign != '-';
        if (loses_it) {
            error_ = "has no one answer";
            return result;
        }
        switch (step.sign) {
        case '+':
            return apply(result, '-', other);
        case '*':
            return divide(result, other);
        case '-':
            return step.is_other_first ? apply(other, '-', result) : add(result, other);
        case '/':
            return step.is_other_first ? divide(other, result) : multiply(result, other);
        case '^':
            return step.is_other_first ? logarithm(other, result)
                                       : apply(result, '^', divide({1}, other));
        default:
            return power(result, other.numerator);
        }
    }

    /// How many digits follow, if the next character is one of the marks.
    [[nodiscard]] std::size_t digits_after(std::string_view marks) const {
        return rest_.substr(0, 1).find_first_of(marks) == 0
                   ? std::min(rest_.find_first_not_of("0123456789", 1), rest_.size()) - 1
                   : 0;
    }

    Fraction number() {
        is_read_ = is_read_ && !rest_.empty() && is_digit(rest_.front());
        Fraction value;
        const auto take_digits = [&](std::int64_t scale) {
            for (; !rest_.empty() && is_digit(rest_.front()); rest_.remove_prefix(1)) {
                value = {plus(times(value.numerator, 10), rest_.front() - '0'),
                         times(value.denominator, scale)};
            }
        };
        take_digits(1);
        while (value.numerator > 0 && digits_after(mark_ == '.' ? " '," : " '.") == 3) {
            rest_.remove_prefix(1);
            take_digits(1);
        }
        if (digits_after({&mark_, 1}) > 0) {
            rest_.remove_prefix(1);
            take_digits(10);
        }
        return reduced(value);
    }

    /// Notes an overflow, and goes on with a harmless number. The least number counts as one,
    /// because it has no negative.
    std::int64_t checked(bool overflows, std::int64_t value) {
        if (overflows || value == std::numeric_limits<std::int64_t>::min()) {
            error_ = "has numbers too large to work out";
            return 1;
        }
        return value;
    }

    std::int64_t plus(std::int64_t left, std::int64_t right) {
        const bool overflows = __builtin_add_overflow(left, right, &left);
        return checked(overflows, left);
    }

    std::int64_t times(std::int64_t left, std::int64_t right) {
        const bool overflows = __builtin_mul_overflow(left, right, &left);
        return checked(overflows, left);
    }

    static Fraction reduced(Fraction value) {
        const auto common = std::gcd(value.numerator, value.denominator);
        const auto divisor = value.denominator < 0 ? -common : common;
        return {value.numerator / divisor, value.denominator / divisor};
    }

    Fraction add(Fraction left, Fraction right) {
        return reduced({plus(times(left.numerator, right.denominator),
                             times(right.numerator, left.denominator)),
                        times(left.denominator, right.denominator)});
    }

    Fraction multiply(Fraction left, Fraction right) {
        return reduced(
            {times(left.numerator, right.numerator), times(left.denominator, right.denominator)});
    }

    Fraction divide(Fraction left, Fraction right) {
        if (right.numerator == 0) {
            error_ = "divides by zero";
            return left;
        }
        return multiply(left, {right.denominator, right.numerator});
    }

    Fraction power(Fraction base, std::int64_t exponent) {
        Fraction result{1};
        // By squaring, so that even 1^1000000000000 takes few steps.
        for (auto left = std::abs(exponent); left > 0; left /= 2) {
            result = left % 2 == 1 ? multiply(result, base) : result;
            base = left > 1 ? multiply(base, base) : base;
        }
        return exponent < 0 ? divide({1}, result) : result;
    }

    Fraction root(Fraction value, std::int64_t degree) {
        const auto top = whole_root(std::abs(value.numerator), degree);
        const auto bottom = whole_root(value.denominator, degree);
        if (!top || !bottom || (value.numerator < 0 && degree % 2 == 0)) {
            error_ = "has no exact root";
            return value;
        }
        return {value.numerator < 0 ? -*top : *top, *bottom};
    }

    /// The whole power of `base` that is `value`.
    Fraction logarithm(Fraction base, Fraction value) {
        const std::string_view earlier_error = error_;
        Fraction raised{1};
        const bool grows = std::abs(base.numerator) != base.denominator;
        for (std::int64_t exponent = 0; grows && error_.empty(); ++exponent) {
            if (raised == value || reduced({raised.denominator, raised.numerator}) == value) {
                return {raised == value ? exponent : -exponent};
            }
            raised = multiply(raised, base);
        }
        error_ = earlier_error.empty() ? "has no one exact answer" : earlier_error;
        return value;
    }

    std::string text_;
    std::string_view rest_;
    char mark_;
    bool has_fractions_;
    bool is_read_ = true;
    int signs_ = 0;
    int blanks_ = 0;
    std::vector<Step> steps_;
    std::string_view error_;
    Fraction value_;
};

} // namespace

std::string to_string(Fraction value) {
    return value.denominator == 1 ? std::to_string(value.numerator)
                                  : fmt::format("{}/{}", value.numerator, value.denominator);
}

bool is_sum(std::string_view text, DecimalMark mark) {
    return Calculator(text, mark).is_sum();
}

bool is_sum(std::string_view text) {
    return is_sum(text, DecimalMark::point) || is_sum(text, DecimalMark::comma);
}

Result<Fraction> work_out(std::string_view sum, DecimalMark mark) {
    return Calculator(sum, mark).result();
}

std::optional<Fraction> value_of_number(std::string_view text, DecimalMark mark) {
    return Calculator(text, mark).lone_number();
}

std::string_view currency_in(std::string_view text) {
    while (!text.empty()) {
        const std::string_view from = text;
        if (currencies.find(take_code_point(text)) != std::u32string_view::npos) {
            return from.substr(0, from.size() - text.size());
        }
    }
    return {};
}

} // namespace wonderland
