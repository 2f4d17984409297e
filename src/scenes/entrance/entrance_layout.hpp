#pragma once

#include "ui/render/canvas.hpp"
#include "ui/widgets/host.hpp"

#include <string_view>

namespace wonderland {

/// The park's gate, which the login and the new ticket share: the name and the host on the left,
/// and room for business on the right.
struct EntranceLayout {
    Rect welcome;
    Rect counter;

    [[nodiscard]] static EntranceLayout of(const Viewport& viewport);
    void draw(Canvas& canvas, Mood mood, std::string_view words, Instant now) const;
};

} // namespace wonderland
