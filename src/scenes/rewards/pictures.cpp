#include "scenes/rewards/pictures.hpp"

#include "engine/base/range.hpp"
#include "engine/rewards/prizes.hpp"
#include "games/registry.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/outfit.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr float badge_size = 44;

constexpr Millis shell_interval{340};
constexpr Millis shell_rise{700};
constexpr Millis shell_bloom{1900};
constexpr int shell_rays = 22;
constexpr float shell_reach = 150;

struct StarRule {
    std::string_view mode;
    std::string_view pay;
};

constexpr std::array<StarRule, 8> star_rules{{
    {"Levels", "1 for a clear, 2 with a medal, 3 with gold. 2 for a whole pack"},
    {"Endless", "Up to 3 for your best score. A match is worth 2"},
    {"Free play", "1 for each difficulty, and for four more kinds of board"},
    {"Practice", "1 for the first, third and tenth board of a game"},
    {"The Night", "1 for trying each Night, and 5 to 12 for winning it"},
    {"The Daily", "2 for a page, and 1 each for your first four puzzles"},
    {"Speedrun", "1 for a new level, 2 for a timed Daily, 3 for a longer run"},
    {"Achievements", "2 each"},
}};

void draw_place(Canvas& canvas, Rect row, std::string_view name, std::string_view place,
                Color color, const Stars& stars) {
    const Theme& theme = canvas.theme();
    draw_text(canvas, phrase("{}", stars.at(place)), row.cut_right(row.w * 0.14F, space::s),
              {type::caption, theme.text, Align::right});
    draw_bar(canvas, row.cut_right(row.w * 0.34F, space::s).at_most(extent::widest, extent::bar),
             stars.light_at(place), color);
    draw_text(canvas, name, row, {type::caption, theme.text, Align::left});
}

void draw_bloom(Canvas& canvas, Point center, int shell, float age) {
    const Theme& theme = canvas.theme();
    const float reach = shell_reach * (0.55F + 0.45F * scatter(shell, 3));
    const auto place = [&](Point way, float t) {
        return center + way * (reach * ease_out(t)) + Point{0, reach * 0.3F * t * t};
    };
    for (int ray = 0; ray < 2 * shell_rays; ++ray) {
        const int ring = ray % 2;
        const Point way =
            heading(full_turn * (to_float(ray) / (2 * shell_rays) + scatter(shell, 4))) *
            (ring == 0 ? 1 : 0.6F);
        const Color color =
            mix(theme.accent_at(shell + 2 * ring), theme.ink, theme.lettering_shade / 3);
        canvas.capsule(place(way, age * 0.62F), place(way, age), stroke::bold * (1 - age * 0.6F),
                       color.faded(1 - age * age * age));
    }
}

} // namespace

void draw_star_count(Canvas& canvas, Rect box, std::string_view count, float size) {
    const Viewport& viewport = canvas.viewport();
    const float side = std::min({size * viewport.text_scale, box.h, box.w * 0.3F});
    Rect both = box.at_most(side + space::xs + viewport.text_width(count, size), box.h);
    draw_star(canvas, both.cut_left(side, space::xs).center(), side, canvas.theme().brand);
    draw_text(canvas, count, both, {size, canvas.theme().text, Align::left});
}

void draw_skin_sample(Canvas& canvas, Rect box, int skin, bool has_numbers) {
    const Theme& theme = canvas.theme();
    draw_paper(canvas, box, radius::key, skin);
    if (!has_numbers) {
        return;
    }
    constexpr std::string_view digits = "1729";
    const Rect row = box.inset(space::s).at_most(box.w, box.w / 5);
    canvas.box(row.inset(row.w / 4, 0), row.h, theme.highlight());
    for (int index = 0; index < count_of(digits); ++index) {
        draw_symbol(canvas, digits.substr(index, 1), row.column(index, count_of(digits), 0),
                    theme.ink);
    }
}

void draw_trail_sample(Canvas& canvas, Rect box, int trail, int sparks, float phase) {
    for (int index = 0; index < sparks; ++index) {
        const float along = (to_float(index) + 0.5F) / to_float(sparks);
        draw_spark(canvas, box.at(along, 0.5F + 0.2F * std::sin(full_turn * (along - phase))),
                   std::min(box.h * 0.6F, box.w * 1.3F / to_float(sparks)) *
                       (0.45F + 0.55F * along),
                   trail, index);
    }
}

