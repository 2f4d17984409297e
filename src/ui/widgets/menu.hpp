#pragma once

#include "platform/input.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// Boxes to choose among. The pointer and the arrows move one focus between them, wherever they
/// lie, and a click or a pick chooses.
class Menu {
public:
    void arrange(std::vector<Rect> boxes);

    /// The index of the box that this input chose, if any.
    std::optional<int> handle(const Input& input);

    [[nodiscard]] int count() const { return static_cast<int>(boxes_.size()); }
    [[nodiscard]] int focus() const { return focus_; }
    void set_focus(int index) { focus_ = index; }
    /// When the focus last moved.
    [[nodiscard]] Instant moved_at() const { return moved_at_; }
    /// Whether the latest input was a finger's tap on a box that didn't have the focus. A finger
    /// can't hover, so where there is more to learn of a box, that tap need not choose it.
    [[nodiscard]] bool is_first_tap() const { return is_first_tap_; }
    [[nodiscard]] Rect box(int index) const { return boxes_[index]; }
    [[nodiscard]] const std::vector<Rect>& boxes() const { return boxes_; }

private:
    std::optional<int> point(const PointerInput& pointer, Instant at);
    void move_focus(int index, Instant at);
    [[nodiscard]] int neighbor(Direction direction) const;

    std::vector<Rect> boxes_;
    int focus_ = 0;
    Instant moved_at_;
    std::optional<int> pressed_;
    bool is_first_tap_ = false;
};

} // namespace wonderland
