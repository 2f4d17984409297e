#include "games/memory_trail/stone_places.hpp"

namespace wonderland {
namespace {

constexpr int stones_per_row = 14;
/// In an upright window, where that leaves them wide enough for a finger.
constexpr int upright_stones_per_row = 6;
constexpr float largest_stone = 104;
constexpr float widest_pitch = 150;
constexpr float least_gain_from_a_row = 1.25F;
/// Of a field's slot, as a multiple of its height.
constexpr float widest_slot = 1.6F;
constexpr float field_stone_share = 0.72F;

} // namespace

Rect StonePlaces::room_for_grid(Rect paper) {
    Rect room = paper.inset(space::m, space::xs);
    room.cut_top(label_size);
    return room;
}

StonePlaces::StonePlaces(const Viewport& viewport, Rect paper, const Trail& trail)
    : kind_(trail.kind()), count_(trail.places().area()), slots_(trail.places()) {
    const Rect room = paper.inset(space::l, space::m);
    if (kind_ == TrailKind::grid) {
        const BoardFrame frame(slots_, room_for_grid(paper));
        box_ = frame.box_of({0, 0}, {slots_.rows - 1, slots_.cols - 1});
        stone_ = frame.cell_size() * grid_stone_share;
    } else if (kind_ == TrailKind::walk) {
        const float slot = std::min(room.h / to_float(slots_.rows), room.w / to_float(slots_.cols));
        box_ = room.at_most(slot * widest_slot * to_float(slots_.cols), room.h);
        stone_ = std::min(viewport.roomy(largest_stone), slot * field_stone_share);
    } else if (viewport.is_upright()) {
        const int wanted = (count_ + upright_stones_per_row - 1) / upright_stones_per_row;
        const Rect tight = paper.inset(space::s);
        lay_path(viewport, tight,
                 std::clamp(static_cast<int>(tight.h / extent::control), 1, wanted));
    } else {
        // With large text, a path takes one more row if that makes its stones much larger.
        const int rows = (count_ + stones_per_row - 1) / stones_per_row;
        lay_path(viewport, room, rows + 1);
        const float folded = stone_;
        lay_path(viewport, room, rows);
        if (viewport.has_large_text() && folded > stone_ * least_gain_from_a_row) {
            lay_path(viewport, room, rows + 1);
        }
    }
}

void StonePlaces::lay_path(const Viewport& viewport, Rect room, int rows) {
    const int per_row = (count_ + rows - 1) / rows;
    slots_ = {(count_ + per_row - 1) / per_row, per_row};
    box_ = room.at_most(viewport.roomy(widest_pitch) * to_float(per_row), room.h);
    stone_ = std::min({viewport.roomy(largest_stone), box_.w / to_float(per_row) * 0.92F,
                       box_.h / to_float(slots_.rows) * 0.66F});
}

Point StonePlaces::on_path(int place, float beyond) const {
    const Rect row = box_.row(place / slots_.cols, slots_.rows, 0);
    const float along = to_float(place % slots_.cols) + beyond;
    const float sway = std::min((row.h - stone_) / 2, stone_ * 0.4F);
    return row.at((along + 0.5F) / to_float(slots_.cols), 0.5F) +
           Point{0, std::cos(along * full_turn / 2) * sway};
}

Point StonePlaces::at(int place) const {
    if (kind_ != TrailKind::grid && kind_ != TrailKind::walk) {
        return on_path(place, 0);
    }
    constexpr float golden_angle = 2.4F; // No two neighbors lean the same way.
    const Rect slot = slot_in(box_, slots_, place, 0);
    const float lean = kind_ == TrailKind::walk ? stone_ * 0.13F : 0;
    return slot.center() + heading(golden_angle * to_float(place)) * lean;
}

Point StonePlaces::on_way(int from, int to, float part) const {
    // In stones: how far from a stone's middle the line passes, and how soon it starts to bend.
    constexpr float berth = 0.6F;
    constexpr float reach = 1.1F;
    const auto dot = [](Point one, Point other) { return one.x * other.x + one.y * other.y; };
    const Point straight = mix(at(from), at(to), part);
    const Point ahead = (at(to) - at(from)).unit();
    float aside = 0;
    for (int place = 0; place < count_; ++place) {
        const Point off = (at(place) - straight) * (1 / stone_);
        const float along = dot(off, ahead);
        const float across = dot(off, ahead.turned());
        if (place != from && place != to && std::abs(along) < reach && std::abs(across) < berth) {
            aside -= std::copysign(berth - std::abs(across), across) *
                     (1 + std::cos(along / reach * full_turn / 2)) / 2;
        }
    }
    return straight + ahead.turned() * (aside * stone_);
}

std::optional<int> StonePlaces::place_at(Point point) const {
    for (int place = 0; place < count_; ++place) {
        if (box_of(place).contains(point)) {
            return place;
        }
    }
    return std::nullopt;
}

int StonePlaces::step(int place, Direction direction) const {
    if (kind_ != TrailKind::walk &&
        (direction == Direction::left || direction == Direction::right)) {
        return std::clamp(place + (direction == Direction::left ? -1 : 1), 0, count_ - 1);
    }
    const Cell next = step_within(slots_, slots_.cell_at(place), direction);
    return std::min(next.row * slots_.cols + next.col, count_ - 1);
}

SwapPicture::SwapPicture(const Canvas& canvas, const StonePlaces& places, const TrailState& state,
                         Millis play_time)
    : places_(places) {
    const auto swapping = state.showing().swapping(play_time);
    if (swapping && state.question() != nullptr) {
        const ShowingPlan& plan = state.showing().plan();
        swap_ = state.swaps()[swapping->index];
        part_ = ease_in_out(
            canvas.motion(swapping->since, plan.pace ? plan.swap_time() * 4 / 5 : duration::burst));
    }
}

Rect SwapPicture::box_of(int place) const {
    const Rect rest = places_.box_of(place);
    if (!swap_ || (place != swap_->one && place != swap_->other)) {
        return rest;
    }
    // Each bows out to its own left, so that the two pass without touching.
    const Point way = places_.at(swap_->one + swap_->other - place) - rest.center();
    return rest.moved(way * part_ - way.unit().turned() * (rest.w * 0.5F * rise_and_fall(part_)));
}

void SwapPicture::draw_marks(Canvas& canvas) const {
    if (!swap_) {
        return;
    }
    const Theme& theme = canvas.theme();
    const float stone = places_.stone();
    canvas.capsule(places_.at(swap_->one), places_.at(swap_->other), stone * 0.07F, theme.ink);
    for (const int place : {swap_->one, swap_->other}) {
        canvas.disc(places_.at(place), stone * 0.56F, theme.highlight());
        canvas.ring(places_.at(place), stone * 0.56F, stroke::bold, theme.ink);
    }
}

} // namespace wonderland
