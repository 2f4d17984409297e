#include "engine/base/range.hpp"
#include "files/print/back_end.hpp"
#include "files/print/paper_size.hpp"
#include "files/print/png.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <pango/pangocairo.h>

#include <cmath>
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
        cairo_save(cairo);
        cairo_translate(cairo, arc.x, arc.y);
        cairo_scale(cairo, arc.stretch, 1);
        cairo_arc(cairo, 0, 0, arc.radius, arc.from, arc.to);
        cairo_restore(cairo);
    }
    if (path.is_closed) {
        cairo_close_path(cairo);
    }
}

class Typesetter final : public TextMeasurer {
public:
    TextSize measure(const Text& text) override {
        PangoLayout* layout = layout_of(text);
        const Box box = extents_of(layout);
        const double baseline = pango_units_to_double(pango_layout_get_baseline(layout));
        return {box.width, box.height, baseline - text.font.size * capital_height / 2,
                pango_layout_get_unknown_glyphs_count(layout) > 0};
    }

    /// Cached, since most texts are measured several times, and a board repeats a few.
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

private:
    Owned<PangoContext> context_{new_context(), g_object_unref};
    std::map<std::tuple<std::string, Font::Face, double, std::optional<double>, Text::Fit>,
             Owned<PangoLayout>>
        layouts_;
};

/// Draws pages on a Cairo surface of any kind, which it owns.
class Plotter {
public:
    explicit Plotter(cairo_surface_t* target) : target_(target, cairo_surface_destroy) {
        cairo_set_line_join(cairo(), CAIRO_LINE_JOIN_ROUND);
        cairo_set_line_cap(cairo(), CAIRO_LINE_CAP_ROUND);
    }

    [[nodiscard]] cairo_surface_t* target() const { return target_.get(); }
    [[nodiscard]] cairo_t* cairo() const { return cairo_.get(); }

    void draw(const Page& page, double scale = 1) {
        cairo_identity_matrix(cairo());
        cairo_scale(cairo(), scale, scale);
        cairo_translate(cairo(), -page.area.x, -page.area.y);
        for (const Operation& operation : page.operations) {
            std::visit(
                [this](const auto& step) {
                    cairo_new_path(cairo());
                    cairo_set_source_rgb(cairo(), step.gray, step.gray, step.gray);
                    this->perform(step);
                },
                operation);
        }
    }

    void draw_on_white(const Page& page, double scale) {
        cairo_set_source_rgb(cairo(), 1, 1, 1);
        cairo_paint(cairo());
        draw(page, scale);
        cairo_surface_flush(target());
    }

    /// Has the surface write out what it still holds.
    [[nodiscard]] Result<void> finish() const {
        const cairo_status_t drawn = cairo_status(cairo());
        cairo_surface_finish(target());
        for (const cairo_status_t status : {drawn, cairo_surface_status(target())}) {
            if (status != CAIRO_STATUS_SUCCESS) {
                return failure("can't draw the page: {}", cairo_status_to_string(status));
            }
        }
        return {};
    }

private:
    void perform(const Write& write) {
        PangoLayout* layout = typesetter_.layout_of(write.text());
        const Box box = extents_of(layout);
        cairo_move_to(cairo(), write.x - box.x, write.y - box.y);
        pango_cairo_show_layout(cairo(), layout);
    }

    void perform(const Stroke& stroke) const {
        cairo_set_line_width(cairo(), stroke.width);
        for (const Path& path : stroke.paths) {
            trace(cairo(), path);
        }
        cairo_stroke(cairo());
    }

    void perform(const Fill& fill) const {
        trace(cairo(), fill.path);
        cairo_fill(cairo());
    }

    Owned<cairo_surface_t> target_;
    Owned<cairo_t> cairo_{cairo_create(target_.get()), cairo_destroy};
    Typesetter typesetter_;
};

