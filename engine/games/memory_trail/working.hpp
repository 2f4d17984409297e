#pragma once

#include "engine/games/memory_trail/question.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace wonderland {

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
