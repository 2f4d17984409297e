#include "engine/games/color_drop/preview.hpp"
#include "engine/run/proof.hpp"
#include "engine/speedrun/replay.hpp"
#include "support/catch.hpp"
#include "support/drop_boards.hpp"
#include "support/level_text.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
using Kind = Event::Kind;
using DeadEnd = DropState::DeadEnd;
using Verdict = DropVerdict::Kind;

struct Play : Playthrough {
    explicit Play(std::string_view text, std::string seed = "")
        : Playthrough(level_of(text), std::move(seed), Instant{}) {}

    [[nodiscard]] const DropState& drop() const { return dynamic_cast<const DropState&>(state()); }
    std::vector<Event> make(const Move& move, Millis at = 0ms) {
        return play(move, Instant{at}).value().events;
    }
    std::vector<Event> make_best(Millis at = 0ms) {
        return make(state().best_move().value().move, at);
    }
    DropHint ask() {
        std::ignore = hint({});
        return drop().shown_hint().value();
    }
    [[nodiscard]] std::vector<DropOption> options() const {
        return DropLookahead(drop().board().size()).options(DropColumns::of(drop().board()));
    }
    /// The same play, written out and read back.
    [[nodiscard]] Replay replayed() const {
        Diagnostics diagnostics;
        return read_replay(write_replay(replay_of(*this, "Ada").value()), diagnostics).value();
    }
};

std::string level_with(std::string_view rest) {
    return fmt::format("game: color-drop\n{}\n", rest);
}

const std::string endless = level_with("goal: endless\nsize: 9x7\nclock: 30");

TEST_CASE("a swap that makes runs in both of its columns takes both", "[color-drop]") {
    Play play(two_swap_drop_level);
    CHECK(play.make("swap 3 1 3 0") == std::vector<Event>{{Kind::found}});
    CHECK(play.drop().board() == drop_board_of({"..B.", "..BR", "..RB", "..BR"}));
    CHECK(play.drop().points() == 60);
    CHECK(play.drop().moves_left() == 1);
    CHECK(play.state().progress() > 0.4);
    CHECK(play.make("swap 2 2 2 3").back().kind == Kind::cleared);
}

TEST_CASE("a move that is no swap of neighbors, or makes no run, is refused", "[color-drop]") {
    Play play(two_swap_drop_level);
    CHECK_FALSE(play.play(GENERATE("swap 1 0 1 1", "swap 1 0 2 0", "swap 0 0 0 1", "swap 3 0 2 1",
                                   "swap 3 0 3 0", "swap 3 0 4 0", "swap 3 0", "drag 3 0 3 1",
                                   "swap 3 0 3 1 1", ""),
                          {}));
    CHECK(play.drop().board() == play.drop().puzzle().task.board);
    CHECK_FALSE(play.can_undo());
}

TEST_CASE("each link of a chain pays more than the one before", "[color-drop]") {
    Play play(level_with("goal: 900\ngrid:\nB.\nG.\nR.\nR.\nG.\nR.\nG.\nB.\nB."));
    CHECK(play.make("swap 4 0 5 0").front().kind == Kind::missed); // Nothing is left to score with.
    CHECK(play.drop().points() == 30 + 60 + 90);
    CHECK(play.drop().longest_chain() == 3);
    const auto& links = play.drop().last_turn()->cascade.links;
    CHECK(links.at(1).fallen[{4, 0}] == 3);
}

TEST_CASE("a chain is announced with its length", "[color-drop]") {
    CHECK(Play(level_with("grid:\nG\nR\nR\nG\nR\nG")).make("swap 3 0 4 0") ==
          std::vector<Event>{{Kind::found}, {Kind::combo, 2}, {Kind::cleared}});
}

TEST_CASE("a tile slides into an empty cell and falls before runs are sought", "[color-drop]") {
    Play play(level_with("grid:\nG.\nR.\nG.\nGR\nBR"));
    play.make("swap 1 0 1 1");
    CHECK(play.drop().board() == drop_board_of({"..", "..", "..", "..", "B."}));
}

