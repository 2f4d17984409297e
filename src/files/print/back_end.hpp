#pragma once

#include "engine/base/result.hpp"
#include "files/print/page.hpp"

#include <cstdint>
#include <memory>

/// All that printing needs of a graphics library. The same pages always give the same bytes.

namespace wonderland::print {

struct TextSize {
    double width = 0;
    double height = 0;
    double midline = 0;        ///< From the top to the middle of the first line's capitals.
    bool lacks_glyphs = false; ///< No font has one of its characters, which then prints as a box.
};

/// Keeps fonts and recent texts, so make one for many measurements, and use it on one thread.
class TextMeasurer {
public:
    virtual ~TextMeasurer() = default;
    [[nodiscard]] virtual TextSize measure(const Text& text) = 0;
};

[[nodiscard]] std::unique_ptr<TextMeasurer> make_text_measurer();

/// What a viewer shows as a PDF's properties. An empty one is left out.
struct PdfProperties {
    std::string title;
    std::string author;
    std::string creator;
};

/// Takes a page at a time, so a long book is never in memory as pages. Fonts are embedded.
class PdfWriter {
public:
    virtual ~PdfWriter() = default;
    virtual void add(const Page& page) = 0;
    /// The file's bytes. Nothing can be added after this.
    [[nodiscard]] virtual Result<std::string> finish(const PdfProperties& properties) = 0;
};

[[nodiscard]] std::unique_ptr<PdfWriter> make_pdf_writer();

/// The smallest box that holds all of the page's ink.
[[nodiscard]] Box ink_box(const Page& page);

/// It needs no font to be installed.
[[nodiscard]] Result<std::string> to_svg(const Page& page);

/// On white, at 300 dots to the inch, which the file records.
[[nodiscard]] Result<std::string> to_png(const Page& page);

struct Pixels {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> argb; ///< Row by row, and opaque.
};

/// On white, as high as asked, and as wide as that makes it.
[[nodiscard]] Pixels to_pixels(const Page& page, int height);

} // namespace wonderland::print
