#pragma once

#include "engine/games/memory_trail/state.hpp"

#include <string>
#include <string_view>

/// What the screen and the host say in Memory Trail, besides the questions themselves.

namespace wonderland {

/// "trail" or "grid".
[[nodiscard]] std::string_view trail_noun(const TrailState& state);

/// How far the level has come, or in an endless one, how large the trail is.
[[nodiscard]] std::string trail_standing(const TrailState& state);

/// A word for a question's chip.
[[nodiscard]] std::string_view trail_label(QuestionKind kind);

/// How to work out and type the answer.
[[nodiscard]] std::string trail_advice(const Question& question, const Trail& trail);

/// What the host tells a learner at this point.
[[nodiscard]] std::string_view trail_lesson(const TrailState& state, Millis play_time);

} // namespace wonderland
