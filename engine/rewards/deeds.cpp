#include "engine/rewards/deeds.hpp"

#include "engine/base/range.hpp"
#include "engine/games/registry.hpp"

#include <algorithm>
#include <unordered_map>

namespace wonderland {
namespace {

using KindsById = std::unordered_map<std::string, BoardKind>;

int stars_for_score(const Game& game, const Record& record) {
    return static_cast<int>(std::ranges::count_if(
        game.star_scores, [&](int score) { return record.best_score >= score; }));
}

void list_kinds(BoardKind kind, std::size_t option, KindsById& kinds) {
    if (option == kind.choices.size()) {
        kinds.emplace(kind.id(), kind);
        return;
    }
    for (int choice = 0; choice <= count_of(kind.game->deal_options[option].choices); ++choice) {
        kind.choices[option] = choice;
        list_kinds(kind, option + 1, kinds);
    }
}

KindsById every_kind() {
    KindsById kinds;
    for (const Game* game : all_games()) {
        for (int difficulty = 0; difficulty < count_of(difficulty_names); ++difficulty) {
            list_kinds({game, static_cast<Difficulty>(difficulty)}, 0, kinds);
        }
    }
    return kinds;
}

} // namespace

int LevelDeed::stars() const {
    if (level->puzzle->is_endless()) {
        return stars_for_score(*level->game, *record);
    }
    if (!record->is_cleared()) {
        return 0;
    }
    constexpr std::array by_medal{1, 2, 2, level_stars};
    return level->puzzle->is_timed() ? by_medal[static_cast<std::size_t>(medal)] : match_stars;
}

int LevelDeed::most_stars() const {
    return level->puzzle->goal() == Goal::match ? match_stars : level_stars;
}

bool PackDeeds::is_complete() const {
    return levels.size() > 1 && std::ranges::all_of(levels, &LevelDeed::is_done);
}

std::optional<BoardKind> free_kind_done(const std::string& id, const Record& record) {
    // An id is a hash, so the only way back from it is a table of them all.
    static const KindsById kinds = every_kind();
    const auto found = kinds.find(id);
    if (found == kinds.end()) {
        return std::nullopt;
    }
    // A span is scored on boards that are lost, too.
    const Game& game = *found->second.game;
    const bool has_scored = !game.scores_span && stars_for_score(game, record) > 0;
    return record.is_cleared() || has_scored ? std::optional(found->second) : std::nullopt;
}

} // namespace wonderland
