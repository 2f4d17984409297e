#include "engine/base/text.hpp"
#include "engine/games/zero_hunt/advice.hpp"
#include "engine/games/zero_hunt/state.hpp"
#include "engine/run/proof.hpp"
#include "engine/speedrun/replay.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"
#include "support/solution_json.hpp"
#include "support/zero_levels.hpp"

#include <algorithm>
#include <set>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

std::string hunt(std::string_view settings) {
    return fmt::format("game: zero-hunt\n{}\n", settings);
}

std::string grid_of_zeros(int side) {
    return hunt("grid:\n" + join(std::vector(side, std::string(side, '0')), "\n"));
}

std::multiset<std::pair<int, int>> shapes_of(const ZeroPuzzle& puzzle) {
    std::multiset<std::pair<int, int>> shapes;
    for (const SubRect rect : puzzle.rects()) {
        const auto [rows, cols] = rect.size();
        shapes.emplace(std::min(rows, cols), std::max(rows, cols));
    }
    return shapes;
}

SubRect any_rect(Size board) {
    const Cell corner = board.cell_at(any_int(0, board.area() - 1));
    return SubRect::between(corner, board.cell_at(any_int(0, board.area() - 1)));
}

struct Hunt {
    Playthrough play{level_of(zero_level), "", Instant{}};

    [[nodiscard]] const ZeroState& state() const {
        return dynamic_cast<const ZeroState&>(play.state());
    }
    Event::Kind drag(SubRect rect) {
        return play.play(zero_drag_move(rect), Instant{1s}).value().events.front().kind;
    }
};

} // namespace

TEST_CASE_METHOD(Hunt, "a hunt is cleared by its last rectangle, and has no undo", "[zero]") {
    CHECK(drag(zero_block) == Event::Kind::found);
    CHECK_FALSE(play.undo(Instant{1s}));
    CHECK(drag(zero_cell) == Event::Kind::found);
    CHECK(state().progress() == 2.0 / 3);
    CHECK(drag(zero_row) == Event::Kind::found);
    CHECK(play.finish() == Finish{true, 1s});
}

TEST_CASE_METHOD(Hunt, "any two opposite corners name the same rectangle", "[zero]") {
    CHECK(drag({{1, 1}, {0, 2}}) == Event::Kind::found);
    CHECK(drag({{1, 2}, {0, 1}}) == Event::Kind::repeated);
    CHECK(play.penalties() == 0s);
}

TEST_CASE("a miss costs time unless the running sum shows, or the level says otherwise", "[zero]") {
    const auto cost_of_a_miss = [](std::string_view settings) {
        const Level level = level_of(hunt(settings) + "grid:\n1 -1 5");
        return level.puzzle->start("")->apply("drag 0 0 0 2", 0s).value().penalty;
    };
    CHECK(cost_of_a_miss("") == 3s);
    CHECK(cost_of_a_miss("difficulty: easy") == 0s);
    CHECK(cost_of_a_miss("running-sum: yes") == 0s);
    CHECK(cost_of_a_miss("running-sum: yes\npenalty: 1.5") == 1500ms);
}

TEST_CASE_METHOD(Hunt, "a move that names no rectangle of the board is refused", "[zero]") {
    for (const char* move :
         {"", "drag", "drag 0 0", "drag 0 0 0 4", "drag 0 0 0 2 1", "swap 0 0 0 2", "drag -1 0 0 2",
          "mark", "mark 3 0", "mark 0 0 1", "wipe"}) {
        CHECK_FALSE(play.play(move, Instant{}));
    }
    CHECK(play.history().empty());
}

TEST_CASE_METHOD(Hunt, "a mark comes and goes for nothing, and changes no sum", "[zero]") {
    for (const Cell cell : {Cell{0, 0}, Cell{0, 1}, Cell{0, 0}}) {
        CHECK(play.play(zero_mark_move({cell}), Instant{}).value().penalty == 0s);
    }
    CHECK_FALSE(state().is_struck({0, 0}));
    CHECK(state().is_struck({0, 1}));
    CHECK(drag(zero_row) == Event::Kind::found);
    REQUIRE(play.play(Move(zero_wipe_move), Instant{1s}));
    CHECK_FALSE(state().has_marks());

    drag(zero_cell);
    drag(zero_block);
    const Replay written = replay_of(play, "Ada").value();
    Diagnostics diagnostics;
    CHECK(read_replay(write_replay(written), diagnostics).value().acts == written.acts);
}