class CairoPdfWriter final : public PdfWriter {
public:
    void add(const Page& page) override {
        cairo_pdf_surface_set_size(pdf_.target(), page.area.width, page.area.height);
        pdf_.draw(page);
        ++pages_;
        for (const std::string& name : page.bookmarks) {
            cairo_pdf_surface_add_outline(pdf_.target(), CAIRO_PDF_OUTLINE_ROOT, name.c_str(),
                                          fmt::format("page={}", pages_).c_str(),
                                          CAIRO_PDF_OUTLINE_FLAG_OPEN);
        }
        cairo_show_page(pdf_.cairo());
    }

    Result<std::string> finish(const PdfProperties& properties) override {
        for (const auto& [key, value] : {std::pair(CAIRO_PDF_METADATA_TITLE, properties.title),
                                         {CAIRO_PDF_METADATA_AUTHOR, properties.author},
                                         {CAIRO_PDF_METADATA_CREATOR, properties.creator}}) {
            if (!value.empty()) {
                cairo_pdf_surface_set_metadata(pdf_.target(), key, value.c_str());
            }
        }
        // Cairo would give the time, and no two files would be alike.
        cairo_pdf_surface_set_metadata(pdf_.target(), CAIRO_PDF_METADATA_CREATE_DATE, "");
        return pdf_.finish().map([this] { return std::move(bytes_); });
    }

private:
    std::string bytes_;
    Plotter pdf_{
        cairo_pdf_surface_create_for_stream(append, &bytes_, a4_paper.width, a4_paper.height)};
    int pages_ = 0;
};

int whole_pixels(double length) {
    return std::max(1, static_cast<int>(std::lround(length)));
}

} // namespace

std::unique_ptr<TextMeasurer> make_text_measurer() {
    return std::make_unique<Typesetter>();
}

std::unique_ptr<PdfWriter> make_pdf_writer() {
    return std::make_unique<CairoPdfWriter>();
}

Box ink_box(const Page& page) {
    Plotter record(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, nullptr));
    record.draw(page);
    Box ink;
    cairo_recording_surface_ink_extents(record.target(), &ink.x, &ink.y, &ink.width, &ink.height);
    return {page.area.x + ink.x, page.area.y + ink.y, ink.width, ink.height};
}

Result<std::string> to_svg(const Page& page) {
    std::string bytes;
    Plotter svg(
        cairo_svg_surface_create_for_stream(append, &bytes, page.area.width, page.area.height));
    cairo_svg_surface_set_document_unit(svg.target(), CAIRO_SVG_UNIT_PT);
    svg.draw(page);
    return svg.finish().map([&] {
        // Cairo names the drawing by how many surfaces the process has made.
        if (const auto id = bytes.find(" id=\"surface"); id != std::string::npos) {
            bytes.erase(id, bytes.find('>', id) - id);
        }
        return std::move(bytes);
    });
}

Result<std::string> to_png(const Page& page) {
    constexpr double scale = png_pixels_per_point;
    Plotter image(cairo_image_surface_create(CAIRO_FORMAT_RGB24,
                                             whole_pixels(page.area.width * scale),
                                             whole_pixels(page.area.height * scale)));
    image.draw_on_white(page, scale);
    std::string bytes;
    if (const auto status = cairo_surface_write_to_png_stream(image.target(), append, &bytes);
        status != CAIRO_STATUS_SUCCESS) {
        return failure("can't make the PNG: {}", cairo_status_to_string(status));
    }
    return image.finish().map([&] { return with_resolution(std::move(bytes)); });
}

Pixels to_pixels(const Page& page, int height) {
    const double scale = height / page.area.height;
    Pixels pixels{whole_pixels(page.area.width * scale), height};
    pixels.argb.resize(static_cast<std::size_t>(pixels.width) * height);
    Plotter(cairo_image_surface_create_for_data(
                reinterpret_cast<unsigned char*>(pixels.argb.data()), CAIRO_FORMAT_ARGB32,
                pixels.width, height, pixels.width * static_cast<int>(sizeof(std::uint32_t))))
        .draw_on_white(page, scale);
    return pixels;
}

} // namespace wonderland::print
