#include "engine/run/playthrough.hpp"
#include "support/property.hpp"
#include "support/trail_play.hpp"

#include <algorithm>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
using Phase = TrailState::Phase;
using Steps = std::vector<WorkingStep>;

const Question fold{QuestionKind::fold};
const Trail mixed = Trail::mixed({1, 2, 'H', U'É', 0, 7});
const Trail grid(Grid<std::int64_t>::from_rows({{5, 2}, {4, 5}, {5, 6}}));

void answer_all(TrailPlay& play) {
    while (play.state.phase(play.now + 1h) != Phase::reviewing) {
        play.move(play.state.best_move()->move).value();
    }
}

/// The shape of each trail of an endless level, as its player gets them right and wrong.
std::string shapes_along(const std::string& text, std::string_view results) {
    TrailPlay play("rounds: endless\nlives: 9\n" + text);
    std::string shapes;
    for (const char result : results) {
        if (result == '+') {
            answer_all(play);
        } else {
            const bool is_zero = play.state.best_move()->move == answer_move("0");
            play.move(answer_move(is_zero ? "1" : "0")).value();
        }
        play.move(next_move()).value();
        const auto [rows, cols] = play.state.trail().shape();
        shapes += fmt::format("{}x{} ", rows, cols);
    }
    return shapes;
}

TEST_CASE("a fold is right in any case, with or without spaces between its pieces", "[trail]") {
    CHECK(answer_to(fold, mixed) == "12 HÉ 7");
    for (const char* typed : {"12 HÉ 7", "12hé7", " 12,  Hé;7 ", "12 he\u0301 7"}) {
        CHECK(verdict(fold, mixed, typed) == "right");
    }
    for (const char* typed : {"12 HE 7", "21 HÉ 7", "12 HÉ 70", "12 HÉ", "99999999999999999999"}) {
        CHECK(verdict(fold, mixed, typed) == "wrong");
    }
    CHECK(verdict(fold, Trail::mixed({0, 0, 'A', 1, 0}), "0a10") == "right");
}

TEST_CASE("what no trail could fold into is a slip", "[trail]") {
    for (const char* typed :
         {"", " , ", "1 2 HÉ 7", "12 H É 7", "12 HÉ 07", "00", "-12 HÉ 7", "12?", "\xff"}) {
        CHECK(verdict(fold, mixed, typed) == "no answer");
    }
}

TEST_CASE("a column's answer is one count that the column could hold", "[trail]") {
    const Question column{QuestionKind::column, {5}, 0};
    CHECK(prompt_of(column) == "How many times was 5 in column 1?");
    CHECK(verdict(column, grid, " 02 ") == "right");
    CHECK(verdict(column, grid, "3") == "wrong");
    CHECK(verdict({QuestionKind::column, {4}, 1}, grid, "0") == "right");
    for (const char* typed : {"", "4", "-1", "1 1", "2.5"}) {
        CHECK(verdict(column, grid, typed) == "no answer");
    }
}

TEST_CASE("a swapped row is the old column, and single digits need no spaces", "[trail]") {
    const Question row{QuestionKind::swap, {}, 1};
    for (const char* typed : {"2 5 6", "256", "2,5, 6", "25 6"}) {
        CHECK(verdict(row, grid, typed) == "right");
    }
    CHECK(verdict(row, grid, "6 5 2") == "wrong");
    for (const char* typed : {"", "4 5", "2 5 6 1", "2 x 6"}) {
        CHECK(verdict(row, grid, typed) == "no answer");
    }
    const Trail large(Grid<std::int64_t>::from_rows({{1, 12}, {2, -3}}));
    CHECK(verdict(row, large, "12 -3") == "right");
    CHECK(verdict(row, large, "12") == "no answer");
}

TEST_CASE("the working joins runs, and strikes out the zeros that lead one", "[trail]") {
    using enum WorkingStep::Mark;
    const Working working = working_of(fold, Trail::mixed({0, 0, 'U', 'P', 0, 7, 0}));
    CHECK(working.steps == Steps{{0, struck},
                                 {0, picked},
                                 {'U', picked},
                                 {'P', joined},
                                 {0, struck},
                                 {7, picked},
                                 {0, joined}});
    CHECK(working.explanation == "Each run joins up, and zeros in front fall away: 0 UP 70.");
}

TEST_CASE("the working of a grid shows the line that was asked about", "[trail]") {
    using enum WorkingStep::Mark;
    const Working column = working_of({QuestionKind::column, {5}, 0}, grid);
    CHECK(column.steps == Steps{{5, picked}, {4, none}, {5, picked}});
    CHECK(column.explanation == "Down column 1, the number 5 comes twice.");
    CHECK(working_of({QuestionKind::swap, {}, 1}, grid).explanation ==
          "Row 2 is the old column 2, read downward: 2, 5, 6.");
}

