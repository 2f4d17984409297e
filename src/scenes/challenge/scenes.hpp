#pragma once

#include "files/catalog.hpp"
#include "files/challenge_visit.hpp"
#include "scenes/scene.hpp"

/// None of these needs a player who is signed in.

namespace wonderland {

/// Asks for a challenge's title, levels and terms, and then hands it out. Its files go in the
/// folder. `site` is where the game is published, which it asks for if that isn't known.
[[nodiscard]] ScenePtr set_challenge_form(go::SetChallenge start, std::string seed,
                                          Catalog& catalog, std::filesystem::path folder,
                                          std::string& site, Jobs& jobs);

/// The title and the terms, and who is to play.
[[nodiscard]] ScenePtr challenge_start_scene(std::shared_ptr<ChallengeVisit> visit);
/// The level that is open or next, with nothing around it that leads to its answers.
[[nodiscard]] ScenePtr challenge_level_scene(std::shared_ptr<ChallengeVisit> visit, Instant now);
/// Between two levels, with no clock running.
[[nodiscard]] ScenePtr challenge_break_scene(std::shared_ptr<ChallengeVisit> visit);
/// The times of an attempt that has ended, and its result to hand in. Its file goes in the folder.
[[nodiscard]] ScenePtr challenge_result_scene(std::shared_ptr<ChallengeVisit> visit,
                                              std::filesystem::path folder);

} // namespace wonderland
