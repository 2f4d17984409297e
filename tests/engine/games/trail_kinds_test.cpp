#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/run/proof.hpp"
#include "engine/speedrun/replay.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"
#include "support/solution_json.hpp"
#include "support/trail_play.hpp"

#include <set>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

Level trail_level(const std::string& text) {
    return level_of("game: memory-trail\n" + text);
}

std::string any_seed() {
    return std::to_string(any_int(0, 99999));
}

std::string any_kind() {
    return any_of<std::string>(
        {"questions: walk", "questions: reverse walk\nswaps: 3\nsize: 2\nlength: 1..4",
         "questions: where\nlength: 1..12", "questions: recall where\nswaps: 2\nnumbers: 4..5",
         "questions: total", "questions: n-back", "questions: n-back\nback: 1\nlength: 2..5",
         "questions: median order count total recall where\nannounce: after",
         "questions: column swap\nannounce: after", "questions: fold", "questions: count median"});
}

TEST_CASE("a walk is taken a stone at a time, and counts once it is whole", "[trail]") {
    TrailPlay play("questions: walk reverse\ntrail: 1 5 9");
    CHECK(play.move("answer 1")->events.at(0) == Event{Event::Kind::moved, 0});
    for (const char* slip : {"answer 1", "answer 10", "answer 0", "answer x"}) {
        CHECK_FALSE(play.move(slip).has_value());
    }
    CHECK(play.move("answer 5").has_value());
    CHECK(play.move("answer 9")->events.at(0) == Event{Event::Kind::found, 2, "walk"});
    for (const char* step : {"answer 9", "answer 5", "answer 1"}) {
        CHECK(play.state.status() == Status::playing);
        CHECK(play.move(step).has_value());
    }
    CHECK(play.state.status() == Status::cleared);
    CHECK(play.state.score() == 3);
}

TEST_CASE("a wrong stone ends a walk and costs a life", "[trail]") {
    TrailPlay play("questions: reverse\ntrail: 1 5 9");
    CHECK(play.move(GENERATE("answer 1", "answer 2"))->events.at(0) ==
          Event{Event::Kind::missed, 0, "walk"});
    CHECK(play.state.lives() == 2);
    CHECK(play.state.question() == nullptr);
}

TEST_CASE("after swaps the answers are those of stones that were moved one by one", "[trail]") {
    holds_always([] {
        const auto question = any_of<std::string>({"walk", "reverse", "recall"});
        const int swaps = any_int(0, 20);
        const TrailPlay play(fmt::format("questions: {}\nlength: 2..9\nswaps: {}", question, swaps),
                             any_seed());
        const Trail& trail = play.state.trail();
        const bool is_walk = question != "recall";
        // What is written on each stone: a walk's turn, or a number.
        Trail::Values stones(trail.places().area());
        for (int index = 0; index < count_of(trail); ++index) {
            stones[is_walk ? trail[index] - 1 : index] = is_walk ? index + 1 : trail[index];
        }
        RC_ASSERT(count_of(play.state.swaps()) == swaps);
        for (const auto [one, other] : play.state.swaps()) {
            RC_ASSERT(one != other);
            std::swap(stones[one], stones[other]);
        }
        for (const Question& asked : play.state.questions()) {
            const auto place = std::ranges::find(stones, asked.line + 1) - stones.begin() + 1;
            RC_ASSERT(answer_to(asked, trail) ==
                      (is_walk ? std::to_string(place) : join_numbers(stones, " ")));
        }
    });
}

TEST_CASE("any stone that bears the number sought is right", "[trail]") {
    const Question where{.kind = QuestionKind::where, .asked = {7}, .swaps = {{0, 1}}};
    const Trail trail{7, 2, 7};
    CHECK(verdict(where, trail, "1") == "wrong");
    CHECK(verdict(where, trail, "2") == "right");
    CHECK(verdict(where, trail, "3") == "right");
    CHECK(verdict(where, trail, "4") == "no answer");
}

