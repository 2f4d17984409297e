#pragma once

#include "engine/base/result.hpp"
#include "files/print/page.hpp"

#include <cairo.h>

#include <memory>
#include <string>

namespace wonderland::print {

/// A PDF being drawn in memory.
class Pdf {
public:
    Pdf(PaperSize paper, const std::string& title);
    Pdf(const Pdf&) = delete;
    Pdf& operator=(const Pdf&) = delete;
    ~Pdf() = default;

    [[nodiscard]] cairo_t* cairo() const { return cairo_.get(); }

    /// Lists the page in a viewer's table of contents.
    void bookmark(const std::string& name, int page_number);

    /// The file's bytes. Nothing can be drawn after this.
    [[nodiscard]] Result<std::string> finish();

private:
    std::string bytes_;
    std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface_;
    std::unique_ptr<cairo_t, void (*)(cairo_t*)> cairo_;
};

} // namespace wonderland::print
