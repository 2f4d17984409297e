#pragma once

#include "engine/format/document.hpp"
#include "engine/games/game.hpp"

#include <optional>
#include <string_view>

namespace wonderland {

/// Other people's layouts are all of the two searches.
[[nodiscard]] bool is_other_game(const Game* game);

/// A level of another game, put back as it was meant: without a spreadsheet's padding and quotes,
/// with a dot in each empty cell of its `grid:`, and without a size above the rows. Nothing if the
/// text is no such level, or needs none of that.
[[nodiscard]] std::optional<Document> mend_other_game(std::string_view text,
                                                      Diagnostics& diagnostics);

} // namespace wonderland