TEST_CASE("swaps come once all is hidden, and the question waits for them", "[trail]") {
    TrailPlay play("questions: where\nswaps: 2\ntrail: 1 2 3\npace: 1\nhold: 1");
    const Showing& showing = play.state.showing();
    constexpr Millis hidden = TrailPuzzle::lead_in + 4s;
    CHECK_FALSE(showing.swapping(hidden - 1ms));
    CHECK(play.view(4s) == "???");
    CHECK(showing.swapping(hidden)->index == 0);
    CHECK(showing.swapping(hidden + 1500ms)->index == 1);
    CHECK_FALSE(play.state.apply("answer 1", hidden + 2999ms).has_value());
    CHECK(play.state.apply("answer 1", hidden + 3s).has_value());
}

TEST_CASE("at the player's own pace each swap waits for them", "[trail]") {
    TrailPlay play("questions: where\nswaps: 2\ntrail: 1 2 3\npace: own");
    for (const int swap : {0, 1}) {
        REQUIRE(play.move("ready").has_value());
        CHECK(play.view(1h) == "???");
        CHECK(play.state.showing().swapping(play.now + 1h)->index == swap);
    }
    REQUIRE(play.move("ready").has_value());
    CHECK(play.state.phase(play.now) == TrailState::Phase::asking);
}

TEST_CASE("a surprise asks one of the questions, and any of them can come", "[trail]") {
    std::set<QuestionKind> asked;
    for (int seed = 0; seed < 40; ++seed) {
        const TrailPlay play("questions: median total recall\nannounce: after",
                             std::to_string(seed));
        REQUIRE(play.state.questions().size() == 1);
        asked.insert(play.state.question()->kind);
        CHECK(play.state.advice()->technique == "chunking");
    }
    CHECK(asked.size() == 3);
}

TEST_CASE("a total adds every stone, and a recall keeps the repeats", "[trail]") {
    const Trail trail{4, -9, 4};
    CHECK(verdict({QuestionKind::total}, trail, "-1") == "right");
    CHECK(verdict({QuestionKind::total}, trail, "1") == "wrong");
    CHECK(verdict({QuestionKind::total}, trail, "4 4") == "no answer");
    CHECK(verdict({QuestionKind::recall}, trail, "4 -9 4") == "right");
    CHECK(verdict({QuestionKind::recall}, trail, "4 -9") == "no answer");
    CHECK(verdict({QuestionKind::recall}, {0, 3, 0}, "030") == "right");
}

TEST_CASE("n-back shows each later stone with its own question", "[trail]") {
    TrailPlay play("questions: n-back\nback: 2\npace: 1\nhold: 0\ntrail: 4 7 4 4 4");
    CHECK(play.view(1s) == "?7___");
    CHECK(play.view(2s) == "??4__");
    CHECK_FALSE(play.move("answer 4").has_value());
    CHECK(play.move("answer yes")->events.at(0).kind == Event::Kind::moved);
    CHECK(play.view(play.now) == "???4_");
    CHECK(play.move("answer No")->events.at(0).kind == Event::Kind::moved);
    CHECK(play.move("answer yes")->events.at(0) == Event{Event::Kind::found, 2, "n-back"});
    CHECK(play.state.status() == Status::cleared);
    CHECK(play.state.score() == 0);
}

TEST_CASE("a dealt stream is never won by always saying the same", "[trail]") {
    holds_always([] {
        const int back = any_int(1, 9);
        const TrailPlay play(fmt::format("questions: n-back\nback: {}\nlength: {}..40\nnumbers: {}",
                                         back, back + 2, any_of<std::string>({"1..2", "1..9"})),
                             any_seed());
        const Trail& trail = play.state.trail();
        std::set<std::string> answers;
        for (const Question& question : play.state.questions()) {
            const bool is_same = trail[question.line] == trail[question.line - back];
            RC_ASSERT(answer_to(question, trail) == (is_same ? "yes" : "no"));
            answers.insert(answer_to(question, trail));
        }
        RC_ASSERT(answers.size() == 2U);
    });
}