TEST_CASE_METHOD(Hunt, "advice outlasts a miss, a mark and another find", "[zero]") {
    drag(zero_cell);
    const Advice advice = state().advice().value();
    CHECK_THAT(advice.where, mentions("1×3"));
    CHECK(advice.technique == "odd sign out");
    CHECK(advice.cells == std::vector<Cell>{{0, 1}});
    drag({{0, 0}, {1, 1}});
    REQUIRE(play.play(zero_mark_move({Cell{0, 0}}), Instant{1s}));
    drag(zero_block);
    CHECK(state().advice() == advice);

    REQUIRE(play.hint(Instant{1s}));
    CHECK(state().shown_hint() == zero_row);
    drag(zero_row);
    CHECK_FALSE(state().shown_hint());
}

TEST_CASE("a rectangle is advised by the first technique that fits it", "[zero]") {
    const auto technique = [](std::string_view grid) {
        const auto puzzle = puzzle_of<ZeroPuzzle>(hunt(fmt::format("grid:\n{}", grid)));
        return zero_advice_for(puzzle, puzzle.rects().back()).technique;
    };
    CHECK(technique("5 0") == "lone zero");
    CHECK(technique("9 5 -5") == "opposites");
    CHECK(technique("2 3 -5 9") == "odd sign out");
    CHECK(technique("2 5 -5 -2 9") == "zero inside");
    CHECK(technique("5 2 -5 4 -6") == "strike out pairs");
    CHECK(technique("1 6 -3 -4 20") == "running total");
    CHECK(technique("1 6 20\n-3 -4 30") == "line totals");
}

TEST_CASE("hints explain a lone 0, and a rectangle too large to add term by term", "[zero]") {
    const auto last_hint = [](std::string_view row) {
        const auto puzzle = puzzle_of<ZeroPuzzle>(hunt(fmt::format("grid:\n{}", row)));
        return zero_hint_words(puzzle.board(), puzzle.rects().front());
    };
    CHECK_THAT(last_hint("4 -7 3"), mentions("4 − 7 + 3 = 0"));
    CHECK_THAT(last_hint("5 0"), mentions("lone 0"));
    CHECK_THAT(last_hint("1 1 1 1 1 1 1 1 1 1 1 1 -12"),
               mentions("make 12, and its minus numbers −12"));
}

TEST_CASE("after any drags, following the hints wins a hunt", "[zero]") {
    holds_always([] {
        const auto puzzle = puzzle_of<ZeroPuzzle>(hunt(fmt::format("seed: {}", any_int(0, 9999))));
        const Size board = puzzle.board().size();
        ZeroState state(puzzle);
        for (int tries = any_int(0, 5); tries > 0; --tries) {
            RC_ASSERT(state.apply(zero_drag_move(any_rect(board)), 0s).has_value());
        }
        while (state.hint()) {
            const SubRect rect = *state.shown_hint();
            const Advice advice = state.advice().value();
            const auto is_inside = [&](Cell cell) { return rect.contains(cell); };
            RC_ASSERT(std::ranges::count_if(advice.area, is_inside) == rect.size().area());
            // Neither step marks just the rectangle.
            RC_ASSERT(count_of(advice.area) > rect.size().area());
            RC_ASSERT(count_of(advice.cells) != rect.size().area());
            RC_ASSERT(state.best_move()->move == zero_drag_move(rect));
            RC_ASSERT(state.apply(zero_drag_move(rect), 0s)->penalty == 0s);
        }
        RC_ASSERT(state.status() == Status::cleared);
    });
}

TEST_CASE("rings never run along one another", "[zero]") {
    holds_always([] {
        std::vector<SubRect> rects(any_int(1, 10));
        std::ranges::generate(rects, [] { return any_rect({4, 4}); });
        std::set<std::tuple<Cell, int, double>> strokes;
        for (const auto& [rect, depth, corner] : zero_rings_around(rects)) {
            RC_ASSERT(depth >= 0 && depth <= 1);
            for (const Cell cell : CellsOf{{4, 4}}) {
                const std::array on_side{cell.row == rect.first.row, cell.row == rect.last.row,
                                         cell.col == rect.first.col, cell.col == rect.last.col};
                for (int side = 0; side < 4; ++side) {
                    const bool is_drawn = rect.contains(cell) && on_side[side];
                    const bool is_clear = !is_drawn || strokes.emplace(cell, side, depth).second;
                    RC_ASSERT(is_clear);
                }
            }
        }
    });
}

