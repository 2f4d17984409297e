#include "ui/render/painter.hpp"

#include <utility>

namespace wonderland {
namespace {

/// With more than this share to repaint, the copy would cost more than it saves.
constexpr float most_worth_keeping = 0.6F;

float share_of(std::span<const SDL_Rect> boxes, SDL_Point size) {
    float area = 0;
    for (const SDL_Rect& box : boxes) {
        area += to_float(box.w) * to_float(box.h);
    }
    return area / (to_float(size.x) * to_float(size.y));
}

} // namespace

bool Painter::paint(const Frame& frame) {
    prepare(frame);
    const SDL_Rect whole{0, 0, size_.x, size_.y};
    const auto boxes = damage_.compare(frame.foreground, size_);
    if (boxes.empty()) {
        return false;
    }
    // SDL asks for this even when every pixel will be painted over.
    SDL_SetRenderDrawColor(renderer_, frame.ground.r, frame.ground.g, frame.ground.b,
                           SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_);

    const bool keeps = share_of(boxes, size_) <= most_worth_keeping;
    if (keeps && !kept_) {
        kept_ = make_target();
    }
    const bool was_kept =
        std::exchange(is_kept_, keeps && kept_ && SDL_SetRenderTarget(renderer_, kept_.get()) == 0);
    for (const SDL_Rect& box : was_kept&& is_kept_ ? boxes : std::span(&whole, 1)) {
        paint_area(frame, box);
    }
    SDL_RenderSetClipRect(renderer_, nullptr);
    if (is_kept_) {
        SDL_SetRenderTarget(renderer_, nullptr);
        SDL_RenderCopy(renderer_, kept_.get(), nullptr, &whole);
    }
    return true;
}

void Painter::prepare(const Frame& frame) {
    if (frame.size.x == size_.x && frame.size.y == size_.y) {
        return;
    }
    size_ = frame.size;
    kept_.reset();
    is_kept_ = false;
    background_ = make_target();
    if (background_ && SDL_SetRenderTarget(renderer_, background_.get()) == 0) {
        paint_background(frame, {0, 0, size_.x, size_.y});
        SDL_SetRenderTarget(renderer_, nullptr);
    } else {
        background_.reset();
    }
}

/// Null if the renderer can't make one so large, or any at all.
Texture Painter::make_target() const {
    return Texture(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                     size_.x, size_.y));
}

void Painter::paint_background(const Frame& frame, const SDL_Rect& area) {
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer_, frame.ground.r, frame.ground.g, frame.ground.b,
                           SDL_ALPHA_OPAQUE);
    SDL_RenderFillRect(renderer_, &area);
    frame.background.render(renderer_, area);
}

void Painter::paint_area(const Frame& frame, const SDL_Rect& area) {
    SDL_RenderSetClipRect(renderer_, &area);
    if (background_) {
        SDL_RenderCopy(renderer_, background_.get(), &area, &area);
    } else {
        paint_background(frame, area);
    }
    frame.foreground.render(renderer_, area);
}

} // namespace wonderland
