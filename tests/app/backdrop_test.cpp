#include "app/park.hpp"
#include "engine/base/text.hpp"
#include "play/driver.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/small_levels.hpp"
#include "ui/render/tint.hpp"
#include "ui/widgets/backdrop.hpp"

#include <set>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view five_rows =
    "grid:\n1234567\n2345671\n3456712\n4567123\n5671234\n"
    "directions: right\nfind: 1234567, 2345671, 3456712, 4567123, 5671234\n";

std::vector<std::string_view> ids_with_backdrops() {
    std::vector<std::string_view> ids = game_ids();
    ids.emplace_back("night");
    return ids;
}

int triangles_in(const DrawList& list) {
    int indices = 0;
    for (const DrawList::Piece& piece : list.pieces()) {
        indices += piece.end_index - piece.first_index;
    }
    return indices / 3;
}

/// Something to draw on that is never painted.
struct Sketch {
    explicit Sketch(ThemeName theme = ThemeName::dark) : parts(renderer.get(), {.theme = theme}) {}

    int triangles_of(const auto& draw) {
        parts.canvas.begin(viewport);
        draw(parts.canvas);
        return triangles_in(parts.list);
    }

    Surface surface{SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_RGB888)};
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer{SDL_CreateSoftwareRenderer(surface.get())};
    CanvasParts parts;
    Viewport viewport = Viewport::of({1280, 720}, 1, parts.fonts);
};

/// Makes the best move, a good while after the last.
Cue next_find(PlayDriver& driver, Instant& now) {
    now += 5s;
    driver.perform({Act::Kind::move, now, driver.play().state().best_move()->move});
    return driver.take_cues().at(0);
}

TEST_CASE("Every game has a sky of its own, which takes no more triangles than the park's") {
    const Backdrops backdrops(source_path("assets/backdrops"));
    Sketch sketch;
    const auto triangles = [&](std::string_view id) {
        return sketch.triangles_of(
            [&](Canvas& canvas) { draw_backdrop(canvas, backdrops.of(id), {}); });
    };
    std::vector<Color> skies{night_theme().sky_bottom};
    for (const std::string_view id : ids_with_backdrops()) {
        CAPTURE(id);
        REQUIRE(backdrops.of(id).tint);
        const Color sky = tinted(night_theme(), *backdrops.of(id).tint).sky_bottom;
        for (const Color other : skies) {
            CHECK(std::abs(sky.r - other.r) + std::abs(sky.g - other.g) +
                      std::abs(sky.b - other.b) >=
                  25);
        }
        skies.push_back(sky);
        CHECK(triangles(id) <= triangles(""));
    }
    CHECK(&backdrops.of("a-game-with-no-file") == &backdrops.of(""));
}

TEST_CASE("Text reads on the sky and the panels, whatever the tint") {
    for (const ThemeName name : {ThemeName::dark, ThemeName::light, ThemeName::high_contrast}) {
        for (std::uint32_t corner = 0; corner < 27; ++corner) {
            const auto channel = [&](std::uint32_t unit) { return corner / unit % 3 * 255 / 2; };
            const Color color = Color::hex(channel(9) << 16U | channel(3) << 8U | channel(1));
            const Theme theme = tinted(theme_of(name), {color, {color, color, color}});
            CAPTURE(name, corner);
            float least = 21;
            for (const Color ink : {theme.text, theme.muted, theme.brand, theme.good}) {
                for (const Color ground : {theme.sky_top, theme.sky_middle, theme.sky_bottom,
                                           theme.hills, theme.panel, theme.raised, theme.veil}) {
                    least = std::min(least, contrast(ink, ground));
                }
            }
            CHECK(least >= 4.5F);
        }
    }
}

TEST_CASE("What is wrong with a backdrop is told with its line") {
    const auto [text, message] = GENERATE(table<const char*, const char*>({
        {"color: pink", "1:1: error: 'color' takes 1 color"},
        {"color: ff8fba", "give both 'color' and 'sky'"},
        {"left:\nblob pale 1 2", "2:1: error: 'blob' is no shape"},
        {"left:\ndisc", "a paint comes next"},
        {"left:\ndisc pale", "'disc' takes a radius and a center"},
        {"left:\npolygon pale 1 2 3 4", "'polygon' takes 3 to 40 corners"},
        {"left:\ndisc pale 1 2 3 along 2 x 0", "'x' is no whole number"},
        {"rigth:", "was 'right' meant?"},
    }));
    const TempFolder folder;
    CHECK_THROWS_WITH(read_backdrop(folder.write("park.txt", text)), mentions(message));
}

