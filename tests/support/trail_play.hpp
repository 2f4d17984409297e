#pragma once

#include "engine/games/memory_trail/state.hpp"
#include "support/level_text.hpp"

#include <string>

namespace wonderland::test {

/// Makes each move long after the last, when any trail has vanished.
struct TrailPlay {
    TrailPuzzle puzzle;
    TrailState state;
    Millis now{0};

    explicit TrailPlay(const std::string& text, const std::string& seed = "play")
        : puzzle(puzzle_of<TrailPuzzle>("game: memory-trail\n" + text)), state(puzzle, seed) {}

    Result<Outcome> move(const Move& move) {
        return state.apply(move, now += std::chrono::hours{1});
    }

    /// Answers the one question, a median, and gives the length of the next trail.
    int round(bool right) {
        move(right ? state.best_move()->move : answer_move("0.25")).value();
        move(next_move()).value();
        return count_of(state.trail());
    }

    /// A number's face as its digit, `_` before its turn and `?` after.
    [[nodiscard]] std::string view(Millis at) const {
        std::string faces;
        for (int index = 0; index < count_of(state.trail()); ++index) {
            using Face = TrailState::Face;
            const Face face = state.face(index, at + TrailPuzzle::lead_in);
            faces += face == Face::showing ? state.trail().spell(state.trail()[index])
                                           : std::string(face == Face::not_yet ? "_" : "?");
        }
        return faces;
    }
};

inline std::string verdict(const Question& question, const Trail& trail, const std::string& typed) {
    const auto right = judge(question, trail, typed);
    return right.map([](bool is) { return is ? "right" : "wrong"; }).value_or("no answer");
}

} // namespace wonderland::test