TEST_CASE("a dead end is named, and leaves the level open to undo and redo", "[color-drop]") {
    const auto [settings, dead_end] = GENERATE(std::pair("moves: 1", DeadEnd::out_of_moves),
                                               std::pair("moves: 3", DeadEnd::stranded_color),
                                               std::pair("moves: 3\ngoal: 200", DeadEnd::no_swaps));
    Play play(level_with(fmt::format("{}\ngrid:\nRGB\nRGB\nGRR", settings)));
    CHECK(play.make("swap 2 0 2 1") == std::vector<Event>{{Kind::missed}});
    CHECK(play.drop().dead_end() == dead_end);
    CHECK_FALSE(play.is_over());
    CHECK_FALSE(play.state().best_move());
    CHECK(play.ask().verdict == Verdict::lost);
    CHECK(play.ask().undo == 0);

    REQUIRE(play.undo({}));
    CHECK(play.drop().board() == play.drop().puzzle().task.board);
    CHECK(play.drop().points() == 0);
    REQUIRE(play.redo({}));
    CHECK(play.drop().dead_end() == dead_end);
    CHECK(play.drop().points() == 60);
}

TEST_CASE("no swap can be made once the moves are spent", "[color-drop]") {
    Play play(level_with("moves: 1\ngrid:\nRGBR\nRGRB\nGRBR"));
    play.make("swap 2 0 2 1");
    CHECK(play.play("swap 1 2 1 3", {}).error() == "there are no moves left");
}

TEST_CASE("after any random swaps, doing as the hints say wins", "[color-drop]") {
    const int seed = GENERATE(range(0, 12));
    Play play(
        level_with(fmt::format("seed: {}\ngoal: {}", seed, seed % 2 == 0 ? "clear" : "score")));
    Random random(std::to_string(seed));
    for (int made = 0; made < 3 && !play.is_over() && !play.options().empty(); ++made) {
        play.make(drop_swap_move(random.pick(play.options()).swap));
    }
    if (!play.is_over()) {
        // It asks for no more undoing than is needed.
        for (int back = play.ask().undo; back > 0; --back) {
            CHECK_FALSE(play.state().best_move());
            CHECK(play.state().is_right_so_far() == false);
            CHECK(play.state().advice()->technique.empty());
            REQUIRE(play.undo({}));
        }
    }
    while (!play.is_over()) {
        CHECK(play.state().is_right_so_far() == true);
        const Advice advice = play.state().advice().value();
        const DropHint hint = play.ask();
        CHECK(std::ranges::count(advice.area, hint.swap.from) == 1);
        CHECK(std::ranges::count(advice.cells, hint.swap.from) == 0);
        CHECK((advice.technique == "chain") == (hint.chain > 1));
        REQUIRE(hint.verdict == Verdict::winnable);
        play.make(drop_swap_move(hint.swap));
        CHECK(play.drop().last_turn()->cascade.chain() == hint.chain);
    }
    CHECK(play.finish()->cleared);
}

TEST_CASE("a preview tells just which tiles a swap takes", "[color-drop]") {
    const Play play(level_with(fmt::format("difficulty: hard\nseed: {}", GENERATE(range(0, 8)))));
    const DropBoard& board = play.drop().board();
    for (const DropOption& option : play.options()) {
        const DropPreview preview = DropPreview::of(board, option.swap);
        DropBoard rest = board;
        std::swap(rest[option.swap.from], rest[option.swap.to]);
        int points = 0;
        for (const Cell cell : rest.cells()) {
            rest[cell] = preview.links[cell] > 0 ? drop_blank : rest[cell];
            points += preview.links[cell] * drop_tile_points;
        }
        CHECK(DropCascade::of(rest).links.front().landed ==
              DropCascade::after(board, option.swap).board());
        CHECK(points == option.points);
        CHECK(preview.tiles == count_drop_tiles(board) - count_drop_tiles(rest));
    }
}

TEST_CASE("a preview knows three in a row, which clear nothing", "[color-drop]") {
    const DropBoard board = drop_board_of({"GBR", "RRG"});
    const DropPreview row = DropPreview::of(board, {{0, 2}, {1, 2}});
    CHECK(row.makes_row);
    CHECK(row.tiles == 0);
    CHECK_FALSE(DropPreview::of(board, {{0, 0}, {0, 1}}).makes_row);
}

