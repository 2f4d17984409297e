#pragma once

#include "scenes/player_data.hpp"

#include <string>

/// The buttons that hand a run to others. Each gives news for the runner, good or bad.

namespace wonderland {

[[nodiscard]] Result<std::string> copy_code(const Course& course);
[[nodiscard]] Result<std::string> export_lss(const PlayerData& player, const Category& category,
                                             Ranking ranking);

} // namespace wonderland
