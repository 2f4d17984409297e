#pragma once

#include "engine/base/result.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

using Trail = std::vector<std::int64_t>;

enum class QuestionKind { median, order, count };

inline constexpr std::array<std::string_view, 3> question_names{"median", "order", "count"};

[[nodiscard]] constexpr std::string_view name_of(QuestionKind kind) {
    return question_names[static_cast<std::size_t>(kind)];
}

struct Question {
    QuestionKind kind = QuestionKind::median;
    /// The values to count, for a `count` question.
    std::vector<std::int64_t> asked;
};

/// The question in words.
[[nodiscard]] std::string prompt_of(const Question& question);

/// The right answer, as a player could type it.
[[nodiscard]] std::string answer_to(const Question& question, const Trail& trail);

/// Whether the typed answer is right. Text that is no answer at all, such as too few counts,
/// fails with a note on what to type, so that a slip of the fingers costs no life.
[[nodiscard]] Result<bool> judge(const Question& question, const Trail& trail,
                                 std::string_view typed);

/// One number of a trail as the working shows it.
struct WorkingStep {
    enum class Mark { none, picked, struck };

    std::int64_t number = 0;
    Mark mark = Mark::none;

    friend bool operator==(WorkingStep, WorkingStep) = default;
};

/// How the answer comes about: the trail sorted with its middle picked, or in order with its
/// repeats struck out, or with the asked values picked.
struct Working {
    std::vector<WorkingStep> steps;
    std::string explanation;
};

[[nodiscard]] Working working_of(const Question& question, const Trail& trail);

} // namespace wonderland
