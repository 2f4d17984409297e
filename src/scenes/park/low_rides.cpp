#include "scenes/park/rides.hpp"

namespace wonderland {
namespace {

/// It faces right, which is the way that the near ones go.
void sketch_horse(const Sketch& pen, Color coat, Color saddle) {
    pen.line({7, -2}, {14, -5}, 2.2F, coat);
    pen.line({14, -4.5F}, {12, -11}, 1.8F, coat);
    pen.line({-7, -2}, {-13, -12}, 2.4F, coat);
    pen.shape({{-10, 3}, {-16, 3}, {-18, -6}, {-13, -1}}, saddle);
    pen.rod({-6, 0}, {5, 0}, 5, coat);
    pen.shape({{3, 3}, {7, 15}, {11, 14}, {10, 0}}, coat);
    pen.shape({{7, 17.5F}, {11, 15}, {17, 9}, {15, 7}, {8, 10}}, coat);
    pen.block(-1, 3.6F, -1, 5.6F, saddle);
}

void sketch_turret(const Sketch& pen, float radius, float height, Color wall, Color roof) {
    pen.lathe({{radius, height}, {radius, 0}}, {{wall}, 6});
    pen.flag({0, height + radius * 2.5F}, pen.gold);
    pen.lathe({{0, height + radius * 2.7F}, {radius * 0.5F, height + radius}, {radius + 5, height}},
              {{roof}, 10, 0, true});
    pen.opening({0, height - 26}, 4, 14);
    pen.bulbs({-radius - 2, height}, {radius + 2, height}, 4);
}

void sketch_dodgem(const Sketch& pen, Color color, int index) {
    pen.line({-12, 10}, {-14, 58}, 1, pen.steel);
    pen.glow({-14, 56}, {9, 9}, pen.theme().chalk);
    sketch_rider(pen.part({-3, 11}, 1.4F), {}, index);
    pen.shape({{-16, 4}, {-15, 18}, {-10, 18}, {-7, 12}, {4, 12}, {8, 15}, {15, 11}, {18, 4}},
              color);
    pen.rod({-16, 3}, {17, 3}, 3, pen.darker(pen.steel, 0.45F));
    pen.bulb({14, 9}, 0);
}

} // namespace

void sketch_drop_tower(const Sketch& pen) {
    constexpr int storeys = 8;
    constexpr float storey = 19;
    for (int floor = 0; floor < storeys; ++floor) {
        const float y = 8 + storey * to_float(floor);
        pen.block(0, 10, y, y + storey, pen.darker(pen.theme().paints[floor % 4], 0.2F));
        pen.line({-10, y}, {10, y + storey}, 1.2F, pen.cream);
        pen.line({10, y}, {-10, y + storey}, 1.2F, pen.cream);
    }
    for (const float side : {-1.0F, 1.0F}) {
        pen.line({side * 11, 8}, {side * 11, 162}, 3, pen.steel);
        pen.line({side * 11, 48}, {side * 36, 8}, 3, pen.steel);
        pen.bulbs({side * 11, 20}, {side * 11, 152}, 8);
    }
    // It is winched up, waits, and falls.
    const float round = within_turn(pen.turns(9, 0.42F));
    const float height = ease_in_out(std::min(round / 0.62F, 1.0F)) -
                         ease_in_out(std::clamp((round - 0.76F) / 0.16F, 0.0F, 1.0F));
    const Sketch car = pen.part({0, std::lerp(22.0F, 130.0F, height)});
    car.lathe({{18, 24}, {30, 18}, {30, 0}}, {{pen.darker(pen.accent, 0.25F)}, 6});
    for (int seat = 0; seat < 5; ++seat) {
        const float x = to_float(seat - 2) * 12;
        car.rod({x, 12}, {x, 4}, 4.6F, pen.darker(pen.accent, 0.7F));
        sketch_rider(car, {x, 3}, seat);
    }
    car.rod({-32, 1}, {32, 1}, 3, pen.gold);
    pen.flag({0, 181}, pen.hue(0));
    pen.lathe({{0, 184}, {12, 180}, {21, 172}, {25, 162}}, {{pen.accent, pen.cream}, 12, 0, true});
    sketch_deck(pen, 46);
}

void sketch_pirate_ship(const Sketch& pen) {
    constexpr Point pivot{0, 140};
    const Color wood = pen.darker(pen.hue(4), 0.36F);
    for (const float side : {-1.0F, 1.0F}) {
        pen.line(pivot, {side * 62, 8}, 6, pen.accent);
        pen.bulbs(mix(pivot, {side * 62, 8}, 0.12F), {side * 60, 12}, 8);
    }
    const Sketch ship = pen.part(pivot, 1, 0.1F + 0.36F * pen.sway(5.5F)).part({0, -pivot.y});
    ship.line(pivot, {0, 40}, 3, wood);
    ship.line(pivot, {-46, 56}, 1.2F, pen.steel);
    ship.line(pivot, {46, 56}, 1.2F, pen.steel);
    ship.shape({{-19, 114}, {19, 114}, {27, 94}, {26, 70}, {0, 74}, {-26, 70}, {-27, 94}},
               pen.cream);
    ship.rod({-21, 114}, {21, 114}, 1.6F, wood);
    ship.line({-11, 81}, {11, 93}, 2.2F, pen.ink);
    ship.line({11, 81}, {-11, 93}, 2.2F, pen.ink);
    ship.disc({0, 99}, 7, pen.ink);
    for (const float side : {-1.0F, 1.0F}) {
        ship.disc({side * 2.7F, 99}, 1.7F, pen.cream);
        ship.shape({{side * 36, 44}, {side * 48, 60}, {side * 70, 70}, {side * 58, 42}}, wood);
        ship.line({side * 47, 60}, {side * 71, 70}, 2.6F, pen.gold);
    }
    for (int seat = 0; seat < 5; ++seat) {
        sketch_rider(ship, {to_float(seat - 2) * 14, 47}, seat);
    }
    ship.shape({{-60, 49}, {60, 49}, {52, 32}, {36, 21}, {0, 17}, {-36, 21}, {-52, 32}}, wood);
    ship.line({-60, 48}, {60, 48}, 3, pen.gold);
    ship.line({-47, 29}, {47, 29}, 2.4F, pen.theme().paints[0]);
    ship.bulbs({-42, 39}, {42, 39}, 7);
    pen.flag(pivot + Point{0, 8}, pen.theme().paints[0]);
    pen.disc(pivot, 8, pen.gold);
    pen.disc(pivot, 3.5F, wood);
    sketch_deck(pen, 68);
}

void sketch_big_top(const Sketch& pen) {
    const auto [red, green, blue, yellow] = pen.theme().paints;
    for (const float side : {-1.0F, 1.0F}) {
        pen.beam({side * 30, 60}, {side * 52 + 34 * pen.sway(7, side / 6), 200}, 26,
                 pen.cream.faded(0.6F));
    }
    pen.lathe({{66, 62}, {71, 0}}, {{pen.cream, pen.accent}, 24});
    pen.opening({0, 0}, 15, 44);
    for (const float side : {-1.0F, 1.0F}) {
        pen.shape({{0, 52}, {side * 22, 52}, {side * 24, 0}, {side * 17, 0}, {side * 13, 26}},
                  pen.darker(red, 0.2F));
    }
    pen.flag({0, 142}, pen.accent);
    pen.lathe({{1, 144}, {9, 124}, {24, 103}, {47, 82}, {77, 66}, {77, 60}},
              {{red, yellow, green, blue}, 16, 0, true});
    pen.disc({0, 143}, 3.4F, pen.gold);
    pen.bulbs({-74, 64}, {74, 64}, 13);
    pen.bulbs({-6, 132}, {-62, 74}, 6, 7);
    pen.bulbs({6, 132}, {62, 74}, 6, 7);
}

void sketch_castle(const Sketch& pen) {
    const Color wall = mix(pen.cream, pen.hue(3), 0.4F);
    sketch_turret(pen, 15, 122, wall, pen.hue(0));
    pen.block(0, 44, 0, 92, wall);
    for (int merlon = 0; merlon < 5; ++merlon) {
        const float x = to_float(merlon - 2) * 16;
        pen.block(x, 5, 91, 99, wall);
        pen.bulb({x, 101}, merlon);
    }
    // Its panes have each color once in every row and column, and pass them along.
    const float round = within_turn(pen.turns(12)) * 3;
    const float change = ease_in_out(std::clamp(within_turn(round) * 4 - 3, 0.0F, 1.0F));
    pen.block(0, 29, 29, 87, pen.darker(wall, 0.75F));
    for (int pane = 0; pane < 9; ++pane) {
        const int row = pane / 3;
        const int hue = row + pane + static_cast<int>(round);
        const float low = 32 + to_float(row) * 18;
        pen.block(to_float(pane % 3 - 1) * 18, 7.8F, low, low + 15.6F,
                  mix(pen.hue(hue % 3), pen.hue((hue + 1) % 3), change));
    }
    pen.opening({0, 0}, 11, 24);
    for (const float side : {-1.0F, 1.0F}) {
        const Sketch turret = pen.part({side * 54, 0});
        sketch_turret(turret, 15, 88, wall, pen.accent);
        turret.opening({0, 26}, 4, 14);
    }
}

void sketch_carousel(const Sketch& pen) {
    const float turns = pen.turns(16, 0.083F);
    const auto sketch_horses = [&](bool is_near) {
        for_half_circle(6, turns, is_near, [&](int index, Point way) {
            const float x = way.x * 52;
            const float rise = 5 * std::sin((turns * 5 + to_float(index) / 2) * full_turn);
            pen.line({x, 12}, {x, 88}, 1.6F, pen.darker(pen.gold, is_near ? 0 : 0.4F));
            sketch_horse(pen.part({x, 42 + way.y * 6 + rise}, 1 - way.y * 0.2F),
                         pen.darker(pen.cream, 0.22F + way.y * 0.22F), pen.hue(index));
        });
    };
    pen.block(0, 62, 10, 88, pen.darker(pen.hue(0), 0.75F).faded(0.8F));
    pen.glow({0, 62}, {74, 56}, pen.gold.faded(0.7F));
    sketch_horses(false);
    pen.lathe({{13, 88}, {13, 10}}, {{pen.hue(0), pen.darker(pen.hue(0))}, 8, turns});
    sketch_horses(true);
    pen.flag({0, 143}, pen.hue(1));
    pen.lathe({{0, 146}, {10, 131}, {34, 115}, {66, 102}}, {{pen.hue(0), pen.cream}, 16, turns});
    pen.lathe({{71, 102}, {69, 88}}, {{pen.accent, pen.hue(4)}, 16, turns, true});
    pen.rod({-71, 102}, {71, 102}, 2, pen.cream);
    pen.bulbs({-64, 94}, {64, 94}, 11);
    pen.lathe({{66, 16}, {66, 8}}, {{pen.accent, pen.hue(0)}, 16, turns});
    sketch_deck(pen, 70);
    pen.bulbs({-62, 3}, {62, 3}, 8);
}

void sketch_dodgems(const Sketch& pen) {
    pen.block(0, 68, 8, 74, pen.darker(pen.accent, 0.8F).faded(0.85F));
    pen.glow({0, 44}, {80, 46}, pen.hue(5).faded(0.6F));
    const float apart = 7 * pen.sway(3.4F);
    sketch_dodgem(pen.part({2 + 20 * pen.sway(6), 24}, 0.8F), pen.darker(pen.hue(6), 0.2F), 2);
    sketch_dodgem(pen.part({-36 - apart, 10}, 1.1F), pen.hue(0), 0);
    sketch_dodgem(pen.part({34 + apart, 10}, 1.1F), pen.hue(1), 1);
    for (const float side : {-1.0F, 1.0F}) {
        pen.part({side * 68, 0}).lathe({{3.5F, 76}, {3.5F, 8}}, {{pen.cream}, 4});
        pen.flag({side * 56, 100}, pen.hue(side < 0 ? 0 : 1));
    }
    pen.lathe({{56, 102}, {76, 82}, {76, 74}}, {{pen.accent, pen.cream}, 20, 0, true});
    pen.bulbs({-72, 80}, {72, 80}, 12);
    constexpr Point badge{0, 113};
    pen.disc(badge, 24, pen.hue(0));
    pen.disc(badge, 18, pen.ink);
    const Sketch bolt = pen.part(badge);
    bolt.shape({{5, 15}, {-9, -2.5F}, {2, -2.5F}}, pen.gold);
    bolt.shape({{-5, -15}, {9, 2.5F}, {-2, 2.5F}}, pen.gold);
    for (int index = 0; index < 8; ++index) {
        pen.bulb(badge + heading(to_float(index) * full_turn / 8) * 21, index);
    }
    sketch_deck(pen, 74);
}

} // namespace wonderland
