#pragma once

#include "engine/base/time.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// One of the things that a level lists to be answered.
struct ListedQuestion {
    std::string name; ///< Short enough to head a column: "8 × 7", "ZEBRA".
    std::string clue; ///< What the player read, if that is not the name.
    std::string fact; ///< As a `Sum` names it. Empty unless it is one.
};

/// What a play has spent on one of them. Times are play time.
struct QuestionEffort {
    bool is_answered = false;
    int misses = 0;
    Millis time{0};
    Millis began{0}; ///< When the work on it did, or with none yet, would.
};

/// A `GameState` whose level has a fixed list of questions is one of these too.
class ListsQuestions {
public:
    virtual ~ListsQuestions() = default;

    [[nodiscard]] virtual std::vector<ListedQuestion> questions() const = 0;
    /// One for each question.
    [[nodiscard]] virtual std::vector<QuestionEffort> efforts() const = 0;
    /// The index of the one that help would now be about.
    [[nodiscard]] virtual std::optional<int> question_to_help() const = 0;
};

} // namespace wonderland