TEST_CASE_METHOD(Park, "A game's backdrop stays through its play, its overlays and its results") {
    enter();
    CHECK(stage().game_id().empty());
    const Color park_brand = stage().theme().brand;
    const Listing listing = play(diagonal_level);
    CHECK(stage().game_id() == "numbers-search");
    CHECK(stage().theme().brand != park_brand);
    go(go::Settings{});
    CHECK(stage().game_id() == "numbers-search");

    preferences().theme = ThemeName::high_contrast;
    compose();
    CHECK(stage().theme().brand == theme_of(ThemeName::high_contrast).brand);

    const Category category(Category::Kind::level, "Diagonal", {*listing.level});
    for (const Route& route : {Route(go::Results{{listing}}), Route(go::HighScores{listing}),
                               Route(go::Race{.category = category})}) {
        come_back();
        CHECK(stage().game_id().empty());
        go(route);
        CHECK(stage().game_id() == "numbers-search");
    }
}

TEST_CASE("A find grows with its cells, the streak and the progress, and a finale with the board") {
    CHECK(find_size(3, 0, 0.2) == 0);
    CHECK(find_size(6, 0, 0.2) == 2);
    CHECK(find_size(3, 6, 0.2) == 3);
    CHECK(find_size(3, 0, 1) == 2);
    CHECK(find_size(100, 100, 1) == 7);
    CHECK(finale_size({10s, Difficulty::easy}) == 0);
    CHECK(finale_size({60s, Difficulty::easy}) == 1);
    CHECK(finale_size({600s, Difficulty::wacky}) == 5);
}

TEST_CASE("A streak of finds sounds fuller, until a miss") {
    Instant now;
    PlayDriver driver(Playthrough(level_of(five_rows), "", now), Audience::player, now);
    CHECK(next_find(driver, now) == Cue{Sound::find, 2});
    CHECK(next_find(driver, now) == Cue{Sound::find, 3});
    Move miss = driver.play().state().best_move()->move;
    miss = BoardMove{split(miss, " ").front(), {{0, 0}, {1, 0}}}.text();
    driver.perform({Act::Kind::move, now + 1s, miss});
    CHECK(driver.take_cues().at(0) == Cue{Sound::miss});
    CHECK(next_find(driver, now) == Cue{Sound::find, 3}); // With no streak, but most of it done.
    CHECK(next_find(driver, now) == Cue{Sound::find, 4});
}

TEST_CASE("More is drawn for more, briefly, and nothing with reduced motion or in high contrast") {
    Instant now;
    PlayDriver driver(Playthrough(level_of(five_rows), "", now), Audience::player, now);
    const auto triangles = [&](Sketch& sketch, const std::vector<Event>& events, Millis age) {
        const auto view =
            attraction_of(*driver.game()).make_view(driver.play().state(), Audience::player);
        Celebration celebration;
        celebration.arrange(sketch.viewport.stage());
        view->arrange(sketch.viewport, sketch.viewport.stage());
        for (const Event event : events) {
            now += 5s;
            celebration.react({Act::Kind::move, now}, Outcome{{event}}, driver.play(), *view);
        }
        return sketch.triangles_of([&](Canvas& canvas) { celebration.draw(canvas, now + age); });
    };
    const Event find{Event::Kind::found};
    const Event short_combo{Event::Kind::combo, 2};
    const Event finale{Event::Kind::cleared};
    Sketch usual;
    CHECK(triangles(usual, std::vector(7, find), 200ms) > triangles(usual, {find}, 200ms));
    CHECK(triangles(usual, {{Event::Kind::combo, 6}}, 200ms) >
          triangles(usual, {short_combo}, 200ms));

    Sketch still;
    still.viewport.reduced_motion = true;
    Sketch plain(ThemeName::high_contrast);
    for (const Event event : {find, short_combo, finale}) {
        CHECK(triangles(usual, {event}, 200ms) > 0);
        CHECK(triangles(usual, {event}, 1200ms) == 0);
        CHECK(triangles(still, {event}, 200ms) == 0);
        CHECK(triangles(plain, {event}, 200ms) == 0);
    }
}

} // namespace
} // namespace wonderland::test
