#include "play/celebration.hpp"

#include "engine/format/limits.hpp"
#include "ui/widgets/fireworks.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {
namespace {

/// The sizes of find from which it has a ring, stars and rays as well as confetti.
constexpr int ringed_find = 2;
constexpr int starry_find = 4;
constexpr int radiant_find = 6;
constexpr int longest_combo = 9;

/// How many of the thresholds the value has reached.
template <class Value>
int reached(Value value, std::initializer_list<Value> thresholds) {
    return static_cast<int>(std::ranges::upper_bound(thresholds, value) - thresholds.begin());
}

/// Two cells are the ends of a line or the corners of a box, and any others are a path.
int cells_spanned(std::string_view move) {
    const auto cells = BoardMove::parse(move, {limits::screen_side, limits::screen_side})
                           .value_or(BoardMove{})
                           .cells;
    if (cells.size() != 2) {
        return count_of(cells);
    }
    return 1 +
           std::max(std::abs(cells[0].row - cells[1].row), std::abs(cells[0].col - cells[1].col));
}

} // namespace

int find_size(int cells, int streak, double progress) {
    return reached(cells, {4, 6}) + reached(streak, {1, 3, 6}) + reached(progress, {0.6, 0.9});
}

int finale_size(Rating rating) {
    return static_cast<int>(rating.difficulty) +
           reached(rating.par, {Millis{45'000}, Millis{150'000}});
}

Fanfare Celebration::react(const Act& act, const Result<Outcome>& outcome, const Playthrough& play,
                           const GameView& view) {
    Fanfare fanfare;
    for (const Event& event : outcome.value_or(Outcome{}).events) {
        if (event.kind == Event::Kind::missed || event.kind == Event::Kind::undone) {
            streak_ = 0;
        } else if (event.kind == Event::Kind::found && !fanfare.find) {
            fanfare.find = add_find(act, play, view);
        } else if (event.kind == Event::Kind::combo) {
            combo_ = {act.at, std::min(event.subject, longest_combo)};
        } else if (event.kind == Event::Kind::cleared) {
            fanfare.finale = is_hurried_ ? 0 : finale_size(play.level().puzzle->rating());
            // It waits for a long last move to play out, a whole number of gaps between flashes.
            const auto gaps =
                std::max(view.finale() - duration::burst, Millis{0}) / least_flash_gap;
            finale_ = {act.at + gaps * least_flash_gap, *fanfare.finale};
        }
    }
    return fanfare;
}

int Celebration::add_find(const Act& act, const Playthrough& play, const GameView& view) {
    const int size = find_size(cells_spanned(act.move), streak_++, play.state().progress());
    std::vector<Point> path = view.pointer_path(act.move);
    if (path.empty()) {
        path = {board_.at(0.5F, 0)};
    }
    const bool may_flash = !finds_[0].at || finds_[0].age(act.at) >= least_flash_gap;
    std::ranges::rotate(finds_, finds_.end() - 1);
    finds_[0] = {act.at, size, path.front(), path.back(), may_flash};
    return size;
}

void Celebration::draw(Canvas& canvas, Instant now) const {
    if (!is_festive(canvas)) {
        return;
    }
    for (const Burst& find : finds_) {
        draw_find(canvas, find, now);
    }
    draw_combo(canvas, now);
    draw_fireworks(canvas, board_,
                   {.volleys = finale_.size < 2 ? 1 : 2,
                    .shells = 2 + (finale_.size + 1) / 2 * 2,
                    .reach = 70 + 14 * to_float(finale_.size)},
                   finale_.age(now));
}

void Celebration::draw_find(Canvas& canvas, const Burst& find, Instant now) {
    const float t = progress(find.age(now), duration::burst);
    if (t <= 0 || t >= 1) {
        return;
    }
    const Theme& theme = canvas.theme();
    const Point center = mix(find.from, find.to, 0.5F);
    const float growth = 60 + 12 * to_float(find.size);
    draw_burst(canvas, center, (find.to - center).length() + growth, t, 14 + 5 * find.size);
    if (find.size >= ringed_find && find.may_flash) {
        canvas.ring(center, growth * ease_out(t), stroke::bold,
                    theme.accent_at(find.size).faded(1 - ease_out(t)));
    }
    for (int star = 0; find.size >= starry_find && star < find.size; ++star) {
        const Point start = mix(find.from, find.to, to_float(star) / to_float(find.size - 1));
        const Point flight = heading(full_turn * (0.55F + 0.4F * scatter(star, 5))) * growth;
        draw_star(canvas, start + flight * ease_out(t), space::l * (1 - t * t), theme.highlight());
    }
    if (find.size >= radiant_find && find.may_flash) {
        draw_firework(canvas, center, growth, t, theme.accent(Accent::orange));
    }
}

/// A star for each link climbs either side of the board, and a longer chain climbs higher.
void Celebration::draw_combo(Canvas& canvas, Instant now) const {
    const float t = progress(combo_.age(now), duration::burst);
    for (int link = 1; link <= combo_.size && t > 0 && t < 1; ++link) {
        const float height = ease_out(t) * to_float(link) / longest_combo;
        for (const float side : {0.0F, 1.0F}) {
            draw_star(canvas, board_.at(side, 1 - height),
                      (space::l + 2 * to_float(link)) * (1 - t * t * t),
                      canvas.theme().accent_at(link));
        }
    }
}

} // namespace wonderland
