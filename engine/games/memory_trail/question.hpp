#pragma once

#include "engine/base/result.hpp"
#include "engine/games/memory_trail/trail.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

enum class QuestionKind { median, order, count, fold, column, swap };

/// Every kind, as levels and events name it.
inline constexpr std::array<std::string_view, 6> question_names{"median", "order",  "count",
                                                                "fold",   "column", "swap"};

[[nodiscard]] constexpr std::string_view name_of(QuestionKind kind) {
    return question_names[static_cast<std::size_t>(kind)];
}

/// The one kind of trail that a question can be asked of.
[[nodiscard]] constexpr TrailKind trail_kind_for(QuestionKind kind) {
    if (kind == QuestionKind::column || kind == QuestionKind::swap) {
        return TrailKind::grid;
    }
    return kind == QuestionKind::fold ? TrailKind::mixed : TrailKind::numbers;
}

struct Question {
    QuestionKind kind = QuestionKind::median;
    /// The values to count: any number of them for `count`, and one for `column`.
    std::vector<std::int64_t> asked;
    /// From 0: the column for `column`, and the row of the swapped grid for `swap`.
    int line = 0;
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
/// out, or with its runs joined, or the one line of a grid that was asked about.
struct Working {
    std::vector<WorkingStep> steps;
    std::string explanation;
    std::string answer; ///< As a player could type it.
};

[[nodiscard]] Working working_of(const Question& question, const Trail& trail);

} // namespace wonderland
