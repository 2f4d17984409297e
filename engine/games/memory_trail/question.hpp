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

} // namespace wonderland
