#include "engine/base/random.hpp"
#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/search/state.hpp"
#include "engine/run/proof.hpp"
#include "engine/search/matcher.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"
#include "files/run_files.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/level_text.hpp"
#include "support/temp_folder.hpp"

#include <set>

namespace wonderland {
namespace {

std::vector<Pack> shipped_packs() {
    auto packs = find_packs(test::source_path("levels"));
    REQUIRE_FALSE(packs.empty());
    return packs;
}

std::vector<LevelFile> shipped_levels() {
    std::vector<LevelFile> files;
    for (const Pack& pack : shipped_packs()) {
        for (const auto& path : pack.level_paths) {
            const LevelFile& file = files.emplace_back(load_level(path, Strictness::playable));
            INFO(file.report());
            REQUIRE(file.level);
        }
    }
    return files;
}

TEST_CASE("No shipped secret can be read in play, and hiding it changes no target's places") {
    int secrets = 0;
    for (const LevelFile& file : shipped_levels()) {
        const auto* puzzle = dynamic_cast<const SearchPuzzle*>(file.level.value().puzzle.get());
        if (puzzle == nullptr || !puzzle->secret) {
            continue;
        }
        CAPTURE(file.level->title);
        ++secrets;
        const Board board = SearchState(*puzzle).board();
        const auto targets = series_of(puzzle->targets);
        CHECK(find_all(board, targets) == find_all(puzzle->board, targets));
        const Series& secret = puzzle->secret->series;
        const Series seen =
            map_to_vector(puzzle->secret_cells(), [&](Cell cell) { return *board[cell]; });
        CHECK(std::ranges::is_permutation(seen, secret));
        for (int start = 0; start + 3 <= count_of(secret); ++start) {
            CHECK(std::ranges::search(seen, std::span(secret).subspan(start, 3)).empty());
        }
        CHECK_FALSE(dynamic_cast<const SearchPuzzle&>(*file.level->twin("any").puzzle).secret);
    }
    CHECK(secrets >= 4);
}

TEST_CASE("every game ships levels") {
    for (const Game* game : all_games()) {
        CAPTURE(game->id);
        CHECK(std::ranges::any_of(shipped_levels(),
                                  [&](const LevelFile& file) { return file.level->game == game; }));
    }
}

/// Perfect play, after which an endless level is left to run out.
Playthrough play_to_the_end(const Level& level, const char* seed) {
    auto play = prove_winnable(level, seed).value();
    for (Instant now = play.history().back().at + Millis{3'600'000}; !play.is_over();
         now += Millis{60'000}) {
        if (const auto lapse = play.due(now)) {
            play.perform(*lapse).value();
        } else if (!play.play("answer 9999", now) && !play.play("answer 1", now)) {
            // Memory Trail has lives in place of a clock, and those are a wild number and stone.
            play.play(play.state().best_move().value().move, now).value();
        }
    }
    return play;
}

TEST_CASE("perfect play wins every shipped level, and its replay verifies") {
    for (const LevelFile& file : shipped_levels()) {
        for (const char* seed : {"", "one", "two"}) {
            CAPTURE(file.path, seed);
            const Playthrough play = play_to_the_end(*file.level, seed);
            const Finish finish = play.finish().value();
            CHECK(finish.cleared == !file.level->puzzle->is_endless());
            if (file.level->puzzle->is_timed()) {
                REQUIRE(file.level->written_medals);
                CHECK(finish.time + Millis{5000} < file.level->written_medals->gold);
            }

            Diagnostics diagnostics;
            const std::string text = write_replay(replay_of(play, "Ada").value());
            const auto replay = read_replay(text, diagnostics);
            INFO(render(diagnostics, "replay", text));
            REQUIRE(replay);
            CHECK(replay->attempt.total().game == finish.time);
            CHECK(replay->score() == (finish.cleared ? std::nullopt : finish.score));
        }
    }
}

TEST_CASE("every shipped level reads back the same, and its twins can be won") {
    for (const LevelFile& file : shipped_levels()) {
        CAPTURE(file.path);
        const Level& level = *file.level;
        CHECK(content_id(test::level_of(write_level(level))) == content_id(level));
        if (level.puzzle->is_timed()) {
            const Level twin{level.game, level.puzzle->reseeded("twin")};
            REQUIRE(twin.puzzle);
            CHECK(prove_winnable(twin));
            CHECK(prove_winnable(level.relaxed().value()));
        }
    }
}

TEST_CASE(
    "a shipped level with a slip in it is refused with a place, or can be solved and played") {
    Random random("slips");
    for (const LevelFile& file : shipped_levels()) {
        for (int slip = 0; slip < 4; ++slip) {
            std::string text = file.source;
            text[random.below(count_of(text))] = random.pick(std::string_view("0159 .-RGx\n"));
            INFO(text);
            Diagnostics lenient;
            if (const auto level = read_level(text, lenient)) {
                CHECK_FALSE(level->puzzle->solution_text(Colors::off).empty());
            }
            Diagnostics strict;
            const auto level = read_level(text, strict, Strictness::playable);
            CHECK((level ? prove_winnable(*level).has_value() : strict.first_error().at.line > 0));
        }
    }
}

TEST_CASE("every game generates a level that can be won, at every difficulty") {
    for (const Game* game : all_games()) {
        for (const std::string_view difficulty : difficulty_names) {
            const auto made = test::run_command({"generate", std::string(game->id), "--seed", "any",
                                                 "--difficulty", std::string(difficulty)});
            CAPTURE(game->id, difficulty, made.err);
            REQUIRE(made.status == 0);
            CHECK(prove_winnable(test::level_of(made.out)));
        }
    }
}

TEST_CASE("every game has a recorded replay, and each still verifies") {
    std::set<const Game*> recorded;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(
             test::source_path("tests/fixtures/replays"))) {
        if (entry.is_regular_file()) {
            const ReplayFile file = load_replay(entry.path());
            INFO(file.report());
            REQUIRE(file.replay);
            for (const Leg& leg : file.replay->course.legs) {
                recorded.insert(leg.level.game);
            }
        }
    }
    CHECK(recorded.erase(&night_game) == 1);
    CHECK(recorded.size() == all_games().size());
}

TEST_CASE("no two shipped levels share a title or a puzzle") {
    std::set<std::string> titles;
    std::set<std::string> ids;
    for (const LevelFile& file : shipped_levels()) {
        CAPTURE(file.path);
        CHECK(titles.insert(file.level->title).second);
        CHECK(ids.insert(content_id(*file.level)).second);
    }
}

TEST_CASE("every shipped target is in its grid exactly once, and its clue fits the list") {
    for (const LevelFile& file : shipped_levels()) {
        CAPTURE(file.path);
        if (const auto* puzzle = dynamic_cast<const SearchPuzzle*>(file.level->puzzle.get())) {
            CHECK(puzzle->targets.size() <= 14);
            for (const auto& places : find_all(puzzle->board, series_of(puzzle->targets))) {
                CHECK(places.size() == 1);
            }
            for (const Target& target : puzzle->targets) {
                CHECK(display_width(target.label()) <= (target.riddle ? 64 : 26));
            }
        }
    }
}

TEST_CASE("the only shipped warnings are for the level about nested targets") {
    for (const LevelFile& file : shipped_levels()) {
        INFO(file.report());
        CHECK(file.diagnostics.list().size() == (file.level->title == "Nesting Dolls" ? 3U : 0U));
    }
}

TEST_CASE("shipped titles and tips fit the menus and the host's bubble") {
    for (const Pack& pack : shipped_packs()) {
        CAPTURE(pack.folder);
        CHECK(pack.file.report().empty());
        CHECK(display_width(pack.info.title) <= 18);
        CHECK(Range{1, 60}.contains(display_width(pack.info.about)));
    }
    for (const LevelFile& file : shipped_levels()) {
        CAPTURE(file.path);
        CHECK(display_width(file.level->title) <= 18);
        CHECK(Range{1, 70}.contains(display_width(file.level->tip)));
    }
}

} // namespace
} // namespace wonderland
