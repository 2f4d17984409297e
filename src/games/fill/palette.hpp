#pragma once

#include "engine/games/fill/state.hpp"
#include "games/fill/look.hpp"
#include "ui/board/board_frame.hpp"

#include <array>
#include <optional>

namespace wonderland {

/// The keys beside a board, or below it: one for each value, an eraser and a pencil.
class FillPalette {
public:
    /// A key is known by its value, or is one of these.
    static constexpr int eraser = 0;
    static constexpr int pencil = 10;

    /// What the player's hand is doing with the keys.
    struct Use {
        std::optional<int> held;
        std::optional<int> focused; ///< By the arrows.
        std::optional<int> hovered;
        bool is_pencil_on = false;
        bool is_asking = false; ///< A cell waits for a key.
    };

    FillPalette(const FillState& state, const FillLook& look);

    /// Shares the area with the board, in the way that leaves the board larger.
    [[nodiscard]] BoardFrame arrange(const Viewport& viewport, Rect area);

    [[nodiscard]] Rect box_of(int key) const { return keys_.at(key); }
    [[nodiscard]] std::optional<int> key_at(Point point) const;
    /// The key `steps` on in reading order, wrapping round.
    [[nodiscard]] int key_after(int key, int steps) const;
    /// Where an arrow leads from a key.
    [[nodiscard]] int key_toward(int key, Direction direction) const;

    void draw(Canvas& canvas, const Use& use) const;

private:
    [[nodiscard]] bool is_beside() const { return columns_ > 1; }
    void arrange_beside(const Viewport& viewport);
    void arrange_below(const Viewport& viewport);
    void draw_heading(Canvas& canvas, const Use& use) const;
    void draw_value(Canvas& canvas, int value, Color text) const;
    void draw_tool(Canvas& canvas, int key, const Use& use, Color text) const;

    const FillState& state_;
    const FillLook& look_;
    int value_count_;
    int columns_ = 1;
    Rect panel_;
    Rect heading_;
    Rect bar_;
    std::array<Rect, pencil + 1> keys_;
};

} // namespace wonderland
