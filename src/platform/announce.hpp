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

} // namespace wonderland
