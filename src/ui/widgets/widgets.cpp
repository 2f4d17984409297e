#include "ui/widgets/widgets.hpp"

#include "engine/base/range.hpp"
#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/outfit.hpp"

namespace wonderland {
namespace {

constexpr Point shadow_drop{0, 5};
constexpr float shadow_opacity = 0.35F;

} // namespace

void draw_panel(Canvas& canvas, Rect rect) {
    draw_card(canvas, rect, radius::panel, std::nullopt, false);
}

Rect draw_panel(Canvas& canvas, Rect rect, std::string_view caption, float gap) {
    draw_panel(canvas, rect);
    Rect inside = rect.inset(space::m + space::xs, space::m - space::xs);
    draw_text(canvas, caption, inside.cut_top(canvas.viewport().line(type::caption), gap),
              {type::caption, canvas.theme().muted, Align::left});
    return inside;
}

void draw_card(Canvas& canvas, Rect rect, float radius, std::optional<Color> fill, bool focused) {
    canvas.box(rect, radius, fill.value_or(canvas.theme().panel));
    canvas.outline(rect, radius, 1, fill.value_or(canvas.theme().edge));
    if (focused) {
        draw_focus_ring(canvas, rect, radius);
    }
}

void draw_paper(Canvas& canvas, Rect rect, float radius) {
    draw_paper(canvas, rect, radius, canvas.viewport().outfit.skin);
}

void draw_paper(Canvas& canvas, Rect rect, float radius, int skin) {
    canvas.box(
        Rect(rect).cut_bottom(std::min(rect.h, 2 * (radius + shadow_drop.y))).moved(shadow_drop),
        radius, canvas.theme().shadow.faded(shadow_opacity), Corners::lower);
    draw_trim(canvas, rect, radius, skin);
    canvas.box(rect, radius, paper_color(canvas.theme(), skin));
    if (canvas.theme().text == canvas.theme().ink) {
        canvas.outline(rect, radius, 1, canvas.theme().edge); // The sky is as pale as the paper.
    }
}

void draw_focus_ring(Canvas& canvas, Rect rect, float radius) {
    canvas.label(LabelRole::focus, {}, rect);
    if (canvas.viewport().by_finger) {
        return;
    }
    canvas.outline(rect.inset(-space::xs), radius + space::xs, stroke::bold,
                   canvas.theme().focus());
    draw_focus_trail(canvas, rect.inset(-space::xs), space::m);
}

void draw_button(Canvas& canvas, Rect rect, std::string_view label, Emphasis emphasis, bool focused,
                 bool hovered) {
    const Theme& theme = canvas.theme();
    const bool primary = emphasis == Emphasis::primary;
    const bool can_hover = !canvas.viewport().by_finger;
    const Color plain = can_hover && (focused || hovered) ? theme.lit : theme.raised;
    canvas.box(rect, radius::control,
               primary ? mix(theme.highlight(), theme.paper, can_hover && hovered ? 0.4F : 0)
                       : plain);
    if (!primary) {
        canvas.outline(rect, radius::control, 1, theme.edge);
    }
    draw_text(canvas, label, rect.inset(space::s), {type::body, primary ? theme.ink : theme.text});
    canvas.label(LabelRole::button, label, rect);
    if (focused) {
        draw_focus_ring(canvas, rect, radius::control);
    }
}

void draw_bar(Canvas& canvas, Rect rect, float share, Color color) {
    canvas.box(rect, rect.h, canvas.theme().sunken);
    canvas.outline(rect, rect.h, 1, canvas.theme().edge);
    if (share > 0) {
        canvas.box(rect.cut_left(std::max(rect.w * std::min(share, 1.0F), rect.h)), rect.h, color);
    }
}

void draw_awning(Canvas& canvas, Rect rect, Color stripe) {
    const Theme& theme = canvas.theme();
    const int stripes = 2 * static_cast<int>(rect.w / (rect.h * 2.3F)) + 1;
    for (int index = 0; index < stripes; ++index) {
        const Rect cloth = rect.column(index, stripes, 0);
        canvas.box(cloth.moved(shadow_drop), cloth.w, theme.shadow.faded(shadow_opacity),
                   Corners::lower);
    }
    for (int index = 0; index < stripes; ++index) {
        const Rect cloth = rect.column(index, stripes, 0);
        canvas.box(cloth, cloth.w, index % 2 == 0 ? stripe : theme.paper, Corners::lower);
    }
    canvas.box(rect.inset(-space::hair, 0).cut_top(space::s).moved({0, -space::xs}), space::xs,
               mix(stripe, theme.ink, 0.2F));
}

void draw_tiles(Canvas& canvas, Rect box, std::span<const std::string_view> faces, Color color,
                float wave) {
    constexpr float gap_share = 0.12F;
    const int count = count_of(faces);
    const float side = std::min(box.h, box.w / (to_float(count) * (1 + gap_share)));
    const Rect row =
        Rect::around(box.center(), side * (to_float(count) * (1 + gap_share) - gap_share), side);
    for (int index = 0; index < count; ++index) {
        // The wave lifts each tile in turn as it goes from 0 to 1.
        const float turn = std::clamp(wave * 2 - to_float(index) / to_float(count), 0.0F, 1.0F);
        const Rect tile = row.column(index, count, side * gap_share)
                              .moved({0, -std::sin(turn * full_turn / 2) * side * 0.16F});
        canvas.box(Rect(tile).cut_bottom(side / 2).moved({0, side * 0.07F}), side * 0.24F,
                   mix(color, canvas.theme().ink, 0.35F), Corners::lower);
        canvas.box(tile, side * 0.24F, color);
        draw_symbol(canvas, faces[index], tile, canvas.theme().ink);
    }
}

void draw_tag(Canvas& canvas, Point center, std::string_view text, float opacity) {
    const Viewport& viewport = canvas.viewport();
    const Rect room = viewport.bounds.inset(space::s);
    Rect pill = Rect::around(
        center, std::min(viewport.text_width(text, type::label) + 2 * space::m, room.w),
        viewport.line(type::label) + space::s);
    if (viewport.is_upright() && pill.w == room.w) {
        pill.h *= 2; // For two lines.
    }
    pill.x = std::max(std::min(pill.x, room.right() - pill.w), room.x);
    pill.y = std::max(std::min(pill.y, room.bottom() - pill.h), room.y);
    const float round = viewport.line(type::label);
    canvas.box(pill, round, canvas.theme().sunken.faded(opacity));
    canvas.outline(pill, round, stroke::thin, canvas.theme().muted.faded(opacity));
    draw_text(canvas, text, pill.inset(space::s, 0),
              {type::label, canvas.theme().text.faded(opacity)});
}

Rect cut_heading(const Viewport& viewport, Rect& stage) {
    return stage.cut_top(viewport.roomy(type::title + type::body + space::l),
                         viewport.is_upright() ? space::s : space::l);
}

void draw_heading(Canvas& canvas, Rect box, std::string_view title, std::string_view subtitle,
                  Color color) {
    const float subtitle_share = canvas.viewport().is_upright() ? 0.45F : 0.34F;
    draw_paragraph(canvas, subtitle, box.cut_bottom(box.h * subtitle_share),
                   {type::body, canvas.theme().muted, Align::left});
    draw_text(canvas, title, box.inset(0, space::xs),
              {type::title, color == canvas.theme().brand ? color : canvas.theme().lettering(color),
               Align::left});
}

void draw_news(Canvas& canvas, Rect box, const Result<std::string>& news) {
    draw_paragraph(canvas, printable_phrase(news ? *news : news.error()), box,
                   {type::caption, news ? canvas.theme().text : canvas.theme().bad, Align::left});
    canvas.label(LabelRole::remark, news ? *news : news.error(), box);
}

} // namespace wonderland
