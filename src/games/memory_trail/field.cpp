#include "engine/base/text.hpp"
#include "games/memory_trail/picture.hpp"

namespace wonderland {
namespace {

/// Whether the stone at this turn of the walk shows its number.
bool is_lit(const TrailState& state, int turn, Millis play_time) {
    return state.face(turn, play_time) == TrailState::Face::showing ||
           (state.phase(play_time) == TrailState::Phase::asking &&
            state.question()->has_passed(turn));
}

void draw_way(Canvas& canvas, const StonePlaces& places, int from, int to) {
    constexpr float pieces_per_stone = 4;
    const Point whole = places.at(to) - places.at(from);
    const auto pieces = static_cast<int>(
        std::ceil(std::hypot(whole.x, whole.y) / places.stone() * pieces_per_stone));
    Point last = places.at(from);
    for (int piece = 1; piece <= pieces; ++piece) {
        const Point next = places.on_way(from, to, to_float(piece) / to_float(pieces));
        canvas.capsule(std::exchange(last, next), next, places.stone() * 0.05F,
                       canvas.theme().accent(Accent::teal));
    }
}

} // namespace

void draw_walk_field(Canvas& canvas, const StonePlaces& places, const TrailState& state,
                     Millis play_time) {
    const Theme& theme = canvas.theme();
    const bool is_showing = state.phase(play_time) == TrailState::Phase::showing;
    const Trail& walk = is_showing ? state.trail() : state.lying();
    const auto place_of = [&](int turn) { return static_cast<int>(walk[turn]) - 1; };
    const float stone = places.stone();

    for (int turn = 1; turn < count_of(walk); ++turn) {
        if (is_lit(state, turn - 1, play_time) && is_lit(state, turn, play_time)) {
            draw_way(canvas, places, place_of(turn - 1), place_of(turn));
        }
    }
    const SwapPicture swap(canvas, places, state, play_time);
    swap.draw_marks(canvas);
    for (int place = 0; place < walk.places().area(); ++place) {
        const Rect box = swap.box_of(place);
        const auto turn = static_cast<int>(std::ranges::find(walk, place + 1) - walk.begin());
        if (turn < count_of(walk) && is_lit(state, turn, play_time)) {
            canvas.disc(box.center(), stone / 2, theme.accent(Accent::teal));
            draw_symbol(canvas, phrase("{}", turn + 1), box, theme.ink);
        } else {
            canvas.disc(box.center(), stone * 0.42F, theme.raised);
            canvas.ring(box.center(), stone * 0.42F, 1, theme.edge);
        }
    }
    if (!state.answers().empty() && !state.answers().back().right) {
        const auto stray =
            parse_within(trim(state.answers().back().typed), {1, walk.places().area()});
        draw_mark(canvas, places.box_of(stray.value() - 1).at(0.95F, 0.1F), stone * 0.45F, false);
    }
}

} // namespace wonderland
