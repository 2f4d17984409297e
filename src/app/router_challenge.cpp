// The router's part for playing a challenge.

#include "app/router.hpp"
#include "files/scratch.hpp"
#include "scenes/challenge/scenes.hpp"

namespace wonderland {

Result<Route> Router::route_for_challenge(SourceFile file) {
    if (!saves_) {
        return failure("a test play keeps nothing, so it can't open a challenge");
    }
    auto challenge = challenge_in(file);
    if (!challenge) {
        return tl::unexpected(file.diagnostics.first_error().message);
    }
    return go::PlayChallenge{
        std::make_shared<ChallengeVisit>(std::move(*challenge), home_, draw_seed_)};
}

ScenePtr Router::show_challenge(std::shared_ptr<ChallengeVisit> visit) const {
    if (!visit->has_player()) {
        return challenge_start_scene(std::move(visit));
    }
    return visit->has_ended()
               ? challenge_result_scene(std::move(visit), exports_root(home_) / "results")
               : challenge_break_scene(std::move(visit));
}

} // namespace wonderland
