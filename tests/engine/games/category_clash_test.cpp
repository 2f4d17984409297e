#include "engine/games/category_clash/state.hpp"
#include "engine/rules/scattergories.hpp"
#include "engine/run/proof.hpp"
#include "engine/speedrun/replay.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
using Phase = ClashState::Phase;
using Verb = ClashMove::Verb;
using Words = std::vector<std::string>;
using enum ClashVerdict;

/// A match on the letter P, with two categories and 30 seconds a turn.
struct Match {
    Playthrough play;
    const ClashState& state = dynamic_cast<const ClashState&>(play.state());
    Instant now;

    explicit Match(std::string_view players = "Mo, Al, Bo", int rounds = 1)
        : play(level_of(fmt::format("players: {}\nrounds: {}\nseconds: 30\nletters: P\n"
                                    "categories: Fruit, City\n",
                                    players, rounds)),
               "seed", Instant{}) {}

    Outcome make(const Move& move) {
        auto outcome = play.play(move, now += 10ms);
        if (!outcome) {
            throw std::runtime_error(move + ": " + outcome.error());
        }
        return *outcome;
    }
    std::string refusal(const Move& move) {
        const auto outcome = play.play(move, now);
        return outcome ? "" : outcome.error();
    }
    void next(int times = 1) {
        for (int count = 0; count < times; ++count) {
            make("next");
        }
    }
    void wait(Millis time) {
        now += time;
        while (const auto lapse = play.due(now)) {
            play.perform(*lapse).value();
        }
    }
    /// From a round's first hand-over to its first category. The answers go by seat.
    void write_round(const std::vector<Words>& answers) {
        while (state.phase() == Phase::hand_over) {
            next();
            for (int category = 0; category < 2; ++category) {
                make(ClashMove{Verb::write, category, answers[state.writer()][category]}.text());
            }
            next();
        }
        next();
    }
};

TEST_CASE("case, spacing and the way an accent is typed don't make an answer different",
          "[clash]") {
    CHECK(clash_key(" Ice  CREAM ") == clash_key("icecream"));
    CHECK(clash_key("yo-yo") == clash_key("Yo\u00A0yo"));
    CHECK(clash_key("Straße") == clash_key("STRASSE"));
    CHECK(clash_key("ΟΔΟΣ") == clash_key("οδος"));
    CHECK(clash_key("E\u0301clair") == clash_key("éclair"));
    CHECK(clash_key("ｐe\u200Bar") == clash_key("pear"));
    CHECK(clash_key("año") != clash_key("ano"));
    CHECK(clash_key("pears") != clash_key("pear"));
}

TEST_CASE("the first letter may follow punctuation or bear an accent", "[clash]") {
    CHECK(judge_clash_answer("  \"Pinocchio\"", "P") == point);
    CHECK(judge_clash_answer("éclair", "E") == point);
    CHECK(judge_clash_answer("ñu", "Ñ") == point);
    CHECK(judge_clash_answer("nube", "Ñ") == wrong_letter);
    CHECK(judge_clash_answer("the Hobbit", "H") == wrong_letter);
    CHECK(judge_clash_answer("3 pigs", "P") == wrong_letter);
    CHECK(judge_clash_answer("?!", "P") == wrong_letter);
    CHECK(judge_clash_answer(" \u3000", "P") == blank);
}

TEST_CASE("blanks, wrong letters and clashes score nothing", "[clash]") {
    Match match;
    match.next();
    match.write_round({{"Passion fruit", ""}, {"passionfruit ", "Rome"}, {"plum", "Perth"}});
    CHECK(match.state.verdict(0, 0) == clash);
    CHECK(match.state.verdict(1, 0) == clash);
    CHECK(match.state.verdict(0, 1) == blank);
    CHECK(match.state.verdict(1, 1) == wrong_letter);
    CHECK(match.state.total(2) == 1); // The second category is still to be revealed.
    match.next(2);
    CHECK(match.state.total(0) + match.state.total(1) == 0);
    CHECK(match.state.total(2) == 2);
    CHECK(match.state.ending() == "Bo wins!");
}

TEST_CASE("a strike toggles, and a struck answer still cancels its twin", "[clash]") {
    Match match;
    match.next();
    match.write_round({{"pear", ""}, {"pear", "x"}, {"plum", "x"}});
    match.make("strike 0");
    CHECK(match.state.verdict(0, 0) == struck);
    CHECK(match.state.verdict(1, 0) == clash);
    match.make("strike 2");
    CHECK(match.state.total(2) == 0);
    match.next();
    CHECK_THAT(match.refusal("strike 0"), mentions("no answer"));
    match.make("back");
    match.make("strike 2");
    CHECK(match.state.total(2) == 1);
}

TEST_CASE("points add up over rounds, the first turn moves on, and a tie shares the win",
          "[clash]") {
    Match match("Mo, Al, Bo", 2);
    match.next();
    CHECK(match.state.writer() == 0);
    match.write_round({{"pear", "paris"}, {"plum", ""}, {"plum", ""}});
    match.next(2);
    REQUIRE(match.state.phase() == Phase::standings);
    match.make("back");
    CHECK(match.state.shown() == 1);
    match.next(2);
    CHECK(match.state.writer() == 1);
    CHECK(match.state.answer(0, 0).text.empty());
    match.write_round({{"", ""}, {"peach", "porto"}, {"papaya", ""}});
    match.next(2);
    CHECK(match.play.finish()->cleared);
    CHECK(match.state.ending() == "Al and Mo share the win!");
}

