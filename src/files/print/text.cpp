#include "files/print/text.hpp"

#include "engine/base/range.hpp"

namespace wonderland::print {
namespace {

constexpr double capital_height = 0.72;

/// A layout that measures in points, with nothing rounded to a screen's pixels.
PangoLayout* new_layout() {
    PangoContext* context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    PangoLayout* layout = pango_layout_new(context);
    g_object_unref(context);
    return layout;
}

void set_font(PangoLayout* layout, Font font) {
    PangoWeight weight = PANGO_WEIGHT_BOLD;
    if (font.face == Font::Face::regular) {
        weight = PANGO_WEIGHT_NORMAL;
    } else if (font.face == Font::Face::medium) {
        weight = PANGO_WEIGHT_MEDIUM;
    }
    PangoFontDescription* description = pango_font_description_new();
    pango_font_description_set_family(description, font.face == Font::Face::display
                                                       ? "Quicksand,Inter,sans-serif"
                                                       : "Inter,sans-serif");
    pango_font_description_set_weight(description, weight);
    pango_font_description_set_absolute_size(description, font.size * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);
}

/// A target must print as it was typed: no hyphen where it wraps, and no arrow made of "->".
void keep_literal(PangoLayout* layout) {
    PangoAttrList* attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_attr_list_insert(attributes, pango_attr_font_features_new("calt=0,liga=0"));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
}

} // namespace

Text::Text(std::string_view text, Font font, std::optional<double> width, Fit fit)
    : layout_(new_layout(), g_object_unref) {
    PangoLayout* layout = layout_.get();
    set_font(layout, font);
    keep_literal(layout);
    pango_layout_set_text(layout, text.empty() ? "" : text.data(), count_of(text));
    pango_layout_set_width(layout, width ? pango_units_from_double(*width) : -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(layout, fit == Fit::center ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    pango_layout_set_ellipsize(layout,
                               fit == Fit::shorten ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);

    PangoRectangle logical{};
    pango_layout_get_extents(layout, nullptr, &logical);
    extents_ = {pango_units_to_double(logical.x), pango_units_to_double(logical.y),
                pango_units_to_double(logical.width), pango_units_to_double(logical.height)};
    midline_ =
        pango_units_to_double(pango_layout_get_baseline(layout)) - font.size * capital_height / 2;
}

bool Text::lacks_glyphs() const {
    return pango_layout_get_unknown_glyphs_count(layout_.get()) > 0;
}

void Text::draw(cairo_t* cairo, double x, double y, double gray) const {
    cairo_set_source_rgb(cairo, gray, gray, gray);
    cairo_move_to(cairo, x - extents_.x, y - extents_.y);
    pango_cairo_show_layout(cairo, layout_.get());
    cairo_new_path(cairo);
}

} // namespace wonderland::print
