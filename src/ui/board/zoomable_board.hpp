#pragma once

#include "ui/board/board_camera.hpp"
#include "ui/board/drag_selection.hpp"

#include <optional>
#include <span>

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
    /// Instead of `select`, where one cell is chosen at a time: the one that this input picked.
    std::optional<Cell> pick(const Input& input);

    /// The part of a cell that is in sight once the camera has stopped, if any is.
    [[nodiscard]] std::optional<Rect> place_of(Cell cell) const;
    /// Turns the camera to the middle of the cells, unless they are all in sight.
    void bring_into_sight(std::span<const Cell> cells);

    /// Calls `paint` with the frame, cut to the window, and then draws the scroll bars.
    void draw(Canvas& canvas, Instant now, const auto& paint) const {
        const BoardFrame frame = camera.frame(now);
        canvas.clip(frame.window());
        paint(frame);
        canvas.clip(std::nullopt);
        camera.draw_bars(canvas, now);
    }

    /// Turns the camera to halfway between two cells, and brings the cursor along.
    void look_at(Cell one, Cell other, Instant now);
    /// The board's rows and columns have traded places.
    void transpose();
};

} // namespace wonderland
