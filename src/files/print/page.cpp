#include "files/print/page.hpp"

namespace wonderland::print {
namespace {

constexpr double margin = 42;
constexpr double gutter = 26;
constexpr double footer_height = 18;

} // namespace

Box page_box(PaperSize paper) {
    return paper == PaperSize::a4 ? Box{0, 0, 595.276, 841.89} : Box{0, 0, 612, 792};
}

Box footer_box(PaperSize paper) {
    const Box page = page_box(paper);
    return {margin, page.height - margin - footer_height / 2, page.width - 2 * margin,
            footer_height};
}

Box share_box(PaperSize paper, Share share, int quarter) {
    const Box footer = footer_box(paper);
    Box box{margin, margin, footer.width, footer.y - gutter / 2 - margin};
    if (share != Share::whole) {
        box.height = (box.height - gutter) / 2;
        box.y += quarter >= 2 ? box.height + gutter : 0;
    }
    if (share == Share::quarter) {
        box.width = (box.width - gutter) / 2;
        box.x += quarter % 2 == 1 ? box.width + gutter : 0;
    }
    return box;
}

} // namespace wonderland::print
