#include "ui/render/painter.hpp"

#include <utility>

namespace wonderland {
namespace {

/// With more than this share to repaint, the copy would cost more than it saves.
constexpr float most_worth_keeping = 0.35F;

float share_of(std::span<const SDL_Rect> boxes, Point size) {
    float area = 0;
    for (const SDL_Rect& box : boxes) {
        area += to_float(box.w) * to_float(box.h);
    }
    return area / (size.x * size.y);
}

} // namespace

bool Painter::paint(const DrawList& frame, Point pixel_size) {
    if (std::exchange(size_, pixel_size) != pixel_size) {
        kept_.reset();
    }
    const SDL_Rect whole{0, 0, static_cast<int>(size_.x), static_cast<int>(size_.y)};
    const auto boxes = damage_.compare(frame, {whole.w, whole.h});
    if (boxes.empty()) {
        return false;
    }
    SDL_RenderClear(renderer_); // SDL asks for this even when every pixel will be painted over.

    const bool keeps = share_of(boxes, size_) <= most_worth_keeping;
    if (keeps && !kept_) {
        kept_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                      whole.w, whole.h));
    }
    const bool was_kept =
        std::exchange(is_kept_, keeps && kept_ && SDL_SetRenderTarget(renderer_, kept_.get()) == 0);
    for (const SDL_Rect& box : (was_kept && is_kept_) ? boxes : std::span(&whole, 1)) {
        frame.render(renderer_, box);
    }
    SDL_RenderSetClipRect(renderer_, nullptr);
    if (is_kept_) {
        SDL_SetRenderTarget(renderer_, nullptr);
        SDL_RenderCopy(renderer_, kept_.get(), nullptr, &whole);
    }
    return true;
}

} // namespace wonderland
