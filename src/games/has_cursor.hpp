#pragma once

#include "engine/grid/grid.hpp"

namespace wonderland {

/// A view whose cursor another view can carry over from one board to the next.
class HasCursor {
public:
    virtual ~HasCursor() = default;

    [[nodiscard]] virtual Cell cursor() const = 0;
    /// To the nearest cell that the board has.
    virtual void put_cursor_near(Cell cell) = 0;
};

} // namespace wonderland
