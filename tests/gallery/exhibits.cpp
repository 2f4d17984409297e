#include "gallery/exhibits.hpp"

#include "engine/base/random.hpp"
#include "engine/games/memory_trail/question.hpp"
#include "engine/games/registry.hpp"
#include "engine/run/proof.hpp"
#include "files/bookmark.hpp"
#include "files/run_files.hpp"
#include "platform/clock.hpp"
#include "store/runs.hpp"
#include "support/sprinter.hpp"
#include "support/stored.hpp"

#include <array>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

Listing first_search() {
    return levels_of(numbers_search).front();
}

/// Opens the level with a share of its perfect play done, which a bookmark can do for any game.
void join_at(Park& park, const Listing& listing, double share) {
    const auto acts = prove_winnable(*listing.level).value().history();
    const int count = std::clamp(static_cast<int>(count_of(acts) * share), 1, count_of(acts));
    Playthrough play(*listing.level, "", Instant{});
    for (const Act& act : std::span(acts).first(count)) {
        play.perform(act).value();
    }
    Bookmark(park.home().path() / "bookmarks" / std::to_string(park.player().id),
             listing.content_id)
        .keep(play, false, acts[count - 1].at);
    park.go(go::Play{listing});
    if (park.scene() == "Paused") {
        park.press("Escape");
    }
}

/// Plays without a thought, which brings on misses, conflicts and dead ends.
void fumble(Park& park) {
    constexpr std::array keys{"Right", "Right", "Down", "Down", "Left", "Space", "Space", "Space"};
    Random random("fumble");
    const std::string level = park.scene();
    for (int step = 0; step < 40 && park.scene() == level; ++step) {
        random.chance(20) ? park.type(std::to_string(1 + random.below(4)))
                          : park.press(random.pick(keys));
    }
}

std::vector<Exhibit> game_exhibits(const Game& game) {
    const std::vector<Listing> levels = levels_of(game);
    std::vector<Exhibit> exhibits{
        {"levels", [&](Park& park) { park.go(go::Levels{&game}); }},
        {"first-play",
         [=](Park& park) {
             park.go(go::Play{levels.front()});
             park.let_play_run(1500ms);
         }},
        {"fumbled",
         [=](Park& park) {
             join_at(park, levels[levels.size() / 4], 0); // Which also fixes the seed.
             park.let_play_run(12s);
             fumble(park);
         }},
    };
    const bool is_match = levels.front().level->puzzle->goal() == Goal::match;
    // The last level of each pack is its most crowded.
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const Listing& listing = levels[index];
        if (index + 1 < levels.size() &&
            levels[index + 1].path.parent_path() == listing.path.parent_path()) {
            continue;
        }
        for (const int percent : is_match
                                     ? std::vector{5, 20, 28, 32}
                                     : std::vector{listing.level->puzzle->is_endless() ? 10 : 45}) {
            exhibits.push_back(
                {fmt::format("{}-{}", listing.path.stem().string(), percent), [=](Park& park) {
                     join_at(park, listing, percent / 100.0);
                     park.press("H", 2);
                 }});
        }
    }
    if (const Level& level = *levels.front().level; !level.puzzle->is_endless()) {
        exhibits.push_back({"won", [=](Park& park) {
                                const auto replay =
                                    replay_of(prove_winnable(level).value(), "Ada").value();
                                park.go(go::Watch{std::make_shared<const Replay>(replay)});
                                park.let_play_run(1h);
                                park.skim();
                            }});
    }
    return exhibits;
}

Exhibit results(std::string name, const Listing& listing, const PlayResult& tally) {
    return {std::move(name), [=](Park& park) { park.go(go::Results{{listing}, tally}); }};
}

/// Two weeks of searches, and of the endless trail.
void invent_history(Park& park, const Listing& trail) {
    Random random("history");
    for (int day = 0; day < 14; ++day) {
        const WallTime then = wall_time_now() - std::chrono::days{14 - day};
        PlayDetails finds;
        for (const Direction direction : all_directions) {
            finds.tries.push_back(
                {std::string(name_of(direction)), true,
                 Millis{(direction == Direction::up_left ? 7000 : 2500) + random.below(3000)}});
        }
        PlayDetails answers{.replay = "none"};
        for (const std::string_view question : question_topics) {
            answers.tries.push_back({std::string(question), random.chance(70), 3s});
        }
        add_play(park.database(), park.player().id, *first_search().level, {true, 30s}, then,
                 finds);
        add_play(park.database(), park.player().id, *trail.level,
                 {false, 90s, false, 4 + day / 3 + random.below(2)}, then, answers);
    }
}

