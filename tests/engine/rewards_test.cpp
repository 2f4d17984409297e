#include "engine/base/random.hpp"
#include "engine/games/color_drop/feat.hpp"
#include "engine/games/fifteen/feat.hpp"
#include "engine/games/memory_trail/feat.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/rush/feat.hpp"
#include "engine/rewards/winnings.hpp"
#include "engine/run/proof.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/rush_player.hpp"
#include "support/small_levels.hpp"

#include <deque>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view champion_level = "game: fifteen\nopponent: hard\n";
constexpr std::string_view endless_trail_level = "game: memory-trail\nrounds: endless\n";

/// Deeds, and all that they point into.
struct Career {
    /// Adds a pack, whose levels go by these ids.
    void add_pack(std::string_view text, std::initializer_list<std::string_view> ids) {
        const Level& level = levels.emplace_back(level_of(text));
        PackDeeds& pack = deeds.packs.emplace_back(PackDeeds{level.game});
        for (const std::string_view id : ids) {
            pack.levels.push_back({&level, id, &records[id]});
        }
    }
    [[nodiscard]] int at(std::string_view place) const {
        return Rewards::of(deeds).stars.at(place);
    }
    [[nodiscard]] bool has_won(std::string_view name) const {
        const auto all = Rewards::of(deeds).achievements;
        const auto found = std::ranges::find(all, name, &Achievement::name);
        REQUIRE(found != all.end());
        return found->is_won();
    }

    std::deque<Level> levels;
    std::map<std::string_view, Record> records;
    Deeds deeds;
};

} // namespace

TEST_CASE_METHOD(Career,
                 "a level earns a star for a clear, a second for a medal, a third for gold") {
    add_pack(diagonal_level, {"a", "b"});
    CHECK(Rewards::of(deeds).stars.total == 0);
    records["a"].cleared_unranked = true; // As in relaxed play.
    CHECK(at("numbers-search") == 1);
    CHECK(Rewards::of(deeds).stars.total >= next_prize(0)->stars);
    deeds.packs[0].levels[0].medal = Medal::bronze;
    CHECK(at("numbers-search") == 2);
    deeds.packs[0].levels[0].medal = Medal::gold;
    CHECK(at("numbers-search") == 3);
    records["b"].best_assisted_time = 9s;
    CHECK(at("numbers-search") == 4 + pack_stars);
    add_pack(diagonal_level, {"a", "b"});
    CHECK(at("numbers-search") == 4 + pack_stars); // A copy pays nothing.
}

TEST_CASE_METHOD(Career, "endless levels and matches earn stars, and old bests prove feats") {
    add_pack(endless_trail_level, {"trail"});
    add_pack(champion_level, {"match"});
    const auto [score, stars] = GENERATE(table<int, int>({{3, 0}, {4, 1}, {7, 2}, {9, 3}}));
    records["trail"].best_score = score;
    CHECK(at("memory-trail") == stars);
    CHECK(has_won(long_trail_feat.name) == (score == 9));
    CHECK_FALSE(has_won(champion_held_feat.name));
    records["match"].best_time = 30s;
    CHECK(at("fifteen") == match_stars);
    CHECK(has_won(champion_held_feat.name));
}

TEST_CASE_METHOD(Career, "every mode earns stars, and doing the same again soon stops paying") {
    deeds.nights[0] = {.played = 9};
    CHECK(at("night") == 1);
    deeds.nights[0].won = 1;
    CHECK(at("night") == 6);
    deeds.nights[0] = {500, 500};
    CHECK(at("night") == 9);
    deeds.drills["zero-hunt"] = 500;
    CHECK(at("zero-hunt") == 3);
    deeds.runs = {.single_levels = 500, .longer = 1, .dailies = 1};
    CHECK(at("speedrun") == 15);
    deeds.daily_puzzles = 9;
    deeds.daily_pages = 2;
    CHECK(at("daily") == 8);
    for (int size = 0; size <= 6; ++size) {
        deeds.free_kinds.push_back({&knights_tour, Difficulty::easy, {size, 0}});
    }
    CHECK(at("knights-tour") == 5);
    deeds.free_kinds.push_back({&knights_tour, Difficulty::hard});
    CHECK(at("knights-tour") == 6);
}

