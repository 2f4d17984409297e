#pragma once

#include "ui/render/canvas.hpp"
#include "ui/widgets/host.hpp"

#include <string_view>

namespace wonderland {

/// What the screens before signing in share: the game's name and the host on the left, and room for
/// a form on the right. Upright, the form is below them.
struct EntranceLayout {
    Rect welcome;
    Rect form;

    [[nodiscard]] static EntranceLayout of(const Viewport& viewport);
    void draw(Canvas& canvas, Mood mood, std::string_view words, Instant now) const;
};

} // namespace wonderland
