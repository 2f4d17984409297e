#pragma once

#include "support/temp_folder.hpp"
#include "ui/widgets/backdrop.hpp"

namespace wonderland::test {

/// The dark theme as a game tints it, for finding its panels and buttons in a frame.
inline Theme game_theme(std::string_view game_id) {
    static const Backdrops backdrops(source_path("assets/backdrops"));
    return tinted(night_theme(), backdrops.of(game_id).tint.value());
}

} // namespace wonderland::test
