#pragma once

#include "files/bookmark.hpp"
#include "files/catalog.hpp"
#include "scenes/player_data.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// One game's packs, and the levels of the open pack. Nothing is locked. `latest` is the level file
/// last played or opened, where the focus goes when it changes.
[[nodiscard]] ScenePtr level_select_scene(const Game& game, Catalog& catalog,
                                          const Progress& progress,
                                          const std::filesystem::path& latest,
                                          std::filesystem::path bookmarks, bool& relaxed);

/// Asks which kind of board to deal, or for a board's code. `chosen` is the `BoardKind::text` of
/// the last, which it keeps up to date.
[[nodiscard]] ScenePtr free_play_form(const Game& game, const Progress& progress,
                                      std::string& chosen);

struct PlaySetup {
    std::string seed; ///< Unless the bookmark has one.
    Record record;
    bool is_newcomer = false; ///< To the game, and so is told its rules.
    bool relaxed = false;     ///< If the level can be.
    std::optional<Bookmark> bookmark;
    /// The player's notes of each game, if this play keeps them.
    std::map<std::string, std::string>* notes = nullptr;
    /// Called once, the moment that the play ends.
    std::function<void(const Playthrough&, const PlayResult&)> record_finish;
};

/// A level of any game being played, with the timer, the host, pausing and restarting around it.
/// The listing must have a level. The clock starts at `now`, unless the bookmark has a play.
[[nodiscard]] ScenePtr play_scene(go::Play request, PlaySetup setup, Instant now);

/// Stands in for a level whose file has errors, until the file is mended.
[[nodiscard]] ScenePtr broken_level_scene(go::Play request);

/// The time, the medal, and the way to the next round. `place` is that of the player's latest play
/// among the level's high scores.
[[nodiscard]] ScenePtr results_scene(go::Results results, std::optional<Listing> next, Instant now,
                                     std::optional<int> place);

/// The best plays of an endless level on this machine, each with its replay to watch or share.
[[nodiscard]] ScenePtr high_scores_scene(Listing listing, PlayerData player);

/// Makes a PDF of a level or a pack, in the folder.
[[nodiscard]] ScenePtr print_overlay(go::Print job, std::filesystem::path folder, Jobs& jobs);

/// Makes a different sheet for each pupil, and their keys, in the folder. It needs no player.
[[nodiscard]] ScenePtr class_set_form(go::ClassSet start, std::string seed,
                                      std::filesystem::path folder, Jobs& jobs);

} // namespace wonderland
