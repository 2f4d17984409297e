#include "engine/games/search/riddles/riddle_text.hpp"

#include "engine/base/text.hpp"
#include "engine/format/number_list.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::array<std::string_view, Riddle::most_cells> count_words{
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};

/// These only make a riddle read well.
constexpr auto filler_words =
    std::to_array<std::string_view>({"a", "an", "that", "which", "whose", "and", "is", "are", "the",
                                     "digit", "digits", "number", "numbers", "cell", "cells"});

/// How one kind of clause is said. `#` stands for its operand.
struct ClauseWording {
    std::string_view of_many;
    std::string_view of_one;
    std::string_view others; ///< More ways that are read, with `|` between them.
    std::int64_t least_operand = -Clause::largest_operand;
};

/// In the order of `Clause::Kind`.
constexpr auto clause_wordings = std::to_array<ClauseWording>({
    {"square", "square", "perfect square"},
    {"cube", "cube", "perfect cube"},
    {"prime", "prime", ""},
    {"multiple of #", "multiple of #", "divisible by #", 2},
    {"power of #", "power of #", "", 2},
    {"sum to #", "sums to #", "add up to #|adds up to #|add to #|total #"},
    {"multiply to #", "multiplies to #", ""},
    {"rise", "rises", "rising|go up|goes up"},
    {"fall", "falls", "falling|go down|goes down"},
    {"count up by #", "counts up by #", "count up|counts up|consecutive", 1},
    {"are all even", "is all even", ""},
    {"are all odd", "is all odd", ""},
    {"are all the same", "is all the same", "all equal"},
    {"read the same both ways", "reads the same both ways", "palindrome"},
});

const ClauseWording& wording_of(Clause clause) {
    return clause_wordings[static_cast<std::size_t>(clause.kind)];
}

/// In lower case, and with a space for the hyphen of "four-digit", but not for a minus.
std::string normalized(std::string_view text) {
    std::string lower = ascii_lower(text.substr(0, text.find_last_not_of('.') + 1));
    for (std::size_t index = 1; index < lower.size(); ++index) {
        lower[index] = lower[index] == '-' && lower[index - 1] != ' ' ? ' ' : lower[index];
    }
    return lower;
}

std::vector<std::string_view> telling_words(std::string_view text) {
    return filter_to_vector(split(text, " \t"), [](std::string_view word) {
        return std::ranges::count(filler_words, word) == 0;
    });
}

std::optional<std::int64_t> number_in(std::string_view word) {
    const auto named = std::ranges::find(count_words, word);
    return named != count_words.end() ? named - count_words.begin() + 1 : parse_integer(word);
}

/// Takes the clause that the words open with off them, in its longest wording.
std::optional<Clause> take_clause(Words& words) {
    std::optional<Clause> best;
    std::size_t best_length = 0;
    for (int kind = 0; kind < count_of(clause_wordings); ++kind) {
        const ClauseWording& wording = clause_wordings[kind];
        auto phrases = split(wording.others, "|");
        phrases.insert(phrases.end(), {wording.of_many, wording.of_one});
        for (const std::string_view phrase : phrases) {
            const auto wanted = telling_words(phrase);
            Clause clause{static_cast<Clause::Kind>(kind),
                          std::max<std::int64_t>(wording.least_operand, 0)};
            const auto agrees = [&](std::string_view pattern, std::string_view word) {
                const auto operand = pattern == "#" ? number_in(word) : std::nullopt;
                clause.operand = operand.value_or(clause.operand);
                return pattern == "#" ? operand.has_value() : pattern == word;
            };
            if (wanted.size() > best_length && wanted.size() <= words.size() &&
                std::ranges::equal(wanted, words.first(wanted.size()), agrees)) {
                best = clause;
                best_length = wanted.size();
            }
        }
    }
    words = words.subspan(best_length);
    return best;
}

std::string said(Clause clause, bool of_one) {
    std::string words(of_one ? wording_of(clause).of_one : wording_of(clause).of_many);
    if (words.ends_with('#')) {
        words.pop_back();
        words += std::to_string(clause.operand);
    }
    return words;
}

bool has_a_word(std::string_view text) {
    return std::ranges::any_of(text, [](char c) { return c >= 'A' && c <= 'z'; });
}

