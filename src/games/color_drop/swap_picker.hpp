#pragma once

#include "engine/games/color_drop/board.hpp"
#include "ui/board/zoomable_board.hpp"

#include <optional>
#include <span>

namespace wonderland {

/// Turns input into swaps: a drag, two clicks, or a pick and an arrow. `Action::next` aims the held
/// tile at each neighbor in turn without swapping, as the pointer does by resting on one.
class DropSwapPicker {
public:
    /// The cursor starts on the first tile. The tiles must outlive the picker.
    explicit DropSwapPicker(const DropBoard& tiles);

    void arrange(const Viewport& viewport, Rect area, float readable_cell);
    /// The swap of two neighbors that this input has finished choosing, if any.
    std::optional<DropSwap> handle(const Input& input);
    /// Puts the held tile down, and says whether there was one.
    bool cancel();
    void bring_into_sight(std::span<const Cell> cells) { board_.bring_into_sight(cells); }

    /// The tile that is held, with the neighbor that it is aimed at, or else with itself.
    [[nodiscard]] std::optional<DropSwap> held() const;
    [[nodiscard]] bool is_aimed_by_key() const { return aim_.has_value(); }
    [[nodiscard]] const ZoomableBoard& board() const { return board_; }

private:
    void aim_at_next(Instant now);
    std::optional<Span> select(const Input& input);

    const DropBoard& tiles_;
    ZoomableBoard board_;
    bool is_dragging_ = false;
    std::optional<Cell> aim_;
};

} // namespace wonderland
