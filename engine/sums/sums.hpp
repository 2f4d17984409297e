#pragma once

#include "engine/base/arithmetic.hpp"
#include "engine/base/random.hpp"
#include "engine/base/result.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Questions in arithmetic, drawn from topics such as `times 6..9`. Stored levels depend on what a
/// seed draws.

namespace wonderland {

/// One question.
struct Sum {
    std::string clue;   ///< `8 × 7`, `7 × ? = 56`, `25% of 80`.
    Fraction value;     ///< What the clue comes to.
    std::string answer; ///< The value in the clue's style: `56`, `−12`, `3,75`, `3/4`, `£4.50`.
    /// The wrong answers that a pupil is likely to give, spelled as the answer is.
    std::vector<std::string> slips;
    /// A name to keep statistics under. `8 × 7` and `7 × 8` are both `7 × 8`. It is a clue too.
    std::string fact;
};

/// The question that a clue or the name of a fact asks, if it is a sum with an exact answer.
[[nodiscard]] std::optional<Sum> sum_from_clue(std::string_view clue);

/// A neighbor in the table, off by one or by ten, swapped digits and a lost sign. They are spelled
/// as `answer` is. None if the clue is no sum.
[[nodiscard]] std::vector<std::string> likely_slips(std::string_view clue, std::string_view answer);

/// A number in the answer's style, to hide it among: the answer to the clue with its numbers moved
/// by up to `reach`, or with no clue, the answer so moved. It may be the answer, or a slip.
[[nodiscard]] std::optional<std::string> look_alike(std::string_view clue, std::string_view answer,
                                                    int reach, Random& random);

/// How to do the sum in easier steps, short of its answer: "add 7 × 4 to 7 × 4."
[[nodiscard]] std::string easier_way(std::string_view sum);

/// The numbers of the clue and its answer in order: 7, 8, 56 for both `7 × 8` and `7 × ? = 56`.
/// Empty unless they are all whole.
[[nodiscard]] std::vector<std::int64_t> whole_fact(std::string_view clue, std::string_view answer);

/// How numbers are spelled.
struct NumberStyle {
    int places = 0;
    DecimalMark mark = DecimalMark::point;
    std::string before; ///< `£`.
    std::string after;  ///< `%` or ` €`.

    /// That of the number in the text that has the most places.
    [[nodiscard]] static NumberStyle of(std::string_view text);
    /// A count of the last place: 450 may be `£4.50`.
    [[nodiscard]] std::string spell(std::int64_t units) const;
};

/// One line of `sums:`.
struct SumTopic {
    enum class Kind {
        times,
        divide,
        add,
        subtract,
        bonds,
        squares,
        cubes,
        powers,
        roots,
        cube_roots,
        negatives,
        decimals,
        money,
        fractions,
        fractions_of,
        percentages,
        as_percentages,
    };

    Kind kind = Kind::times;
    /// The tables or the operands, counted in the style's last place.
    std::vector<Range> numbers;
    /// The other number of each sum, if the line gives it after `by`.
    std::vector<Range> others;
    bool is_missing = false; ///< An operand is asked for, and not the result.
    NumberStyle style;
    std::string line; ///< As it was typed, with single spaces.
};

/// Reads `times 6..9`, `times 2, 5, 10 by 1..10`, `missing add 1..20`, `money €1..€9` and so on.
[[nodiscard]] Result<SumTopic> read_topic(std::string_view line);

/// Several, with line ends or semicolons between them.
[[nodiscard]] Result<std::vector<SumTopic>> read_topics(std::string_view lines);

/// With a decimal comma if the language has one, and then euros unless its line names a currency.
[[nodiscard]] SumTopic in_language(SumTopic topic, std::string_view language);

/// Whether it writes `3,75`.
[[nodiscard]] bool has_decimal_comma(std::string_view language);

[[nodiscard]] Sum draw_sum(const SumTopic& topic, Random& random);

/// Whether two questions can't share a sheet.
using SumsClash = std::function<bool(const Sum&, const Sum&)>;

/// The questions for one sheet, shuffled: an even share from each topic, spread from its easiest to
/// its hardest, so that any two sheets are as hard. No two have one fact or one answer, and few
/// answers are another's slip. There are fewer than `count` only if the topics run out of those
/// that pass `fits`.
[[nodiscard]] std::vector<Sum> draw_sums(std::span<const SumTopic> topics, int count,
                                         Random& random, const SumsClash& clash = {},
                                         const std::function<bool(const Sum&)>& fits = {});

/// A topic to offer in a menu.
struct ReadyTopic {
    std::string_view label; ///< "Times tables 6 to 9".
    std::string_view line;  ///< For `read_topics`, or for `sums:`.
};

/// From the youngest pupils' to the oldest's.
[[nodiscard]] std::span<const ReadyTopic> ready_topics();

} // namespace wonderland
