#include "app/finger_player.hpp"
#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/night/level.hpp"
#include "gallery/exhibits.hpp"
#include "scenes/night/scenes.hpp"
#include "support/catch.hpp"
#include "support/fill_levels.hpp"
#include "support/small_levels.hpp"
#include "support/zero_levels.hpp"
#include "ui/board/board_frame.hpp"

#include <array>
#include <set>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// From the middle of a key to the corners of a square of 44 pixels.
constexpr std::array<Point, 4> key_corners{{{-22, -22}, {22, -22}, {22, 22}, {-22, 22}}};

struct Phone : FingerPlayer {
    /// Keys are pressed at their corners in turn, and a filling board's cell comes before its key.
    void play_move(const Move& move) {
        const Point corner = key_corners[turn++ % key_corners.size()];
        const std::vector<Point> places = clicked_places(path_of(move));
        REQUIRE_FALSE(places.empty());
        if (move.starts_with("put")) {
            make(move, [&](const auto&) { tap_each({places[1], places[0] + corner}); });
        } else if (move == "ready" || move == "next" ||
                   (move.starts_with("answer") && places.size() > 1)) {
            make(move, [&](const auto&) { tap_each(places, corner); });
        } else {
            make(move);
        }
    }

    void play_out() {
        while (const auto move = next_move()) {
            play_move(*move);
        }
    }

    Listing begin_text(std::string_view text) {
        const Listing listing = add_level("level.txt", text);
        begin({listing});
        return listing;
    }

    Point cell(Cell cell) const { return path_of(BoardMove{"at", {cell}}.text()).back(); }

    std::size_t turn = 0;
};

/// The last level of each pack, which is its most crowded, less any that has no end or starts
/// zoomed in.
std::vector<Listing> finales_of(const Game& game) {
    std::vector<Listing> finales;
    for (const Listing& listing : levels_of(game)) {
        const auto* fill = dynamic_cast<const FillPuzzle*>(listing.level->puzzle.get());
        if (!listing.level->puzzle->is_timed() || listing.level->tutorial ||
            (fill != nullptr && std::max(fill->givens().rows(), fill->givens().size().cols) > 14)) {
            continue;
        }
        if (!finales.empty() && finales.back().path.parent_path() == listing.path.parent_path()) {
            finales.pop_back();
        }
        finales.push_back(listing);
    }
    return finales;
}

TEST_CASE_METHOD(Phone, "A level of every pack is cleared by a finger alone", "[finger]") {
    const Game* game = GENERATE(&numbers_search, &word_search_game, &memory_trail, &zero_hunt,
                                &color_drop, &latin_square, &four_colors, &knights_tour, &fifteen);
    const std::vector<Listing> finales = finales_of(*game);
    REQUIRE_FALSE(finales.empty());
    for (const Listing& listing : finales) {
        INFO(listing.path.string());
        begin({listing});
        play_out();
        CHECK(record(listing).is_cleared());
    }
}

TEST_CASE_METHOD(Phone, "Rush is played by a finger until its clock runs out", "[finger]") {
    const Listing listing = GENERATE(true, false) ? levels_of(rush)[1] : levels_of(rush).back();
    begin({listing});
    for (int find = 0; find < 30; ++find) {
        make(next_move().value());
    }
    let_play_run(1h);
    skim();
    CHECK(record(listing).best_score == copy().state().score());
}

TEST_CASE_METHOD(Phone, "Category Clash is typed above a phone's keyboard", "[finger]") {
    const Listing listing = begin_text("game: category-clash\nrounds: 1\nseconds: 60\nletters: P\n"
                                       "categories: Fruit, Animal, Town\nunlisted: score\n");
    const auto is_above_keyboard = [&](std::string_view text) {
        return std::ranges::any_of(skim(), [&](const Words& words) {
            return words.text == text && words.lettering.pixels.bottom() < phone.y * 0.55F;
        });
    };
    const auto tap_button = [&](std::string_view label) {
        const auto all = skim();
        const auto found = std::ranges::find(all, label, &Words::text);
        REQUIRE(found != all.end());
        tap_at(found->lettering.pixels.center() + key_corners[turn++ % key_corners.size()]);
    };
    tap_button("Start");
    for (const std::string first : {"pa", "po"}) {
        tap_button("Start my turn");
        for (const char* rest : {"x", "y", "z"}) {
            send(TextInput{first + rest});
            CHECK(is_above_keyboard(first + rest));
            tap_button("Next");
        }
        CHECK(is_above_keyboard("I'm done"));
        tap_button("I'm done");
    }
    for (const char* label :
         {"Reveal the answers", "Next category", "Next category", "See who won"}) {
        tap_button(label);
    }
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Phone, "A Night's card takes two taps, and its booth is played", "[finger]") {
    begin(night_play(night_kind(Difficulty::easy, true), "finger"));
    for (int card = 0; card < 2; ++card) {
        make(next_move().value(), [&](const std::vector<Point>& path) {
            tap_at(path.front());
            CHECK(shows("Tap it again"));
            tap_at(path.front());
            CHECK_FALSE(shows("Tap it again"));
        });
    }
    for (int moves = 0; moves < 200 && !shows("Booth cleared!") && !shows("On we go!"); ++moves) {
        play_move(next_move().value());
        let_play_run(duration::burst);
    }
    CHECK(shows("Booth cleared!"));
}

