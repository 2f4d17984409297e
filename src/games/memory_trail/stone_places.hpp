#pragma once

#include "engine/games/memory_trail/state.hpp"
#include "ui/board/drawing.hpp"

namespace wonderland {

/// Where a trail's stones rest on their paper, by their places in reading order. A path has rows
/// that read left to right, each rising and falling in turn. A walk's field is a grid with each
/// stone a little off its middle.
class StonePlaces {
public:
    /// Of the numbers over a grid's columns.
    static constexpr float label_size = 24;
    static constexpr float grid_stone_share = 0.82F;

    [[nodiscard]] static Rect room_for_grid(Rect paper);

    StonePlaces() = default;
    StonePlaces(const Viewport& viewport, Rect paper, const Trail& trail);

    [[nodiscard]] float stone() const { return stone_; }
    [[nodiscard]] Point at(int place) const;
    [[nodiscard]] Rect box_of(int place) const { return Rect::around(at(place), stone_, stone_); }
    [[nodiscard]] std::optional<int> place_at(Point point) const;
    /// The place one step that way, or the same one at the edge. A path's rows run on.
    [[nodiscard]] int step(int place, Direction direction) const;

    [[nodiscard]] bool continues_after(int place) const { return (place + 1) % slots_.cols != 0; }
    /// The point `beyond` of the way from a stone of a path to the next.
    [[nodiscard]] Point on_path(int place, float beyond) const;
    /// The point `part` of the way from one stone of a field to another, by a line that bends round
    /// those between.
    [[nodiscard]] Point on_way(int from, int to, float part) const;

private:
    void lay_path(const Viewport& viewport, Rect room, int rows);

    TrailKind kind_ = TrailKind::numbers;
    int count_ = 0;
    Size slots_{1, 1};
    Rect box_;
    float stone_ = 0;
};

/// The swap that is under way, if one is.
class SwapPicture {
public:
    SwapPicture(const Canvas& canvas, const StonePlaces& places, const TrailState& state,
                Millis play_time);

    /// Where the stone that set out from this place has got to.
    [[nodiscard]] Rect box_of(int place) const;
    /// Lights and joins the two places, which tells the swap even with no motion.
    void draw_marks(Canvas& canvas) const;

private:
    const StonePlaces& places_;
    std::optional<StoneSwap> swap_;
    float part_ = 0;
};

} // namespace wonderland
