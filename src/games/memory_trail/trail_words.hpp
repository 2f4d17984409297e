#pragma once

#include "engine/games/memory_trail/state.hpp"

#include <string>
#include <string_view>
#include <vector>

/// What the screen and the host say in Memory Trail, besides the questions themselves.

namespace wonderland {

/// "trail" or "grid".
[[nodiscard]] std::string_view trail_noun(const TrailState& state);

/// The words that change only with a move.
struct TrailWords {
    /// How far the level has come, or in an endless one, how large the trail is.
    std::string standing;
    std::string prompt;                ///< The next question, if one is left.
    std::string advice;                ///< How to work out and type its answer.
    std::vector<std::string> workings; ///< One for each answer that was given.

    [[nodiscard]] static TrailWords of(const TrailState& state);
};

/// A word for a question's chip.
[[nodiscard]] std::string_view trail_label(QuestionKind kind);

/// What the host tells a learner at this point.
[[nodiscard]] std::string_view trail_lesson(const TrailState& state, Millis play_time);

} // namespace wonderland