TEST_CASE("a find and a miss name the kind of question, and a slip costs no life", "[trail]") {
    for (const std::string_view name : question_topics) {
        TrailPlay play(fmt::format("questions: {}", name));
        CHECK_FALSE(play.move("answer ?").has_value());
        CHECK(play.state.lives() == 3);
        std::string_view topic;
        while (play.state.question() != nullptr) {
            topic = play.move(play.state.best_move()->move)->events.at(0).topic;
        }
        CHECK(topic == name);
    }
    TrailPlay play("questions: fold");
    CHECK(play.move("answer Z")->events.at(0) == Event{Event::Kind::missed, 0, "fold"});
}

TEST_CASE("a dealt trail to fold has both sorts of stone and a run, all on the keypad", "[trail]") {
    holds_always([] {
        const TrailPlay play("questions: fold\nlength: 3..40\nletters: жxy\nnumbers: 0..2",
                             std::to_string(any_int(0, 9999)));
        const Trail& trail = play.state.trail();
        auto items = trail.items();
        fold_type_run(items);
        RC_ASSERT(items.size() >= 2U);
        RC_ASSERT(items.size() < trail.size());
        RC_ASSERT(std::ranges::all_of(trail, [&](std::int64_t value) {
            return value <= 2 || play.puzzle.alphabet().find(static_cast<char32_t>(value)) !=
                                     std::u32string::npos;
        }));
    });
}

TEST_CASE("a dealt grid is oblong, and the value asked is mostly in its column", "[trail]") {
    const std::string_view difficulty = GENERATE(from_range(difficulty_names));
    const TrailPlay play(
        fmt::format("questions: column swap\nrounds: 99\nseed: s\ndifficulty: {}", difficulty));
    std::vector<std::string> counts;
    for (const Trail& trail : play.puzzle.trails) {
        const auto questions = play.puzzle.questions_for(trail);
        counts.push_back(answer_to(questions[0], trail));
        REQUIRE(trail.shape().rows != trail.shape().cols);
        REQUIRE(questions[0].line != questions[1].line);
        REQUIRE(swapped_row(trail, 0) != swapped_row(trail, 1));
    }
    CHECK(Range{5, 33}.contains(std::ranges::count(counts, "0")));
    CHECK(Range{20, 55}.contains(std::ranges::count(counts, "1")));
}

TEST_CASE("a column question keeps to the values that its level names", "[trail]") {
    const TrailPlay play("questions: column\nask-about: 2\nrounds: 20\nseed: s");
    for (const Trail& trail : play.puzzle.trails) {
        CHECK(play.puzzle.questions_for(trail).at(0).asked == Trail::Values{2});
    }
}

TEST_CASE("endless grids and folds grow with success and ease after misses", "[trail]") {
    CHECK(shapes_along("questions: column\nsize: 3x3", "++----+") ==
          "2x5 3x4 2x5 3x3 2x4 2x4 3x3 ");
    CHECK(shapes_along("questions: column\nsize: 5x4", "+++") == "6x4 6x5 6x5 ");
    CHECK(shapes_along("questions: fold\nlength: 3", "+--") == "1x4 1x3 1x3 ");
}

TEST_CASE("at the player's own pace a trail stays until they are ready", "[trail]") {
    TrailPlay play("grid: 1 2 / 3 4\nquestions: swap\npace: own");
    play.state.look_away(1h);
    CHECK(play.view(99h) == "1234");
    CHECK_FALSE(play.move("answer 1 3").has_value());
    CHECK(play.move(ready_move())->events.at(0).kind == Event::Kind::moved);
    CHECK(play.view(0ms) == "????");
    CHECK(play.state.phase(0ms) == Phase::asking);
    CHECK_FALSE(play.move(ready_move()).has_value());
}

TEST_CASE("at the player's own pace, one at a time, each move shows the next stone", "[trail]") {
    TrailPlay play("trails:\n1 2 A\n3 B C\nquestions: fold\npace: own\nshow: one");
    for (const char* expected : {"1__", "?2_", "??A"}) {
        CHECK(play.view(99h) == expected);
        play.move(ready_move()).value();
    }
    CHECK(play.view(0ms) == "???");
    play.move("answer 12a").value();
    play.move(next_move()).value();
    CHECK(play.view(0ms) == "3__");
}

TEST_CASE("a timed trail can't be hurried", "[trail]") {
    TrailPlay play("trail: 1 2 3");
    CHECK_FALSE(play.state.apply(ready_move(), 1s).has_value());
    CHECK_FALSE(play.move(ready_move()).has_value());
}

TEST_CASE("a relaxed puzzle is its level with the player's own pace", "[trail]") {
    const std::string text = GENERATE("difficulty: wacky", "questions: fold", "questions: swap");
    const TrailPlay timed(text + "\npace: 0.5\nhold: 3");
    Level relaxed = level_of("game: memory-trail");
    relaxed.puzzle = timed.puzzle.relaxed();
    CHECK(content_id(relaxed) == content_id(level_of("game: memory-trail\npace: OWN\n" + text)));
    const auto state = relaxed.puzzle->start("play");
    CHECK(dynamic_cast<const TrailState&>(*state).trail() == timed.state.trail());
    while (state->status() == Status::playing) {
        REQUIRE(state->apply(state->best_move()->move, 0ms).has_value());
    }
    CHECK(state->status() == Status::cleared);
}

} // namespace
} // namespace wonderland::test
