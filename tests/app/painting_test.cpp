#include "app/park.hpp"
#include "engine/base/random.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "ui/render/painter.hpp"
#include "ui/render/shapes.hpp"

#include <cstring>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// A small surface of its own, and a painter for it.
struct Easel {
    static constexpr SDL_Point size{500, 330};
    static constexpr Point pixels{size.x, size.y};
    static constexpr Rect whole{0, 0, size.x, size.y};

    Surface surface{SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888)};
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer{SDL_CreateSoftwareRenderer(surface.get())};
    Painter painter{renderer.get()};

    Screenshot paint(const DrawList& frame) {
        painter.paint(frame, pixels);
        SDL_RenderFlush(renderer.get());
        Screenshot shot{size.x, size.y, std::vector<std::uint32_t>(std::size_t{size.x} * size.y)};
        std::memcpy(shot.pixels.data(), surface->pixels,
                    shot.pixels.size() * sizeof(std::uint32_t));
        for (std::uint32_t& pixel : shot.pixels) {
            pixel &= 0xffffffU;
        }
        return shot;
    }
};

void add_shape(DrawList& list, int seed) {
    Random random(std::to_string(seed));
    const auto length = [&](int most) { return to_float(random.below(most * 4)) / 4; };
    const Rect box{length(560) - 60, length(390) - 60, length(170), length(170)};
    const Color color = night_theme().accent_at(seed).faded(random.chance(50) ? 1 : 0.5F);
    list.set_clip(random.chance(20) ? std::optional(SDL_Rect{random.below(200), 40, 250, 200})
                                    : std::nullopt);
    switch (random.below(3)) {
    case 0:
        return shapes::fill_box(list, box, length(30), color);
    case 1:
        return shapes::stroke_box(list, box, length(30), 1 + length(6), color);
    default:
        return shapes::fill_capsule(list, box.at(0, 0), box.at(1, 1), length(20), color);
    }
}

TEST_CASE("Repainting what has changed gives the same pixels as painting it all") {
    Easel thrifty;
    Easel thorough;
    DrawList frame;
    Random random("changes");
    std::vector<int> shapes{0, 1, 2, 3, 4, 5, 6, 7};
    for (int step = 8; step < 70; ++step) {
        if (random.chance(10)) {
            random.shuffle(shapes);
        } else {
            std::swap(shapes[random.below(8)], shapes[random.below(8)]);
            shapes[random.below(8)] = step;
        }
        frame.clear();
        shapes::fill_box(frame, Easel::whole, 0, night_theme().sky_top);
        for (const int shape : shapes) {
            add_shape(frame, shape);
        }
        thorough.painter.forget();
        CAPTURE(step);
        REQUIRE((thrifty.paint(frame) == thorough.paint(frame)));
    }
    CHECK_FALSE(thrifty.painter.paint(frame, Easel::pixels));
}

TEST_CASE("Damage is the tiles that a change reaches") {
    constexpr SDL_Point size{640, 600};
    DrawList list;
    Damage damage;
    const auto boxes_with_dot_at = [&](Point dot) {
        list.clear();
        shapes::fill_box(list, {0, 0, 640, 600}, 20, night_theme().panel);
        shapes::fill_capsule(list, dot, dot, 5, night_theme().text);
        std::vector<std::array<int, 4>> boxes;
        for (const auto [x, y, w, h] : damage.compare(list, size)) {
            boxes.push_back({x, y, w, h});
        }
        return boxes;
    };
    using Boxes = std::vector<std::array<int, 4>>;
    CHECK(boxes_with_dot_at({30, 30}) == Boxes{{0, 0, 640, 600}});
    CHECK(boxes_with_dot_at({30, 30}).empty());
    CHECK(boxes_with_dot_at({30.25F, 30}) == Boxes{{0, 0, 64, 64}});
    CHECK(boxes_with_dot_at({320, 578}) == Boxes{{0, 0, 64, 64}, {256, 512, 128, 88}});
}

TEST_CASE("A translucent shape has no seams and no overlaps") {
    Easel easel;
    DrawList frame;
    shapes::fill_box(frame, Easel::whole, 0, Color::hex(0));
    const Color half{255, 255, 255, 128};
    shapes::fill_box(frame, {10.3F, 10.6F, 200, 151}, 24.7F, half);
    shapes::fill_capsule(frame, {280, 50}, {430, 260}, 31.5F, half);
    const Screenshot shot = easel.paint(frame);
    CHECK(std::ranges::max(shot.pixels) <= 0x818181);
    const double area = 200 * 151 - 0.858 * 24 * 24 + 258.07 * 63 + 3.1416 * 31.5 * 31.5;
    CHECK(std::abs(shot.count(Color::hex(0x808080)) / area - 1) < 0.02);
}

TEST_CASE_METHOD(Park, "F3 shows the frame meter and puts it away") {
    enter();
    CHECK_FALSE(shows("Input delay"));
    press("F3");
    CHECK(shows("Input delay"));
    press("F3");
    CHECK_FALSE(shows("Input delay"));
}

TEST_CASE("The frame meter counts an input that waited for a frame from that frame's start") {
    using Time = FrameMeter::Time;
    const Instant start{1s};
    FrameMeter meter;
    meter.toggle();
    meter.note_frame(start - 100ms, Time{0.3F}, Time{6.25F});
    meter.note_frame(start, Time{0.3F}, Time{31.5F});
    meter.note_input({start + 32ms, WindowChange::exposed, 40ms});
    meter.note_frame(start + 33ms, Time{0.3F}, Time{4});

    const Easel easel;
    CanvasParts parts(easel.renderer.get(), {});
    ReadingCanvas canvas(parts);
    canvas.begin(Viewport::of(Park::size, 1, parts.fonts));
    meter.draw(canvas);
    for (const auto* figure : {"6.2", "31.5", "0.3", "37.0"}) {
        CHECK(std::ranges::count(canvas.words, figure, &Words::text) > 0);
    }
}

TEST_CASE("One digit brings the rest into the atlas, so that a running clock never waits") {
    const Easel easel;
    CanvasParts parts(easel.renderer.get(), {});
    CHECK(parts.atlas.character(Face::timer, '0', 40).page != nullptr);
    for (char32_t digit = '1'; digit <= '9'; ++digit) {
        CHECK(allocations_in(
                  [&] { std::ignore = parts.atlas.character(Face::timer, digit, 40); }) == 0);
    }
}

TEST_CASE("What a solid rectangle hides is not drawn") {
    DrawList list;
    shapes::fill_capsule(list, {50, 50}, {50, 50}, 10, night_theme().text);
    shapes::fill_capsule(list, {198, 50}, {198, 50}, 10, night_theme().text);
    shapes::fill_box(list, {0, 0, 200, 200}, 0, night_theme().panel.faded(0.9F));
    CHECK(list.pieces().size() == 3);
    shapes::fill_box(list, {20, 20, 180, 180}, 0, night_theme().panel);
    CHECK(list.pieces().size() == 3);
    CHECK(list.pieces().front().bounds.x > 150);
}

TEST_CASE_METHOD(Park, "Text survives more sizes of window than the atlas has room for") {
    enter();
    let_play_run(30s);
    const Screenshot first = screenshot();
    for (float height = 720; height > 660; --height) {
        set_size({size.x * 3, height * 3});
        draw();
    }
    set_size(size);
    CHECK((screenshot() == first));
}

} // namespace
} // namespace wonderland::test
