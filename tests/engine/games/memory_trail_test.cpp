#include "engine/games/memory_trail/state.hpp"
#include "engine/rules/memory.hpp"
#include "support/property.hpp"
#include "support/trail_play.hpp"

using namespace wonderland;
using namespace wonderland::test;
using namespace std::chrono_literals;
using Face = TrailState::Face;
using Play = TrailPlay;
using Phase = TrailState::Phase;

TEST_CASE("a median is right however it is spelled") {
    const Question median{QuestionKind::median};
    for (const char* typed : {"4.5", "4,5", "4.50", " 04.5 "}) {
        CHECK(verdict(median, {5, 4}, typed) == "right");
    }
    CHECK(verdict(median, {10}, "10.0") == "right");
    CHECK(verdict(median, {10}, "1") == "wrong");
    CHECK(verdict(median, {0, -1}, "-.5") == "right");
    CHECK(verdict(median, {0}, "-0") == "right");
    CHECK(verdict(median, {5, 4}, "4.5000000000000000001") == "wrong");
    for (const char* typed : {"", ".", "-", "4.5.0", "4 5", "four"}) {
        CHECK(verdict(median, {5, 4}, typed) == "no answer");
    }
}

TEST_CASE("an order or counts of single digits may be typed without spaces") {
    const Question order{QuestionKind::order};
    CHECK(verdict(order, {0, 3, 0, 2}, "032") == "right");
    CHECK(verdict(order, {0, 3, 0, 2}, "0, 3, 2") == "right");
    CHECK(verdict(order, {0, 3, 0, 2}, "0 3 0 2") == "wrong");
    CHECK(verdict(order, {12, -3, 12}, "12 -3") == "right");
    CHECK(verdict(order, {12, 3}, "1 23") == "wrong");
    const Question count{QuestionKind::count, {1, 5, 7}};
    CHECK(verdict(count, {7, 5, 7}, "012") == "right");
    CHECK(verdict(count, {7, 5, 7}, "0 1 2") == "right");
    CHECK(verdict(count, {7, 5, 7}, "0 2 1") == "wrong");
    CHECK(verdict(count, {7, 5, 7}, "1 2") == "no answer");
}

TEST_CASE("numbers appear one by one and then vanish") {
    const Play all("trail: 4 4 7\npace: 1\nhold: 2\nshow: all");
    CHECK(all.view(-1ms) == "___");
    CHECK(all.view(1s) == "44_");
    CHECK(all.view(4999ms) == "447");
    CHECK(all.view(5s) == "???");
    const Play one("trail: 4 4 7\npace: 1\nhold: 2\nshow: one");
    CHECK(one.view(1s) == "?4_");
    CHECK(one.view(4999ms) == "??7");
}

TEST_CASE("an answer is refused while the trail shows") {
    Play play("trail: 1 2 3\nquestions: median");
    const Millis open = play.puzzle.showing_time(3);
    CHECK_FALSE(play.state.apply("answer 2", open - 1ms).has_value());
    CHECK(play.state.apply("answer 2", open).has_value());
    CHECK(play.state.status() == Status::cleared);
}

TEST_CASE("a pause gives no second look at the numbers whose turn is over") {
    Play play("trail: 1 2 3\npace: 1\nshow: all");
    play.state.look_away(TrailPuzzle::lead_in + 1500ms);
    CHECK(play.view(1500ms) == "?2_");
    CHECK(play.view(2s) == "?23");
}

TEST_CASE("a trail counts once all its questions are right, and is then shown again") {
    Play play("trails:\n3 1 3\n5 6\nquestions: median order");
    CHECK_FALSE(play.move("next").has_value());
    CHECK(play.move("answer 3")->events.at(0) == Event{Event::Kind::found, 0, "median"});
    CHECK(play.state.rounds_won() == 0);
    CHECK(play.move("answer 31")->events.at(0) == Event{Event::Kind::found, 1, "order"});
    CHECK(play.state.rounds_won() == 1);
    CHECK(play.state.phase(play.now) == Phase::reviewing);
    CHECK(play.view(play.now) == "313");
    CHECK_FALSE(play.move("answer 3").has_value());
    CHECK(play.move("next").has_value());
    CHECK(play.state.trail() == Trail{5, 6});
}

TEST_CASE("a wrong answer costs a life and brings a fresh trail, and a slip costs nothing") {
    Play play("trail: 1 2\nnumbers: 1..2\nlives: 9\nquestions: median order");
    CHECK_FALSE(play.move("answer 1..5").has_value());
    for (int lives = 9; lives > 1; --lives) {
        CHECK(play.state.lives() == lives);
        const Trail last = play.state.trail();
        play.round(false);
        CHECK(play.state.trail() != last);
    }
    CHECK(play.move("answer 7")->events.at(0).kind == Event::Kind::missed);
    CHECK(play.state.status() == Status::failed);
}

TEST_CASE("endless trails lengthen with success and ease after misses") {
    Play play("rounds: endless\nlength: 4\nlives: 9\nquestions: median");
    std::vector<int> lengths{count_of(play.state.trail())};
    for (const bool right : {true, true, false, false, false, false, true}) {
        lengths.push_back(play.round(right));
    }
    CHECK(lengths == std::vector{4, 5, 6, 5, 4, 3, 3, 4});
    CHECK(play.state.score() == 5);
    for (int round = 0; round < 50; ++round) {
        play.round(true);
    }
    CHECK(play.state.score() == 40);
    CHECK(play.state.status() == Status::playing);
}

TEST_CASE("the counts asked are of different values, one present and one absent at least") {
    holds_always([] {
        const int ask = any_int(2, 8);
        const Play play(fmt::format("questions: count\nask: {}\nlength: 1..12\nnumbers: {}", ask,
                                    any_of<std::string>({"1..9", "1..2", "5", "-9999..9999"})),
                        std::to_string(any_int(0, 9999)));
        const auto& asked = play.state.questions().at(0).asked;
        const auto counts = memory_count(play.state.trail(), asked);
        return count_of(memory_sequence(asked)) == ask && std::ranges::min(counts) == 0 &&
               std::ranges::max(counts) > 0;
    });
}

TEST_CASE("the working sorts, strikes out or counts") {
    using enum WorkingStep::Mark;
    using Steps = std::vector<WorkingStep>;
    const Trail trail{7, 2, 7, 4};
    const Working median = working_of({QuestionKind::median}, trail);
    CHECK(median.steps == Steps{{2, none}, {4, picked}, {7, picked}, {7, none}});
    CHECK(median.explanation == "Sorted, halfway between 4 and 7 is 5.5.");
    CHECK(working_of({QuestionKind::order}, trail).steps ==
          Steps{{7, picked}, {2, picked}, {7, struck}, {4, picked}});
    const Working count = working_of({QuestionKind::count, {1, 7}}, trail);
    CHECK(count.steps == Steps{{7, picked}, {2, none}, {7, picked}, {4, none}});
    CHECK(count.explanation == "Counted: 1 never, 7 twice.");
}

TEST_CASE("a level's seed fixes its trails, and without one each play has its own") {
    CHECK(Play("seed: s", "a").state.trail() == Play("seed: s", "b").state.trail());
    CHECK(Play("length: 9", "a").state.trail() != Play("length: 9", "b").state.trail());
}

TEST_CASE("a play's seed deals the trail and the questions it always has") {
    const Play play("difficulty: hard", "pin");
    CHECK(play.state.trail() == Trail{1, 1, 6, 5, 5, 6, 4, 2});
    CHECK(play.state.questions().back().asked == Trail{1, 4, 8});
}
