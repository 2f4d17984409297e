#include "engine/base/arithmetic.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace wonderland {
namespace {

constexpr int deepest_brackets = 32;

/// The text with one ASCII character for each sign, and `?` for what is none.
std::string with_plain_signs(std::string_view text) {
    constexpr std::u32string_view typed = U"×xX·⋅∙∗÷∶’[]";
    constexpr std::string_view plain = "*******::'()";
    std::string signs;
    for (const char32_t character : code_points(text)) {
        if (const auto index = typed.find(character); index != std::u32string_view::npos) {
            signs += plain[index];
        } else if (is_space(character) || is_dash(character)) {
            signs += is_space(character) ? ' ' : '-';
        } else {
            signs += character < 0x80 ? static_cast<char>(character) : '?';
        }
    }
    return signs;
}

/// Reads a sum from left to right, and works it out on the way.
class Calculator {
public:
    Calculator(std::string_view text, DecimalMark mark)
        : text_(with_plain_signs(text)), rest_(text_), mark_(static_cast<char>(mark)),
          has_fractions_(text_.find(':') != std::string::npos) {
        value_ = terms(0);
        is_sum_ = is_sum_ && signs_ > 0 && trim(rest_).empty();
    }

    [[nodiscard]] bool is_sum() const { return is_sum_; }
    [[nodiscard]] Result<Fraction> result() const {
        if (!is_sum_) {
            return failure("is not a sum");
        }
        return error_.empty() ? Result<Fraction>(value_) : failure("{}", error_);
    }

private:
    /// The next sign if it is one of these, or else 0.
    char take(std::string_view signs) {
        rest_ = trim(rest_);
        const char sign = rest_.find_first_of(signs) == 0 ? rest_.front() : '\0';
        rest_.remove_prefix(sign != '\0' ? 1 : 0);
        return sign;
    }

    Fraction terms(int depth) {
        Fraction total = factors(depth);
        while (const char sign = take("+-")) {
            ++signs_;
            const Fraction term = factors(depth);
            total = add(total, {sign == '-' ? -term.numerator : term.numerator, term.denominator});
        }
        return total;
    }

    Fraction factors(int depth) {
        Fraction product = operand(depth);
        while (const char sign = take("*/:")) {
            ++signs_;
            const Fraction factor = operand(depth);
            product = sign == '*' ? multiply(product, factor) : divide(product, factor);
        }
        return product;
    }

    Fraction operand(int depth) {
        const bool is_negative = take("-") != '\0';
        // A dash with a space after it is a bullet.
        is_sum_ = is_sum_ && !rest_.starts_with(' ');
        Fraction value;
        if (depth < deepest_brackets && take("(") != '\0') {
            value = terms(depth + 1);
            is_sum_ = take(")") != '\0' && is_sum_;
        } else {
            value = number();
        }
        // Where another sign divides, as in 6 ÷ 1/2, a slash makes a fraction.
        if (has_fractions_ && digits_after("/") > 0) {
            rest_.remove_prefix(1);
            value = divide(value, number());
        }
        return {is_negative ? -value.numerator : value.numerator, value.denominator};
    }

    /// How many digits follow, if the next character is one of the marks.
    [[nodiscard]] std::size_t digits_after(std::string_view marks) const {
        return rest_.substr(0, 1).find_first_of(marks) == 0
                   ? std::min(rest_.find_first_not_of("0123456789", 1), rest_.size()) - 1
                   : 0;
    }

    Fraction number() {
        is_sum_ = is_sum_ && !rest_.empty() && is_digit(rest_.front());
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

    std::string text_;
    std::string_view rest_;
    char mark_;
    bool has_fractions_;
    bool is_sum_ = true;
    int signs_ = 0;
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

} // namespace wonderland
