#include "scenes/page_preview.hpp"

#include "files/print/back_end.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/widgets.hpp"

#include <utility>

namespace wonderland {
namespace {

/// A larger preview is stretched from this, so that any renderer can hold it.
constexpr float most_preview_pixels = 2000;

/// The height of something of these proportions that just fits the room.
float fitted_height(Point shape, Point room) {
    return std::min(room.y, room.x * shape.y / shape.x);
}

} // namespace

PagePreview::Shown PagePreview::render(const MakePage& make, Point room) {
    auto page = make();
    if (!page) {
        return {.trouble = page.error()};
    }
    const float height =
        fitted_height({to_float(page->area.width), to_float(page->area.height)}, room);
    print::Pixels pixels = to_pixels(*page, std::max(static_cast<int>(height), 1));
    return {std::make_shared<const print::Page>(std::move(*page)),
            Image(pixels.width, std::move(pixels.argb)), room};
}

Rect PagePreview::cut_form(const Viewport& viewport, Rect& stage, float share) const {
    if (!viewport.is_upright()) {
        return stage.cut_left(stage.w * (viewport.has_large_text() ? 0.7F : share), space::l);
    }
    const float two_rows = 2 * viewport.control() + 3 * space::m;
    return stage.cut_bottom(is_enlarged_ ? two_rows : stage.h * 0.74F, space::s);
}

void PagePreview::handle(const Input& input) {
    is_enlarged_ = is_enlarged_ != (input.press() && area_.contains(*input.press()));
}

void PagePreview::arrange(const Viewport& viewport, Rect area) {
    area_ = area;
    room_ = {std::min(area.w * viewport.pixels_per_unit, most_preview_pixels),
             std::min(area.h * viewport.pixels_per_unit, most_preview_pixels)};
}

void PagePreview::update() {
    if (!is_busy() && shown_.page && shown_.room != room_) {
        show([page = shown_.page] { return *page; });
    }
    if (wanted_ && !making_.is_pending()) {
        making_ =
            Task<Shown>::of(jobs_, std::bind_front(render, std::exchange(wanted_, {}), room_));
    }
    if (auto made = making_.take()) {
        shown_ = std::move(*made);
    }
}

void PagePreview::draw(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    if (!shown_.image) {
        draw_panel(canvas, area_);
        draw_paragraph(canvas, shown_.trouble, area_.inset(space::l), {type::body, theme.text});
        return;
    }
    const Point shape{to_float(shown_.image->width()), to_float(shown_.image->height())};
    const float height = fitted_height(shape, {area_.w, area_.h});
    const Rect page = area_.at_most(height * shape.x / shape.y, height);
    canvas.box(page.inset(-stroke::thin), space::hair, theme.muted);
    canvas.image(*shown_.image, page);
    if (canvas.viewport().is_upright() && !is_enlarged_) {
        const Rect beside = Rect(area_).cut_right(area_.right() - page.right() - space::m);
        draw_button(canvas, beside.at_most(beside.w, extent::fingertip), "Enlarge", Emphasis::plain,
                    false);
    }
}

} // namespace wonderland
