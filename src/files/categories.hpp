#pragma once

#include "engine/speedrun/category.hpp"
#include "files/catalog.hpp"

#include <filesystem>
#include <vector>

namespace wonderland {

/// All that can be run but the Daily, each once and with set boards: the Grand Tour, then for each
/// game all of it, and each of its packs followed by that pack's levels.
///
/// The Grand Tour and "all levels" take only the levels under `shipped`, so that adding a pack
/// changes neither. Broken and endless levels are left out.
[[nodiscard]] std::vector<Category> list_categories(const Catalog& catalog,
                                                    const std::filesystem::path& shipped);

} // namespace wonderland
