#include "scenes/park/rides.hpp"

namespace wonderland {
namespace {

void sketch_cabin(const Sketch& pen, Color color) {
    pen.block(0, 7, -13, -5, pen.is_lit() ? mix(pen.gold, pen.cream, 0.6F) : pen.ink);
    pen.shape({{-10, -6}, {-5, -1}, {0, 1}, {5, -1}, {10, -6}}, color);
    pen.shape({{-9.5F, -12}, {9.5F, -12}, {8.5F, -18}, {5, -21}, {-5, -21}, {-8.5F, -18}}, color);
}

constexpr int slide_turns = 3;

/// From the top of the slide at 0 to its foot at 1. Each turn starts on the left, toward us.
Point on_slide(float along) {
    const float angle = along * (slide_turns - 0.5F) * full_turn;
    return {-std::cos(angle) * std::lerp(29.0F, 52.0F, along),
            std::lerp(152.0F, 14.0F, along) - std::sin(angle) * 5};
}

constexpr float track_end = 100;
constexpr Point loop_center{38, 76};
constexpr float loop_radius = 40;

Point on_hills(float x) {
    const auto hill = [&](float top, float width) {
        return std::exp(-(x - top) * (x - top) / (width * width));
    };
    return {x, 30 + 142 * hill(-52, 36) + 26 * hill(92, 22) + 6 * hill(loop_center.x, 30)};
}

/// From the left end at 0, over the hill and round the loop, to the right end at 1.
Point on_track(float along) {
    constexpr float loop_starts = 0.6F;
    constexpr float loop_ends = 0.88F;
    if (along < loop_starts) {
        return on_hills(std::lerp(-track_end, loop_center.x, along / loop_starts));
    }
    if (along < loop_ends) {
        const float round = (along - loop_starts) / (loop_ends - loop_starts);
        return loop_center + heading((round - 0.25F) * full_turn) * loop_radius;
    }
    return on_hills(std::lerp(loop_center.x, track_end, (along - loop_ends) / (1 - loop_ends)));
}

void sketch_trestle(const Sketch& pen) {
    constexpr int bays = 14;
    constexpr float bay = 2 * track_end / bays;
    constexpr float storey = 26;
    const Color timber = pen.steel.faded(0.6F);
    for (int post = 0; post <= bays; ++post) {
        const Point top = on_hills(to_float(post) * bay - track_end);
        pen.line({top.x, 0}, top, 1.8F, pen.steel);
        const float lower = post < bays ? std::min(top.y, on_hills(top.x + bay).y) : 0;
        for (int floor = 1; to_float(floor) * storey < lower; ++floor) {
            const float y = to_float(floor) * storey;
            pen.line({top.x, y}, {top.x + bay, y}, 1, timber);
            pen.line({top.x, y - storey}, {top.x + bay, y}, 1, timber);
        }
    }
}

void sketch_small_rocket(const Sketch& pen, Color color, int index) {
    sketch_rider(pen, {0, 2}, index);
    pen.shape({{-17, 11}, {-8, 3}, {-8, -3}, {-17, -9}, {-14, 0}}, pen.cream);
    pen.shape({{-13, 3}, {-4, 6}, {8, 5}, {18, 0}, {8, -5}, {-4, -6}, {-13, -3}}, color);
    pen.glow({-20, 0}, {15, 7}, pen.gold);
}

} // namespace

void sketch_wheel(const Sketch& pen) {
    constexpr int cabins = 12;
    constexpr float reach = 88;
    constexpr Point hub{0, 124};
    const auto spoke = [&](int index, float share, float between = 0) {
        const float turns = (to_float(index) + between) / cabins - pen.turns(48);
        return hub + heading(turns * full_turn) * (reach * share);
    };
    for (int index = 0; index < cabins; ++index) {
        pen.line(hub, spoke(index, 1), 1.6F, pen.steel);
        pen.line(spoke(index, 0.62F), spoke(index, 1, 0.5F), 1, pen.steel.faded(0.6F));
        pen.line(spoke(index + 1, 0.62F), spoke(index, 1, 0.5F), 1, pen.steel.faded(0.6F));
    }
    pen.ring(hub, reach, 4.5F, pen.accent);
    pen.ring(hub, reach * 0.62F, 2.5F, pen.accent);
    for (const float side : {-1.0F, 1.0F}) {
        pen.shape({hub + Point{-3, 0}, hub + Point{3, 0}, {side * 48 + 5, 6}, {side * 48 - 5, 6}},
                  pen.steel);
    }
    for (int index = 0; index < cabins; ++index) {
        sketch_cabin(pen.part(spoke(index, 1), 1, 0.07F * pen.sway(3, to_float(index) / 5)),
                     pen.hue(index % 6));
        pen.bulb(spoke(index, 1, 0.5F), index);
        pen.bulb(spoke(index, 0.62F), index + 1);
        pen.bulb(spoke(index, 0.36F), index + 2);
    }
    pen.disc(hub, 14, pen.accent);
    pen.disc(hub, 8, pen.gold);
    sketch_deck(pen, 62);
}

void sketch_helter_skelter(const Sketch& pen) {
    constexpr int halves = 2 * slide_turns - 1;
    const Color chute = pen.hue(0);
    const auto sketch_half = [&](int half, Color color) {
        const auto at = [&](float t) { return on_slide((to_float(half) + t) / halves); };
        pen.curve<10>(at, 12, color);
        pen.disc(at(1), 6, color);
        pen.disc(at(0), 6, color);
    };
    for (int half = 1; half < halves; half += 2) {
        sketch_half(half, pen.darker(chute, 0.5F));
    }
    pen.lathe({{21, 160}, {40, 4}}, {{pen.accent, pen.cream}, 14});
    pen.opening({-12, 8}, 8, 22);
    if (const float along = within_turn(pen.turns(7, 0.5F));
        static_cast<int>(along * halves) % 2 == 0) {
        sketch_rider(pen.part(on_slide(along), 1.3F), {0, 3}, 6);
    }
    for (int half = 0; half < halves; half += 2) {
        sketch_half(half, chute);
        for (int index = 0; index < 7; ++index) {
            pen.bulb(on_slide((to_float(half) + to_float(index) / 6) / halves), index + half);
        }
    }
    pen.lathe({{23, 182}, {23, 160}}, {{pen.cream}, 4});
    for (const float x : {-13.0F, 0.0F, 13.0F}) {
        pen.opening({x, 163}, 4, 12);
    }
    pen.rod({-28, 159}, {28, 159}, 2.6F, pen.gold);
    pen.flag({0, 210}, pen.gold);
    pen.lathe({{0, 213}, {8, 200}, {19, 190}, {33, 183}}, {{chute, pen.cream}, 12, 0, true});
    sketch_deck(pen, 58);
}

void sketch_coaster(const Sketch& pen) {
    sketch_trestle(pen);
    const Color rail = pen.darker(pen.theme().paints[2], 0.2F);
    pen.curve<44>([](float t) { return on_hills((2 * t - 1) * track_end); }, 5.5F, rail);
    for (const float side : {-1.0F, 1.0F}) {
        pen.line(loop_center + Point{side * loop_radius, 0}, {loop_center.x + side * 50, 4}, 2.4F,
                 pen.steel);
    }
    pen.ring(loop_center, loop_radius, 5.5F, rail);
    for (int index = 0; index < 30; ++index) {
        pen.bulb(on_track(0.03F + to_float(index) / 32), index);
    }
    pen.flag(on_hills(-52) + Point{0, 6}, pen.cream);
    for (int car = 0; car < 4; ++car) {
        const float along = within_turn(pen.turns(11, 0.235F) - to_float(car) * 0.019F);
        const Point at = on_track(along);
        const Point way = on_track(along + 0.004F) - at;
        const Sketch body = pen.part(at, 1, std::atan2(way.y, way.x));
        sketch_rider(body, {-1, 7}, car);
        body.shape({{-7.5F, 12}, {4, 11}, {8, 6}, {7, 3}, {-7.5F, 3}}, pen.accent);
    }
    // The train comes out of one hut, and goes into the other.
    for (const Point end : {on_hills(-track_end), on_hills(track_end)}) {
        const Sketch hut = pen.part({end.x * 0.96F, 0});
        hut.lathe({{12, end.y + 20}, {12, 4}}, {{pen.cream, pen.accent}, 8});
        hut.lathe({{0, end.y + 38}, {16, end.y + 20}}, {{pen.theme().paints[0]}, 8, 0, true});
    }
    sketch_deck(pen, track_end + 8);
}

void sketch_rockets(const Sketch& pen) {
    const auto sketch_cars = [&](bool is_near) {
        for_half_circle(4, pen.turns(10, 0.07F), is_near, [&](int index, Point way) {
            const Point at{way.x * 68, 74 + way.y * 20 + way.x * 14};
            pen.line({0, 40}, at, 2.4F, pen.steel);
            pen.bulb(mix({0, 40}, at, 0.62F), index);
            // Each turns over as it goes round, and so always flies nose first.
            const float angle = std::atan2(way.x * 20 - way.y * 14, -way.y * 68);
            sketch_small_rocket(pen.part(at, 1 - way.y * 0.18F, angle), pen.hue(index * 2 + 1),
                                index);
        });
    };
    sketch_cars(false);
    pen.lathe({{9, 74}, {11, 30}, {30, 8}}, {{pen.steel, pen.darker(pen.steel)}, 8});
    const Sketch ship = pen.part({0, 4 * pen.sway(4)});
    if (pen.is_lit()) {
        const float tip = 44 - 5 * pen.sway(0.9F);
        ship.glow({0, 66}, {44, 44}, pen.gold);
        ship.shape({{-12, 86}, {12, 86}, {14, 70}, {0, tip}, {-14, 70}}, pen.accent);
        ship.shape({{-7, 86}, {7, 86}, {7, 74}, {0, tip + 14}, {-7, 74}}, pen.gold);
    }
    const Color fin = pen.theme().paints[0];
    for (const float side : {-1.0F, 1.0F}) {
        ship.shape({{side * 20, 132}, {side * 40, 104}, {side * 43, 74}, {side * 16, 96}}, fin);
    }
    ship.lathe({{18, 188}, {24, 168}, {26, 146}, {24, 118}, {16, 88}}, {{pen.cream}, 8});
    ship.lathe({{0, 220}, {10, 205}, {18, 188}}, {{fin}, 8});
    ship.lathe({{24.5F, 120}, {20, 102}}, {{pen.accent, pen.ink}, 12, pen.turns(10)});
    ship.lathe({{17, 89}, {13, 82}}, {{pen.accent}, 4});
    ship.disc({0, 158}, 13, pen.accent);
    ship.disc({0, 158}, 9, pen.hue(5));
    ship.bulbs({-16, 186}, {16, 186}, 4, 2);
    ship.bulbs({-22, 128}, {22, 128}, 5, 3);
    sketch_cars(true);
    sketch_deck(pen, 56);
    pen.bulbs({-50, 8}, {50, 8}, 8);
}

void sketch_swings(const Sketch& pen) {
    const float turns = pen.turns(12, 0.02F);
    const float spread = pen.is_lit() ? 68 + 16 * pen.speed() : 58;
    const auto sketch_chairs = [&](bool is_near) {
        for_half_circle(12, turns, is_near, [&](int index, Point way) {
            const Point seat{way.x * spread, 32 + spread * 0.5F + way.y * 12};
            pen.line({way.x * 54, 150}, seat, 1, pen.steel.faded(is_near ? 1 : 0.55F));
            const Sketch chair = pen.part(seat, 1.1F - way.y * 0.2F, way.x * (spread - 58) / 60);
            sketch_rider(chair, {0, -2}, index);
            chair.shape({{-6, 1}, {6, 1}, {4.5F, -6}, {-4.5F, -6}}, pen.hue(index % 6));
        });
    };
    sketch_chairs(false);
    pen.lathe({{30, 150}, {9, 126}, {8, 44}, {14, 24}, {28, 8}},
              {{pen.cream, pen.accent}, 8, turns});
    pen.bulbs({0, 34}, {0, 122}, 6);
    sketch_chairs(true);
    pen.flag({0, 196}, pen.hue(0));
    pen.lathe({{0, 199}, {12, 188}, {36, 179}, {56, 166}}, {{pen.accent, pen.cream}, 16, turns});
    pen.lathe({{63, 166}, {60, 151}}, {{pen.hue(0), pen.accent}, 16, turns, true});
    pen.rod({-63, 166}, {63, 166}, 2, pen.gold);
    pen.bulbs({-56, 157}, {56, 157}, 10);
    sketch_deck(pen, 54);
}

void sketch_balloon(const Sketch& pen) {
    const Point drift{4 * pen.sway(9), (pen.is_lit() ? 0.0F : -16.0F) + 6 * pen.sway(6.5F)};
    const Point basket = drift + Point{0, 52};
    for (const float side : {-1.0F, 1.0F}) {
        const Point stake{side * 50, 9};
        const Point knot = basket + Point{side * 11, 2};
        pen.curve<6>([&](float t) { return mix(stake, knot, t) - Point{0, 28 * t * (1 - t)}; }, 1,
                     pen.steel);
        pen.bulbs(stake, knot, 5, 7);
    }
    const Sketch craft = pen.part(drift);
    for (const float x : {-12.0F, -4.0F, 4.0F, 12.0F}) {
        craft.line({x, 66}, {x * 1.15F, 90}, 1, pen.steel);
    }
    craft.lathe({{0, 220},
                 {13, 218.7F},
                 {26, 214.7F},
                 {37, 208.3F},
                 {47, 199.7F},
                 {54, 189.5F},
                 {58.5F, 178},
                 {60, 166},
                 {58.7F, 154},
                 {55, 142.5F},
                 {48, 130},
                 {36, 115},
                 {23, 101},
                 {15, 90}},
                {{pen.accent, pen.cream, pen.theme().paints[0], pen.cream}, 16, pen.turns(60)});
    craft.glow({0, 112}, {42, 52}, pen.gold.faded(0.75F + 0.2F * pen.sway(1.7F)));
    craft.lathe({{16, 92}, {13, 85}}, {{pen.theme().paints[0]}, 4});
    for (int swag = 0; swag < 3; ++swag) {
        const Point from{to_float(swag) * 39 - 58.5F, 160};
        const Point to = from + Point{39, 0};
        craft.curve<6>([&](float t) { return mix(from, to, t) - Point{0, 44 * t * (1 - t)}; }, 1.6F,
                       pen.darker(pen.accent));
        craft.bulbs(from, to, 5, 11);
    }
    sketch_rider(craft, {-5, 65}, 2);
    sketch_rider(craft, {5, 65}, 4);
    craft.lathe({{14, 66}, {11, 50}}, {{pen.darker(pen.accent), pen.darker(pen.accent, 0.2F)}, 12});
    craft.rod({-14, 66}, {14, 66}, 1.8F, pen.cream);
    sketch_deck(pen, 54);
}

} // namespace wonderland
