#pragma once

#include "files/run_files.hpp"
#include "files/scratch.hpp"
#include "scenes/overlay.hpp"
#include "scenes/player_data.hpp"

namespace wonderland {

/// Gives the player a replay as a file, and the news of that.
[[nodiscard]] inline Result<std::string> export_replay(const PlayerData& player,
                                                       const Replay& replay) {
    return save_replay(exports_root(player.home()), replay).map(deliver_saved_file);
}

} // namespace wonderland
