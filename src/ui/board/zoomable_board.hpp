#pragma once

#include "ui/board/board_camera.hpp"
#include "ui/board/drag_selection.hpp"

#include <optional>

namespace wonderland {

/// A `DragSelection` and a `BoardCamera` that work together: the camera follows the keyboard, a
/// drag at the edge pans it, and a cursor that was left out of sight comes back at the next key.
struct ZoomableBoard {
    BoardCamera camera;
    DragSelection selection;

    /// The selection as it looks, since a drag goes on growing while the camera drifts.
    [[nodiscard]] DragSelection selection_at(Instant now) const;

    /// Offers the input to the camera, and says whether it took it. Call this first.
    bool handle_camera(const Input& input);
    /// The span that this input completed, if any.
    std::optional<Span> select(const Input& input);

    /// Turns the camera to halfway between two cells, and brings the cursor along.
    void look_at(Cell one, Cell other, Instant now);
    /// The board's rows and columns have traded places.
    void transpose();
};

} // namespace wonderland
