#include "scenes/rewards/stars.hpp"

#include "engine/night/level.hpp"
#include "scenes/daily/status.hpp"
#include "scenes/rewards/pack_progress.hpp"

#include <unordered_set>

namespace wonderland {
namespace {

void read_levels(Deeds& deeds, const Catalog& catalog, const Scorecard& card) {
    std::unordered_set<const Record*> listed;
    for (const Game* game : all_games()) {
        for (const PackListing* pack : catalog.packs_of(*game)) {
            deeds.packs.push_back(deeds_of(*pack, catalog, card));
            for (const LevelDeed& level : deeds.packs.back().levels) {
                listed.insert(level.record);
            }
        }
    }
    for (const auto& [id, record] : card.bests().levels) {
        if (auto kind = listed.contains(&record) ? std::nullopt : free_kind_done(id, record)) {
            deeds.free_kinds.push_back(std::move(*kind));
        }
    }
}

void read_tags(Deeds& deeds, const Progress& progress) {
    const auto each = [&](std::string_view start, const auto& take) {
        for (const TaggedPlay& play : progress.tagged(start)) {
            take(play.tag.substr(start.size()), play.finish);
        }
    };
    each("feat ", [&](const std::string& id, const Finish&) { deeds.feats.insert(id); });
    each("drill ", [&](const std::string& game, const Finish& finish) {
        if (finish.cleared || finish.score > 0) {
            ++deeds.drills[game];
        }
    });
    each(night_tag, [&](const std::string& difficulty, const Finish& finish) {
        if (const auto name = std::ranges::find(difficulty_names, difficulty);
            name != difficulty_names.end()) {
            NightDeeds& night = deeds.nights[name - difficulty_names.begin()];
            ++night.played;
            night.won += finish.cleared ? 1 : 0;
        }
    });
    std::unordered_set<std::string> solved;
    each("daily ", [&](const std::string& puzzle, const Finish& finish) {
        if (finish.cleared) {
            solved.insert(puzzle);
        }
    });
    deeds.daily_puzzles = count_of(solved);
}

/// The store keeps no more of a category than what `Category::name` gave, and its levels' titles.
RunDeeds read_runs(const PlayerData& player) {
    RunDeeds runs;
    for (const CategoryRuns& category : player.runs().finished(player.id())) {
        if (category.name.starts_with("Daily ")) {
            ++runs.dailies;
        } else {
            ++(category.levels.size() > 1 ? runs.longer : runs.single_levels);
        }
        runs.on_random_boards += category.name.ends_with("random seed") ? 1 : 0;
    }
    return runs;
}

} // namespace

Deeds read_deeds(const PlayerData& player, const Catalog& catalog, const Scorecard& card) {
    const Progress progress = player.progress();
    const DailyStatus daily = daily_status(progress);
    Deeds deeds{.daily_pages = daily.days_done,
                .best_streak = daily.best_streak,
                .runs = read_runs(player)};
    read_levels(deeds, catalog, card);
    read_tags(deeds, progress);
    return deeds;
}

Stars count_stars(const PlayerData& player, const Catalog& catalog, const Scorecard& card) {
    return Rewards::of(read_deeds(player, catalog, card)).stars;
}

Rewards count_rewards(const PlayerData& player, const Catalog& catalog) {
    return Rewards::of(read_deeds(player, catalog, Scorecard(player.progress(), catalog)));
}

} // namespace wonderland
