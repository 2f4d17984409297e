#include "scenes/park/rides.hpp"

namespace wonderland {
namespace {

struct Drawing {
    void (*sketch)(const Sketch& pen);
    Point size;
};

/// In the order of `Ride`.
constexpr std::array<Drawing, 12> drawings{{{sketch_big_top, {164, 160}},
                                            {sketch_wheel, {204, 222}},
                                            {sketch_helter_skelter, {130, 226}},
                                            {sketch_coaster, {216, 196}},
                                            {sketch_rockets, {170, 222}},
                                            {sketch_swings, {186, 212}},
                                            {sketch_balloon, {140, 226}},
                                            {sketch_drop_tower, {100, 196}},
                                            {sketch_pirate_ship, {164, 165}},
                                            {sketch_castle, {156, 176}},
                                            {sketch_carousel, {154, 160}},
                                            {sketch_dodgems, {164, 140}}}};

} // namespace

void draw_ride(Canvas& canvas, const ParkPalette& palette, Ride ride, Rect box,
               const Sketch::Look& look) {
    const auto& [sketch, size] = drawings.at(static_cast<std::size_t>(ride));
    const Sketch pen(canvas, palette, box.at(0.5F, 1), std::min(box.w / size.x, box.h / size.y),
                     look);
    pen.glow({0, size.y * 0.4F}, size * 0.52F, look.accent.faded(0.4F));
    sketch(pen);
}

void sketch_deck(const Sketch& pen, float half_width) {
    pen.block(0, half_width, -3, 8, pen.darker(pen.accent, 0.5F));
    pen.block(0, half_width + 2, 6, 10, pen.cream);
}

void sketch_rider(const Sketch& pen, Point seat, int index) {
    if (pen.is_lit()) {
        const Sketch rider = pen.part(seat);
        rider.shape({{-3.4F, 0}, {-2.6F, 6}, {2.6F, 6}, {3.4F, 0}}, pen.hue(index + 3));
        rider.disc({0, 8.4F}, 2.7F,
                   pen.darker(mix(pen.hue(4), pen.cream, 0.4F), 0.2F * to_float(index % 3)));
    }
}

} // namespace wonderland