TEST_CASE("a nested ring runs inside, and is numbered at a corner of its own", "[zero]") {
    const auto rings = zero_rings_around(std::array{zero_row, SubRect{{0, 0}, {1, 2}}});
    CHECK(rings[0].depth > rings[1].depth);
    CHECK(rings[0].corner.row == 1);
    CHECK(rings[1].corner.row == 1);
}

TEST_CASE_METHOD(Hunt, "a hunt's replay reads back with its penalties", "[zero]") {
    CHECK(drag({{0, 0}, {2, 3}}) == Event::Kind::missed);
    for (const SubRect rect : zero_answers) {
        drag(rect);
    }
    const Replay replay = replay_of(play, "Ada").value();
    Diagnostics diagnostics;
    const auto read = read_replay(write_replay(replay), diagnostics);
    REQUIRE(read);
    CHECK(read->acts == replay.acts);
    CHECK_THAT(write_replay(*read), mentions("0:04.000"));
}

TEST_CASE("a hunt is generated for any seed, size and difficulty, and reads back", "[zero]") {
    holds_always([] {
        const int seed = any_int(0, 9999);
        const int rows = any_int(1, 9);
        const int cols = any_int(4, 9);
        const Level level = level_of(hunt(fmt::format("seed: {}\nsize: {}x{}\ndifficulty: {}", seed,
                                                      rows, cols, difficulty_names[seed % 4])));
        const ZeroBoard& board = dynamic_cast<const ZeroPuzzle&>(*level.puzzle).board();
        RC_ASSERT(board.size() == (Size{rows, cols}));
        for (const int sign : {-1, 1}) {
            const auto alike = std::ranges::count_if(board, [&](auto n) { return n * sign > 0; });
            RC_ASSERT(5 * (alike - 1) < 3 * board.size().area());
        }
        RC_ASSERT(prove_winnable(level, "").has_value());
        RC_ASSERT(problems_of(write_level(level)).empty());
        RC_ASSERT(content_id(level_of(write_level(level))) == content_id(level));
    });
}

TEST_CASE("a generated hunt has exactly the rectangles asked for", "[zero]") {
    for (int targets = 1; targets <= 16; ++targets) {
        const auto puzzle = puzzle_of<ZeroPuzzle>(hunt(fmt::format("targets: {}", targets)));
        CHECK(zero_rect_count(puzzle.board()) == targets);
    }
    const auto puzzle = puzzle_of<ZeroPuzzle>(hunt("shapes: 3x2 1×1 4x4\nlargest: 5"));
    CHECK(shapes_of(puzzle) == std::multiset<std::pair<int, int>>{{1, 1}, {2, 3}, {4, 4}});
    CHECK(std::ranges::all_of(puzzle.board(), [](auto n) { return Range{-5, 5}.contains(n); }));
}

TEST_CASE("each difficulty of hunt takes longer than the one before", "[zero]") {
    for (int seed = 0; seed < 20; ++seed) {
        Millis par{0};
        for (const std::string_view name : difficulty_names) {
            const Level level = level_of(hunt(fmt::format("seed: {}\ndifficulty: {}", seed, name)));
            CHECK(level.puzzle->rating().par > par);
            par = level.puzzle->rating().par;
        }
    }
}

TEST_CASE("a seed gives the hunt and the twin that it always gave", "[zero]") {
    const auto puzzle = puzzle_of<ZeroPuzzle>(hunt("seed: a\ndifficulty: easy"));
    CHECK(puzzle.board() ==
          ZeroBoard::from_rows({{-1, 6, 1, 2}, {-6, 1, 4, 4}, {6, -5, -5, 3}, {-1, -1, 2, 3}}));
    CHECK(dynamic_cast<const ZeroPuzzle&>(*puzzle.reseeded("b")).board() ==
          ZeroBoard::from_rows({{6, -3, -4, 2}, {5, -4, -2, 6}, {-2, -3, 5, 4}, {4, 1, 6, -6}}));
}

TEST_CASE("a hunt's twin has the same shapes and aids in other places", "[zero]") {
    const auto puzzle = puzzle_of<ZeroPuzzle>(hunt("difficulty: wacky\npenalty: 7"));
    const auto twin = std::dynamic_pointer_cast<const ZeroPuzzle>(puzzle.reseeded("twin"));
    REQUIRE(twin);
    CHECK(shapes_of(*twin) == shapes_of(puzzle));
    CHECK(twin->rects() != puzzle.rects());
    CHECK(twin->aids().penalty == 7s);
    CHECK_FALSE(twin->aids().sizes);
}

