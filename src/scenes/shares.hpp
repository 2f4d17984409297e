#pragma once

#include "scenes/route.hpp"

#include <optional>
#include <span>

/// What each screen has to share.

namespace wonderland {

[[nodiscard]] go::Share share_of(const Level& level);
/// Less the levels that can't be played.
[[nodiscard]] go::Share share_of(std::string title, std::span<const Listing> pack);
[[nodiscard]] go::Share share_of(const Replay& replay);

/// Test plays, the Daily and challenges have nothing to share.
[[nodiscard]] bool can_share(const go::Play& play);
/// The board that is being played.
[[nodiscard]] go::Share share_of(const go::Play& play);
/// The same, and beside it the replay if there is one.
[[nodiscard]] go::Share share_of(const go::Results& results);

} // namespace wonderland
