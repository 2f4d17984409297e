#pragma once

#include "engine/base/result.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// All that printing needs of a graphics library. Lengths are in points, from a page's top left.

namespace wonderland::print {

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

struct Font {
    enum class Face { regular, medium, bold, display };

    Face face = Face::regular;
    double size = 0;
};

/// Plain text, in any script that an installed font has. Nothing in it is markup.
struct Text {
    enum class Fit {
        wrap,    ///< Between words, or within one that is longer than a line.
        center,  ///< Wrapped, with each line centered.
        shorten, ///< One line, with an ellipsis for what doesn't fit.
    };

    std::string_view text;
    Font font;
    std::optional<double> width;
    Fit fit = Fit::wrap;
};

struct TextSize {
    double width = 0;
    double height = 0;
    double midline = 0;        ///< From the top to the middle of the first line's capitals.
    bool lacks_glyphs = false; ///< No font has one of its characters, which then prints as a box.
};

/// Part of an ellipse around a point, clockwise between two angles. With no radius it is the point.
struct Arc {
    double x = 0;
    double y = 0;
    double radius = 0;
    double from = 0;
    double to = 0;
    double stretch = 1; ///< Its width over its height.
};

/// Arcs and points, joined by straight lines.
struct Path {
    std::vector<Arc> arcs;
    bool is_closed = true;
};

/// A document being drawn in memory, in shades of gray from 0 for black to 1.
class Surface {
public:
    virtual ~Surface() = default;

    [[nodiscard]] virtual TextSize measure(const Text& text) = 0;
    /// With its top left at the point.
    virtual void write(const Text& text, double x, double y, double gray) = 0;
    /// With round ends and corners.
    virtual void stroke(const std::vector<Path>& paths, double gray, double width) = 0;
    virtual void fill(const Path& path, double gray) = 0;

    /// Lists the page in a viewer's table of contents.
    virtual void bookmark(const std::string& name, int page_number) = 0;
    virtual void next_page() = 0;
    /// The file's bytes. Nothing can be drawn after this.
    [[nodiscard]] virtual Result<std::string> finish(const std::string& title) = 0;
};

[[nodiscard]] std::unique_ptr<Surface> make_pdf_surface(Box page);

} // namespace wonderland::print
