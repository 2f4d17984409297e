#include "engine/level/screen_limit.hpp"

#include "engine/format/limits.hpp"

#include <algorithm>

namespace wonderland {

Result<void> fit_screen(const Level& level) {
    const Size size = level.puzzle->screen_size();
    if (std::max(size.rows, size.cols) > limits::screen_side) {
        return failure("is {0}×{1}, which is too large for the screen: it shows up to {2}×{2}",
                       size.rows, size.cols, limits::screen_side);
    }
    return {};
}

} // namespace wonderland
