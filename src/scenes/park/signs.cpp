#include "scenes/park/signs.hpp"

#include "engine/base/text.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr float name_board = 30;
constexpr float star_tag = 21;
constexpr float name_size = 17;
constexpr float tag_size = 15;

/// Two lines on a card. Gives the square that it leaves for an icon.
Rect draw_card_words(Canvas& canvas, Rect box, std::string_view lead, std::string_view rest,
                     Color lead_color, Color rest_color) {
    Rect inside = box.inset(space::m - space::xs, space::xs + space::hair);
    const Rect icon = inside.cut_left(
        type::heading, canvas.viewport().has_large_text() ? space::xs : space::m - space::xs);
    draw_text(canvas, lead, inside.cut_top(inside.h * 0.54F),
              {type::body + space::hair, lead_color, Align::left});
    draw_paragraph(canvas, rest, inside, {type::caption, rest_color, Align::left});
    return icon.at_most(icon.w, icon.w);
}

} // namespace

float sign_height(const Viewport& viewport) {
    return viewport.roomy(name_board + star_tag) - space::xs;
}

void draw_sign(Canvas& canvas, Rect box, std::string_view name, int stars, Color accent,
               bool focused) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const Phrase count = stars > 0 ? phrase("{}", stars) : "Open";
    Rect tag = Rect(box).cut_bottom(viewport.roomy(star_tag));
    const float star = stars > 0 ? tag.h * 0.75F : 0;
    tag = tag.at_most(viewport.text_width(count, tag_size) + star + space::m + space::xs, tag.h);
    Rect board = box.cut_top(viewport.roomy(name_board));
    board = board.at_most(viewport.text_width(name, name_size) + space::l, board.h);
    board.x = std::clamp(board.x, 0.0F, viewport.bounds.w - board.w);

    canvas.box(board, space::s, accent);
    if (focused) {
        draw_focus_ring(canvas, board, space::s);
    } else {
        canvas.box(board.inset(stroke::thin), space::s - stroke::thin, theme.panel);
    }
    canvas.box(tag, space::s, theme.panel);
    draw_text(
        canvas, name,
        board.inset(viewport.is_upright() ? stroke::bold : space::xs + space::hair, space::hair),
        {name_size, focused ? theme.ink : theme.text});
    Rect words = tag.inset(space::s, 0);
    if (stars > 0) {
        draw_star(canvas, words.cut_left(star, space::hair).center(), star * 0.9F, theme.brand);
    }
    draw_text(canvas, count, words, {tag_size, stars > 0 ? theme.text : theme.muted});
    if (stars > 0) {
        canvas.label(LabelRole::caption, plural(stars, "star"), tag);
    }
}

void draw_caption(Canvas& canvas, Rect box, const Caption& caption) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    if (!caption.picture.empty()) {
        canvas.picture(caption.picture, box.cut_left(box.h, space::s));
    }
    // If they don't fit, both shrink alike.
    const float blurb = viewport.text_width(caption.blurb, type::body);
    const float both = blurb + viewport.text_width(caption.progress, type::body);
    const float share = std::min((box.w - space::l) / both, 1.0F);
    draw_text(canvas, caption.blurb, box.cut_left(blurb * share + 1, space::m),
              {type::body * share, theme.text, Align::left});
    draw_text(canvas, caption.progress, box, {type::body * share, theme.brand, Align::left});
}

void draw_next_step(Canvas& canvas, Rect box, std::string_view reason, std::string_view detail,
                    bool focused) {
    const Theme& theme = canvas.theme();
    draw_card(canvas, box, radius::panel, theme.highlight(), focused);
    const Rect icon = draw_card_words(canvas, box, reason, detail, theme.ink, theme.ink);
    draw_arrow(canvas, icon.center(), type::label, Direction::right, theme.ink);
}

void draw_daily_card(Canvas& canvas, Rect box, std::string_view detail, bool is_done,
                     bool focused) {
    const Theme& theme = canvas.theme();
    draw_card(canvas, box, radius::panel, std::nullopt, focused);
    Rect page = draw_card_words(canvas, box, is_done ? "Daily done" : "Today's Daily", detail,
                                theme.brand, theme.text);
    canvas.box(page, space::xs, theme.accent(Accent::pink));
    page.cut_top(space::s);
    canvas.box(page.inset(space::hair), space::xs, theme.paper, Corners::lower);
    is_done ? draw_tick(canvas, page.center(), space::m, theme.ink)
            : draw_star(canvas, page.center(), space::m, theme.ink);
}

void draw_stars_card(Canvas& canvas, Rect box, int stars, bool focused) {
    const Theme& theme = canvas.theme();
    draw_card(canvas, box, box.h, std::nullopt, focused);
    Rect rest = box.inset(space::m - space::xs, space::xs);
    draw_star(canvas, rest.cut_left(rest.h * 0.7F).center(), box.h / 2, theme.brand);
    draw_text(canvas, "Prizes", rest.cut_bottom(rest.h * 0.42F), {type::caption, theme.brand});
    draw_text(canvas, phrase("{}", stars), rest, {type::body, theme.text});
    canvas.label(LabelRole::caption, phrase("Prizes, {}", plural(stars, "star")), box);
}

void draw_player_card(Canvas& canvas, Rect box, std::string_view name, std::string_view initial,
                      bool focused) {
    const Theme& theme = canvas.theme();
    draw_card(canvas, box, box.h, std::nullopt, focused);
    Rect rest = box.inset(space::s - space::hair);
    const Rect avatar = rest.cut_left(rest.h, space::s);
    canvas.disc(avatar.center(), avatar.h / 2, theme.accent(Accent::teal));
    draw_symbol(canvas, initial, avatar, theme.ink);
    rest.cut_right(space::s);
    if (rest.w > 0) {
        draw_text(canvas, name, rest, {type::body, theme.text, Align::left});
    }
}

} // namespace wonderland
