#include "files/print/draw_page.hpp"

#include "files/print/draw_board.hpp"
#include "files/print/pen.hpp"
#include "files/print/text.hpp"

#include <numbers>

namespace wonderland::print {
namespace {

constexpr double hairline = 0.6;

void draw_caption(cairo_t* cairo, const Heading& heading, const Style& style, double width) {
    const Text reference(heading.reference, style.caption);
    Text(heading.caption, style.caption).draw(cairo, 0, 0, ink::quiet);
    reference.draw(cairo, width - reference.width(), 0, ink::quiet);
    trace_rule(cairo, 0, style.caption_height() * 0.75, width);
    stroke(cairo, ink::black, hairline);
}

void draw_item(cairo_t* cairo, const SheetItem& item, Box box, const Style& style) {
    const double size = style.item.size;
    const Text text(item.text, style.item, box.width - trimmings_width(item, style));
    if (item.kind == SheetItem::Kind::plain) {
        text.draw(cairo, box.x, box.y);
        return;
    }
    text.draw(cairo, box.x + style.tick_width(), box.y);
    const double side = size * 0.75;
    trace(cairo, {box.x, box.y + text.midline() - side / 2, side, side});
    if (item.kind == SheetItem::Kind::to_answer) {
        const double length = style.blank_width() - size / 2;
        trace_rule(cairo, box.x + box.width - length, box.y + text.height(), length);
    }
    stroke(cairo, ink::quiet, hairline);
}

/// A fairground stall's striped, scalloped awning.
void draw_awning(cairo_t* cairo, Box box) {
    constexpr int stripes = 9;
    const double width = box.width / stripes;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const double left = box.x + stripe * width;
        const auto trace_stripe = [&] {
            cairo_move_to(cairo, left, box.y);
            cairo_line_to(cairo, left + width, box.y);
            cairo_arc(cairo, left + width / 2, box.y + box.height - width / 2, width / 2, 0,
                      std::numbers::pi);
            cairo_close_path(cairo);
        };
        trace_stripe();
        fill(cairo, stripe % 2 == 0 ? ink::rule : ink::white);
        trace_stripe();
        stroke(cairo, ink::black, 3 * hairline);
    }
}

} // namespace

void draw_panel(cairo_t* cairo, const Sheet& sheet, const Panel& panel, const Heading& heading,
                const Style& style, Box area) {
    cairo_save(cairo);
    cairo_translate(cairo, area.x, area.y);
    draw_caption(cairo, heading, style, area.width);
    if (panel.board) {
        Text(heading.title, style.title, area.width).draw(cairo, 0, style.caption_height());
        Text(sheet.note, style.note, area.width).draw(cairo, 0, panel.note_y);
        draw_board(cairo, sheet, *panel.board, style.cell_face);
    }
    for (const PlacedItem& item : panel.items) {
        draw_item(cairo, sheet.items[item.index], item.box, style);
    }
    cairo_restore(cairo);
}

void draw_footer(cairo_t* cairo, const PrintOptions& options, int page_number) {
    const Box box = footer_box(options.paper);
    const Style style = style_of(Share::whole, options.large_print);
    const Text number(fmt::format("Page {}", page_number), style.caption);
    Text(options.title.empty() ? "Wacky Wonderland" : options.title, style.caption,
         box.width - number.width() - style.gap(), Text::Fit::shorten)
        .draw(cairo, box.x, box.y, ink::quiet);
    number.draw(cairo, box.x + box.width - number.width(), box.y);
}

Result<void> draw_cover(cairo_t* cairo, const PrintOptions& options, std::string_view subtitle) {
    const Box area = share_box(options.paper, Share::whole);
    const Style style = style_of(Share::whole, options.large_print);
    const auto center = [&](const Text& text, double y) {
        text.draw(cairo, area.x + (area.width - text.width()) / 2, y);
    };
    for (const double size : {54, 40, 28, 18}) {
        const Text title(options.title, {Font::Face::display, size}, area.width, Text::Fit::center);
        if (title.height() > area.height * 0.45) {
            continue;
        }
        const double top = area.y + (area.height - title.height()) * 0.45;
        draw_awning(cairo, {area.x, area.y, area.width, area.height * 0.17});
        center(title, top);
        center(Text(subtitle, style.item, area.width, Text::Fit::center),
               top + title.height() + style.gap());
        center(Text("Wacky Wonderland", {Font::Face::display, 18}), area.y + area.height - 18);
        return {};
    }
    return failure("the book's title is too long for its cover: shorten it");
}

} // namespace wonderland::print
