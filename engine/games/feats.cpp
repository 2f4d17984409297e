#include "engine/games/feats.hpp"

#include "engine/games/registry.hpp"

namespace wonderland {

const Feat* feat_proven(const Game& game, const Puzzle& puzzle, bool is_cleared, int best_score) {
    if (&game == &memory_trail && best_score >= long_trail_stones) {
        return &long_trail_feat;
    }
    if (&game == &fifteen && is_cleared && puzzle.goal() == Goal::match &&
        puzzle.rating().difficulty >= Difficulty::hard) {
        return &champion_held_feat;
    }
    return nullptr;
}

std::array<int, 3> star_scores(const Game& game) {
    if (game.scores_span) {
        return {4, 6, 8};
    }
    return &game == &color_drop ? std::array{200, 800, 2000} : std::array{500, 3000, 10'000};
}

} // namespace wonderland
