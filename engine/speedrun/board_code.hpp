#pragma once

#include "engine/level/free_play.hpp"

namespace wonderland {

/// The seed of one level of a run with random boards. A twin has that of a run's first, so that the
/// code of that run gives the same twin.
[[nodiscard]] inline std::string leg_seed(std::string_view seed, int index = 0) {
    return fmt::format("{} {}", seed, index + 1);
}

/// The share code of a board of free play: `ww-KIND.SEED-CHECK`.
[[nodiscard]] std::string board_code(const FreeBoard& board);
[[nodiscard]] Result<FreeBoard> read_board_code(std::string_view code);
/// What to tell someone who has pasted such a code in the wrong place.
[[nodiscard]] std::string where_to_paste(const BoardKind& kind);

} // namespace wonderland
