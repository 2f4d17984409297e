#pragma once

#include "scenes/workshop/game_editor.hpp"

namespace wonderland {

[[nodiscard]] std::unique_ptr<GameEditor> make_search_editor(Manuscript& manuscript);

} // namespace wonderland
