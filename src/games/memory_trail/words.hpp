#pragma once

#include "games/memory_trail/picture.hpp"

#include <string>
#include <vector>

namespace wonderland {

/// What the screen and the host say in Memory Trail. It is made anew after each move.
struct TrailWords {
    TrailWords(const TrailState& state, bool is_brief);

    /// A word for a question's chip.
    [[nodiscard]] static std::string_view label(QuestionKind kind);
    /// What the host tells a learner at this point.
    [[nodiscard]] static std::string_view lesson(const TrailState& state, Millis play_time);
    /// What setting this pace now means for the player.
    [[nodiscard]] static std::string on_pace(const TrailState& state, TrailPace pace,
                                             Millis play_time);
    /// The last step of a hint.
    [[nodiscard]] static std::string giveaway(const TrailState& state, Millis play_time);
    /// What the trail that has just ended did to the span, and what the bars mean.
    [[nodiscard]] static std::string on_span(const Journey& journey);

    std::string_view noun; ///< "trail" or "grid".
    /// How far the level has come, or in an endless one, how large the trail or the span is.
    std::string standing;
    /// What to watch for. Empty where a chip for each question says it.
    std::string briefing;
    std::string prompt; ///< The next question, if one is left.
    std::string advice; ///< How to work out and give its answer.
    std::vector<ReviewedAnswer> workings;
};

} // namespace wonderland
