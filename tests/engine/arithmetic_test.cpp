#include "engine/base/arithmetic.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"

using namespace wonderland;
using namespace wonderland::test;

TEST_CASE("a sum is worked out exactly, whichever signs it is typed with") {
    const auto [sum, value] = GENERATE(table<std::string, std::string>({
        {"50-8", "42"},
        {"50 − 8", "42"},
        {"50 – 8", "42"},
        {"6 × 7", "42"},
        {"6x7", "42"},
        {"6 * 7", "42"},
        {"6·7", "42"},
        {"84 ÷ 2", "42"},
        {"84/2", "42"},
        {"84 : 2", "42"},
        {"2 + 3 × 4", "14"},
        {"(2 + 3) × 4", "20"},
        {"10 - 3 - 2", "5"},
        {"12 ÷ 2 × 3", "18"},
        {"-3 × -4", "12"},
        {"1 / -2", "-1/2"},
        {"6 ÷ 1/2", "12"},
        {"1/3 + 1/6", "1/2"},
        {"0.1 + 0.2", "3/10"},
        {"1,250 + 1 000", "2250"},
        {"7²", "49"},
        {"2¹⁰", "1024"},
        {"2^3^2", "512"},
        {"-2^2", "-4"},
        {"2^-2", "1/4"},
        {"√(9 + 16)", "5"},
        {"√2.25", "3/2"},
        {"∛(-27)", "-3"},
        {"25% of 80", "20"},
        {"¾ of 20 + 1", "16"},
        {"£1 − 35p", "13/20"},
        {"4 € + 3 €", "7"},
        {"7 × ? = 56", "8"},
        {"56 = __ × 7", "8"},
        {"56 ÷ ? = 7", "8"},
        {"2 × (10 − ?) + 1 = 7", "7"},
        {"3/4 = ?/8", "6"},
        {"3/4 = ?%", "75"},
        {"?² = 49", "7"},
        {"2^? = 32", "5"},
        {"9007199254740993 + 0", "9007199254740993"},
    }));
    CAPTURE(sum);
    CHECK(to_string(work_out(sum).value()) == value);
}

TEST_CASE("the decimal mark decides what a comma means") {
    CHECK(work_out("1,250 × 4", DecimalMark::point) == Fraction{5000});
    CHECK(work_out("1,250 × 4", DecimalMark::comma) == Fraction{5});
    CHECK(work_out("1,5 × 2,5", DecimalMark::comma) == Fraction{15, 4});
    CHECK_FALSE(is_sum("1,5 × 2,5", DecimalMark::point));
}

TEST_CASE("words, lone numbers and unfinished sums are no sums") {
    for (const char* text :
         {"", "42", "-7", "(7)", "11 cubed", "1 + 2 + … + 100", "3 +", "(3 + 4", "- 50 - 8",
          "2 3 + 4", "25%", "£4.50", "3 of 4", "? = 56", "7 × ?", "? + ? = 4", "1 + 1 = 2"}) {
        CAPTURE(text);
        CHECK_FALSE(is_sum(text));
    }
    CHECK_FALSE(is_sum(std::string(100'000, '(') + "1 + 1" + std::string(100'000, ')')));
}

TEST_CASE("a sum never wraps round or divides by zero") {
    CHECK_THAT(work_out("9223372036854775807 + 1").error(), mentions("too large"));
    CHECK_THAT(work_out("4294967296 × 4294967296").error(), mentions("too large"));
    CHECK_THAT(work_out("99999999999999999999 - 1").error(), mentions("too large"));
    CHECK_THAT(work_out("5 ÷ (2 - 2)").error(), mentions("divides by zero"));
    CHECK_THAT(work_out("9^999999999999").error(), mentions("too large"));
    CHECK_THAT(work_out("√2").error(), mentions("no exact root"));
    CHECK_THAT(work_out("0 × ? = 0").error(), mentions("no one answer"));
    CHECK_THAT(work_out("2^? = 33").error(), mentions("no one exact answer"));
}

TEST_CASE("dividing undoes multiplying") {
    holds_always([] {
        const int number = any_int(-9999, 9999);
        const int factor = any_int(1, 9999);
        RC_ASSERT(work_out(fmt::format("{0} ÷ {1} × {1}", number, factor)).value().numerator ==
                  number);
    });
}
