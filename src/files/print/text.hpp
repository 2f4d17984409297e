#pragma once

#include "files/print/style.hpp"

#include <pango/pangocairo.h>

#include <memory>
#include <optional>
#include <string_view>

namespace wonderland::print {

/// Plain text set in type, in any script that an installed font has. Nothing in it is markup.
class Text {
public:
    enum class Fit {
        wrap,    ///< Between words, or within one that is longer than a line.
        center,  ///< Wrapped, with each line centered.
        shorten, ///< One line, with an ellipsis for what doesn't fit.
    };

    Text(std::string_view text, Font font, std::optional<double> width = {}, Fit fit = Fit::wrap);

    [[nodiscard]] double width() const { return extents_.width; }
    [[nodiscard]] double height() const { return extents_.height; }
    /// How far below the top the middle of the first line's capitals is.
    [[nodiscard]] double midline() const { return midline_; }

    /// Whether no font has one of its characters, which then prints as a box.
    [[nodiscard]] bool lacks_glyphs() const;

    /// With its top left at the point.
    void draw(cairo_t* cairo, double x, double y, double gray = ink::black) const;

private:
    std::unique_ptr<PangoLayout, void (*)(gpointer)> layout_;
    Box extents_;
    double midline_ = 0;
};

} // namespace wonderland::print
