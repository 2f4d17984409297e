#pragma once

#include "engine/speedrun/category.hpp"
#include "files/catalog.hpp"

#include <filesystem>
#include <vector>

namespace wonderland {

/// All that can be run but the Daily, each once and with set boards: the Grand Tour, then for each
/// game all of it, and each of its packs followed by that pack's levels.
///
/// What is under `shipped` comes as its editions, newest first, so that adding a level changes
/// none. A pack with no edition is as it stands, less its broken and endless levels.
[[nodiscard]] std::vector<Category> list_categories(const Catalog& catalog,
                                                    const std::filesystem::path& shipped);

} // namespace wonderland
