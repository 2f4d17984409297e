#pragma once

#include "scenes/player_data.hpp"
#include "scenes/route.hpp"

#include <string>

/// The buttons that hand a run to others. Each gives news for the runner, good or bad.

namespace wonderland {

/// "Ada in 0:09.000", or her score.
[[nodiscard]] std::string result_of(const Replay& replay);

[[nodiscard]] Result<std::string> copy_code(const Course& course);
[[nodiscard]] Result<std::string> export_lss(const PlayerData& player, const Category& category,
                                             Ranking ranking);

/// The run that a friend's code is for.
[[nodiscard]] Result<go::Race> race_of_code(std::string_view code,
                                            std::span<const Category> installed);

} // namespace wonderland
