#pragma once

#include "engine/base/result.hpp"
#include "engine/player/statistics.hpp"

#include <filesystem>
#include <string_view>

namespace wonderland {

/// Writes the charts' figures as CSV to a new file under the data folder, and gives its path.
[[nodiscard]] Result<std::filesystem::path> export_statistics(const std::filesystem::path& home,
                                                              std::string_view player,
                                                              const Statistics& statistics);

} // namespace wonderland
