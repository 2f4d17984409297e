#pragma once

#include "engine/games/zero_hunt/state.hpp"
#include "platform/input.hpp"
#include "ui/render/canvas.hpp"

#include <optional>
#include <string>

namespace wonderland {

/// The panel beside the board: a slot for each rectangle, with the finds first.
class ZeroFindList {
public:
    explicit ZeroFindList(const ZeroState& state);

    /// Takes its room off the left of `area`.
    void arrange(const Viewport& viewport, Rect& area);
    void handle(const Input& input);
    /// `swell`, from 0 to 1, enlarges the latest find's slot.
    void draw(Canvas& canvas, float swell) const;

    /// The find that the pointer or `Action::next` has singled out.
    [[nodiscard]] std::optional<int> spotlit() const { return spotlit_; }

private:
    [[nodiscard]] Rect slot_at(int index) const;
    void draw_found(Canvas& canvas, Rect slot, int index, float swell) const;
    void draw_hidden(Canvas& canvas, Rect slot, int index) const;
    void draw_size(Canvas& canvas, Rect box, Size size, Color color) const;

    const ZeroState& state_;
    std::string footnote_;
    Size slots_;
    Rect panel_;
    Rect header_;
    Rect body_;
    Rect footer_;
    std::optional<int> spotlit_;
};

} // namespace wonderland