TEST_CASE("a level of any kind reads back, and its twin is as hard and can be won", "[trail]") {
    holds_always([] {
        const std::string kind = any_kind();
        const auto pace = any_of<std::string>({"", "\npace: own", "\npace: own\nshow: one"});
        Level level = trail_level(fmt::format("{}{}\nseed: {}", kind, pace, any_seed()));
        const std::string text = write_level(level);
        RC_ASSERT(problems_of(text) == "");
        RC_ASSERT(write_level(level_of(text)) == text);
        RC_ASSERT(solution_json(*level_of(text).puzzle).dump() ==
                  solution_json(*level.puzzle).dump());

        const Level twin = level.twin("twin");
        RC_ASSERT(twin.puzzle->rating().par.count() == level.puzzle->rating().par.count());
        const std::string replay = write_replay(replay_of(*prove_winnable(twin), "Ada").value());
        Diagnostics diagnostics;
        RC_ASSERT(read_replay(replay, diagnostics).has_value());
    });
}

TEST_CASE("what the later kinds can't use is reported at its place", "[trail]") {
    const auto [text, start, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"trail: 1 10\nquestions: walk", "1:10: error", "no stone of a 3x3 field"},
        {"trail: 1 2 1\nquestions: walk", "1:12: error", "use each stone once"},
        {"length: 5\nsize: 2\nquestions: walk", "1:9: error", "1..4"},
        {"size: 7\nquestions: walk", "1:1: error", "a field has from 2 to 6"},
        {"numbers: 1..3\nquestions: walk", "1:1: warning", "a walk takes 'size'"},
        {"questions: walk total", "1:17: error", "ask walk or reverse here"},
        {"questions: total n-back", "1:18: error", "numbers as they come"},
        {"trail: 1 2\nquestions: n-back\nback: 2", "1:8: error", "from 3 to 40"},
        {"show: all\nquestions: n-back", "1:1: warning", "one stone at a time"},
        {"back: 2", "1:1: warning", "'questions: n-back'"},
        {"swaps: 2", "1:1: warning", "walk, reverse, recall and where"},
        {"announce: after\nquestions: total", "1:1: warning", "two or more"},
        {"questions: walk fold\njourney: yes", "1:17: error", "a journey can't ask 'fold'"},
        {"rounds: 3\njourney: yes", "1:1: warning", "a journey is endless"},
        {"difficulty: easy\nlength: 9\nquestions: walk", "1:1: warning", "this one is wacky"},
        {"difficulty: wacky\nlength: 3\ngenerator: 2", "1:1: warning", "this one is medium"},
    }));
    const std::string problems = problems_of(text + "\ngame: memory-trail\nseed: s");
    CAPTURE(text, problems);
    CHECK(problems.starts_with(start));
    CHECK_THAT(problems, mentions(cause));
    CHECK(std::ranges::count(problems, '\n') == 1);
}

TEST_CASE("generator 2 gives each question the difficulty that was asked for", "[trail]") {
    for (const std::string_view question : question_names) {
        for (const std::string_view name : difficulty_names) {
            for (int seed = 0; seed < 12; ++seed) {
                const std::string text = fmt::format(
                    "generator: 2\nquestions: {}\ndifficulty: {}\nseed: {}", question, name, seed);
                CAPTURE(text);
                CHECK(name_of(trail_level(text).puzzle->rating().difficulty) == name);
            }
        }
    }
}

TEST_CASE("every choice of free play is won, and is as hard as asked or says not", "[trail]") {
    std::vector<std::string> texts{""};
    for (const DealOption& option : memory_trail.deal_options) {
        for (const std::string& text : std::vector(texts)) {
            for (const DealChoice& choice : option.choices) {
                texts.push_back(fmt::format("{}{}\n", text, choice.settings));
            }
        }
    }
    for (const std::string_view name : difficulty_names) {
        for (const std::string& choices : texts) {
            const std::string text = fmt::format(
                "game: memory-trail\ngenerator: 2\ndifficulty: {}\nseed: s\n{}", name, choices);
            CAPTURE(text);
            const Level level = level_of(text);
            CHECK(prove_winnable(level).has_value());
            const bool is_honest = name_of(level.puzzle->rating().difficulty) == name;
            CHECK(is_honest == (problems_of(text).find("so this one is") == std::string::npos));
            CHECK((is_honest || (name == "easy" && choices.find("swaps:") != std::string::npos)));
        }
    }
}

