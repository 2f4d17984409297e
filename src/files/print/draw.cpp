#include "files/print/draw.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <cmath>

namespace wonderland::print {
namespace {

void draw_item(Surface& surface, const SheetItem& item, Box box, const Style& style) {
    box.y += style.extra_height(item.kind);
    const Text text{item.text, style.item, box.width - style.extra_width(item.kind)};
    if (item.kind == SheetItem::Kind::plain) {
        surface.write(text, box.x, box.y, ink::black);
        return;
    }
    surface.write(text, box.x + style.tick_width(), box.y, ink::black);
    const TextSize size = surface.measure(text);
    const double side = style.item.size * 0.75;
    std::vector paths{rectangle({box.x, box.y + size.midline - side / 2, side, side})};
    if (item.kind == SheetItem::Kind::to_answer) {
        const double length = box.width - style.tick_width() - size.width - style.item.size / 2;
        paths.push_back(horizontal_line(box.x + box.width - length, box.y + size.height, length));
    }
    surface.stroke(paths, ink::quiet, hairline);
}

void draw_name_lines(Surface& surface, const Heading& heading, const Style& style, Box area) {
    const double middle = area.y + style.caption_height() + style.item.size * 1.3;
    const auto draw_line = [&](std::string_view label, std::string_view entry, double x,
                               double end) {
        const TextSize size = surface.measure({label, style.note});
        surface.write({label, style.note}, x, middle - size.midline, ink::black);
        x += size.width + style.gap() / 3;
        surface.stroke({horizontal_line(x, middle + style.item.size * 0.7, end - x)}, ink::quiet,
                       hairline);
        Text text{entry, style.item};
        text.font.size *= std::clamp((end - x) / (surface.measure(text).width + 2), 0.6, 1.0);
        text = {entry, text.font, end - x, Text::Fit::shorten};
        surface.write(text, x, middle - surface.measure(text).midline, ink::black);
    };
    const double date_x = area.x + area.width * 0.68;
    draw_line(heading.words->say("name"), heading.pupil, area.x, date_x - style.gap());
    draw_line(heading.words->say("date"), "", date_x, area.x + area.width);
}

/// The cover's picture: a striped, scalloped awning.
void draw_awning(Surface& surface, Box box) {
    constexpr int stripes = 9;
    const double width = box.width / stripes;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const double left = box.x + stripe * width;
        const Arc scallop{left + width / 2, box.y + box.height - width / 2, width / 2, 0,
                          2 * right_angle};
        const Path path{{{left, box.y}, {left + width, box.y}, scallop}};
        surface.fill(path, stripe % 2 == 0 ? ink::rule : ink::white);
        surface.stroke({path}, ink::black, 3 * hairline);
    }
}

} // namespace

Path horizontal_line(double x, double y, double length) {
    return {{{x, y}, {x + length, y}}, false};
}

Path rectangle(Box box, double radius) {
    const double left = box.x + radius;
    const double right = box.x + box.width - radius;
    const double top = box.y + radius;
    const double bottom = box.y + box.height - radius;
    return {{{right, bottom, radius, 0, right_angle},
             {left, bottom, radius, right_angle, 2 * right_angle},
             {left, top, radius, 2 * right_angle, 3 * right_angle},
             {right, top, radius, 3 * right_angle, 4 * right_angle}}};
}

double write_centered_in(Surface& surface, std::string_view text, Font font, Box area,
                         double gray) {
    const Text wrapped{text, font, area.width, Text::Fit::center};
    const TextSize size = surface.measure(wrapped);
    surface.write(wrapped, area.x + (area.width - size.width) / 2, area.y, gray);
    return text.empty() ? 0 : size.height;
}

std::optional<Font> fit_title(Surface& surface, std::string_view text, Font font, Box area) {
    constexpr double smallest = 16;
    const auto is_too_wide = [&](std::string_view word) {
        return surface.measure({word, font}).width > area.width;
    };
    while (true) {
        const bool is_last = font.size <= smallest;
        if (surface.measure({text, font, area.width, Text::Fit::center}).height <= area.height &&
            (is_last || std::ranges::none_of(split(text, " "), is_too_wide))) {
            return font;
        }
        if (is_last) {
            return std::nullopt;
        }
        font.size = std::max(std::floor(font.size * 0.85), smallest);
    }
}

std::string continued(std::string caption, int panel, int panel_count, const PrintedWords& words) {
    if (panel > 0) {
        caption = words.say("continued", {caption});
    }
    return panel + 1 < panel_count ? fmt::format("{} · {}", caption, words.say("more-overleaf"))
                                   : caption;
}

void draw_panel(Surface& surface, const Sheet& sheet, const Panel& panel, const Heading& heading,
                const Style& style, Box area) {
    const auto on_page = [&](Box box) {
        return Box{area.x + box.x, area.y + box.y, box.width, box.height};
    };
    const Text reference{heading.reference, style.caption};
    const double room = area.width - surface.measure(reference).width;
    surface.write(
        {heading.caption, style.caption, std::max(room - style.gap() / 2, 1.0), Text::Fit::shorten},
        area.x, area.y, ink::quiet);
    surface.write(reference, area.x + room, area.y, ink::quiet);
    if (!heading.caption.empty()) {
        surface.stroke(
            {horizontal_line(area.x, area.y + style.caption_height() * 0.75, area.width)},
            ink::black, hairline);
    }
    if (panel.has_name_lines) {
        draw_name_lines(surface, heading, style, area);
    }
    if (panel.board) {
        surface.write({heading.title, style.title, area.width}, area.x, area.y + panel.title_y,
                      ink::black);
        surface.write({sheet.note, style.note, area.width}, area.x, area.y + panel.note_y,
                      ink::black);
        PlacedBoard board = *panel.board;
        board.box = on_page(board.box);
        draw_board(surface, sheet, board, style);
    }
    for (const PlacedItem& item : panel.items) {
        draw_item(surface, sheet.items[item.index], on_page(item.box), style);
    }
}

void draw_footer(Surface& surface, const PrintOptions& options, const PrintedWords& words,
                 int page_number) {
    const Box box = footer_box(options, page_number);
    const Style style = style_of(Share::whole, options);
    const std::string_view title =
        options.title.empty() && options.credit ? program_name : std::string_view(options.title);
    const std::string number = words.count("page", page_number);
    const double room = box.width - surface.measure({number, style.caption}).width;
    surface.write({title, style.caption, room - style.gap(), Text::Fit::shorten}, box.x, box.y,
                  ink::quiet);
    surface.write({number, style.caption}, box.x + room, box.y, ink::black);
}

Result<void> draw_cover(Surface& surface, const PrintOptions& options, const PrintedWords& words,
                        std::string_view subtitle) {
    const Box area = share_box(options, Share::whole);
    const Style style = style_of(Share::whole, options);
    const auto font = fit_title(surface, options.title, {Font::Face::display, 54},
                                {0, 0, area.width, area.height * 0.45});
    if (!font) {
        return failure("the book's title is too long for its cover: shorten it");
    }
    draw_awning(surface, {area.x, area.y, area.width, area.height * 0.17});
    Box rest = area;
    rest.y += (area.height -
               surface.measure({options.title, *font, area.width, Text::Fit::center}).height) *
              0.45;
    rest.y += write_centered_in(surface, options.title, *font, rest) + style.gap();
    write_centered_in(surface, subtitle, style.item, rest);
    if (options.credit) {
        rest.y = area.y + area.height - style.gap();
        write_centered_in(surface, words.say("credit", {program_name}), style.item, rest);
    }
    return {};
}

} // namespace wonderland::print
