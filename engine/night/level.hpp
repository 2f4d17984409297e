#pragma once

#include "engine/level/free_play.hpp"
#include "engine/night/map.hpp"

namespace wonderland {

/// One of the Nights that the park offers, as a code names it.
[[nodiscard]] BoardKind night_kind(Difficulty difficulty, bool is_untimed);
/// Its map and boards come from each play's seed.
[[nodiscard]] Level night_level(const BoardKind& kind);
/// The level must be a Night's.
[[nodiscard]] NightSettings night_settings_of(const Level& level);

/// Starts the tag of each stored Night, which its difficulty ends.
inline constexpr std::string_view night_tag = "night ";

} // namespace wonderland
