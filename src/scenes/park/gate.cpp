#include "scenes/park/gate.hpp"

#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/host.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr Point gate_size{270, 296};
constexpr float tower_x = 108;
constexpr float board_low = 134;
constexpr float board_high = 212;
constexpr float board_reach = 96;

void sketch_gate_tower(const Sketch& pen) {
    pen.lathe({{21, 196}, {23, 0}}, {{pen.darker(pen.accent, 0.15F), pen.cream}, 10});
    pen.lathe({{26, 18}, {27, 0}}, {{pen.darker(pen.accent)}, 6});
    pen.lathe({{22, 226}, {22, 196}}, {{pen.cream}, 6});
    pen.opening({0, 201}, 6.5F, 19);
    pen.lathe({{0, 282}, {4, 270}, {15, 260}, {25, 250}, {28, 240}, {26, 232}, {21, 226}},
              {{pen.hue(1), pen.cream}, 12});
    for (const float y : {196.0F, 226.0F}) {
        pen.rod({-25, y}, {25, y}, 2.6F, pen.gold);
    }
    pen.bulbs({0, 32}, {0, 182}, 9);
}

void sketch_gate(const Sketch& pen) {
    pen.glow({0, 130}, {190, 170}, pen.gold.faded(0.4F));
    pen.lathe({{board_reach, board_low}, {board_reach, 0}}, {{pen.darker(pen.hue(3), 0.3F)}, 8});
    pen.disc({0, 66}, 66, pen.gold);
    pen.block(0, 66, 0, 66, pen.gold);
    pen.disc({0, 66}, 61, pen.darker(pen.hue(3), 0.62F));
    pen.block(0, 61, 0, 66, pen.darker(pen.hue(3), 0.62F));
    pen.glow({0, 66}, {62, 62}, pen.gold.faded(0.8F));

    // A fan of rays crowns the name board.
    constexpr int rays = 11;
    const auto crest = [](float along, float share = 1) {
        const Point way = heading(along * full_turn / 2);
        return Point{way.x * 84 * share, board_high + way.y * 50 * share};
    };
    for (int ray = 0; ray < rays; ++ray) {
        pen.shape({{0, board_high - 4},
                   crest(to_float(ray) / rays),
                   crest((to_float(ray) + 1.05F) / rays)},
                  ray % 2 == 0 ? pen.accent : pen.cream);
    }
    pen.curve<rays>(crest, 4, pen.gold);
    for (int ray = 1; ray < rays; ++ray) {
        pen.bulb(crest(to_float(ray) / rays), ray);
    }
    pen.disc({0, board_high + 6}, 22, pen.gold);
    pen.disc({0, board_high + 6}, 19, pen.ink);
    pen.disc({-1, board_high + 12}, 9.5F, pen.cream);
    pen.disc({4, board_high + 14}, 8, pen.ink);

    for (const float side : {-1.0F, 1.0F}) {
        sketch_gate_tower(pen.part({side * tower_x, 0}));
    }
    pen.block(0, board_reach, board_low - 4, board_high + 4, pen.gold);
    pen.block(0, board_reach - 7, board_low + 3, board_high - 3, pen.ink);
    pen.bulbs({4 - board_reach, board_high}, {board_reach - 4, board_high}, 12);
    pen.bulbs({board_reach - 4, board_low}, {4 - board_reach, board_low}, 12);
}

Phrase words_for(const NightStatus& night) {
    if (night.is_under_way) {
        return "Under way";
    }
    return night.has_played ? phrase("{} of {} won", night.won, night.nights) : "Step right up!";
}

} // namespace

void draw_gate(Canvas& canvas, const ParkPalette& palette, Rect box, const NightStatus& night,
               RideMotion motion, bool focused) {
    const Theme& theme = canvas.theme();
    const float scale = std::min(box.w / gate_size.x, box.h / gate_size.y);
    const Point foot = box.at(0.5F, 1);
    const auto area = [&](float reach, float low, float high) {
        return Rect{foot.x - reach * scale, foot.y - high * scale, 2 * reach * scale,
                    (high - low) * scale};
    };
    // Only its flags move, so that an unlit park has next to nothing to repaint.
    const Sketch breeze(canvas, palette, foot, scale,
                        {.motion = {motion.seconds, motion.speed * canvas.liveliness()}});
    breeze.flag({-tower_x, 278}, breeze.gold);
    breeze.flag({tower_x, 278}, breeze.hue(0));
    const Sketch pen(canvas, palette, foot, scale, {.accent = theme.accent(Accent::pink)});
    sketch_gate(pen);

    Rect board = area(board_reach - 12, board_low + 7, board_high - 7);
    draw_text(canvas, "A Night", board.cut_top(board.h * 0.6F), {type::title, pen.gold});
    draw_text(canvas, "at the Fair", board, {type::label, pen.cream});

    const Rect counter = area(board_reach, 0, 38);
    // The host's box has room for words above her, and to spare at her sides.
    Rect stand = area(70, 32, 128);
    stand.cut_top(-space::xl);
    draw_host(canvas, stand, focused ? Mood::cheer : Mood::smile, "");
    draw_card(canvas, counter, radius::control, focused ? std::optional(theme.lit) : std::nullopt,
              focused);
    draw_text(canvas, words_for(night), counter.inset(space::s, space::xs),
              {type::body, theme.text});
}

} // namespace wonderland
