#pragma once

#include "engine/games/game.hpp"
#include "engine/games/memory_trail/question.hpp"

#include <array>

namespace wonderland {

/// Ways to remember a trail or to work out an answer, the easiest first.
inline constexpr std::array<std::string_view, 9> trail_techniques{
    "chunking", "tracing",      "running total", "trimming",      "first sightings",
    "tallying", "reading down", "tracking",      "sliding window"};

/// The technique that advice on this question names.
[[nodiscard]] std::string_view technique_for(QuestionKind kind);

/// A technique, with a cue that falls short of the answer. Its cells are among `Trail::places`.
[[nodiscard]] Advice advice_on(const Question& question, const Trail& trail);

/// Advice that doesn't tell what will be asked. `lying` is the trail after its swaps.
[[nodiscard]] Advice advice_on_surprise(const Trail& trail, const Trail& lying);

} // namespace wonderland
