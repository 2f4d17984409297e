#pragma once

#include "ui/render/canvas.hpp"
#include "ui/text/description.hpp"

#include <optional>

namespace wonderland {

/// Gathers the words of whatever is drawn on it, but for what an overlay dims.
class DescribingCanvas final : public Canvas {
public:
    using Canvas::Canvas;

    void veil() override {
        words_ = {};
        ring_.reset();
    }
    void write(const Lettering& /*lettering*/) override {}
    void label(LabelRole role, std::string_view words, Rect box) override;

    /// Its focus is the text in the box, or with none, in the last focus ring.
    [[nodiscard]] Description description(std::optional<Rect> focus_box) &&;

private:
    Description words_;
    std::optional<Rect> ring_;
};

} // namespace wonderland
