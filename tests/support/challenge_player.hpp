#pragma once

#include "engine/challenge/challenge.hpp"

#include <algorithm>
#include <functional>

namespace wonderland::test {

/// Timed, with no hints.
inline Challenge sums_challenge(int levels = 3, bool has_twins = false) {
    Challenge challenge{.title = "Tables", .has_twins = has_twins, .seed = "monday"};
    return challenge.add_sums("times 6..9", levels).map([&] { return challenge; }).value();
}

/// Makes the best move, `pace` after the last act or as soon as it is allowed.
inline void play_best_move(Playthrough& play, Millis pace = Millis{700}) {
    const Instant last = play.history().empty() ? play.started() : play.history().back().at;
    const auto planned = play.state().best_move();
    const Millis wait = planned ? planned->not_before : play.state().deadline().value();
    const Instant at = last + std::max(pace, wait - play.play_time(last));
    const auto owed = play.due(at);
    (owed ? play.perform(*owed) : play.play(planned.value().move, at)).value();
}

/// How a made-up pupil plays.
struct Pupil {
    std::string name = "Ada";
    std::string entry = "e-" + name;
    int attempt = 1;
    Millis pace{700}; ///< From each move to the next.
    /// The place of the level in which they make one move and give up.
    std::optional<int> gives_up_at;
    /// What they do in each level before they solve it, such as a miss or a hint.
    std::function<void(Playthrough& play, int place)> fumble;
};

/// The result of really playing the challenge, whose levels must all have an end.
inline ChallengeResult play_challenge(const Challenge& challenge, const Pupil& pupil = {}) {
    ChallengeResult result{challenge, pupil.name, pupil.entry, pupil.attempt};
    for (int place = 0; place < count_of(challenge.levels); ++place) {
        const Leg leg = challenge_leg(challenge, pupil.entry, pupil.attempt, place);
        Playthrough& play = result.plays.emplace_back(leg.level, leg.seed, Instant{});
        if (pupil.fumble) {
            pupil.fumble(play, place);
        }
        if (place == pupil.gives_up_at) {
            play_best_move(play, pupil.pace);
            break;
        }
        while (!play.is_over()) {
            play_best_move(play, pupil.pace);
        }
    }
    return result;
}

} // namespace wonderland::test
