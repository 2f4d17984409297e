#include "engine/base/range.hpp"
#include "files/print/surface.hpp"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include <functional>
#include <map>

namespace wonderland::print {
namespace {

constexpr double capital_height = 0.72;
constexpr std::size_t most_cached_layouts = 1000;

template <class T>
using Owned = std::unique_ptr<T, std::function<void(T*)>>;

cairo_status_t append(void* bytes, const unsigned char* data, unsigned int length) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
}

/// A context that measures in points, with nothing rounded to a screen's pixels.
PangoContext* new_context() {
    PangoContext* context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    return context;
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

PangoLayout* new_layout(PangoContext* context, const Text& wanted) {
    const auto& [text, font, width, fit] = wanted;
    PangoLayout* layout = pango_layout_new(context);
    set_font(layout, font);
    keep_literal(layout);
    pango_layout_set_text(layout, text.empty() ? "" : text.data(), count_of(text));
    pango_layout_set_width(layout, width ? pango_units_from_double(*width) : -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(layout,
                               fit == Text::Fit::center ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    pango_layout_set_ellipsize(layout, fit == Text::Fit::shorten ? PANGO_ELLIPSIZE_END
                                                                 : PANGO_ELLIPSIZE_NONE);
    return layout;
}

Box extents_of(PangoLayout* layout) {
    PangoRectangle logical{};
    pango_layout_get_extents(layout, nullptr, &logical);
    return {pango_units_to_double(logical.x), pango_units_to_double(logical.y),
            pango_units_to_double(logical.width), pango_units_to_double(logical.height)};
}

void trace(cairo_t* cairo, const Path& path) {
    cairo_new_sub_path(cairo);
    for (const Arc& arc : path.arcs) {
        if (arc.radius == 0) {
            cairo_line_to(cairo, arc.x, arc.y);
            continue;
        }
        cairo_translate(cairo, arc.x, arc.y);
        cairo_scale(cairo, arc.stretch, 1);
        cairo_arc(cairo, 0, 0, arc.radius, arc.from, arc.to);
        cairo_identity_matrix(cairo);
    }
    if (path.is_closed) {
        cairo_close_path(cairo);
    }
}

class CairoSurface final : public Surface {
public:
    explicit CairoSurface(Box page)
        : pdf_(cairo_pdf_surface_create_for_stream(append, &bytes_, page.width, page.height),
               cairo_surface_destroy) {
        cairo_set_line_join(cairo_.get(), CAIRO_LINE_JOIN_ROUND);
        cairo_set_line_cap(cairo_.get(), CAIRO_LINE_CAP_ROUND);
    }

    TextSize measure(const Text& text) override {
        PangoLayout* layout = layout_of(text);
        const Box box = extents_of(layout);
        const double baseline = pango_units_to_double(pango_layout_get_baseline(layout));
        return {box.width, box.height, baseline - text.font.size * capital_height / 2,
                pango_layout_get_unknown_glyphs_count(layout) > 0};
    }

    void write(const Text& text, double x, double y, double gray) override {
        PangoLayout* layout = layout_of(text);
        const Box box = extents_of(layout);
        cairo_move_to(start_drawing(gray), x - box.x, y - box.y);
        pango_cairo_show_layout(cairo_.get(), layout);
    }

    void stroke(const std::vector<Path>& paths, double gray, double width) override {
        cairo_set_line_width(start_drawing(gray), width);
        for (const Path& path : paths) {
            trace(cairo_.get(), path);
        }
        cairo_stroke(cairo_.get());
    }

    void fill(const Path& path, double gray) override {
        trace(start_drawing(gray), path);
        cairo_fill(cairo_.get());
    }

    void bookmark(const std::string& name, int page_number) override {
        cairo_pdf_surface_add_outline(pdf_.get(), CAIRO_PDF_OUTLINE_ROOT, name.c_str(),
                                      fmt::format("page={}", page_number).c_str(),
                                      CAIRO_PDF_OUTLINE_FLAG_OPEN);
    }

    void next_page() override { cairo_show_page(cairo_.get()); }

    Result<std::string> finish(const std::string& title) override {
        cairo_pdf_surface_set_metadata(pdf_.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
        cairo_pdf_surface_set_metadata(pdf_.get(), CAIRO_PDF_METADATA_CREATOR, "Wacky Wonderland");
        const cairo_status_t drawn = cairo_status(cairo_.get());
        cairo_surface_finish(pdf_.get());
        for (const cairo_status_t status : {drawn, cairo_surface_status(pdf_.get())}) {
            if (status != CAIRO_STATUS_SUCCESS) {
                return failure("can't make the PDF: {}", cairo_status_to_string(status));
            }
        }
        return std::move(bytes_);
    }

private:
    cairo_t* start_drawing(double gray) {
        cairo_new_path(cairo_.get());
        cairo_set_source_rgb(cairo_.get(), gray, gray, gray);
        return cairo_.get();
    }

    /// Cached, since most texts are measured and then written, and a board repeats a few.
    PangoLayout* layout_of(const Text& text) {
        if (layouts_.size() > most_cached_layouts) {
            layouts_.clear();
        }
        auto& layout = layouts_[{std::string(text.text), text.font.face, text.font.size, text.width,
                                 text.fit}];
        if (!layout) {
            layout = {new_layout(context_.get(), text), g_object_unref};
        }
        return layout.get();
    }

    std::string bytes_;
    Owned<cairo_surface_t> pdf_;
    Owned<cairo_t> cairo_{cairo_create(pdf_.get()), cairo_destroy};
    Owned<PangoContext> context_{new_context(), g_object_unref};
    std::map<std::tuple<std::string, Font::Face, double, std::optional<double>, Text::Fit>,
             Owned<PangoLayout>>
        layouts_;
};

} // namespace

std::unique_ptr<Surface> make_pdf_surface(Box page) {
    return std::make_unique<CairoSurface>(page);
}

} // namespace wonderland::print
