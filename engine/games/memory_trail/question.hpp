#pragma once

#include "engine/base/result.hpp"
#include "engine/games/memory_trail/trail.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

enum class QuestionKind {
    median,
    order,
    count,
    fold,
    column,
    swap,
    walk,
    total,
    n_back,
    reverse,
    recall,
    where,
};

/// Every kind, as levels name it.
inline constexpr std::array<std::string_view, 12> question_names{
    "median", "order", "count",  "fold",    "column", "swap",
    "walk",   "total", "n-back", "reverse", "recall", "where"};

/// The kinds that the statistics tell apart.
inline constexpr auto question_topics = std::span(question_names).first<9>();

[[nodiscard]] constexpr std::string_view name_of(QuestionKind kind) {
    return question_names[static_cast<std::size_t>(kind)];
}

/// The one of `question_topics` under which a kind is counted.
[[nodiscard]] std::string_view topic_of(QuestionKind kind);

/// The one kind of trail that a question can be asked of.
[[nodiscard]] TrailKind trail_kind_for(QuestionKind kind);

/// How an answer is given.
enum class Reply {
    typed,
    stone, ///< By picking one, which a move names by its place, from 1.
    yes_or_no,
};

[[nodiscard]] Reply reply_to(QuestionKind kind);

/// Whether the answer changes when stones swap places.
[[nodiscard]] bool follows_swaps(QuestionKind kind);

/// A walk has one for each step, and a stream one for each stone that can be compared.
struct Question {
    QuestionKind kind = QuestionKind::median;
    /// The values asked about: any number for `count`, and one for `column`, `where` and `n-back`.
    std::vector<std::int64_t> asked;
    /// From 0: the column for `column`, the row of the swapped grid for `swap`, and the stone of
    /// the trail for `walk`, `reverse` and `n-back`.
    int line = 0;
    int back = 0;                 ///< For `n-back`.
    std::vector<StoneSwap> swaps; ///< Made before it is asked, if it follows them.

    /// Whether that stone of a walk was stepped on before this question came.
    [[nodiscard]] bool has_passed(int index) const {
        return kind == QuestionKind::reverse ? index > line
                                             : kind == QuestionKind::walk && index < line;
    }
};

/// The question in words.
[[nodiscard]] std::string prompt_of(const Question& question);

/// The right answer, as a player could type it.
[[nodiscard]] std::string answer_to(const Question& question, const Trail& trail);

/// Whether the typed answer is right. Text that is no answer at all, such as too few counts,
/// fails with a note on what to type, so that a slip of the fingers costs no life.
[[nodiscard]] Result<bool> judge(const Question& question, const Trail& trail,
                                 std::string_view typed);

/// That row of a grid after Swap Around.
[[nodiscard]] Trail::Values swapped_row(const Trail& grid, int row);

/// One stone of a trail as the working shows it.
struct WorkingStep {
    enum class Mark {
        none,
        picked,
        struck,
        joined, ///< Picked, and folded into the step before it.
    };

    std::int64_t value = 0;
    Mark mark = Mark::none;

    friend bool operator==(WorkingStep, WorkingStep) = default;
};

/// How the answer comes about: the trail sorted with its middle picked, or with its repeats struck
/// out, or with its runs joined, or the one line of a grid that was asked about. A walk has
/// no steps here, since its field shows them.
struct Working {
    std::vector<WorkingStep> steps;
    std::string explanation;
    std::string answer; ///< As a player could type it.
};

[[nodiscard]] Working working_of(const Question& question, const Trail& trail);

} // namespace wonderland