std::vector<Exhibit> menu_exhibits() {
    const Listing trail = levels_of(memory_trail).back();
    const Listing clash = levels_of(category_clash).front();
    std::vector<Exhibit> exhibits{
        {"booth",
         [](Park& park) {
             park.go(go::Login{});
             park.press("Up");
             park.press("Return");
         }},
        {"keyboard",
         [](Park& park) {
             park.go(go::Login{});
             park.press("Up");
             park.press("Return");
             park.press("F2");
         }},
        {"ticket", [](Park& park) { park.go(go::ShowTicket{park.issue("Ada Lovelace")}); }},
        {"sign-in",
         [](Park& park) {
             park.go(go::Login{});
             park.press("Tab", 2);
             park.type("1234");
             park.press("Return");
         }},
        {"hub-later",
         [](Park& park) {
             join_at(park, levels_of(numbers_search)[8], 0.5);
             park.come_back();
             park.press("PageDown");
         }},
        {"menu", [](Park& park) { park.press("Escape"); }},
        {"profile-export", [](Park& park) { park.go(go::ExportProfile{}); }},
        {"profile-import",
         [](Park& park) { park.drop(source_path("tests/fixtures/profiles/v1.profile")); }},

        {"paused",
         [](Park& park) {
             park.go(go::Play{first_search()});
             park.press("Escape");
         }},
        {"relaxed",
         [](Park& park) {
             park.preferences().relaxed = true;
             park.go(go::Play{levels_of(numbers_search)[3]});
         }},
        {"broken-level",
         [](Park& park) {
             park.go(go::Play{park.add_level("broken.txt", "grid:\n1 2 3\n4 5\nfind: 123\n")});
         }},
        {"big-board",
         [](Park& park) {
             park.play("title: Big\nsize: 60x60\ntargets: 70\nlength: 7\nseed: big\n");
             park.press("H");
         }},
        {"free-play", [](Park& park) { park.go(go::FreePlay{&numbers_search}); }},
        {"free-play-more",
         [](Park& park) {
             park.go(go::FreePlay{&latin_square});
             park.press("Down", 2);
             park.press("Return");
         }},
        {"free-board", [](Park& park) { park.go(go::free_play({&latin_square})); }},
        {"techniques-empty", [](Park& park) { park.go(go::HintList{}); }},
        {"statistics-empty", [](Park& park) { park.go(go::Statistics{}); }},
        {"statistics",
         [=](Park& park) {
             invent_history(park, trail);
             park.go(go::Statistics{});
         }},
        {"high-scores-empty", [](Park& park) { park.go(go::HighScores{levels_of(rush).back()}); }},
        {"high-scores",
         [=](Park& park) {
             invent_history(park, trail);
             park.go(go::HighScores{trail});
         }},
        results("results-gold", first_search(), {{true, 4321ms}}),
        results("results-relaxed", first_search(), {.finish = {true, 60s}, .relaxed = true}),
        results("results-lost", levels_of(*trail.level->game).front(),
                {.finish = {false, 31s}, .ending = "Out of lives"}),
        results("results-endless", trail, {{false, 90s, false, 9}}),
        results("results-match", clash,
                {.finish = {true, 300s}, .ending = "Alexandra, Bartholomew and Mo share the win!"}),
    };
    for (int page = 0; page < 4; ++page) {
        exhibits.push_back({fmt::format("settings-{}", page + 1), [=](Park& park) {
                                park.go(go::Settings{});
                                park.press("Right", page);
                            }});
    }
    return exhibits;
}

std::vector<Exhibit> workshop_exhibits() {
    const auto edit = [](Park& park, const Game& game) {
        park.go(go::Edit{levels_of(game)[4].path});
    };
    std::vector<Exhibit> exhibits{
        {"door", [](Park& park) { park.go(go::WorkshopMenu{}); }},
        {"preview", [=](Park& park) { edit(park, memory_trail); }},
        {"errors",
         [](Park& park) { park.go(go::Workshop{{"grid:\n1 2\n3\nfind: 12\ntitel: Pond\n"}}); }},
        {"leaving",
         [=](Park& park) {
             edit(park, numbers_search);
             park.press("F6");
             park.type("7");
             park.press("Escape");
         }},
        {"print",
         [](Park& park) {
             park.go(go::Levels{&numbers_search});
             park.press("ctrl+P");
         }},
    };
    for (int tab = 0; tab < 4; ++tab) {
        exhibits.push_back({fmt::format("tab-{}", tab + 1), [=](Park& park) {
                                edit(park, numbers_search);
                                park.press("Right", tab);
                            }});
    }
    return exhibits;
}

