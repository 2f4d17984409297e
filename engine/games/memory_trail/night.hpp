#pragma once

#include "engine/games/memory_trail/state.hpp"
#include "engine/games/night_part.hpp"

namespace wonderland {

inline constexpr auto trail_short_boards = std::to_array<ShortBoard>({
    {"Recall",
     "Watch the numbers, then type them in order.",
     Skill::numbers,
     "questions: recall\ndifficulty: easy\nlives: 9",
     {"rounds: 3\nlength: 4", "rounds: 4\nlength: 4..5", "rounds: 5\nlength: 5..6"}},
    {"Walk",
     "Watch the stones light up, then pick them in the same order.",
     Skill::looking,
     "questions: walk\nlives: 9",
     {"rounds: 3\nlength: 4", "rounds: 4\nlength: 4..5", "rounds: 5\nlength: 5..6"}},
    {"Shell game",
     "Follow the hidden stones as they swap, then pick the one that is asked for.",
     Skill::looking,
     "questions: where\nlives: 9",
     {"rounds: 3\nlength: 3\nswaps: 1", "rounds: 4\nlength: 4\nswaps: 2",
      "rounds: 5\nlength: 4\nswaps: 3"}},
});

inline Find describe_trail_find(const GameState& state, std::string_view /*move*/,
                                int /*subject*/) {
    const Trail& trail = dynamic_cast<const TrailState&>(state).trail();
    if (trail.kind() != TrailKind::walk) {
        return {.symbols = {trail.begin(), trail.end()}};
    }
    const Size field = trail.places();
    return {
        .cells = map_to_vector(
            trail, [&](std::int64_t stone) { return field.cell_at(static_cast<int>(stone) - 1); }),
        .board = field};
}

inline constexpr NightPart trail_night{trail_short_boards, "a trail", describe_trail_find};

} // namespace wonderland
