#pragma once

#include "engine/player/profile.hpp"
#include "engine/speedrun/records.hpp"
#include "engine/speedrun/replay.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace wonderland {

/// A replay file, whether or not it could be verified.
struct ReplayFile {
    std::filesystem::path path;
    std::string source;
    Diagnostics diagnostics; ///< Has one error if there is no replay.
    std::optional<Replay> replay;

    /// The diagnostics, for a terminal.
    [[nodiscard]] std::string report() const;
};

/// Whether the file opens as a replay does, sound or not.
[[nodiscard]] bool is_replay_file(const std::filesystem::path& path);
[[nodiscard]] ReplayFile load_replay(const std::filesystem::path& path);

/// Writes it into `replays/` under the data folder, and gives its path. It is named for its
/// category, player, time or score, and a hash of its text, so it never replaces another run's.
[[nodiscard]] Result<std::filesystem::path> save_replay(const std::filesystem::path& home,
                                                        const Replay& replay);

/// Deletes the files that `save_replay` wrote of a player's runs and high scores.
void remove_saved_replays(const std::filesystem::path& home, const Profile& records);

/// Writes a ranking's .lss into `splits/` under the data folder, and gives its path. It replaces
/// the player's last export of the same category and ranking.
[[nodiscard]] Result<std::filesystem::path> export_splits(const std::filesystem::path& home,
                                                          std::string_view player,
                                                          const History& history,
                                                          Ranking ranking = Ranking::clean);

} // namespace wonderland