TEST_CASE("advice is short and steady, and leaves a choice of stones", "[trail]") {
    holds_always([] {
        const std::string kind = any_kind();
        TrailPlay play(kind, any_seed());
        while (const Question* question = play.state.question()) {
            const Advice advice = play.state.advice().value();
            RC_ASSERT(std::ranges::count(memory_trail.techniques, advice.technique) == 1);
            RC_ASSERT(advice.technique.size() + advice.how.size() < 140U);
            RC_ASSERT(!advice.area.empty());
            if (kind == "questions: walk") {
                const Cell right = play.state.trail().places().cell_at(
                    static_cast<int>(play.state.lying()[question->line]) - 1);
                RC_ASSERT(advice.cells.size() == 2U);
                RC_ASSERT(std::ranges::count(advice.cells, right) == 1);
            }
            RC_ASSERT(play.state.hint());
            RC_ASSERT(!play.state.hint());
            RC_ASSERT(!play.move("answer ?").has_value());
            RC_ASSERT(play.state.advice() == advice);
            play.move(play.state.best_move()->move).value();
            RC_ASSERT(!play.state.is_answer_shown());
        }
        RC_ASSERT(!play.state.advice());
    });
}

TEST_CASE("each technique's drill is advised with it, and endless levels have no hints",
          "[trail]") {
    for (const std::string_view technique : memory_trail.techniques) {
        const std::string text = memory_trail.drill(technique, "seed");
        CHECK(problems_of(text).find("error") == std::string::npos);
        const Level level = level_of(text);
        CHECK(level.puzzle->start("play")->advice()->technique == technique);
    }
    TrailPlay endless(GENERATE("rounds: endless", "journey: yes"));
    CHECK_FALSE(endless.state.offers_hints());
    CHECK_FALSE(endless.state.hint());
}

TEST_CASE("a seed gives the later kinds the trails that it always has", "[trail]") {
    const auto solved = [](const std::string& text) {
        return solution_json(*trail_level(text + "\nseed: pin\nrounds: 1").puzzle).dump();
    };
    CHECK(solved("questions: reverse\nswaps: 1\ndifficulty: easy") ==
          R"({"trails":[{"walk":[1,6,5],"rows":3,"cols":3,"swaps":[[5,6]],"answers":[)"
          R"({"question":"reverse","index":2,"answer":"6"},)"
          R"({"question":"reverse","index":1,"answer":"5"},)"
          R"({"question":"reverse","index":0,"answer":"1"}]}]})");
    CHECK(solved("questions: where") ==
          R"({"trails":[{"numbers":[1,6,5,4],"swaps":[[3,4],[1,4]],"answers":[)"
          R"({"question":"where","value":1,"answer":"4"}]}]})");
    CHECK(solved("questions: n-back\nlength: 6") ==
          R"({"trails":[{"numbers":[5,5,5,6,2,6],"answers":[)"
          R"({"question":"n-back","index":2,"back":2,"answer":"yes"},)"
          R"({"question":"n-back","index":3,"back":2,"answer":"no"},)"
          R"({"question":"n-back","index":4,"back":2,"answer":"no"},)"
          R"({"question":"n-back","index":5,"back":2,"answer":"yes"}]}]})");
    CHECK(solved("questions: median total recall\nannounce: after") ==
          R"({"trails":[{"numbers":[1,1,6,5],"answers":[)"
          R"({"question":"recall","answer":"1 1 6 5"}]}]})");
    CHECK(solved("questions: total\ngenerator: 2\ndifficulty: hard") ==
          R"({"trails":[{"numbers":[-9,-9,1,-1,0,2,-2,-7,-6,-4,3],"answers":[)"
          R"({"question":"total","answer":"-32"}]}]})");
}

} // namespace
} // namespace wonderland::test
