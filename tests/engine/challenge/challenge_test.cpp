#include "engine/base/text.hpp"
#include "engine/challenge/challenge.hpp"
#include "engine/games/registry.hpp"
#include "engine/share/link.hpp"
#include "support/catch.hpp"
#include "support/challenge_player.hpp"
#include "support/level_text.hpp"
#include "support/small_levels.hpp"
#include "support/temp_folder.hpp"

#include <set>

using namespace wonderland;
using namespace wonderland::test;
using namespace std::chrono_literals;
using Catch::Contains;

namespace {

Challenge pond(bool has_twins = false) {
    Challenge challenge{.title = "Pond", .has_twins = has_twins, .seed = "s"};
    challenge.add(level_of("title: One\ngrid:\n1234\n5678\n9012\nfind: 123, 678"));
    challenge.add(level_of("title: Two\ngrid:\nCATS\nDOGE\nXYZW\nfind: cat, dog"));
    return challenge;
}

std::string edited(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string refusal_of(std::string_view text) {
    Diagnostics diagnostics;
    return read_result(text, diagnostics) ? "" : diagnostics.first_error().message;
}

std::multiset<std::string> questions_of(const Level& level) {
    const auto items = map_to_vector(level.puzzle->paper()->puzzle.items, &SheetItem::text);
    return {items.begin(), items.end()};
}

} // namespace

TEST_CASE("A challenge of sums travels as recipes, and reads back the same") {
    const Challenge challenge = sums_challenge();
    const std::string text = write_challenge(challenge);
    CHECK_THAT(text, Contains("times 6..9") && !Contains("grid"));
    Diagnostics diagnostics;
    const Challenge again = read_challenge(text, diagnostics).value();
    CHECK(again.id() == challenge.id());
    CHECK(write_challenge(again) == text);
    CHECK(content_id(again.levels[0]) != content_id(again.levels[1]));

    CHECK_FALSE(read_challenge(edited(text, "hints no", "hints yes"), diagnostics));
    CHECK(diagnostics.first_error().message == "the challenge was changed after it was set");
}

TEST_CASE("A generated level travels as its recipe, less its comments, and no other does") {
    const std::string recipe = "# Not for pupils\ngame: word-search\nseed: 4\n";
    Challenge challenge{.title = "Words"};
    challenge.add(level_of(recipe), recipe);
    CHECK_THAT(write_challenge(challenge), !Contains("grid") && !Contains("pupils"));
    challenge.add(level_of(diagonal_level), recipe);
    Diagnostics diagnostics;
    CHECK(read_challenge(write_challenge(challenge), diagnostics).value().id() == challenge.id());
}

TEST_CASE("A challenge says why it can't be set") {
    Challenge challenge{.title = " "};
    CHECK_THAT(challenge.check().error(), Contains("title"));
    challenge.title = "Rush";
    CHECK_THAT(challenge.check().error(), Contains("1 to 50 levels"));
    CHECK_THAT(challenge.add_sums("tims 6..9", 2).error(), Contains("tims"));
    challenge.add(level_of("game: rush"));
    CHECK(challenge.check());
    challenge.is_timed = false;
    CHECK_THAT(challenge.check().error(), Contains("needs its clock"));
    CHECK_THAT(fit_challenge(level_of("game: category-clash"), true).error(), Contains("match"));
}

TEST_CASE("Twins differ by entry and by attempt, and ask the same questions") {
    for (const Challenge& challenge : {pond(true), sums_challenge(2, true)}) {
        for (const int place : {0, 1}) {
            std::set<std::string> boards;
            for (const auto& [entry, attempt] : {std::pair{"a", 1}, {"a", 2}, {"b", 1}, {"a", 1}}) {
                const Level twin = challenge_leg(challenge, entry, attempt, place).level;
                CHECK(questions_of(twin) == questions_of(challenge.levels[place]));
                boards.insert(content_id(twin));
            }
            CHECK(boards.size() == 3);
        }
    }
    CHECK(content_id(challenge_leg(pond(), "a", 2, 0).level) == content_id(pond().levels[0]));
    CHECK(challenge_leg(pond(), "a", 2, 0).seed == challenge_leg(pond(), "b", 1, 0).seed);
}

TEST_CASE("A result of each game reads back with its times, on any terms") {
    const bool has_twins = GENERATE(false, true);
    Challenge challenge{.title = "All", .is_timed = GENERATE(true, false), .has_twins = has_twins};
    for (const std::string_view game : game_ids()) {
        const auto pack = files_in(source_path("levels") / game).front();
        const std::string text = read_bytes(files_in(pack).front());
        if (const Level level = level_of(text); level.puzzle->is_timed()) {
            challenge.add(level, text);
        }
    }
    REQUIRE(challenge.levels.size() > 5);
    const ChallengeResult played = play_challenge(challenge, {.name = "Zoë <b>"});
    const std::string text = write_result(played);
    REQUIRE(refusal_of(text).empty());
    Diagnostics diagnostics;
    const ChallengeResult read = read_result(text, diagnostics).value();
    CHECK(read.player == "Zoë <b>");
    CHECK(read.challenge.id() == challenge.id());
    CHECK(map_to_vector(read.plays, &Playthrough::finish) ==
          map_to_vector(played.plays, &Playthrough::finish));
}

TEST_CASE("A result that was given up holds what was played") {
    Diagnostics diagnostics;
    const auto read =
        read_result(write_result(play_challenge(pond(), {.gives_up_at = 0})), diagnostics).value();
    REQUIRE(read.plays.size() == 1);
    CHECK_FALSE(read.plays[0].is_over());
    CHECK(time_spent(read.plays[0]) == 700ms);
}

TEST_CASE("A result that was edited or cut is refused with the reason") {
    const std::string text = write_result(play_challenge(pond(true)));
    const auto [from, to, reason] = GENERATE(table<std::string, std::string, std::string>({
        {"player Ada", "player Bob", "changed after this result was made"},
        {"player Ada", "player", "a name has 1 to 40"},
        {"0:00.700 move", "0:00.600 move", "changed after this result was made"},
        {"0:01.400 move", "0:01.000 move", "the moves give 0:01.000"},
        {"cleared 0:01.400", "cleared 0:01.000", "the moves give 0:01.400"},
        {"cleared 0:01.400", "lost 0:01.400", "by its moves it was cleared"},
        {"0:00.700 move", "0:00.001 move", "faster than anyone plays"},
        {"0:00.700 move", "0:00.100 nudge\n0:00.700 move", "allows no hints"},
        {"entry e-Ada", "entry e-Bob", "isn't the board that this entry gets"},
        {"attempt 1", "attempt 2", "isn't the board that this entry gets"},
        {"play 1", "play 2", "play 1 belongs here"},
        {"\nseal", "\nplay 3\nseal", "only 2 levels"},
        {"timed yes", "timed no", "changed after it was set"},
        {"\nid ", "\nstray\nid ", "'id' belongs here"},
        {"wonderland-result 1", "wonderland-result 2", "update Wacky Wonderland"},
        {"\nend\n", "\n", "cut off"},
    }));
    // What a reader has kept must change none of its answers.
    ResultReader reader;
    for (int round = 0; round < 2; ++round) {
        Diagnostics diagnostics;
        REQUIRE_FALSE(reader.read(edited(text, from, to), diagnostics));
        CHECK_THAT(diagnostics.first_error().message, Contains(reason));
        CHECK(reader.read(text, diagnostics));
    }
}

TEST_CASE("No part of a result is a result, and neither is a challenge") {
    const std::string text = write_result(play_challenge(pond()));
    for (std::size_t size = 0; size + 1 < text.size(); ++size) {
        CHECK_FALSE(refusal_of(text.substr(0, size)).empty());
    }
    CHECK_THAT(refusal_of(write_challenge(pond())), Contains("this is a challenge"));
}

TEST_CASE("A result still reads with a byte order mark, CRLF and spaces at the ends of lines") {
    const std::string text = write_result(play_challenge(pond()));
    const std::string saved = "\xEF\xBB\xBF" + join(split_lines(text), " \r\n\r\n");
    CHECK(refusal_of(saved).empty());
    CHECK(is_result_text(saved));
    CHECK_FALSE(is_challenge_text(saved));
}

TEST_CASE("The result of ten levels of sums fits in a chat message") {
    const Challenge challenge = sums_challenge(10, true);
    const std::string result = write_result(play_challenge(challenge, {.pace = 4321ms}));
    CHECK(write_link({Shared::Kind::result, result})->size() < 2000);
    CHECK(write_link({Shared::Kind::challenge, write_challenge(challenge)})->size() < 500);
}

TEST_CASE("The stored challenges and results still read, with the boards that they had") {
    const auto files = files_in(source_path("tests/fixtures/challenges/v1"));
    REQUIRE(files.size() >= 4);
    for (const auto& file : files) {
        INFO(file);
        Diagnostics diagnostics;
        CHECK((file.extension() == result_extension
                   ? read_result(read_bytes(file), diagnostics).has_value()
                   : read_challenge(read_bytes(file), diagnostics).has_value()));
    }
}
