#include "engine/base/text.hpp"
#include "engine/import/import.hpp"
#include "engine/run/proof.hpp"
#include "engine/speedrun/replay.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"
#include "support/solution_json.hpp"
#include "support/temp_folder.hpp"
#include "support/trail_play.hpp"

namespace wonderland::test {
namespace {

Level trail_level(const std::string& text) {
    return level_of("game: memory-trail\n" + text);
}

std::string any_recipe() {
    std::string text = any_of<std::string>(
        {"questions: fold", "questions: fold\nlength: 3..40\nletters: ё\nnumbers: 0",
         "questions: column", "questions: swap column\nsize: 6\nnumbers: -9999..9999",
         "questions: column swap\nsize: 2\nnumbers: 7\nask-about: 7 8",
         "questions: fold\ntrail: 0 7 é z", "grids:\n1 2 / 3 4\n10 -2 3 / 4 5 6"});
    text += fmt::format("\ndifficulty: {}", difficulty_names[any_int(0, 3)]);
    text += any_of<std::string>({"", "\npace: own", "\npace: own\nshow: one", "\nshow: one"});
    return text + fmt::format("\nrounds: 3\nseed: {}", any_int(0, 9999));
}

TEST_CASE("a fold or grid level reads back as written, and it and its twin can be won", "[trail]") {
    holds_always([] {
        Level level = trail_level(any_recipe());
        const Level back = level_of(write_level(level));
        RC_ASSERT(write_level(back) == write_level(level));
        RC_ASSERT(solution_json(*back.puzzle).dump() == solution_json(*level.puzzle).dump());
        RC_ASSERT(prove_winnable(level).has_value());

        const Millis par = level.puzzle->rating().par;
        level.puzzle = level.puzzle->reseeded("twin");
        RC_ASSERT(level.puzzle->rating().par.count() == par.count());
        RC_ASSERT(prove_winnable(level_of(write_level(level))).has_value());
    });
}

TEST_CASE("a twin has other trails of the same shapes", "[trail]") {
    const TrailPlay play(GENERATE("grids:\n1 2 3 / 4 5 6\n1 2 / 3 4 / 5 6",
                                  "questions: fold\ntrails:\n12HAT\n007BOND"));
    const auto twin = std::dynamic_pointer_cast<const TrailPuzzle>(play.puzzle.reseeded("twin"));
    for (const int index : {0, 1}) {
        CHECK(twin->trails[index] != play.puzzle.trails[index]);
        CHECK(twin->trails[index].shape() == play.puzzle.trails[index].shape());
    }
}

TEST_CASE("grids and trails to fold are the same however they are laid out", "[trail]") {
    const auto [one, other] = GENERATE(table<std::string, std::string>({
        {"grids:\n1 2 3\n4 5 6\n\n7 8\n9 1", "grids:\n123/456\n7, 8 / 9, 1"},
        {"grid:\n1 2 3\n\n4 5 6", "grids: 1 2 3 / 4 5 6"},
        {"questions: fold\ntrail: 1 2 H É 0 7", "questions: FOLD\ntrails:\n12he\u0301, 07"},
    }));
    CHECK(content_id(trail_level(one)) == content_id(trail_level(other)));
}

TEST_CASE("a file with grids and no game line is Memory Trail", "[trail]") {
    Diagnostics diagnostics;
    const auto level =
        read_any_level("grids:\n1 2\n3 4\n\n5 6\n7 8\n", diagnostics, Strictness::playable);
    REQUIRE(level);
    CHECK(level->puzzle->summary() == "2 grids of 2×2");
}

TEST_CASE("what doesn't fit a level's kind of trail is reported at its place", "[trail]") {
    const auto [text, start, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"questions: median Fold", "1:19: error", "this level shows a trail of numbers"},
        {"questions: swap\ntrail: 1 2", "1:12: error", "'swap' asks about a grid"},
        {"questions: order\ngrid: 1 2 / 3 4", "1:12: error", "ask column or swap here"},
        {"trail: 1 2 H I", "1:12: error", "'questions: fold'"},
        {"trail: 1 2 3\nquestions: fold", "1:8: error", "add a letter"},
        {"trail: ABC\nquestions: fold", "1:8: error", "add a digit"},
        {"trail: 1A\nquestions: fold", "1:8: error", "from 3 to 40"},
        {"trail: 1 A -2\nquestions: fold", "1:12: error", "'-' can't be on a trail to fold"},
        {"trail: A9223372036854775808\nquestions: fold", "1:8: error", "beyond 64 bits"},
        {"trail: 1A2\nquestions: fold", "1:8: warning", "nothing to fold"},
        {"trails:\n1ABCDEFGHIJKLMNOPQRSTUVWXYZ\n1АБВГДЕЖЗИКЛ\nquestions: fold", "1:1: error",
         "37 different letters"},
        {"numbers: 1..10\nquestions: fold", "1:10: error", "within 0..9"},
        {"letters: A-F\nquestions: fold", "1:11: error", "'-' is not a letter"},
        {"letters: A", "1:1: warning", "'questions: fold'"},
        {"trail: 1\ngrid: 1 2 / 3 4", "1:1: error", "trails or grids, not both"},
        {"grids:", "1:1: error", "from 1 to 99 grids"},
        {"grids: /", "1:8: error", "has no cells"},
        {"grids: 1 2 3", "1:8: error", "at least 2x2"},
        {"grids: 1234567 / 1234567", "1:8: error", "at most 6x6"},
        {"grids: 1 2 / 3 4 5", "1:18: error", "remove the extra"},
        {"grids: 1 2 / 3 X", "1:16: error", "'X' can't be in a grid"},
        {"grids: 1 2 / 2 3", "1:8: warning", "the same as its rows"},
        {"size: 1x4\nquestions: swap", "1:1: error", "from 2 to 6 rows"},
        {"size: 3x4", "1:1: error", "set 'questions' to column or swap"},
        {"length: 5\nquestions: swap", "1:1: warning", "a grid takes 'size'"},
        {"ask-about: 5\nquestions: swap", "1:1: warning", "remove it"},
        {"pace: mine\nhold: 1", "1:7: error", "seconds or 'own'"},
        {"hold: 1\npace: own", "1:1: warning", "the player sets the pace"},
    }));
    const std::string problems = problems_of(text + "\ngame: memory-trail\nseed: s");
    CAPTURE(text, problems);
    CHECK(problems.starts_with(start));
    CHECK_THAT(problems, mentions(cause));
    CHECK(std::ranges::count(problems, '\n') == 1);
}

