#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// A page as a plain value, which any back end can draw. Lengths are in points, from the paper's
/// top left, and inks are shades of gray, from 0 for black to 1.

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

/// Text, with its top left at a point.
struct Write {
    std::string words;
    Font font;
    std::optional<double> width;
    Text::Fit fit = Text::Fit::wrap;
    double x = 0;
    double y = 0;
    double gray = 0;

    [[nodiscard]] Text text() const { return {words, font, width, fit}; }
};

/// Lines with round ends and corners.
struct Stroke {
    std::vector<Path> paths;
    double gray = 0;
    double width = 0;
};

struct Fill {
    Path path;
    double gray = 0;
};

using Operation = std::variant<Write, Stroke, Fill>;

struct Page {
    Box area; ///< What shows: the whole paper, unless it is cropped.
    std::vector<Operation> operations;
    std::vector<std::string> bookmarks; ///< Its entries in a viewer's table of contents.
};

} // namespace wonderland::print
