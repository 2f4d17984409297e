#pragma once

#include "engine/base/result.hpp"
#include "engine/level/level.hpp"

#include <string_view>

namespace wonderland {

/// The level as it would be written. Exports work from this, so they need to know no game.
[[nodiscard]] Document written_level(const Level& level);

/// The same, if it has a `grid` and a `find`. `form` is named in the refusal.
[[nodiscard]] Result<Document> written_search(const Level& level, std::string_view form);

} // namespace wonderland
