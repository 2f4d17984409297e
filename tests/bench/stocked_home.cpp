#include "bench/stocked_home.hpp"

#include "engine/base/random.hpp"
#include "engine/games/memory_trail/question.hpp"
#include "engine/games/registry.hpp"
#include "files/categories.hpp"
#include "platform/folders.hpp"
#include "scenes/speedrun/category_picker.hpp"
#include "store/runs.hpp"
#include "support/stored.hpp"

namespace wonderland::bench {
namespace {

using namespace std::chrono_literals;

constexpr WallTime first_day{1'700'000'000s};
constexpr int finds_per_level = 6;

/// A finished run, with made-up moves that the solver picks.
Run finished_run(const Category& category) {
    Instant now;
    Run run(deal(category), {}, now);
    while (!run.is_over()) {
        now += run.wait_left(now);
        run.advance(now);
        const PlannedMove planned = run.play()->state().best_move().value();
        now += std::max<Millis>(2s, planned.not_before - run.play()->play_time(now));
        run.perform({Act::Kind::move, now, planned.move}).value();
    }
    return run;
}

void add_plays(Profile& records, int count, const std::vector<Listing>& levels,
               const Listing& endless, Random& random) {
    for (int index = 0; index < count; ++index) {
        const bool is_endless = index % 2 == 0;
        const Listing& listing = is_endless ? endless : levels[random.below(count_of(levels))];
        StoredPlay play{.game = std::string(listing.level->game->id),
                        .level = listing.content_id,
                        .finish = {!is_endless, Millis{5000 + random.below(60'000)}},
                        .finished = first_day + index * 10min};
        if (is_endless) {
            play.finish.score = index + 2 < count ? 1 + random.below(30) : 1;
            play.replay = std::string(400, 'x'); // Never played, so only its size matters.
        }
        for (int find = 0; find < finds_per_level; ++find) {
            play.tries.push_back({std::string(is_endless ? random.pick(question_topics)
                                                         : name_of(random.pick(all_directions))),
                                  true, Millis{random.below(9000)}});
        }
        records.plays.push_back(std::move(play));
    }
}

void add_runs(CategoryRuns& category, int count, const Run& model, Random& random) {
    const std::string replay = write_replay(replay_of(model, "Ada").value());
    for (int index = 0; index < count; ++index) {
        Attempt attempt = model.attempt();
        attempt.finished = index % 5 == 0;
        if (!attempt.finished) {
            attempt.segments.resize(random.below(count_of(attempt.segments)));
        }
        for (Segment& segment : attempt.segments) {
            segment.time.game += Millis{random.below(5000) + 5000 * (count - index) / count};
        }
        attempt.started = first_day + index * 10min;
        category.runs.push_back({attempt, attempt.finished ? replay : ""});
    }
}

} // namespace

StockedHome::StockedHome(int count) {
    const std::filesystem::path shipped = resource_folder() / "levels";
    const Catalog catalog(std::array{shipped});
    std::vector<Listing> levels;
    for (const Game* game : all_games()) {
        for (const PackListing* shelf : catalog.packs_of(*game)) {
            levels.insert(levels.end(), shelf->levels.begin(), shelf->levels.end());
        }
    }
    endless = *std::ranges::find_if(levels, [](const Listing& listing) {
        return listing.level->game == &memory_trail && listing.level->puzzle->is_endless();
    });
    const Category category = CategoryPicker(list_categories(catalog, shipped), {}).chosen();
    const Run run = finished_run(category);

    Random random("stock");
    Database database = open_store(folder.path(), test::cheap_hashes);
    player = Accounts(database).issue("Ada", first_day).value().account;
    Profile records{.categories = {CategoryRuns::of(category)}};
    add_plays(records, count, levels, endless, random);
    add_runs(records.categories[0], count - 1, run, random);
    save_records(database, player.id, records);
    summarize(database, {player.id, category.id()});
    latest_run = go::RaceResults{{.category = category}, run.course(), run.attempt()};
    latest_run->attempt.id = test::save_run(database, player.id, run, first_day);
}

} // namespace wonderland::bench
