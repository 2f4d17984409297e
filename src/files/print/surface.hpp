#pragma once

#include "files/print/back_end.hpp"
#include "files/print/paper_size.hpp"

#include <utility>

namespace wonderland::print {

/// Measures text, and lists what is drawn, one page after another.
class Surface {
public:
    explicit Surface(PaperSize paper) : page_{{0, 0, paper.width, paper.height}} {}

    [[nodiscard]] TextSize measure(const Text& text) { return measurer_->measure(text); }

    /// With its top left at the point.
    void write(const Text& text, double x, double y, double gray) {
        page_.operations.emplace_back(
            Write{std::string(text.text), text.font, text.width, text.fit, x, y, gray});
    }
    void stroke(std::vector<Path> paths, double gray, double width) {
        page_.operations.emplace_back(Stroke{std::move(paths), gray, width});
    }
    void fill(Path path, double gray) {
        page_.operations.emplace_back(Fill{std::move(path), gray});
    }
    /// Lists this page in a viewer's table of contents.
    void bookmark(std::string name) { page_.bookmarks.push_back(std::move(name)); }

    /// What was drawn since the last call. A blank page follows it.
    [[nodiscard]] Page take_page() { return std::exchange(page_, {page_.area}); }

private:
    std::unique_ptr<TextMeasurer> measurer_ = make_text_measurer();
    Page page_;
};

} // namespace wonderland::print