TEST_CASE("each preset of folds and grids is rated as its name says", "[trail]") {
    const std::string questions = GENERATE("fold", "column swap");
    for (const std::string_view name : difficulty_names) {
        const Level level =
            trail_level(fmt::format("questions: {}\ndifficulty: {}", questions, name));
        CHECK(name_of(level.puzzle->rating().difficulty) == name);
    }
}

TEST_CASE("a seed gives the folds, grids and questions that it always has", "[trail]") {
    const auto solved = [](const std::string& text) {
        return solution_json(*trail_level(text + "\nseed: pin\nrounds: 1").puzzle).dump();
    };
    CHECK(solved("questions: fold\ndifficulty: wacky") ==
          R"({"trails":[{"items":["F","F",5,9,"B","A",1,9,2],"answers":[)"
          R"({"question":"fold","answer":"FF 59 BA 192"}]}]})");
    CHECK(solved("questions: column swap\ndifficulty: hard") ==
          R"({"trails":[{"grid":[[4,1,1,2],[4,2,4,2],[3,3,4,4]],"answers":[)"
          R"({"question":"column","col":2,"value":1,"answer":"1"},)"
          R"({"question":"swap","row":3,"answer":"2 2 4"}]}]})");
}

TEST_CASE("a play of folds or grids comes back from its replay", "[trail]") {
    const Level level = trail_level(
        GENERATE("questions: fold\nletters: éж\npace: own\nshow: one", "questions: swap column"));
    const Playthrough play = prove_winnable(level, "chance").value();
    const std::string text = write_replay(replay_of(play, "Ada").value());
    Diagnostics diagnostics;
    const auto back = read_replay(text, diagnostics);
    REQUIRE(back);
    CHECK(write_replay(*back) == text);
}

TEST_CASE("every level in Memory Trail's manual is sound", "[trail]") {
    const std::string page = read_bytes(source_path("docs/games/memory-trail.md"));
    int examples = 0;
    for (auto at = page.find("```\ntitle:"); at != std::string::npos; ++examples) {
        const auto end = page.find("```", at + 1);
        CHECK(problems_of(page.substr(at + 4, end - at - 4)) == "");
        at = page.find("```\ntitle:", end);
    }
    CHECK(examples == 1);
}

} // namespace
} // namespace wonderland::test
