#include "engine/base/range.hpp"
#include "engine/games/registry.hpp"
#include "engine/rewards/rewards.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using Venue = Achievement::Venue;
using GameSet = std::set<const Game*>;

int count_where(const auto& items, const auto& test) {
    return static_cast<int>(std::ranges::count_if(items, test));
}

/// The first that isn't among these, as somewhere new to go.
const Game* game_outside(const GameSet& games) {
    const auto found =
        std::ranges::find_if(all_games(), [&](const Game* game) { return !games.contains(game); });
    return found != all_games().end() ? *found : all_games().front();
}

/// What the listed levels show.
struct LevelTally {
    int done = 0;
    int own_done = 0;
    int matches_won = 0;
    int most_endless_stars = 0;
    std::set<std::string_view> golds;
    GameSet games_with_gold;
    GameSet games_without_medals{all_games().begin(), all_games().end()};
    std::map<Goal, const Game*> first_game_with;
    std::set<std::string_view> feats;

    void add(const LevelDeed& deed, bool is_shipped) {
        const Game* game = deed.level->game;
        const Puzzle& puzzle = *deed.level->puzzle;
        const Goal goal = puzzle.goal();
        const int stars = deed.stars();
        first_game_with.try_emplace(goal, game);
        if (goal == Goal::time) {
            games_without_medals.erase(game);
        }
        for (const Feat& feat : game->feats) {
            if (feat.is_proven != nullptr && feat.is_proven(puzzle, deed.record->is_cleared(),
                                                            deed.record->best_score.value_or(0))) {
                feats.insert(feat.id);
            }
        }
        if (stars == 0) {
            return;
        }
        ++done;
        own_done += is_shipped ? 0 : 1;
        matches_won += goal == Goal::match ? 1 : 0;
        most_endless_stars = std::max(most_endless_stars, goal == Goal::score ? stars : 0);
        if (deed.medal == Medal::gold) {
            golds.insert(deed.content_id);
            games_with_gold.insert(game);
        }
    }

    [[nodiscard]] const Game* game_with(Goal goal) const {
        return first_game_with.contains(goal) ? first_game_with.at(goal) : all_games().front();
    }
};

std::vector<Achievement> of_levels(const Deeds& deeds, const Stars& stars,
                                   const LevelTally& tally) {
    GameSet visited;
    for (const Game* game : all_games()) {
        if (stars.at(game->id) > 0) {
            visited.insert(game);
        }
    }
    GameSet no_gold_to_win = tally.games_without_medals;
    no_gold_to_win.insert(tally.games_with_gold.begin(), tally.games_with_gold.end());
    const auto is_gilded = [](const PackDeeds& pack) {
        return pack.is_complete() && std::ranges::count(pack.levels, Medal::gold,
                                                        &LevelDeed::medal) == count_of(pack.levels);
    };
    const int packs = count_where(deeds.packs, &PackDeeds::is_complete);
    const auto open_pack = std::ranges::find(deeds.packs, false, &PackDeeds::is_complete);
    const Game* first = tally.game_with(Goal::time);
    const Game* unfinished = open_pack != deeds.packs.end() ? open_pack->game : first;
    const auto in_levels = [](std::string_view name, std::string_view how, int count, int needed,
                              const Game* game) {
        return Achievement{name, how, count, needed, Venue::levels, game};
    };
    return {
        in_levels("Through the Gate", "Clear any level.", tally.done, 1, first),
        in_levels("Sightseer", "Earn a star at three attractions.", count_of(visited), 3,
                  game_outside(visited)),
        in_levels("Been Everywhere", "Earn a star at every attraction.", count_of(visited),
                  count_of(all_games()), game_outside(visited)),
        in_levels("Good as Gold", "Win a gold medal.", count_of(tally.golds), 1, first),
        in_levels("All-Rounder", "Win gold at five attractions.", count_of(tally.games_with_gold),
                  5, game_outside(no_gold_to_win)),
        in_levels("Full Set", "Clear every level of a pack.", packs, 1, unfinished),
        in_levels("Collector", "Complete ten packs.", packs, 10, unfinished),
        in_levels("Solid Gold", "Win gold on every level of a pack.",
                  count_where(deeds.packs, is_gilded), 1, first),
        in_levels("Staying Power", "Earn two stars on an endless level.", tally.most_endless_stars,
                  2, tally.game_with(Goal::score)),
        in_levels("Good Game", "Finish a match that the computer doesn't win.", tally.matches_won,
                  1, tally.game_with(Goal::match)),
        {"Home Made", "Clear a level from the workshop, or from a friend.", tally.own_done, 1,
         Venue::workshop},
    };
}

