#pragma once

#include "scenes/route.hpp"
#include "ui/render/canvas.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// A way on from the hub.
struct Booth {
    std::string_view name;
    std::string picture;
    std::vector<std::string_view> sign; ///< A face for each tile.
    std::string_view blurb;
    Accent accent = Accent::pink;
    std::string status;
    std::optional<float> share_cleared;
    Route route;
};

/// A tall box gets the booth's sign as well. `wave` goes from 0 to 1 as it takes the focus.
void draw_booth(Canvas& canvas, Rect box, const Booth& booth, bool focused, float wave);

} // namespace wonderland
