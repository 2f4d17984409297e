#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/marks/hardest.hpp"
#include "engine/marks/mark_book.hpp"
#include "engine/marks/report.hpp"
#include "engine/speedrun/playback.hpp"
#include "support/marked_class.hpp"
#include "support/mentions.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
using Texts = std::vector<std::string>;
using enum MarkCell::Status;

MarkTable table_of(const Texts& texts) {
    MarkBook book;
    ResultReader reader;
    for (const std::string& text : texts) {
        for (const Submission& submission : submissions_in(text, "in")) {
            book.add(mark_submission(submission, reader));
        }
    }
    return book.table();
}

/// Each row as "name, tag, rank".
Texts who_is_in(const MarkTable& table) {
    return map_to_vector(table.rows, [](const MarkRow& row) {
        return fmt::format("{}|{}|{}", row.result->player, row.tag(), row.rank);
    });
}

std::string with_change(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

TEST_CASE("time, misses and hints are put down to each level and each question", "[marks]") {
    const auto fumble = [](Playthrough& play, int place) {
        slips(2)(play, place);
        if (place == 1) {
            play_best_move(play, 1s);
            play.perform({Act::Kind::nudge, Instant{2s}}).value();
        }
    };
    const MarkTable table = table_of({result_text({.pace = 1s, .fumble = fumble})});
    REQUIRE(table.rows.size() == 1);
    const MarkRow& ada = table.rows.front();
    CHECK(table.heading({0, 0}) == "8 × 7");
    CHECK(mark_at(ada, {0, 0}) == MarkCell{done, 3s, 2, 0});
    CHECK(mark_at(ada, {0, 1}) == MarkCell{done, 1s, 0, 0, {}, 3s});
    CHECK(mark_at(ada, {0}) == MarkCell{done, 5s, 2, 0});
    CHECK(mark_at(ada, {1, 0}).hints == 0);
    CHECK(mark_at(ada, {1, 1}) == MarkCell{done, 2s, 0, 1, {}, 1s});
    CHECK(mark_at(ada, {1}) == MarkCell{done, 2s + help::nudge_cost, 0, 1});
    CHECK(mark_at(ada, {}) == MarkCell{done, 17s, 2, 1});
}

TEST_CASE("giving up leaves some questions, and reaches no later level", "[marks]") {
    const MarkTable table = table_of({result_text({.gives_up_at = 0})});
    const MarkRow& ada = table.rows.at(0);
    CHECK(mark_at(ada, {}) == MarkCell{given_up, 700ms});
    CHECK(mark_at(ada, {0, 0}).status == done);
    CHECK(mark_at(ada, {0, 1}).status == given_up);
    CHECK(mark_at(ada, {1}).status == not_reached);
    CHECK(mark_at(ada, {1, 0}).status == not_reached);
    CHECK_FALSE(replay_to_race(*ada.result));

    Playback playback(replay_of_level(*ada.result, 0));
    playback.seek(1h);
    CHECK(playback.position() == 700ms);
    CHECK(playback.play().state().progress() == 1.0 / 3);
}

TEST_CASE("a replay has the table's time, and doesn't sit through a long pause", "[marks]") {
    const auto fumble = [](Playthrough& play, int /*place*/) {
        play.pause(Instant{1s}).value();
        play.resume(Instant{1h}).value();
    };
    const MarkTable table = table_of({result_text({.fumble = fumble})});
    const MarkedResult& result = *table.rows.at(0).result;
    const Replay run = replay_to_race(result).value();
    CHECK(run.attempt.finished);
    CHECK(run.attempt.total().game == result.total.time);
    CHECK(run.attempt.total().real < 10s);
    CHECK(run.played().attempt() == run.attempt);
}

TEST_CASE("repeats count once, and attempts and namesakes are told apart", "[marks]") {
    const MarkTable table = table_of({
        result_text({.name = "Sam", .entry = "a", .pace = 2s, .gives_up_at = 1}),
        result_text({.name = "Sam", .entry = "a", .pace = 2s}),
        result_link({.name = "Sam", .entry = "a", .pace = 2s}),
        result_text({.name = "Sam", .entry = "a", .attempt = 2, .pace = 1s}),
        result_text({.name = "sam", .entry = "b", .pace = 3s}),
        result_text({.name = "Émile", .gives_up_at = 1}),
    });
    CHECK(who_is_in(table) == Texts{"Émile||3", "Sam|#1|0", "Sam|#1, attempt 2|1", "sam|#2|2"});
    CHECK(table.rows[1].result->levels_done == 2);
    CHECK(table.repeats == 2);
    CHECK(table.refused.empty());
}

TEST_CASE("results that verify, but can't both be true, are both shown with a doubt", "[marks]") {
    const MarkTable table =
        table_of({result_text({.pace = 1s}), result_text({.pace = 2s}),
                  result_text({.name = "Bo", .pace = 3s}), result_text({.name = "Cy", .pace = 3s}),
                  result_text({.name = "Di", .pace = 4s})});
    REQUIRE(table.rows.size() == 5);
    CHECK_THAT(table.rows[0].doubt, mentions("other moves"));
    CHECK_THAT(table.rows[2].doubt, mentions("as Cy"));
    CHECK(table.rows[2].rank == table.rows[3].rank);
    CHECK(table.rows[4].doubt.empty());
}

TEST_CASE("a rank goes by levels done, then answers given away, then time if it counts",
          "[marks]") {
    const auto peek = [](Playthrough& play, int /*place*/) { play.hint(Instant{}).value(); };
    Challenge challenge = known_challenge();
    challenge.is_timed = GENERATE(true, false);
    MarkTable table = table_of({result_text({.name = "Quitter", .gives_up_at = 1}, challenge),
                                result_text({.name = "Helped", .fumble = peek}, challenge),
                                result_text({.name = "Careful", .pace = 9s}, challenge),
                                result_text({.name = "Hasty", .fumble = slips(1)}, challenge)});
    table.sort(MarkOrder::rank);
    CHECK(who_is_in(table) == (challenge.is_timed
                                   ? Texts{"Hasty||1", "Careful||2", "Helped||3", "Quitter||4"}
                                   : Texts{"Careful||1", "Hasty||2", "Helped||3", "Quitter||4"}));
}

TEST_CASE("what is damaged, edited or of another challenge is refused, with its reason",
          "[marks]") {
    const std::string sound = result_text({});
    const std::string link = result_link({.name = "Bo"});
    const MarkTable table = table_of({
        result_text({.name = "Zed"}, known_challenge("tuesday")),
        sound.substr(0, sound.size() / 2),
        with_change(sound, "cleared 0:02.100", "cleared 0:01.100"),
        with_change(sound, "player Ada", "player Eve"),
        "Bo:\n" + link.substr(0, link.size() - 9) +
            "\n\nCy, 9:14: " + result_link({.name = "Cy", .pace = 1s}),
        sound,
    });
    CHECK(who_is_in(table) == Texts{"Ada||1", "Cy||2"});
    CHECK(table.rows[1].source == "in, link 2, after 'Cy, 9:14:'");
    REQUIRE(table.refused.size() == 5);
    std::string all;
    for (const auto& [source, reason] : table.refused) {
        all += fmt::format("{}: {}\n", source, reason);
    }
    CHECK_THAT(all, mentions("'Zed' played another challenge with the same title"));
    CHECK_THAT(all, mentions("the moves give 0:02.100"));
    CHECK_THAT(all, mentions("was changed"));
    CHECK_THAT(all, mentions("link 1, after 'Bo:': this link is cut short"));
}

TEST_CASE("a challenge that is given outweighs any number of results", "[marks]") {
    const Challenge wanted = known_challenge("tuesday");
    const std::string given =
        GENERATE_REF(write_challenge(wanted),
                     write_link({Shared::Kind::challenge, write_challenge(wanted)}).value());
    const MarkTable table = table_of({result_text({}) + result_text({.name = "Bo"}),
                                      result_text({.name = "Zed"}, wanted), given});
    CHECK(who_is_in(table) == Texts{"Zed||1"});
    CHECK(table.refused.size() == 2);
}

TEST_CASE("the order of the results changes nothing", "[marks]") {
    const Challenge challenge = sums_challenge(2, true);
    Texts texts{result_text({}), result_text({}), result_text({}), "wonderland-result 1\n"};
    for (const int index : {4, 5, 6, 18, 19}) {
        texts.push_back(result_text(pupil_of_class(index, 2), challenge));
    }
    texts.push_back(result_text({.name = "Bo", .gives_up_at = 0}, challenge));
    texts.push_back(result_text({.name = "Bo"}, challenge));
    const auto in_words = [](const MarkTable& table) {
        std::string words = summary_of(table);
        for (const ReportPart& part : report_of(table)) {
            for (const auto& row : part.rows) {
                words += "\n" + join(map_to_vector(row, &ReportCell::text), "|");
            }
        }
        return words;
    };
    const std::string first = in_words(table_of(texts));
    CHECK_THAT(first, mentions("6 results, 2 refused, 1 repeat"));
    Random random("orders");
    for (int round = 0; round < 5; ++round) {
        random.shuffle(texts);
        CHECK(in_words(table_of(texts)) == first);
    }
}

TEST_CASE("the hardest is what most players missed at first, and it can be practiced", "[marks]") {
    const MarkTable table =
        table_of({result_text({.fumble = slips(3)}),
                  result_text({.name = "Bo", .gives_up_at = 0, .fumble = slips(1)}),
                  result_text({.name = "Cy", .pace = 2s}),
                  result_text({.name = "Cy", .attempt = 2, .fumble = slips(2)})});
    CHECK(map_to_vector(table.hardest, &ClassFigure::name) ==
          Texts{"7 × 8", "3 × 4", "5 × 6", "9 × 9"});
    CHECK(figure_in_words(table.hardest[0]) == "2 of 3 missed it or had a hint, median 0:02.0");
    CHECK(table.hardest[0].example->player == "Ada");
    CHECK(table.hardest[1].left == 1);
    auto asked = map_to_vector(questions_of(practice_level(table).value()), &ListedQuestion::fact);
    std::ranges::sort(asked);
    CHECK(asked == Texts{"3 × 4", "5 × 6", "7 × 8", "9 × 9"});
}

TEST_CASE("words are questions, a level with none stands as one, and neither is a sum", "[marks]") {
    Challenge challenge{.title = "Mixed", .seed = "s"};
    challenge.add(level_of("game: word-search\nseed: 1\nfind:\nZEBRA = A striped horse\nCAT\n"));
    challenge.add(level_of("title: Square\ngame: latin-square\nseed: 1\ndifficulty: easy\n"));
    const MarkTable table = table_of({result_text({}, challenge)});
    CHECK(table.heading({0, 0}) == "ZEBRA");
    CHECK(map_to_vector(table.hardest, &ClassFigure::name) ==
          Texts{"2. Square", "CAT", "ZEBRA (A striped horse)"});
    CHECK_THAT(practice_level(table).error(), mentions("of sums"));
}

TEST_CASE("an endless level is marked by its score, and its sums count", "[marks]") {
    Challenge challenge{.title = "Rush", .seed = "s"};
    challenge.add(level_of("game: rush\nsums: times 6..9"));
    const auto finds = [](int count) {
        return [count](Playthrough& play, int /*place*/) {
            for (int find = 0; find < count; ++find) {
                play_best_move(play);
            }
            play.perform(play.due(Instant{1h}).value()).value();
        };
    };
    const MarkTable table = table_of({result_text({.fumble = finds(2)}, challenge),
                                      result_text({.name = "Bo", .fumble = finds(5)}, challenge)});
    CHECK(who_is_in(table) == Texts{"Ada||2", "Bo||1"});
    CHECK_THAT(outcome_in_words(mark_at(table.rows[0], {0}), {0}), mentions("points"));
    CHECK(practice_level(table));
}

} // namespace
} // namespace wonderland::test
