#pragma once

#include "files/run_files.hpp"
#include "platform/jobs.hpp"
#include "platform/livesplit.hpp"
#include "scenes/player_data.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// A category and its options on the left, and its records on the right. `latest` is the id of the
/// category last run, which it follows.
[[nodiscard]] ScenePtr speedrun_scene(PlayerData player, std::vector<Category> installed,
                                      const std::string& latest, Jobs& jobs);

/// A speedrun: the countdown, then level after level beside the splits.
[[nodiscard]] ScenePtr run_scene(go::Race race, PlayerData player, LiveSplit livesplit, Jobs& jobs,
                                 Instant now);

/// After a run: where time was won and lost, how it stands among the others, and what to try next.
[[nodiscard]] ScenePtr race_results_scene(go::RaceResults results, PlayerData player, Jobs& jobs,
                                          Instant now);

/// The player's own attempts at a category, each to watch or to delete.
[[nodiscard]] ScenePtr run_list(PlayerData player, Category category);

/// Shows a replay, with pause, speed and seeking.
[[nodiscard]] ScenePtr replay_scene(const Replay& replay, Instant now, Millis from = {});

/// What to do with a replay that was dropped on the window, or why it was refused.
[[nodiscard]] ScenePtr replay_prompt(const ReplayFile& file, bool is_signed_in);

} // namespace wonderland
