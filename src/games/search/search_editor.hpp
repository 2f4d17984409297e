#pragma once

#include "games/game_editor.hpp"

namespace wonderland {

[[nodiscard]] std::unique_ptr<GameEditor> make_search_editor(EditedLevel& edited);

} // namespace wonderland
