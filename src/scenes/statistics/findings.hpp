#pragma once

#include "engine/player/statistics.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// What a chart comes to, in words.
struct Finding {
    std::string verdict;
    std::string button;
    bool is_weakness = false;
    std::string games; ///< The names of those whose plays the chart shows.
};

/// The statistics as the scene tells them.
struct Findings {
    Statistics statistics;

    /// The points of the line: the latest days, or for a newcomer the latest plays.
    std::vector<MemorySpan> line;
    bool line_is_daily = false;

    std::optional<std::string_view> weakest_question;
    std::optional<Direction> weakest_direction;
    /// What to practice: the weakest, or until there is one, the least tried.
    std::string_view next_question;
    Direction next_direction = Direction::up_left;
    std::vector<std::string> next_facts;

    Finding on_span;
    Finding on_questions;
    Finding on_directions;
    Finding on_facts;

    [[nodiscard]] static Findings of(Statistics statistics);
};

} // namespace wonderland
