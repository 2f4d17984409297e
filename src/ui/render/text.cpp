#include "ui/render/text.hpp"

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "ui/text/phrase.hpp"

namespace wonderland {
namespace {

constexpr float smallest_size = 12;
constexpr float paragraph_spacing = 1.22F;
constexpr std::string_view ellipsis = "…";

float ems_of(const Fonts& fonts, std::string_view text, const TextStyle& style) {
    return fonts.width(style.face, text) +
           style.tracking * to_float(std::max(count_code_points(text) - 1, 0));
}

/// The size, rounded down to whole pixels so that the glyphs match their spacing.
float snapped(const Viewport& viewport, float size) {
    return std::max(std::floor(size * viewport.pixels_per_unit), 1.0F) / viewport.pixels_per_unit;
}

void draw_run(Canvas& canvas, std::string_view text, Rect box, const TextStyle& style, float size) {
    const Fonts& fonts = *canvas.viewport().fonts;
    const float em = size * style.zoom;
    const float width = ems_of(fonts, text, style) * em;
    const Point pen{box.x + (box.w - width) * to_float(style.align) / 2,
                    box.center().y + fonts.digit_height(style.face) * em / 2};
    canvas.write({text, pen, width, size, style});
}

/// The longest start of the text that is no wider than `ems`, and at least one character.
std::string_view fitting_start(const Fonts& fonts, std::string_view text, const TextStyle& style,
                               float ems) {
    std::string_view rest = text;
    std::size_t length = 0;
    for (char32_t previous = 0; !rest.empty(); length = text.size() - rest.size()) {
        const char32_t character = take_code_point(rest);
        ems -=
            fonts.metrics(style.face, character).advance +
            (previous != 0 ? style.tracking + fonts.kerning(style.face, previous, character) : 0);
        if (ems < 0 && previous != 0) {
            break;
        }
        previous = character;
    }
    return text.substr(0, length);
}

void draw_cut(Canvas& canvas, std::string_view text, Rect box, const TextStyle& style, float size) {
    const Fonts& fonts = *canvas.viewport().fonts;
    const float room = box.w / size - ems_of(fonts, ellipsis, style) - style.tracking;
    draw_run(canvas, phrase("{}{}", fitting_start(fonts, text, style, room), ellipsis), box, style,
             size);
}

/// Whether the space at this place is inside something like "7 2 4" or "42 s".
bool joins_figures(std::string_view text, std::size_t space) {
    const auto is_among = [&](std::size_t at, char first, char last) {
        return at < text.size() && text[at] >= first && text[at] <= last;
    };
    const bool is_unit = is_among(space + 1, 's', 's') && !is_among(space + 2, 'a', 'z');
    return is_among(space - 1, '0', '9') && (is_unit || is_among(space + 1, '0', '9'));
}

/// The last space up to `end`, unless that would split a few figures: then the one before them.
std::size_t break_before(std::string_view text, std::size_t end) {
    constexpr std::size_t longest_kept = 10;
    const std::size_t last = text.rfind(' ', end);
    for (std::size_t space = last;
         space != std::string_view::npos && space > 0 && last - space <= longest_kept;
         space = text.rfind(' ', space - 1)) {
        if (!joins_figures(text, space)) {
            return space;
        }
    }
    return last;
}

/// Takes one line off the text, breaking inside a word only when it fills the line alone.
std::string_view take_line(const Fonts& fonts, std::string_view& text, const TextStyle& style,
                           float ems) {
    std::string_view line = fitting_start(fonts, text, style, ems);
    if (const auto space = break_before(text, line.size());
        line.size() < text.size() && space != std::string_view::npos && space > 0) {
        line = line.substr(0, space);
    }
    text.remove_prefix(std::min(text.find_first_not_of(' ', line.size()), text.size()));
    return line;
}

int count_lines(const Fonts& fonts, std::string_view text, const TextStyle& style, float ems) {
    int lines = 0;
    for (; !text.empty(); ++lines) {
        take_line(fonts, text, style, ems);
    }
    return lines;
}

/// Draws it as two lines of about one length, if that makes it larger than `size`.
bool draw_in_two(Canvas& canvas, std::string_view text, Rect box, const TextStyle& style,
                 float size) {
    const Viewport& viewport = canvas.viewport();
    const float most = std::min(style.size * viewport.text_scale, box.h / (2 * paragraph_spacing));
    if (most <= size) {
        return false;
    }
    std::size_t best = 0;
    for (std::size_t space = text.find(' ', 1); space != std::string_view::npos;
         space = text.find(' ', space + 1)) {
        const float fitting =
            box.w / std::max(ems_of(*viewport.fonts, text.substr(0, space), style),
                             ems_of(*viewport.fonts, text.substr(space + 1), style));
        if (fitting > size && !joins_figures(text, space)) {
            size = fitting;
            best = space;
        }
    }
    size = std::min(size, most);
    if (best == 0 || size < smallest_size) {
        return false;
    }
    box = box.at_most(box.w, 2 * size * paragraph_spacing);
    draw_run(canvas, text.substr(0, best), box.row(0, 2, 0), style, snapped(viewport, size));
    draw_run(canvas, text.substr(best + 1), box.row(1, 2, 0), style, snapped(viewport, size));
    return true;
}

} // namespace

void draw_text(Canvas& canvas, std::string_view text, Rect box, const TextStyle& style) {
    canvas.label(style.face == Face::timer ? LabelRole::figure : LabelRole::text, text, box);
    const Viewport& viewport = canvas.viewport();
    // A hair of slack, so that text in a box measured for it doesn't shrink by rounding.
    const float widest = (box.w + 0.1F) / std::max(ems_of(*viewport.fonts, text, style), 0.01F);
    const float wanted = std::min(style.size * viewport.text_scale, box.h);
    const float least = std::min(wanted, std::max(smallest_size, style.size / 2));
    if (viewport.is_upright() && widest < (type::caption - 1) * viewport.text_scale &&
        draw_in_two(canvas, text, box, style, widest)) {
        return;
    }
    if (widest >= least) {
        draw_run(canvas, text, box, style, snapped(viewport, std::min(wanted, widest)));
    } else {
        draw_cut(canvas, text, box, style, snapped(viewport, least));
    }
}

void draw_symbol(Canvas& canvas, std::string_view text, Rect box, Color color, float zoom) {
    constexpr float height_share = 0.56F;
    constexpr float width_share = 0.76F;
    const TextStyle style{.size = 0, .color = color, .zoom = zoom};
    const float widest =
        box.w * width_share / std::max(ems_of(*canvas.viewport().fonts, text, style), 0.01F);
    draw_run(canvas, text, box, style,
             snapped(canvas.viewport(), std::min(box.h * height_share, widest)));
}

void draw_paragraph(Canvas& canvas, std::string_view text, Rect box, const TextStyle& style) {
    canvas.label(LabelRole::text, text, box);
    const Viewport& viewport = canvas.viewport();
    const Fonts& fonts = *viewport.fonts;
    const auto lines_in_box = [&](float size) {
        return std::max(static_cast<int>(box.h / (size * paragraph_spacing) + 0.01F), 1);
    };
    float size = std::min(style.size * viewport.text_scale, box.h);
    while (size > smallest_size &&
           count_lines(fonts, text, style, box.w / size) > lines_in_box(size)) {
        size -= 1;
    }
    const int lines = std::min(count_lines(fonts, text, style, box.w / size), lines_in_box(size));
    Rect block = Rect::around(box.center(), box.w, to_float(lines) * size * paragraph_spacing);
    for (int drawn = 1; drawn <= lines; ++drawn) {
        const std::string_view rest = text;
        const std::string_view line = take_line(fonts, text, style, box.w / size);
        const Rect strip = block.cut_top(size * paragraph_spacing);
        if (drawn == lines && !text.empty()) {
            draw_cut(canvas, rest, strip, style, snapped(viewport, size));
        } else {
            draw_run(canvas, line, strip, style, snapped(viewport, size));
        }
    }
}

float paragraph_height(const Viewport& viewport, std::string_view text, float width, float size) {
    const float em = size * viewport.text_scale;
    return to_float(count_lines(*viewport.fonts, text, {}, width / em)) * em * paragraph_spacing;
}

} // namespace wonderland
