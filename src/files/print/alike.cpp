#include "files/print/alike.hpp"

#include "engine/base/range.hpp"

#include <algorithm>

namespace wonderland::print {

void make_alike(Surface& surface, std::span<const LaidOut> sheets, const PrintOptions& options) {
    const auto sharing = filter_to_vector(sheets, [](const LaidOut& each) {
        return each.panels.size() == 1 && each.panels.front().share != Share::whole;
    });
    Share share = Share::quarter;
    for (const LaidOut& each : sharing) {
        share = std::max(share, each.panels.front().share);
    }
    double height = share_box(options, share).height;
    const auto lay_out_again = [&](const LaidOut& each) {
        Style style = style_of(share, options);
        style.tallest_board = height;
        if (auto panel =
                lay_out_in(surface, each.sheet, each.title, style, share_box(options, share))) {
            panel->share = share;
            each.panels = {std::move(*panel)};
        }
    };
    for (const LaidOut& each : sharing) {
        if (each.panels.front().share != share) {
            lay_out_again(each);
        }
    }
    for (const LaidOut& each : sharing) {
        // A board that is much wider than tall is no measure for the rest.
        if (const PlacedBoard& board = each.panels.front().board.value();
            board.box.width < 2 * board.box.height) {
            height = std::min(height, board.framed_height());
        }
    }
    std::ranges::for_each(sharing, lay_out_again);
}

} // namespace wonderland::print