TEST_CASE("where every answer is allowed, a match is scored as the public rule scores it",
          "[clash]") {
    holds_always([] {
        const int players = any_int(2, 6);
        const int rounds = any_int(1, 3);
        Match match(std::to_string(players), rounds);
        Grid<std::string> table({players + 1, 2 * rounds + 1});
        for (int round = 0; round < rounds; ++round) {
            std::vector<Words> answers(players);
            for (const Cell cell : CellsOf{{players, 2}}) {
                const auto word = any_of<std::string>({"pa", "pb", "pc", "pd"});
                table[{cell.row + 1, 0}] = match.state.name(cell.row);
                table[{cell.row + 1, 2 * round + cell.col + 1}] = word;
                answers[cell.row].push_back(any_of<std::string>({"p", "P", " P "}) + word[1]);
            }
            match.next();
            match.write_round(answers);
            match.next(2);
        }
        const auto scores = scattergories_scores(table);
        for (int seat = 0; seat < players; ++seat) {
            RC_ASSERT(match.state.total(seat) == scores[seat].score);
        }
        RC_ASSERT(match.state.leaders() == scattergories_winners(table));
    });
}

TEST_CASE("half a word counts when time runs out, and a late key starts nothing", "[clash]") {
    Match match("Mo, Al");
    match.next();
    match.wait(1h);
    match.next();
    match.make("write 0 \"pinea\"");
    match.wait(29s);
    CHECK(match.state.time_left(match.play.play_time(match.now)) == 990ms);
    match.wait(990ms);
    CHECK(match.state.phase() == Phase::pens_down);
    CHECK_THAT(match.refusal("next"), mentions("time is up"));
    CHECK_THAT(match.refusal("write 0 \"pineapple\""), mentions("nobody's turn"));
    match.wait(ClashState::pens_down_time);
    CHECK(match.state.writer() == 1);
    match.next(5);
    CHECK(match.state.ending() == "Mo wins!");
}

TEST_CASE("a wrong first letter is a miss once, as it arises", "[clash]") {
    Match match;
    match.next(2);
    CHECK(match.make("write 0 \"a\"").events.front().kind == Event::Kind::missed);
    CHECK(match.make("write 0 \"ap\"").events.front().kind == Event::Kind::moved);
}

TEST_CASE("the lobby seats two to six players with different names", "[clash]") {
    Match match("2");
    CHECK_THAT(match.refusal("leave"), mentions("2 to 6"));
    for (int seats = 2; seats < 6; ++seats) {
        match.make("join");
    }
    CHECK_THAT(match.refusal("join"), mentions("2 to 6"));
    match.make("name 0 \"player6\"");
    CHECK(match.state.roster().shares_name(5));
    CHECK_THAT(match.refusal("next"), mentions("rename one"));
    CHECK_THAT(match.refusal("name 0 \"thirteen long\""), mentions("at most 12"));
    match.make("leave");
    match.next();
    CHECK_THAT(match.refusal("join"), mentions("settled"));
}

TEST_CASE("a malformed Category Clash move changes nothing", "[clash]") {
    Match match;
    match.next(2);
    for (const char* move :
         {"", "\"", "write", "write 0", "write 0 \"", "write 0 pear", "write 0 \"pear",
          "write -1 \"p\"", "write 2 \"p\"", "write 10 \"p\"", "write 0 \"p\np\"",
          "write 0 \"p\xFF\"", "write 0 \"ppppppppppppppppppppppppppppppp\"", "next 1", "next \"\"",
          "strike 0", "back"}) {
        CAPTURE(move);
        CHECK_FALSE(match.refusal(move).empty());
    }
    CHECK(match.state.phase() == ClashState::Phase::writing);
    CHECK(match.state.answer(match.state.writer(), 0).text.empty());
}

TEST_CASE("whatever was typed comes back from a match's replay", "[clash]") {
    Match match("Mo, Al");
    match.make("name 0 \" %s \"|# \"");
    match.next();
    match.next();
    match.make("write 0 \"pe  \"");
    match.make("write 1 \"p {} \\ \" | # 🍐 e\u0301\u00A0\"");
    match.wait(40s);
    match.next(3);
    match.make("strike 0");
    match.next(2);
    const Replay replay = replay_of(match.play, "Ada").value();
    Diagnostics diagnostics;
    const auto read = read_replay(write_replay(replay), diagnostics);
    REQUIRE(read);
    CHECK(read->acts == match.play.history());
    CHECK(match.state.ending() == "%s \"|# wins!");
}

TEST_CASE("the solver carries a match to its end from wherever players leave it", "[clash]") {
    CHECK(prove_winnable(level_of("game: category-clash\nplayers: 6\n"), "any"));
    holds_always([] {
        Match match("2", 2);
        const Words moves{"next",         "next",        "back",          "join",
                          "leave",        "strike 1",    "write 1 \"p\"", "name 0 \"Player 2\"",
                          "name 1 \"x\"", "name 2 \"X\""};
        for (int steps = any_int(0, 40); steps > 0; --steps) {
            match.wait(any_of<Millis>({0s, 0s, 15s}));
            match.refusal(any_of(moves));
        }
        for (int steps = 0; steps < 100 && !match.play.is_over(); ++steps) {
            if (const auto planned = match.state.best_move()) {
                match.make(planned->move);
            }
            match.wait(1s);
        }
        RC_ASSERT(match.state.status() == Status::cleared);
    });
}

} // namespace
} // namespace wonderland::test