TEST_CASE("a faulty hunt is reported at the place", "[zero]") {
    const auto [text, problem] = GENERATE(table<std::string, std::string>({
        {"grid:\n1 x\n. 2", "3:3: error: 'x' can't be added up"},
        {"grid:\n1 x\n. 2", "4:1: error: '.' can't be added up"},
        {"grid:\n4-73", "3:2: error: this minus stands alone"},
        {"grid:\n1 2", "2:1: error: no rectangle sums to 0"},
        {"grid:\n0 10000", "3:3: error: 10000 is too long"},
        {"targets: 2\ngrid:\n0 1", "2:1: error: 'targets' is 2, but the grid has 1 rectangle"},
        {"seed: 2\ngrid:\n0 1", "2:1: warning: 'seed' does nothing"},
        {"size: 1000", "2:1: error: a generated grid is at most 12x12"},
        {"targets: 61", "2:10: error: 'targets' takes a whole number from 1 to 60"},
        {"shapes: 1x3 2x6", "2:13: error: '2x6' is not a shape that fits a 5x5 grid"},
        {"shapes: ,", "2:9: error: 'shapes' takes from 1 to 60 sizes"},
        {"size: 1x2\ntargets: 2", "3:1: error: the generator reached its limit"},
    }));
    CHECK_THAT(problems_of(hunt(text)), mentions(problem));
}

TEST_CASE("a hunt reads a typographic minus, and a single column of long numbers", "[zero]") {
    CHECK(puzzle_of<ZeroPuzzle>(hunt("grid:\n+4 −7 3 –3")).count() == 2);
    const Level column = level_of(hunt("grid:\n12,\n-12"));
    CHECK(level_of(write_level(column)).puzzle->summary() == "2×1, 1 rectangle");
}

TEST_CASE("a hunt's solution lists rectangles from 0 in JSON and from 1 in text", "[zero]") {
    const Level level = level_of(zero_level);
    CHECK(solution_json(*level.puzzle).dump() ==
          R"({"rows":3,"cols":4,"count":3,"complete":true,"rectangles":[)"
          R"({"row":0,"col":0,"rows":1,"cols":3},{"row":0,"col":1,"rows":2,"cols":2},)"
          R"({"row":2,"col":0,"rows":1,"cols":1}]})");
    CHECK_THAT(level.puzzle->solution_text(Colors::off),
               mentions("2. rows 1–2, columns 2–3: −7 + 3 + 9 − 5 = 0\n"));
}

TEST_CASE("a hunt too large to play is still solved, up to a limit", "[zero]") {
    CHECK_THAT(problems_of(grid_of_zeros(21)), mentions("at most 20x20 can be played"));
    CHECK_THAT(problems_of(grid_of_zeros(4)), mentions("100 rectangles sum to 0, and at most 60"));
    CHECK_THAT(problems_of(grid_of_zeros(201)), mentions("at most 200x200"));

    const Level level = level_of(grid_of_zeros(21));
    const auto json = solution_json(*level.puzzle);
    CHECK(json["count"] == 231 * 231);
    CHECK(json["complete"] == false);
    CHECK(json["rectangles"].size() == ZeroPuzzle::most_listed);
    CHECK_THAT(level.puzzle->solution_text(Colors::off), mentions("The list stops at its limit"));
}

TEST_CASE("a hunt whose sums would overflow is solved, but never played", "[zero]") {
    const Level level = level_of(hunt("grid:\n-9223372036854775808 9223372036854775807 1"));
    CHECK_THAT(level.puzzle->solution_text(Colors::off), mentions("1 rectangle sums to 0"));
    CHECK_THAT(problems_of(write_level(level)), mentions("too long to show in a cell"));
    CHECK_FALSE(level.puzzle->reseeded(""));
    CHECK_FALSE(level.puzzle->paper());
}

TEST_CASE("a printed hunt boxes the answers, and keeps secret sizes secret", "[zero]") {
    const Paper shown = level_of(zero_level).puzzle->paper().value();
    CHECK(shown.puzzle.boxes.empty());
    CHECK(shown.puzzle.items.size() == 3);
    REQUIRE(shown.answer.boxes.size() == 3);
    CHECK(SubRect{shown.answer.boxes[1].first, shown.answer.boxes[1].last} == zero_block);
    CHECK(shown.answer.cells[{0, 3}]->faint);

    const Paper secret =
        level_of(fmt::format("show-sizes: no\n{}", zero_level)).puzzle->paper().value();
    CHECK(secret.puzzle.items.empty());
    CHECK_THAT(secret.puzzle.note, mentions("The largest has 4 cells"));
}

} // namespace wonderland::test