std::vector<Exhibit> speedrun_exhibits() {
    std::vector<Level> levels;
    for (const Listing& listing : levels_of(numbers_search)) {
        levels.push_back(*listing.level);
    }
    levels.resize(6);
    const Category category(Category::Kind::pack, "Front Gate", levels);
    const auto replay = std::make_shared<const Replay>(Sprinter(deal(category)).finish().replay());
    const go::Race race{.category = category, .compare = Compare::rival, .rival = {replay}};
    const auto with_records = [=](Park& park) {
        for (const Millis pace : {1500ms, 1700ms, 1100ms, 900ms}) {
            save_run(park.database(), park.player().id, Sprinter(deal(category)).finish(pace).run,
                     wall_time_now());
        }
    };
    const auto running = [=](Park& park) {
        with_records(park);
        park.go(race);
        park.let_play_run(12s);
        park.skim();
    };
    return {
        {"no-records", [](Park& park) { park.go(go::Speedrun{}); }},
        {"records",
         [=](Park& park) {
             with_records(park);
             park.go(go::Speedrun{});
         }},
        {"your-runs",
         [=](Park& park) {
             with_records(park);
             with_records(park);
             park.go(go::RunList{category});
         }},
        {"countdown", [=](Park& park) { park.go(race); }},
        {"running",
         [=](Park& park) {
             running(park);
             park.press("H");
         }},
        {"paused",
         [=](Park& park) {
             running(park);
             park.press("Escape");
         }},
        {"away",
         [=](Park& park) {
             running(park);
             park.send(WindowChange::focus_lost);
         }},
        {"results",
         [=](Park& park) {
             with_records(park);
             park.go(go::RaceResults{race, replay->course, replay->attempt, replay});
         }},
        {"replay",
         [=](Park& park) {
             park.go(go::Watch{replay});
             park.let_play_run(9s);
         }},
        {"dropped-replay",
         [=](Park& park) { park.drop(save_replay(park.home().path(), *replay).value()); }},
    };
}

using Room = std::pair<std::string_view, std::vector<Exhibit> (*)()>;
constexpr auto other_rooms = std::to_array<Room>({
    {"book", book_exhibits},
    {"browser", browser_exhibits},
    {"challenge", challenge_exhibits},
    {"class-set", class_set_exhibits},
    {"daily", daily_exhibits},
    {"editor", editor_exhibits},
    {"facts", facts_exhibits},
    {"hub", hub_exhibits},
    {"links", link_exhibits},
    {"marks", marks_exhibits},
    {"menus", menu_exhibits},
    {"night", night_exhibits},
    {"rewards", rewards_exhibits},
    {"rivals", rivals_exhibits},
    {"speedrun", speedrun_exhibits},
    {"sums", sums_exhibits},
    {"workshop", workshop_exhibits},
});

} // namespace

std::vector<Listing> levels_of(const Game& game) {
    static const Catalog catalog(std::array{source_path("levels")});
    std::vector<Listing> levels;
    for (const PackListing* shelf : catalog.packs_of(game)) {
        levels.insert(levels.end(), shelf->levels.begin(), shelf->levels.end());
    }
    return levels;
}

std::vector<std::string> gallery_rooms() {
    auto rooms =
        map_to_vector(other_rooms, [](const Room& room) { return std::string(room.first); });
    for (const Game* game : all_games()) {
        rooms.emplace_back(game->id);
    }
    return rooms;
}

std::vector<Exhibit> exhibits_in(const std::string& room) {
    const auto* other = std::ranges::find(other_rooms, room, &Room::first);
    return other != other_rooms.end() ? other->second() : game_exhibits(*find_game(room));
}

void visit(Park& park, const Exhibit& exhibit, const Preferences& preferences) {
    Park::stand_in() = {};
    save_records(park.database(), nobody, {.preferences = preferences.stored()});
    if (park.is_open()) {
        park.take_over(); // Much quicker than starting afresh.
    } else {
        park.enter();
    }
    park.preferences() = preferences;
    exhibit.reach(park);
    park.skim();
    park.let_play_run(duration::remark + 100ms);
}

} // namespace wonderland::test