TEST_CASE("a record of free play is known by its id alone") {
    const BoardKind cages = BoardKind::parse("latin-square.hard.cages.6x6").value();
    CHECK(free_kind_done(cages.id(), {.cleared_unranked = true}) == cages);
    CHECK_FALSE(free_kind_done(cages.id(), {}));
    CHECK_FALSE(free_kind_done("no kind's id", {.cleared_unranked = true}));
    CHECK(free_kind_done(BoardKind{&rush}.id(), {.best_score = 500}));
    CHECK_FALSE(free_kind_done(BoardKind{&rush}.id(), {.best_score = 0}));
}

TEST_CASE_METHOD(Career, "no play ever takes a star, a light or an achievement away") {
    add_pack(diagonal_level, {"a", "b", "c"});
    add_pack(diagonal_level, {"c", "d"});
    add_pack(endless_trail_level, {"e", "f"});
    add_pack(champion_level, {"g"});
    Random random(std::to_string(GENERATE(range(0, 10))));
    Rewards before = Rewards::of(deeds);
    for (int step = 0; step < 40; ++step) {
        PackDeeds& pack = deeds.packs[random.below(count_of(deeds.packs))];
        LevelDeed& deed = pack.levels[random.below(count_of(pack.levels))];
        records[deed.content_id].add({.finish = {random.chance(50), 9s, false, random.below(10)}});
        if (deed.record->is_cleared()) {
            deed.medal = std::max(deed.medal, static_cast<Medal>(random.below(4)));
        }
        const Rewards after = Rewards::of(deeds);
        REQUIRE(after.achievements_won() >= before.achievements_won());
        for (const auto& [place, stars] : before.stars.by_place) {
            REQUIRE(after.stars.at(place) >= stars);
            REQUIRE(after.stars.light_at(place) >= before.stars.light_at(place));
        }
        before = after;
    }
    CHECK(before.stars.total > 0);
}

TEST_CASE("the ids of prizes are kept, each costs its own total, and the last is the ending's") {
    std::string all;
    int last = 0;
    for (const Prize* prize = next_prize(0); prize != nullptr; prize = next_prize(last)) {
        all += fmt::format("{} ", prize->id);
        last = prize->stars;
    }
    CHECK(all == "party sparkles mint propeller candy bubbles pirate sky hearts wizard marquee sun "
                 "confetti starlight viking crown ");
    CHECK(last == stars_for_ending);
    CHECK(place_of_prize(hat_prizes, "from a later version") == 0);
}

TEST_CASE_METHOD(Career, "winnings are named when they are few, and counted when they are many") {
    add_pack(diagonal_level, {"a", "b"});
    records["a"].cleared_unranked = true;
    const Rewards first = Rewards::of(deeds);
    CHECK(Winnings::between({}, first).words() ==
          "+3 stars  ·  Achieved: Through the Gate  ·  Won: Party Hat");
    deeds.runs = {5, 5, 5, 5};
    CHECK(Winnings::between(first, Rewards::of(deeds)).words() ==
          "+36 stars  ·  3 achievements  ·  4 prizes");
}

TEST_CASE("each game's feat is told by a play that comes to it, and not before") {
    const auto [text, feat] = GENERATE(table<std::string_view, const Feat*>(
        {{champion_level, &champion_held_feat},
         {endless_trail_level, &long_trail_feat},
         {"game: rush\n", &top_combo_feat},
         {"game: color-drop\ngoal: endless\nsize: 9x7\n", &triple_chain_feat}}));
    const Level level = level_of(text);
    CAPTURE(text);
    CHECK(level.game->feats.front().id == feat->id);
    CHECK(level.puzzle->start("feat")->feats().empty());
    CHECK(prove_winnable(level, "feat").value().state().feats() == std::vector{feat->id});
}

TEST_CASE("a modelled player of middling pace earns some of Rush's stars, but not all") {
    const int score = simulate_rush(level_of("game: rush\n"), 150, 5).score;
    CHECK(score >= rush.star_scores.front());
    CHECK(score < rush.star_scores.back());
}

} // namespace wonderland::test