void draw_road_to_ending(Canvas& canvas, Rect box, int stars) {
    const Theme& theme = canvas.theme();
    const auto share = [](int count) { return to_float(count) / stars_for_ending; };
    const Rect road = box.inset(space::s, 0).at_most(box.w, extent::bar + space::hair);
    draw_bar(canvas, road, share(stars), theme.brand);
    for (const Prize* prize = next_prize(0); prize != nullptr; prize = next_prize(prize->stars)) {
        const Point place = road.at(share(prize->stars), 0.5F);
        const Color color = stars >= prize->stars ? theme.brand : theme.muted;
        if (prize->stars == stars_for_ending) {
            draw_star(canvas, place, space::l, color);
        } else {
            canvas.capsule(place - Point{0, space::s}, place + Point{0, space::s}, 1, color);
        }
    }
}

void draw_achievement(Canvas& canvas, Rect box, const Achievement& achievement, bool focused) {
    const Theme& theme = canvas.theme();
    draw_card(canvas, box, radius::control, std::nullopt, focused);
    Rect rest = box.inset(space::m - space::xs, space::s);
    const Rect badge =
        rest.cut_left(badge_size, space::m - space::xs).at_most(badge_size, badge_size);
    if (achievement.is_won()) {
        canvas.disc(badge.center(), badge_size / 2, theme.highlight());
        draw_tick(canvas, badge.center(), badge_size / 2, theme.ink);
    } else {
        canvas.disc(badge.center(), badge_size / 2, theme.sunken);
        canvas.ring(badge.center(), badge_size / 2, stroke::thin, theme.edge);
        if (achievement.needed > 1) {
            draw_symbol(canvas, phrase("{}/{}", achievement.count, achievement.needed), badge,
                        theme.text);
        } else {
            draw_arrow(canvas, badge.center(), badge_size / 2, Direction::right, theme.muted);
        }
    }
    draw_text(canvas, achievement.name, rest.cut_top(rest.h * 0.38F),
              {type::body, achievement.is_won() ? theme.brand : theme.text, Align::left});
    draw_paragraph(canvas, achievement.how, rest, {type::caption, theme.muted, Align::left});
}

void draw_star_rules(Canvas& canvas, Rect box) {
    const Theme& theme = canvas.theme();
    const Rect rules = draw_panel(canvas, box, "Every mode earns stars, and none is ever spent");
    for (int index = 0; const auto& [mode, pay] : star_rules) {
        Rect row = rules.row(index++, count_of(star_rules), space::hair);
        draw_text(canvas, mode, row.cut_left(row.w * 0.25F, space::s),
                  {type::body, theme.brand, Align::left});
        draw_paragraph(canvas, pay, row, {type::caption, theme.text, Align::left});
    }
}

void draw_star_places(Canvas& canvas, Rect box, const Stars& stars) {
    const Theme& theme = canvas.theme();
    const Rect places = draw_panel(canvas, box, "They light up the rides");
    const std::array modes{std::pair{"The Night", night_place}, std::pair{"The Daily", daily_place},
                           std::pair{"Speedrun", speedrun_place_id}};
    const int rows = count_of(modes) + count_of(all_attractions());
    int row = 0;
    for (const auto& [name, place] : modes) {
        draw_place(canvas, places.row(row++, rows, 0), name, place, theme.highlight(), stars);
    }
    for (const Attraction* attraction : all_attractions()) {
        draw_place(canvas, places.row(row++, rows, 0), attraction->game->name, attraction->game->id,
                   theme.accent(attraction->accent), stars);
    }
}

void draw_rockets(Canvas& canvas, Rect sky, Millis elapsed) {
    const int latest = static_cast<int>(elapsed / shell_interval);
    const int in_the_air = static_cast<int>((shell_rise + shell_bloom) / shell_interval);
    for (int shell = std::max(latest - in_the_air, 0); shell <= latest; ++shell) {
        const Millis age = elapsed - shell * shell_interval;
        // Steps of the golden ratio keep each clear of the last few.
        const float across = std::fmod(0.5F + to_float(shell) * std::numbers::phi_v<float>, 1.0F);
        const Point top = sky.at(across, 0.2F + 0.42F * scatter(shell, 2));
        if (age >= shell_rise) {
            draw_bloom(canvas, top, shell, progress(age - shell_rise, shell_bloom));
        } else {
            const Point head = mix(sky.at(across, 1), top, ease_out(progress(age, shell_rise)));
            canvas.capsule(head, head + Point{0, space::m}, stroke::thin, canvas.theme().brand);
        }
    }
}

} // namespace wonderland
