#pragma once

#include <string_view>

namespace wonderland {

enum class Urgency {
    in_turn, ///< After what is being said.
    at_once, ///< In place of it.
};

/// Says plain text to a player who listens: through a live region in a browser, and through
/// speech-dispatcher on a desktop. It never waits.
void announce(std::string_view text, Urgency urgency);

/// Whether words are announced without the player asking, as they are to a page's live region.
[[nodiscard]] bool always_announces();

/// Whether the last words found nothing to say them.
[[nodiscard]] bool is_voice_missing();

} // namespace wonderland
