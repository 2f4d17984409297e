#include "engine/games/registry.hpp"
#include "engine/run/proof.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"

// What Zero Hunt, Color Drop and Knight's Tour deal for free play and for practice.

namespace wonderland::test {
namespace {

const std::array games{&zero_hunt, &color_drop, &knights_tour};

std::string dealt(std::string_view game, std::string_view difficulty, int seed,
                  std::string_view more = "") {
    return fmt::format("game: {}\ngenerator: 2\ndifficulty: {}\nseed: {}\n{}\n", game, difficulty,
                       seed, more);
}

/// The settings of every way to take at most one choice from each option.
std::vector<std::string> combinations_of(const Game& game) {
    std::vector<std::string> all(1);
    for (const DealOption& option : game.deal_options) {
        for (const std::string& earlier : std::vector(all)) {
            for (const DealChoice& choice : option.choices) {
                all.push_back(fmt::format("{}{}\n", earlier, choice.settings));
            }
        }
    }
    return all;
}

/// The advice before each move of a perfect play.
std::vector<Advice> advice_through(const Level& level) {
    std::vector<Advice> all;
    for (const auto state = level.puzzle->start(""); state->status() == Status::playing;) {
        all.push_back(state->advice().value());
        state->apply(state->best_move().value().move, {}).value();
    }
    return all;
}

} // namespace

TEST_CASE("a hunt, a drop or a tour of generator 2 is rated as it was asked for", "[dealt]") {
    for (const auto& [game, more] : {std::pair{"zero-hunt", ""},
                                     {"color-drop", ""},
                                     {"color-drop", "goal: score"},
                                     {"color-drop", "goal: endless"},
                                     {"knights-tour", ""},
                                     {"knights-tour", "targets: 1"}}) {
        for (const std::string_view difficulty : difficulty_names) {
            for (int seed = 0; seed < 12; ++seed) {
                const std::string text = dealt(game, difficulty, seed, more);
                INFO(text);
                CHECK(name_of(level_of(text).puzzle->rating().difficulty) == difficulty);
            }
        }
    }
}

TEST_CASE("a hunt, a drop or a tour says so when its size can't give the grade", "[dealt]") {
    CHECK_THAT(problems_of(dealt("zero-hunt", "easy", 1, "size: 12")),
               mentions("warning: no easy board"));
    CHECK_THAT(problems_of(dealt("color-drop", "wacky", 1, "size: 6x3")),
               mentions("warning: no wacky board"));
    CHECK_THAT(problems_of(dealt("knights-tour", "hard", 1, "size: 3x4")),
               mentions("warning: no hard board"));
}

TEST_CASE("every choice of free play deals a hunt, a drop or a tour that can be won", "[dealt]") {
    int seed = 0;
    for (const Game* game : games) {
        for (const std::string& choices : combinations_of(*game)) {
            for (const std::string_view difficulty : difficulty_names) {
                const std::string text = dealt(game->id, difficulty, ++seed, choices);
                INFO(text);
                Diagnostics diagnostics;
                const auto level = read_level(text, diagnostics, Strictness::playable);
                REQUIRE(level);
                CHECK(prove_winnable(*level));
            }
        }
    }
}

TEST_CASE("a drill for a hunt, a drop or a tour needs its technique", "[dealt]") {
    constexpr std::size_t longest_advice = 150;
    const std::string seed = std::to_string(GENERATE(range(0, 6)));
    for (const Game* game : games) {
        for (const std::string_view technique : game->techniques) {
            const std::string text = game->drill(technique, seed);
            INFO(text);
            CHECK(problems_of(text).empty());
            const std::vector<Advice> all = advice_through(level_of(text));
            CHECK(std::ranges::count(all, technique, &Advice::technique) > 0);
            for (const Advice& advice : all) {
                CHECK(advice.technique.size() + advice.how.size() < longest_advice);
            }
        }
    }
}

TEST_CASE("generator 2 goes on dealing the same hunts, drops and tours", "[dealt]") {
    const auto written = [](const std::string& text) {
        Writer writer;
        level_of(text).puzzle->write(writer);
        return writer.text();
    };
    CHECK(written(dealt("zero-hunt", "hard", 1, "size: 5"))
              .ends_with(" 6 -1 -1  2  4\n-3  2 -4  8 -1\n 1  3  1  3 -9\n-5  6  9  1 -8\n-9  8 -3 "
                         " 4 -5\n"));
    CHECK(written(dealt("color-drop", "medium", 1, "size: 6x3")) ==
          "goal: clear\nmoves: 4\n\ngrid:\n. G B\n. R G\n. B R\nG R B\nG B G\nB G B\n\n"
          "solution:\n3 2 right\n6 1 right\n4 2 right\n3 3 up\n");
    CHECK(written(dealt("knights-tour", "easy", 1, "targets: 1"))
              .ends_with(". . . 1\n. . . .\n. . . .\n"));
}

} // namespace wonderland::test