std::vector<Achievement> of_free_play(const Deeds& deeds) {
    GameSet games;
    for (const BoardKind& kind : deeds.free_kinds) {
        games.insert(kind.game);
    }
    const int chosen = count_where(deeds.free_kinds, [](const BoardKind& kind) {
        return std::ranges::count(kind.choices, 0) < count_of(kind.choices);
    });
    const int wacky = count_where(deeds.free_kinds, [](const BoardKind& kind) {
        return kind.difficulty == Difficulty::wacky;
    });
    const Game* first = all_games().front();
    return {
        {"Fresh Deal", "Clear a board of free play.", count_of(games), 1, Venue::free_play, first},
        {"Made to Order", "Clear a free board with a size or twist from More.", chosen, 1,
         Venue::free_play, first},
        {"Truly Wacky", "Clear a free board at the Wacky difficulty.", wacky, 1, Venue::free_play,
         first},
        {"Free Spirit", "Clear free boards at five attractions.", count_of(games), 5,
         Venue::free_play, game_outside(games)},
    };
}

std::vector<Achievement> of_modes(const Deeds& deeds) {
    const RunDeeds& runs = deeds.runs;
    const int nights = count_where(deeds.nights, [](NightDeeds night) { return night.played > 0; });
    return {
        {"An Evening Out", "Play A Night at the Fair to its end.", nights, 1, Venue::night},
        {"Hot off the Press", "Solve a whole page of the Daily.", deeds.daily_pages, 1,
         Venue::daily},
        {"Regular", "Reach a Daily streak of three days.", deeds.best_streak, 3, Venue::daily},
        {"Off the Blocks", "Finish a speedrun.", runs.single_levels + runs.longer + runs.dailies, 1,
         Venue::speedrun},
        {"Sight Unseen", "Finish a speedrun on a random seed.", runs.on_random_boards, 1,
         Venue::speedrun},
        {"Beat the Clock", "Finish the timed Daily, under Speedrun.", runs.dailies, 1,
         Venue::speedrun},
        {"Practice Makes Perfect", "Clear a practice board from your statistics.",
         count_of(deeds.drills), 1, Venue::statistics},
    };
}

} // namespace

std::vector<Achievement> list_achievements(const Deeds& deeds, const Stars& stars) {
    LevelTally tally;
    for (const PackDeeds& pack : deeds.packs) {
        for (const LevelDeed& level : pack.levels) {
            tally.add(level, pack.is_shipped);
        }
    }
    std::vector<Achievement> all = of_levels(deeds, stars, tally);
    for (const auto& more : {of_free_play(deeds), of_modes(deeds)}) {
        all.insert(all.end(), more.begin(), more.end());
    }
    const auto add_feats = [&](const Game& game, Venue venue) {
        for (const auto& [id, name, how, is_proven] : game.feats) {
            const bool is_won = deeds.feats.contains(id) || tally.feats.contains(id);
            all.push_back({name, how, is_won ? 1 : 0, 1, venue, &game});
        }
    };
    for (const Game* game : all_games()) {
        add_feats(*game, Venue::levels);
    }
    if (const Game* night = find_game(night_place)) {
        add_feats(*night, Venue::night);
    }
    return all;
}

} // namespace wonderland
