#include "scenes/levels/level_card.hpp"

#include "scenes/levels/medal_times.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr float badge_size = 44;
constexpr float medal_size = 52;
constexpr float least_top = 30;

Phrase best_of(const Level& level, const Record& record, bool relaxed) {
    if (level.puzzle->is_endless()) {
        return record.best_score.value_or(0) > 0
                   ? phrase("{}: {}", level.game->score_name, *record.best_score)
                   : "";
    }
    if (level.puzzle->goal() == Goal::match) {
        return record.is_cleared() ? "Played" : "";
    }
    if (record.is_cleared() && (relaxed || (!record.best_time && !record.best_assisted_time))) {
        return "Cleared";
    }
    if (record.best_time) {
        return format_time(*record.best_time);
    }
    return record.best_assisted_time
               ? phrase("{} assisted", format_time(*record.best_assisted_time))
               : "";
}

void draw_number(Canvas& canvas, Rect badge, int number, const Listing& listing, Color accent) {
    const Theme& theme = canvas.theme();
    const Color ground = listing.level ? accent : theme.bad;
    canvas.box(badge, radius::control, ground);
    draw_symbol(canvas, listing.level ? std::to_string(number) : "!", badge, theme.on(ground));
}

std::string_view fault_of(const Listing& listing) {
    return listing.bare_list.empty() ? "This file has an error" : "A list with no grid";
}

void draw_level_medal(Canvas& canvas, Rect box, const Record& record, Medal medal) {
    draw_medal(canvas, box.center(), box.h, medal);
    if (medal == Medal::none && record.is_cleared()) {
        draw_tick(canvas, box.center(), box.h * 0.4F, canvas.theme().good);
    }
}

/// The card of an upright window. The one with the focus has a button's face in place of its medal.
void draw_level_row(Canvas& canvas, Rect box, int number, const Listing& listing,
                    const CardFacts& facts, const Record& record, CardLook look) {
    const Theme& theme = canvas.theme();
    draw_card(canvas, box, radius::control, std::nullopt, look.focused);
    Rect rest = box.inset(space::s, space::s - space::hair);
    const auto square = [](Rect strip) { return strip.at_most(badge_size, badge_size); };
    draw_number(canvas, square(rest.cut_left(badge_size, space::s)), number, listing, look.accent);
    if (look.focused) {
        canvas.outline(box, radius::control, stroke::thin, theme.highlight());
        draw_button(canvas, rest.cut_right(2 * badge_size, space::s),
                    listing.level ? "Play" : "Open", Emphasis::primary, false);
    } else if (listing.level && listing.level->puzzle->is_timed()) {
        draw_level_medal(canvas, square(rest.cut_right(badge_size, space::s)), record, look.medal);
    }

    draw_text(canvas, listing.title, rest.cut_top(rest.h * 0.55F),
              {type::body + space::hair, theme.text, Align::left});
    if (!listing.level) {
        draw_text(canvas, fault_of(listing), rest, {type::caption, theme.bad, Align::left});
    } else if (look.under_way) {
        draw_text(canvas, "Carry on", rest,
                  {type::caption, theme.lettering(look.accent), Align::left});
    } else if (const Phrase best = best_of(*listing.level, record, look.relaxed); !best.empty()) {
        draw_text(canvas, best, rest, {type::caption, theme.good, Align::left, Face::timer});
    } else {
        draw_text(canvas, facts.summary, rest, {type::caption, theme.muted, Align::left});
    }
}

} // namespace

CardFacts CardFacts::of(const Listing& listing) {
    return listing.level ? CardFacts{listing.level->puzzle->summary(), listing.level->medals()}
                         : CardFacts{};
}

void draw_level_card(Canvas& canvas, Rect box, int number, const Listing& listing,
                     const CardFacts& facts, const Record& record, CardLook look) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    if (viewport.is_upright()) {
        draw_level_row(canvas, box, number, listing, facts, record, look);
        return;
    }
    draw_card(canvas, box, radius::panel, std::nullopt, look.focused);
    Rect rest = box.inset(space::m);
    Rect best = rest.cut_bottom(viewport.roomy(type::heading) - space::xs);
    const Rect summary = rest.cut_bottom(viewport.line(type::caption) + space::s + space::hair);
    const Rect title = rest.cut_bottom(viewport.roomy(type::heading));
    // A card with no room at its top does without its number, and has its medal at the bottom.
    const bool has_top = rest.h >= least_top;
    Rect top =
        has_top ? rest.cut_top(std::min(rest.h, medal_size)) : best.cut_right(best.h, space::xs);
    if (has_top) {
        const float side = std::min(badge_size, top.h);
        draw_number(canvas, top.cut_left(side).at_most(side, side), number, listing, look.accent);
    }
    draw_text(canvas, listing.title, title, {type::label, theme.text, Align::left});
    if (!listing.level) {
        draw_text(canvas, fault_of(listing), summary, {type::caption, theme.bad, Align::left});
        return;
    }

    const Level& level = *listing.level;
    draw_paragraph(canvas, facts.summary, summary, {type::caption, theme.muted, Align::left});
    if (const Phrase text = best_of(level, record, look.relaxed); text.empty() || look.under_way) {
        draw_text(canvas, look.under_way ? "Carry on" : "Not played yet", best,
                  {type::caption, theme.lettering(look.accent), Align::left});
    } else {
        draw_text(canvas, text, best, {type::body, theme.good, Align::left, Face::timer});
    }
    if (level.puzzle->is_timed()) {
        draw_level_medal(canvas, top.cut_right(top.h), record, look.medal);
    }
}

void draw_level_details(Canvas& canvas, Rect box, const Listing& listing, const CardFacts& facts,
                        bool relaxed) {
    const Theme& theme = canvas.theme();
    draw_panel(canvas, box);
    const bool is_upright = canvas.viewport().is_upright();
    Rect rest = box.inset(is_upright ? space::m : space::l, space::s);
    if (!listing.level) {
        draw_paragraph(canvas, listing.error, rest, {type::caption, theme.bad, Align::left});
        return;
    }
    const Level& level = *listing.level;
    if (level.puzzle->is_timed() && !relaxed) {
        draw_medal_times(canvas,
                         is_upright ? rest.cut_bottom(rest.h * 0.4F)
                                    : rest.cut_right(rest.w * 0.42F, space::m),
                         facts.medals);
    }
    draw_paragraph(canvas, level.tip.empty() ? level.title : level.tip, rest,
                   {type::body, theme.muted, Align::left});
}

} // namespace wonderland
