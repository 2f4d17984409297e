#include "scenes/daily/puzzle_card.hpp"

#include "games/registry.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr float card_awning = 24;
constexpr float card_pill_width = 130;
constexpr float card_badge = 34;

void draw_solved_badge(Canvas& canvas, Point center, bool makes_par) {
    const Theme& theme = canvas.theme();
    const Color ground = makes_par ? theme.highlight() : theme.good;
    canvas.disc(center, card_badge / 2 + stroke::bold, theme.panel);
    canvas.disc(center, card_badge / 2, ground);
    (makes_par ? draw_star : draw_tick)(canvas, center, card_badge * (makes_par ? 0.75F : 0.55F),
                                        theme.on(ground));
}

} // namespace

PuzzleCard PuzzleCard::of(const DailyPuzzle& puzzle, std::optional<Millis> par,
                          const std::optional<DailyClear>& clear, bool is_begun) {
    PuzzleCard card{.game = puzzle.game,
                    .picture = fmt::format("booth-{}", puzzle.game->id),
                    .kind = fmt::format("{}, {}", puzzle.kind, name_of(puzzle.difficulty)),
                    .figure = is_begun ? "Resume" : "Play",
                    .standing = par ? "Par " + format_short_time(*par) : ""};
    if (clear) {
        card.is_solved = true;
        card.figure = clear->figure();
        card.standing = par ? clear->against(*par) : "";
        card.makes_par = par && clear->makes(*par);
    }
    return card;
}

void PuzzleCard::draw(Canvas& canvas, Rect box, bool focused) const {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const Color accent = theme.accent(attraction_of(*game).accent);
    draw_panel(canvas, box);
    if (focused) {
        draw_focus_ring(canvas, box.inset(-space::hair, -space::xs), radius::panel);
    }
    draw_awning(canvas, box.cut_top(card_awning, space::xs), accent);
    Rect words = box.inset(space::m - space::xs, space::s);

    const Rect room = viewport.has_large_text() ? words.cut_left(words.w * 0.24F, space::s)
                                                : words.cut_top(words.h * 0.36F);
    const Rect art = room.at_most(std::min(room.w, room.h), std::min(room.w, room.h));
    canvas.picture(picture, art);
    if (is_solved) {
        draw_solved_badge(canvas, art.at(viewport.has_large_text() ? 0.8F : 1, 0.75F), makes_par);
    }

    const float height = words.h;
    draw_text(canvas, game->name, words.cut_top(height * 0.26F), {type::label, theme.text});
    draw_text(canvas, kind, words.cut_top(height * 0.19F, space::xs),
              {type::caption, theme.lettering(accent)});
    draw_text(canvas, standing, words.cut_bottom(height * 0.19F, space::hair),
              {type::caption, makes_par ? theme.good : theme.muted});
    if (is_solved) {
        draw_text(canvas, figure, words, {type::heading, theme.text, Align::center, Face::timer});
        return;
    }
    const Rect pill = words.at_most(viewport.roomy(card_pill_width), words.h);
    canvas.box(pill, pill.h, is_next ? theme.highlight() : theme.raised);
    draw_text(canvas, figure, pill.inset(space::s, space::hair),
              {type::body, is_next ? theme.ink : theme.text});
}

} // namespace wonderland