TEST_CASE("in a level too large to search, hints lead back to its solution", "[color-drop]") {
    Play play(level_with("size: 12x12\ndifficulty: wacky\nseed: 1"));
    play.make_best();
    const DropSwap right = play.ask().swap;
    const auto& solution = play.drop().puzzle().solution;
    const auto options = play.options();
    const auto stray = std::ranges::find_if(options, [&](const DropOption& option) {
        return std::ranges::none_of(solution, [&](DropSwap swap) {
            return swap == option.swap || swap == option.swap.reversed();
        });
    });
    REQUIRE(stray != options.end());
    play.make(drop_swap_move(stray->swap));
    CHECK(play.ask().verdict == Verdict::unknown);
    CHECK(play.ask().undo == 1);
    CHECK_FALSE(play.state().is_right_so_far().has_value());
    REQUIRE(play.undo({}));
    CHECK(play.ask().swap == right);
}

TEST_CASE("a solution's swaps made in another order keep the way to win known", "[color-drop]") {
    const auto puzzle = puzzle_of<DropPuzzle>(two_swap_drop_level);
    DropGuide guide(puzzle.verdict);
    DropTask task = puzzle.task;
    const DropSwap second = puzzle.verdict.swaps.back().reversed();
    REQUIRE(task.play(second));
    guide.follow(puzzle.task, second, task);
    REQUIRE(guide.plan().size() == 1);
    CHECK(guide.plan().front() == puzzle.verdict.swaps.front());
}

TEST_CASE("a Color Drop play with undo, redo and a hint survives as a replay", "[color-drop]") {
    Play play(two_swap_drop_level);
    play.make_best(1s);
    REQUIRE(play.undo(Instant{2s}));
    REQUIRE(play.redo(Instant{3s}));
    REQUIRE(play.hint(Instant{4s}));
    play.make_best(5s);
    CHECK(play.replayed().attempt.total().game == 5s);
}

TEST_CASE("an endless board is always full and still, with a swap to make", "[color-drop]") {
    Play play(level_with("goal: endless\nsize: 4x3"), "small");
    int reshuffles = 0;
    for (int made = 0; made < 300; ++made) {
        const DropBoard& board = play.drop().board();
        REQUIRE(count_drop_tiles(board) == board.size().area());
        REQUIRE(is_drop_board_still(board));
        play.make_best();
        REQUIRE(play.drop().last_turn()->cascade.board() == board);
        reshuffles += play.drop().last_turn()->reshuffled ? 1 : 0;
    }
    CHECK(reshuffles > 0);
}

TEST_CASE("endless tiles follow the play's seed, with no undo and no hints", "[color-drop]") {
    Play play(endless, "one");
    CHECK(play.drop().board() == Play(endless, "one").drop().board());
    CHECK(play.drop().board() != Play(endless, "two").drop().board());
    play.make_best();
    CHECK_FALSE(play.undo({}));
    CHECK_FALSE(play.hint({}));
    CHECK(prove_winnable(play.level()));
}

TEST_CASE("points buy time up to a full clock, and a miss costs a second", "[color-drop]") {
    Play play(endless);
    play.make_best();
    CHECK(play.state().time_left(play.play_time({})) == 30s);

    DropClock clock(30s);
    CHECK(clock.earn(30, 24s) == 1080ms);
    clock.miss(25s);
    CHECK(clock.deadline() == 30'080ms);
    clock.miss(30s);
    CHECK(clock.deadline() == 30s);
}

TEST_CASE("a swap that makes no run in an endless level is a miss on the clock", "[color-drop]") {
    Play play(level_with("goal: endless\nclock: 30\ngrid:\nBRB\nRGB\nRGR\nGRB"));
    CHECK(play.make("swap 0 1 0 2", 2s) == std::vector<Event>{{Kind::missed}});
    CHECK(play.drop().board() == play.drop().puzzle().task.board);
    CHECK(play.state().time_left(2s) == 27s);
}

TEST_CASE("time runs out even for a perfect player, whose replay keeps the score", "[color-drop]") {
    Play play(endless, "perfect");
    Millis now{0};
    while (!play.due(Instant{now += 1s})) {
        play.make_best(now);
    }
    REQUIRE(play.perform(*play.due(Instant{now})));
    CHECK(now > DropClock::rewards_end / 2);
    CHECK(play.finish()->time <= DropClock::rewards_end + 30s);
    CHECK(play.state().ending() == "Time's up");
    CHECK(play.replayed().score() == play.drop().points());
}

} // namespace
} // namespace wonderland::test
