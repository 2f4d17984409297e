#include "engine/games/search/riddles/riddle_advice.hpp"

#include "engine/games/search/advice.hpp"

#include <algorithm>

namespace wonderland {
namespace {

std::string test_of_multiple(std::int64_t of) {
    if (of % 25 == 0) {
        return fmt::format("a multiple of {} ends in 00, 25, 50 or 75. Find those, and read back.",
                           of);
    }
    if (of % 5 == 0) {
        return fmt::format("a multiple of {} ends in 0 or 5. Find those, and read back.", of);
    }
    if (of % 3 == 0) {
        return fmt::format("the digits of a multiple of {} add up to a multiple of {}.", of,
                           of % 9 == 0 ? 9 : 3);
    }
    if (of == 7) {
        return "take twice the last digit from the rest. A multiple of 7 leaves a multiple of 7.";
    }
    if (of == 11) {
        return "add and take away the digits in turn. A multiple of 11 leaves 0, 11 or −11.";
    }
    return fmt::format("take away {} or {} at a time, and see whether {}s make up the rest.",
                       100 * of, 10 * of, of);
}

std::string first_powers(std::int64_t base) {
    const std::int64_t cube = base < 1000 ? base * base * base : 0;
    return fmt::format("keep multiplying by {0}: {0}, {1}, {2}and so on. Look for those that are "
                       "long enough.",
                       base, base * base, cube > 0 ? fmt::format("{} ", cube) : "");
}

std::pair<std::string_view, std::string> help_with(Clause clause, int length) {
    namespace named = search_technique;
    switch (clause.kind) {
    case Clause::Kind::square:
        return {named::known_numbers, "a square ends in 1, 4, 6, 9, 25 or 00. Find such an end, "
                                      "then try roots near it: 30 × 30 is 900."};
    case Clause::Kind::cube:
        return {named::known_numbers, "cubes are few, so list them first: 5 × 5 × 5 is 125, "
                                      "and 10 × 10 × 10 is 1000."};
    case Clause::Kind::power:
        return {named::known_numbers, first_powers(clause.operand)};
    case Clause::Kind::prime:
        return {named::divisibility, "a prime above 5 ends in 1, 3, 7 or 9, and its digits don't "
                                     "add up to a multiple of 3."};
    case Clause::Kind::multiple:
        return {named::divisibility, test_of_multiple(clause.operand)};
    case Clause::Kind::sum:
        return {named::running_total,
                fmt::format("they average about {}. Slide along a line: add the next cell, and "
                            "take away the one you leave.",
                            (2 * clause.operand + length) / length / 2)};
    case Clause::Kind::product:
        return {named::factors,
                clause.operand == 0
                    ? "only a 0 makes a product of 0, so look for one."
                    : fmt::format("every cell must divide {}, so no line through another can do. "
                                  "Divide as you go.",
                                  clause.operand)};
    case Clause::Kind::mirror:
        return {named::middle_out,
                length % 2 == 0 ? "its middle is two alike, side by side. From each marked pair, "
                                  "check outward."
                                : "its middle cell lies between two alike, as in 7 2 7. "
                                  "From each marked one, check outward."};
    case Clause::Kind::rise:
        return {named::break_the_run, "start on a small one, and drop a line as soon as a cell is "
                                      "no larger than the last."};
    case Clause::Kind::fall:
        return {named::break_the_run, "start on a large one, and drop a line as soon as a cell is "
                                      "no smaller than the last."};
    case Clause::Kind::steps:
        return {named::break_the_run,
                fmt::format("find two neighbors that are {} apart, and see whether the line goes "
                            "on that way.",
                            clause.operand)};
    case Clause::Kind::same:
        return {named::break_the_run, "find two alike, and see whether the line goes on that way."};
    default:
        return {
            named::break_the_run,
            fmt::format("{} numbers end in {}. Skip a line at its first cell that doesn't.",
                        clause.kind == Clause::Kind::even ? "even" : "odd",
                        clause.kind == Clause::Kind::even ? "0, 2, 4, 6 or 8" : "1, 3, 5, 7 or 9")};
    }
}

} // namespace

void advise_on_riddle(Advice& advice, const Riddle& riddle, int length) {
    // The later kinds are patterns, which are quicker to see than a sum is to do.
    const Clause easiest = std::ranges::max(riddle.clauses, {}, &Clause::kind);
    std::tie(advice.technique, advice.how) = help_with(easiest, length);
}

} // namespace wonderland
