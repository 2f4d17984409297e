#include "engine/base/digest.hpp"
#include "engine/run/playthrough.hpp"
#include "engine/speedrun/replay.hpp"
#include "support/catch.hpp"
#include "support/trail_play.hpp"

#include <set>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// Gets this trail right, or misses its first question, and goes on. Gives what was asked.
QuestionKind travel(TrailPlay& play, bool right) {
    const QuestionKind asked = play.state.question()->kind;
    const int lives = play.state.lives();
    for (int guess = 0; !right && play.state.lives() == lives; ++guess) {
        const std::string best = play.state.best_move()->move;
        const Move wrong = asked == QuestionKind::n_back
                               ? answer_move(best.ends_with("yes") ? "no" : "yes")
                               : answer_move(std::to_string(guess));
        if (wrong != best) {
            std::ignore = play.move(wrong);
        }
        REQUIRE(guess < 99);
    }
    while (play.state.question() != nullptr) {
        play.move(play.state.best_move()->move).value();
    }
    if (play.state.status() == Status::playing) {
        play.move(next_move()).value();
    }
    return asked;
}

TEST_CASE("a span rises at once while warming up, then by pairs, and falls at a miss", "[trail]") {
    TrailPlay play("journey: yes\nquestions: walk total\nlength: 4\nlives: 2");
    std::vector<int> spans;
    for (const bool right : {true, true, true, true, true, false, true, true}) {
        travel(play, right);
        spans.push_back(play.state.journey()->span());
    }
    CHECK(spans == std::vector{5, 6, 6, 7, 7, 6, 6, 7});
    CHECK(play.state.score() == 6);
    travel(play, false);
    CHECK(play.state.status() == Status::failed);
    CHECK(play.state.ending() == "Your span is 6");
}

TEST_CASE("a journey asks each question in turn, and a missed one soon again", "[trail]") {
    TrailPlay play("journey: yes\nquestions: walk total n-back where median\nlives: 9",
                   GENERATE("a", "b", "c", "d"));
    std::set<QuestionKind> asked;
    for (int trail = 0; trail < 5; ++trail) {
        asked.insert(travel(play, true));
    }
    CHECK(asked.size() == 5);
    for (int miss = 0; miss < 6; ++miss) {
        const QuestionKind missed = travel(play, false);
        CHECK(travel(play, true) != missed);
        CHECK(travel(play, true) == missed);
    }
}

TEST_CASE("a journey's answers outgrow ten digits, and every kind lasts to the top", "[trail]") {
    const std::string question = GENERATE("recall", "order", "walk", "reverse", "total", "n-back",
                                          "where", "median", "count");
    TrailPlay play("journey: yes\nquestions: " + question);
    for (int trail = 0; trail < 70; ++trail) {
        travel(play, true);
    }
    CHECK(play.state.score() == Journey::spans.high);
    CHECK(count_of(play.state.trail()) >= Journey::spans.high);
    if (question == "recall" || question == "order") {
        CHECK(std::ranges::count(play.state.best_move()->move, ' ') > 20);
    }
}

TEST_CASE("a journey reads back the same, and a seed gives it the trails it always has",
          "[trail]") {
    const std::string text = write_level(level_of("game: memory-trail\njourney: yes"));
    CHECK(problems_of(text).empty());
    CHECK(write_level(level_of(text)) == text);

    TrailPlay play("journey: yes", "pin");
    std::string story;
    for (int trail = 0; trail < 70; ++trail) {
        story += fmt::format("{} {} {} {}\n", play.state.trail().text(), play.state.lying().text(),
                             play.state.recipe().is_surprise, play.state.best_move()->move);
        travel(play, true);
    }
    CHECK(digest(story) == "7a873be7e28cb4b235d416e5896f321b");
}

TEST_CASE("a pace takes hold before the first stone, and otherwise at the next trail", "[trail]") {
    TrailPlay play("questions: median\npace: 1\nhold: 1\ntrails:\n1 2 3\n4 5 6");
    CHECK_FALSE(play.state.apply("pace warp", 0ms).has_value());
    REQUIRE(play.state.apply("pace slowest", 100ms).has_value());
    CHECK(play.view(2s) == "12_");
    REQUIRE(play.state.apply("pace fastest", 1s).has_value());
    CHECK(play.state.showing().end() == TrailPuzzle::lead_in + 8s);
    travel(play, true);
    CHECK(play.state.showing().end() == play.now + TrailPuzzle::lead_in + 2s);
    CHECK_FALSE(TrailPlay("pace: own").move("pace slow").has_value());
}

TEST_CASE("no pace gives a better time than the level's own, and a replay holds it", "[trail]") {
    const Level level = level_of("game: memory-trail\nquestions: where recall\nswaps: 2");
    const auto time_at = [&](TrailPace pace) {
        Playthrough play(level, "seed", Instant{});
        play.play(pace_move(pace), Instant{}).value();
        for (Instant now{}; !play.is_over();) {
            const auto [move, not_before] = play.state().best_move().value();
            now = std::max(now, Instant{not_before}) + 1s;
            play.play(move, now).value();
        }
        Diagnostics diagnostics;
        const auto replay = read_replay(write_replay(replay_of(play, "Ada").value()), diagnostics);
        CHECK(replay.value().attempt.total().game == play.finish()->time);
        return play.finish()->time;
    };
    const Millis usual = time_at(trail_paces.front());
    for (const TrailPace pace : trail_paces) {
        CHECK((pace.percent > 100 ? time_at(pace) > usual : time_at(pace) == usual));
    }
}

TEST_CASE("a slow trail stops an endless score, and a fast one doesn't", "[trail]") {
    TrailPlay play(GENERATE("journey: yes\nlength: 3\nquestions: total",
                            "rounds: endless\nlength: 3\nquestions: total"));
    play.state.apply("pace fast", 0ms).value();
    travel(play, true);
    CHECK(play.state.score() == 3);
    play.state.apply("pace slow", play.now).value();
    travel(play, true);
    play.state.apply("pace usual", play.now).value();
    travel(play, true);
    CHECK(play.state.score() == 3);
}

} // namespace
} // namespace wonderland::test
