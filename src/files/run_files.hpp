#pragma once

#include "engine/player/profile.hpp"
#include "engine/speedrun/records.hpp"
#include "engine/speedrun/replay.hpp"
#include "files/text_file.hpp"

namespace wonderland {

/// A replay file, whether or not it could be verified.
struct ReplayFile : SourceFile {
    std::optional<Replay> replay; ///< If there is none, the diagnostics have one error.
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

/// One ranking of a history as LiveSplit's splits file: the personal best, the golds, every attempt
/// and every segment, in both game time and real time.
[[nodiscard]] std::string write_lss(const History& history, Ranking ranking = Ranking::clean);

/// Writes a ranking's .lss into `splits/` under the data folder, and gives its path. It replaces
/// the player's last export of the same category and ranking.
[[nodiscard]] Result<std::filesystem::path> export_splits(const std::filesystem::path& home,
                                                          std::string_view player,
                                                          const History& history,
                                                          Ranking ranking = Ranking::clean);

} // namespace wonderland
