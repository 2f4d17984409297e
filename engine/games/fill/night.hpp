#pragma once

#include "engine/games/fill/state.hpp"
#include "engine/games/night_part.hpp"

namespace wonderland {

/// A find is the first group that the last entry completed.
template <bool AreNumbers>
Find describe_fill_find(const GameState& state, std::string_view /*move*/, int /*subject*/) {
    const auto& fill = dynamic_cast<const FillState&>(state);
    Find find{fill.finished_groups(fill.latest()).front(), {}, AreNumbers, fill.board().size()};
    for (const Cell cell : find.cells) {
        find.symbols.push_back(fill.board()[cell]);
    }
    return find;
}

} // namespace wonderland
