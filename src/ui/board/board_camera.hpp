#pragma once

#include "platform/input.hpp"
#include "ui/board/board_frame.hpp"
#include "ui/widgets/key_bar.hpp"
#include "ui/widgets/scroll_bar.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// Shows a board that is too big to read through a window, with scroll bars, that zooms and pans.
/// A board that can be read whole gets the plain `BoardFrame`, and the camera takes no input.
/// But in an upright window, one whose cells are smaller than a fingertip can still be zoomed in
/// on.
///
/// Where it looks is a function of time, so it goes on panning while no input comes.
class BoardCamera {
public:
    /// `readable_cell` is the least cell size that can be read at the usual size of text.
    void arrange(const Viewport& viewport, Size board, Rect area, float readable_cell);
    /// Whether the board is seen through a window.
    [[nodiscard]] bool zooms() const { return zooms_ && (!starts_whole_ || zoom_ > 0); }

    [[nodiscard]] BoardFrame frame(Instant now) const;
    /// The frame once it has stopped panning.
    [[nodiscard]] BoardFrame destination() const;

    /// Takes the zoom actions, the wheel over the window, and the scroll bars. Says whether it
    /// took this input. The actions zoom on `focus` if that is in sight, or else on the middle.
    bool handle(const Input& input, std::optional<Cell> focus);
    void add_key_hints(std::vector<KeyHint>& hints) const;

    /// Pans no further than it must to show the cell and a little around it.
    void follow(Cell cell, Instant now);
    /// Pans to halfway between two cells.
    void center_on(Cell one, Cell other, Instant now);
    /// The same at once, with no motion.
    void cut_to(Cell one, Cell other);
    /// Keeps panning the way of a drag, if the pointer is at or past an edge that lies that way.
    /// The further past, the faster.
    void drift(Direction way, Instant now);
    void stop_drifting(Instant now);
    [[nodiscard]] bool is_drifting() const { return pan_.is_drift; }
    /// Where it last saw the pointer.
    [[nodiscard]] Point pointer() const { return pointer_; }

    /// Keeps the same cells in sight as the board's rows and columns trade places.
    void transpose();

    void draw_bars(Canvas& canvas, Instant now) const;

private:
    /// A move of the window's middle, in cells from the board's top left corner.
    struct Pan {
        Point from;
        Point to;
        Instant began;
        Millis length{0};
        bool is_drift = false;
    };

    void lay_out();
    /// The area less the scroll bars.
    [[nodiscard]] Rect window_room() const;
    [[nodiscard]] float bar_breadth() const;
    [[nodiscard]] float cell_size_at(int zoom) const;
    void zoom(int steps, Point anchor, Instant now);
    bool handle_scroll_bars(const PointerInput& pointer, Instant now);
    void jump_to(Point middle) { pan_ = {middle, middle}; }
    void glide_to(Point middle, Instant now);
    [[nodiscard]] Point middle(Instant now) const;
    /// The nearest middle at which the window stays on the board.
    [[nodiscard]] Point clamped(Point middle) const;
    /// How far along its range a middle lies each way, from 0 to 1.
    [[nodiscard]] Point place_of(Point middle) const;

    Size board_;
    Rect area_;
    float readable_cell_ = 0;
    bool reduced_motion_ = false;
    bool is_upright_ = false;

    bool zooms_ = false;
    bool starts_whole_ = false; ///< It can be read whole, and zooms only for a finger's sake.
    int zoom_ = 0;              ///< In steps from the size that it starts at.
    float cell_ = 1;
    Rect window_;
    Rect range_; ///< Of the middle.
    Pan pan_;
    Point pointer_;
    ScrollBar across_{ScrollBar::Axis::across};
    ScrollBar down_{ScrollBar::Axis::down};
};

} // namespace wonderland
