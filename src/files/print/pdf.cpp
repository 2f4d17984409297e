#include "files/print/pdf.hpp"

#include <cairo-pdf.h>

namespace wonderland::print {
namespace {

cairo_status_t append(void* bytes, const unsigned char* data, unsigned int length) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
}

} // namespace

Pdf::Pdf(PaperSize paper, const std::string& title)
    : surface_(cairo_pdf_surface_create_for_stream(append, &bytes_, page_box(paper).width,
                                                   page_box(paper).height),
               cairo_surface_destroy),
      cairo_(cairo_create(surface_.get()), cairo_destroy) {
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "Wacky Wonderland");
}

void Pdf::bookmark(const std::string& name, int page_number) {
    cairo_pdf_surface_add_outline(surface_.get(), CAIRO_PDF_OUTLINE_ROOT, name.c_str(),
                                  fmt::format("page={}", page_number).c_str(),
                                  CAIRO_PDF_OUTLINE_FLAG_OPEN);
}

Result<std::string> Pdf::finish() {
    const cairo_status_t drawn = cairo_status(cairo());
    cairo_surface_finish(surface_.get());
    for (const cairo_status_t status : {drawn, cairo_surface_status(surface_.get())}) {
        if (status != CAIRO_STATUS_SUCCESS) {
            return failure("can't make the PDF: {}", cairo_status_to_string(status));
        }
    }
    return std::move(bytes_);
}

} // namespace wonderland::print
