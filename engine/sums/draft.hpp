#pragma once

#include "engine/sums/sums.hpp"

#include <cstdint>
#include <optional>
#include <string>

/// Drawing one question from a topic. Only the clue is drawn: its answer is always worked out.

namespace wonderland {

/// A clue, and how hard it is beside the others of its topic.
struct SumDraft {
    std::string clue;
    std::int64_t effort = 0;
};

[[nodiscard]] SumDraft draft_sum(const SumTopic& topic, Random& random);

/// With its answer in the topic's style.
[[nodiscard]] std::optional<Sum> sum_from_draft(const SumDraft& draft, const SumTopic& topic);

} // namespace wonderland