TEST_CASE_METHOD(Phone, "A square board has the whole width of a phone", "[finger]") {
    const Listing listing = begin_text(GENERATE(
        "size: 12x12\ntargets: 20\n", "size: 20x20\n", "sums: times 6..9\nsize: 6x6\n",
        "game: word-search\nsize: 10x10\n", "game: latin-square\nsize: 9\nseed: a\n",
        "game: four-colors\nsize: 8x8\nseed: a\n", "game: zero-hunt\nsize: 6x6\nseed: a\n",
        "game: knights-tour\nsize: 6x6\nseed: a\n", "game: color-drop\nsize: 6x6\nseed: a\n"));
    const Level& level = *listing.level;
    const auto view = attraction_of(*level.game).make_view(copy().state(), Audience::player);
    view->arrange(viewport(), PlayLayout::of(viewport()).board);
    const Rect first = view->place_of({0, 0}).value();
    INFO(level.game->id);
    CHECK(first.x - first.w * BoardFrame::margin < viewport().stage().x + space::hair);
}

TEST_CASE_METHOD(Phone, "A finger selects by a drag, or by a tap on each end", "[finger]") {
    const Listing listing = begin_text(diagonal_level);
    const Point start = cell(diagonal_target.start);
    const Point end = cell(diagonal_target.last());
    SECTION("and what it drags over is read out above the board") {
        touch(start);
        slide(cell(diagonal_target.at(1)));
        CHECK(place_of("12").bottom() < cell({0, 0}).y - (end.y - start.y) / 4);
        slide(end);
        lift(end);
    }
    SECTION("though it rolls over the edge of the cell that it taps") {
        const Point edge = mix(start, cell({1, 2}), 0.5F);
        drag(std::array{edge - Point{2, 0}, edge + Point{4, 0}});
        tap_at(end);
        CHECK_FALSE(shows("miss"));
    }
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Phone, "A finger that has lifted leaves nothing lit", "[finger]") {
    preferences().reduced_motion = true;
    begin_text(small_square);
    const Point key = path_of("put 0 2 4").front();
    const Color lit = stage().theme().lit;
    tap_at(cell({0, 2}));
    touch(key);
    CHECK(screenshot().largest_patch(lit).contains(key));
    lift(key);
    CHECK_FALSE(screenshot().largest_patch(lit).contains(key));
}

TEST_CASE_METHOD(Phone, "A long list is paged through by a finger", "[finger]") {
    begin_text("size: 14x14\ntargets: 30\nlength: 5\nseed: long\n");
    std::set<std::string> seen;
    for (bool has_more = true; has_more;) {
        for (const Words& words : skim()) {
            if (words.text.size() == 5 && is_digits(words.text)) {
                seen.insert(words.text);
            }
        }
        has_more = !shows("Top");
        tap_on(has_more ? "Next" : "Top");
    }
    CHECK(seen.size() == 30);
}

TEST_CASE_METHOD(Phone, "A finger zooms in on a large board and pans it", "[finger]") {
    std::string text = "find: 123\ngrid:\n";
    for (int row = 0; row < 20; ++row) {
        text += std::string(17, '9') + (row == 19 ? "123\n" : "999\n");
    }
    const Listing listing = begin_text(text);
    const auto count = [&](std::string_view symbol) {
        return std::ranges::count(skim(), symbol, &Words::text);
    };
    REQUIRE(count("3") == 1);
    tap_on("Zoom in");
    REQUIRE(count("3") == 0);
    for (const Rect thumb : screenshot().patches(stage().theme().muted)) {
        if (std::min(thumb.w, thumb.h) > 15) {
            drag(std::array{thumb.center(), thumb.center() + Point{200, 200}});
        }
    }
    tap_on("1");
    tap_on("3");
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Phone, "Marks are made by a finger, with a button in sight", "[finger]") {
    SECTION("in Zero Hunt") {
        const Listing listing = begin_text(zero_level);
        const auto all = skim();
        const Rect strike = std::ranges::find(all, "Strike", &Words::text)->lettering.pixels;
        tap_at(strike.center() + key_corners[0]);
        drag(std::array{cell(zero_row.first), cell(zero_row.last)});
        CHECK(shows("3 to find"));
        tap_at(strike.center() + key_corners[2]);
        play_out();
        CHECK(record(listing).is_cleared());
    }
    SECTION("in Latin Square") {
        begin_text(small_square);
        const auto fours = [&] { return std::ranges::count(skim(), "4", &Words::text); };
        const auto before = fours();
        const auto all = skim();
        tap_at(std::ranges::find(all, "Pencil", &Words::text)->lettering.pixels.center());
        tap_each({cell({0, 2}), path_of("put 0 2 4").front()});
        CHECK(fours() == before + 1);
        CHECK(shows("Pick a number"));
    }
}

} // namespace
} // namespace wonderland::test
