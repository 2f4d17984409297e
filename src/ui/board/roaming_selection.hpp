#pragma once

#include "ui/board/board_camera.hpp"
#include "ui/board/line_selection.hpp"

#include <optional>

namespace wonderland {

/// A `LineSelection` and a `BoardCamera` that work together: the camera follows the keyboard, a
/// drag at the edge pans it, and a cursor that was left out of sight comes back at the next key.
class RoamingSelection {
public:
    [[nodiscard]] BoardCamera& camera() { return camera_; }
    [[nodiscard]] const BoardCamera& camera() const { return camera_; }
    [[nodiscard]] const LineSelection& selection() const { return selection_; }
    /// The selection as it looks, since a drag goes on growing while the camera drifts.
    [[nodiscard]] LineSelection selection_at(Instant now) const;

    /// Offers the input to the camera, and says whether it took it. Call this first.
    bool steer(const Input& input);
    /// The line that this input completed, if any.
    std::optional<Line> select(const Input& input);
    bool cancel() { return selection_.cancel(); }

    /// Turns the camera to halfway between two cells, and brings the cursor along.
    void look_at(Cell one, Cell other, Instant now);
    /// The board's rows and columns have traded places.
    void transpose();

private:
    void bring_cursor();

    BoardCamera camera_;
    LineSelection selection_;
};

} // namespace wonderland