/// A list of numbers has no words in it, so whatever opens as a riddle does is meant as one.
bool is_meant_as_riddle(std::string_view piece) {
    if (!has_a_word(piece)) {
        return false;
    }
    const std::string text = normalized(piece);
    const auto words = split(text, " \t");
    const bool opens_as_one =
        words.size() > 1 && (is_digits(words[0]) ? words[1] == "that"
                                                 : words[0] == "a" || words[0] == "an" ||
                                                       number_in(words[0]).has_value());
    return opens_as_one || parse_riddle(piece).has_value();
}

/// A line with `=` is a target and its clue, whatever its words.
std::vector<std::string_view> pieces_without_clue(const Snippet& line) {
    return line.text.find('=') == std::string::npos ? split_list(line.text)
                                                    : std::vector<std::string_view>{};
}

} // namespace

Result<Riddle> parse_riddle(std::string_view text) {
    constexpr int most_clauses = 4;
    const std::string plain = normalized(text);
    const auto all_words = telling_words(plain);
    Words words = all_words;
    Riddle riddle;
    if (const auto count = words.empty() ? std::nullopt : number_in(words.front())) {
        if (!Range{1, Riddle::most_cells}.contains(*count)) {
            return failure("a riddle is about 1 to {} cells, not {}", Riddle::most_cells, *count);
        }
        riddle.shortest = riddle.longest = static_cast<int>(*count);
        words = words.subspan(1);
    }
    while (!words.empty()) {
        const auto clause = take_clause(words);
        if (!clause) {
            return failure("{} is not a rule: write sum to N, multiply to N, rise, fall, count up "
                           "by N, all even, all odd, all the same, read the same both ways, "
                           "square, cube, prime, multiple of N or power of N",
                           quote(join(words, " ")));
        }
        const Range allowed{wording_of(*clause).least_operand, Clause::largest_operand};
        if (!allowed.contains(clause->operand)) {
            return failure("this rule takes a number from {} to {}, not {}", allowed.low,
                           allowed.high, clause->operand);
        }
        riddle.clauses.push_back(*clause);
    }
    if (!Range{1, most_clauses}.contains(count_of(riddle.clauses))) {
        return failure("a riddle has 1 to {} rules, as in 'three that sum to 20'", most_clauses);
    }
    std::ranges::stable_partition(riddle.clauses, &Clause::reads_a_number);
    return riddle;
}

std::string write_riddle(const Riddle& riddle) {
    const bool has_length = riddle.shortest == riddle.longest;
    const bool has_noun = riddle.clauses.front().reads_a_number();
    const bool is_one = has_noun || !has_length;
    std::string text(has_length ? count_words[riddle.shortest - 1] : "");
    if (is_one) {
        text = fmt::format("{} {}{}{}", text.starts_with('e') ? "an" : "a", text,
                           has_length ? "-digit " : "",
                           has_noun ? said(riddle.clauses.front(), true) : "number");
    }
    std::string_view link = " that ";
    for (const Clause clause : std::span(riddle.clauses).subspan(has_noun ? 1 : 0)) {
        text += fmt::format("{}{}{}", std::exchange(link, " and "),
                            clause.reads_a_number() ? "is a " : "", said(clause, is_one));
    }
    return text;
}

bool has_riddles(const Entry& find) {
    return std::ranges::any_of(find.lines, [](const Snippet& line) {
        return std::ranges::any_of(pieces_without_clue(line), [](std::string_view piece) {
            return has_a_word(piece) && parse_riddle(piece).has_value();
        });
    });
}

std::vector<Target> take_riddles(Entry& find, Diagnostics& diagnostics) {
    std::vector<Target> riddles;
    for (Snippet& line : std::exchange(find.lines, {})) {
        const auto pieces = pieces_without_clue(line);
        if (std::ranges::none_of(pieces, is_meant_as_riddle)) {
            find.lines.push_back(std::move(line));
            continue;
        }
        for (const std::string_view piece : pieces) {
            const Snippet part = line.slice(piece);
            if (!is_meant_as_riddle(piece)) {
                find.lines.push_back(part);
            } else if (const auto riddle = parse_riddle(piece)) {
                riddles.push_back({.clue = write_riddle(*riddle),
                                   .at = part.at,
                                   .written = part.text,
                                   .riddle = *riddle});
            } else {
                diagnostics.error(part.at, "{}", riddle.error());
            }
        }
    }
    return riddles;
}

} // namespace wonderland
