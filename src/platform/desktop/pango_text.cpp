#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "platform/caret_stops.hpp"
#include "platform/geometry.hpp"
#include "platform/system_text.hpp"

#include <pango/pangocairo.h>

#include <cstddef>
#include <span>

namespace wonderland {
namespace {

constexpr int pango_measuring_size = 100;

using Layout = Handle<PangoLayout, g_object_unref>;

Layout lay_out(std::string_view text, int pixels) {
    const Handle<PangoContext, g_object_unref> context(
        pango_font_map_create_context(pango_cairo_font_map_get_default()));
    // Unrounded, a text's width is in proportion to its size.
    pango_context_set_round_glyph_positions(context.get(), FALSE);
    const Handle<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string("Quicksand, Inter, Sans Bold"));
    pango_font_description_set_absolute_size(font.get(), pixels * PANGO_SCALE);

    Layout layout(pango_layout_new(context.get()));
    pango_layout_set_font_description(layout.get(), font.get());
    const std::string safe = printable(text);
    pango_layout_set_text(layout.get(), safe.data(), count_of(safe));
    return layout;
}

} // namespace

float system_text_width(std::string_view text) {
    int width = 0;
    pango_layout_get_size(lay_out(text, pango_measuring_size).get(), &width, nullptr);
    return to_float(width) / (pango_measuring_size * PANGO_SCALE);
}

std::vector<CaretStop> system_caret_stops(std::string_view line) {
    const Layout layout = lay_out(line, pango_measuring_size);
    const auto ems = [](int units) {
        return to_float(units) / (pango_measuring_size * PANGO_SCALE);
    };
    std::vector<std::string_view> characters = split_characters(line);
    characters.emplace_back();
    std::vector<CaretStop> stops;
    int offset = 0;
    int index = 0; // In the printable text, which is the one that was laid out.
    for (const std::string_view character : characters) {
        PangoRectangle caret{};
        PangoRectangle box{}; // Its width is negative in a script that runs to the left.
        pango_layout_get_cursor_pos(layout.get(), index, &caret, nullptr);
        pango_layout_index_to_pos(layout.get(), index, &box);
        stops.push_back({offset, ems(caret.x), ems(std::min(box.x, box.x + box.width)),
                         ems(std::abs(box.width))});
        offset += count_of(character);
        index += count_of(printable(character));
    }
    return stops;
}

Bitmap render_system_text(std::string_view text, int pixels) {
    const Layout layout = lay_out(text, pixels);
    PangoRectangle ink{};
    pango_layout_get_pixel_extents(layout.get(), &ink, nullptr);
    if (ink.width <= 0 || ink.height <= 0) {
        return {};
    }
    Surface surface(
        SDL_CreateRGBSurfaceWithFormat(0, ink.width, ink.height, 32, SDL_PIXELFORMAT_ARGB8888));
    if (!surface) {
        return {};
    }
    {
        const Handle<cairo_surface_t, cairo_surface_destroy> target(
            cairo_image_surface_create_for_data(static_cast<unsigned char*>(surface->pixels),
                                                CAIRO_FORMAT_ARGB32, ink.width, ink.height,
                                                surface->pitch));
        const Handle<cairo_t, cairo_destroy> pen(cairo_create(target.get()));
        cairo_move_to(pen.get(), -ink.x, -ink.y);
        pango_cairo_show_layout(pen.get(), layout.get());
    }
    constexpr Uint32 white = 0x00ffffff;
    for (Uint32& pixel :
         std::span(static_cast<Uint32*>(surface->pixels),
                   static_cast<std::size_t>(surface->pitch) / sizeof(Uint32) * ink.height)) {
        // Letters were drawn in black. An emoji has colors, whose lightness thins its ink.
        const auto channel = [&](unsigned shift) { return (pixel >> shift) & 0xffU; };
        const Uint32 lightness = (channel(0) + channel(8) + channel(16)) / 4;
        pixel = ((channel(24) - lightness) << 24U) | white;
    }
    return {std::move(surface),
            {-ink.x, pango_layout_get_baseline(layout.get()) / PANGO_SCALE - ink.y}};
}

} // namespace wonderland
