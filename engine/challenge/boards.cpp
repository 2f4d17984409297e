#include "engine/challenge/boards.hpp"

#include "engine/base/random.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/level/class_set.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int twins_in_stock = 320;
constexpr int fewest_twins_of_a_level = 16;

/// Another board that asks the same questions, or the level itself if none can be found.
Level twin_with_its_list(const Level& level, const std::string& seed) {
    Level twin = level.twin(seed);
    const std::string recipe = recipe_keeping_list(level, twin);
    if (recipe.empty()) {
        return twin;
    }
    Diagnostics ignored;
    // Stored results need this generator, whichever is the newest.
    const auto dealt =
        read_level(with_setting(with_setting(recipe, "generator", "2"), "seed", seed), ignored,
                   Strictness::playable);
    twin.puzzle = dealt.value_or(level).puzzle;
    return twin;
}

} // namespace

ChallengeDraw draw_for(const Challenge& challenge, std::string_view entry, int attempt, int place) {
    if (!challenge.has_twins) {
        return {0, fmt::format("{} {}", challenge.seed, place + 1)};
    }
    const int stock =
        std::max(twins_in_stock / count_of(challenge.levels), fewest_twins_of_a_level);
    const std::string own = fmt::format("{} {} {}", challenge.seed, entry, place + 1);
    return {1 + (Random(own).below(stock) + attempt) % stock, fmt::format("{} {}", own, attempt)};
}

Level challenge_board(const Challenge& challenge, int place, int twin) {
    Level level = challenge.levels[place];
    level.tutorial = false; // It would show the first move, and hold the clock.
    if (twin > 0) {
        level = twin_with_its_list(level, fmt::format("{} {}-{}", challenge.seed, place + 1, twin));
    }
    return challenge.is_timed ? level : level.relaxed().value_or(level);
}

Leg challenge_leg(const Challenge& challenge, std::string_view entry, int attempt, int place) {
    ChallengeDraw draw = draw_for(challenge, entry, attempt, place);
    return {challenge_board(challenge, place, draw.twin), std::move(draw.seed)};
}

} // namespace wonderland
