#include "engine/games/memory_trail/question.hpp"
#include "store/progress.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/stored.hpp"
#include "support/temp_folder.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr WallTime day_one{1'800'000'000s};

struct Diary {
    TempFolder home;
    Database database = open_store(home.path(), cheap_hashes);
    AccountId ada = Accounts(database).issue("Ada", day_one).value().account.id;
    Level search = level_of("grid: 123\nfind: 123\n");
    Level trail = level_of("game: memory-trail\n");

    void find(std::string_view way, int count, Millis time, bool assisted = false) {
        add_play(database, ada, search, {.cleared = true, .assisted = assisted}, day_one,
                 {.tries = std::vector<StoredTry>(count, {std::string(way), true, time})});
    }
    void answer(const std::string& question, int right, int wrong) {
        std::vector<StoredTry> tries(wrong, {question, false});
        tries.insert(tries.end(), right, {question, true});
        add_play(database, ada, trail, {}, day_one, {.tries = tries});
    }
    void recall(int stones, WallTime at) { add_play(database, ada, trail, {.score = stones}, at); }
    [[nodiscard]] Statistics read() const { return Progress(database, ada).statistics(); }
};

TEST_CASE_METHOD(Diary, "One coffee break makes no blind spot", "[statistics]") {
    find("up", 4, 3s);
    find("up", 1, 20min);
    find("up-left", 5, 6s);
    CHECK(read().directions[static_cast<int>(Direction::up)].median == 3s);
    CHECK(read().weakest_direction() == Direction::up_left);
}

TEST_CASE_METHOD(Diary, "A verdict needs enough tries, a rival and a real gap", "[statistics]") {
    find("left", 5, 10s);
    find("down", 4, 90s);
    answer("fold", 1, 4);
    answer("swap", 0, 4);
    CHECK_FALSE(read().weakest_direction());
    CHECK_FALSE(read().weakest_question());

    find("right", 5, 9500ms);
    answer("order", 2, 8);
    CHECK_FALSE(read().weakest_direction());
    CHECK_FALSE(read().weakest_question());

    find("down", 1, 90s);
    answer("swap", 0, 1);
    CHECK(read().weakest_direction() == Direction::down);
    CHECK(read().weakest_question() == "swap");
}

TEST_CASE_METHOD(Diary, "Practice outweighs a long bad past", "[statistics]") {
    find("up", 200, 30s);
    find("left", 200, 8s);
    answer("count", 0, 200);
    answer("median", 15, 5);
    REQUIRE(read().weakest_direction() == Direction::up);
    REQUIRE(read().weakest_question() == "count");

    find("up", 11, 4s);
    answer("count", 16, 10);
    CHECK(read().weakest_direction() == Direction::left);
    CHECK(read().questions[static_cast<int>(QuestionKind::count)].percent() == 80);
    CHECK(read().weakest_question() == "median");
}

TEST_CASE_METHOD(Diary, "Hinted plays and other players' don't count", "[statistics]") {
    find("up", 5, 1s, true);
    CHECK(read().directions[static_cast<int>(Direction::up)].tries == 0);
    find("up", 5, 1s);
    recall(5, day_one);
    const auto other =
        Progress(database, Accounts(database).issue("Bo", day_one)->account.id).statistics();
    CHECK(other.directions[static_cast<int>(Direction::up)].tries == 0);
    CHECK(other.spans.empty());
}

TEST_CASE_METHOD(Diary, "A day's span is its longest trail, and days are in order",
                 "[statistics]") {
    recall(4, day_one + 48h);
    recall(0, day_one + 24h);
    recall(6, day_one);
    recall(7, day_one + 48h);
    recall(5, day_one + 48h);
    const auto days = read().daily_spans();
    REQUIRE(days.size() == 2);
    CHECK(days[0] == MemorySpan{days[0].day, 6, 1});
    CHECK(days[1] == MemorySpan{days[1].day, 7, 3});
    CHECK(parse_day(days[1].day).value() - parse_day(days[0].day).value() == 48h);
}

TEST_CASE_METHOD(Diary, "Only the latest plays are read", "[statistics]") {
    constexpr int plays_read = 2000;
    recall(30, day_one);
    answer("fold", 5, 0);
    database.run("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
                 "INSERT INTO plays (account, game, level, cleared, time, assisted, score, "
                 "finished) SELECT ?, 'memory-trail', i, 1, 1, 0, 4, i FROM n",
                 plays_read, ada);
    const Statistics statistics = read();
    CHECK(count_of(statistics.spans) == plays_read);
    CHECK(statistics.spans.front().stones == 4);
    CHECK(statistics.questions[static_cast<int>(QuestionKind::fold)].tries == 0);
}

} // namespace
} // namespace wonderland::test
