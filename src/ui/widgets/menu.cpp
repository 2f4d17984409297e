#include "ui/widgets/menu.hpp"

#include "engine/base/range.hpp"

#include <limits>
#include <utility>

namespace wonderland {

void Menu::arrange(std::vector<Rect> boxes) {
    boxes_ = std::move(boxes);
    focus_ = std::max(std::min(focus_, count_of(boxes_) - 1), 0);
}

std::optional<int> Menu::handle(const Input& input) {
    const int count = count_of(boxes_);
    if (count == 0) {
        return std::nullopt;
    }
    if (const auto* pointer = input.as<PointerInput>()) {
        return point(*pointer, input.at);
    }
    is_first_tap_ = false;
    if (const auto direction = input.direction()) {
        move_focus(neighbor(*direction), input.at);
    } else if (input.repeats(Action::next)) {
        move_focus((focus_ + 1) % count, input.at);
    } else if (input.repeats(Action::previous)) {
        move_focus((focus_ + count - 1) % count, input.at);
    }
    return input.picks() ? std::optional(focus_) : std::nullopt;
}

std::optional<int> Menu::point(const PointerInput& pointer, Instant at) {
    const int before = focus_;
    std::optional<int> under;
    for (int index = 0; index < count_of(boxes_); ++index) {
        if (boxes_[index].contains(pointer.at)) {
            under = index;
            move_focus(index, at);
        }
    }
    if (pointer.phase == PointerInput::Phase::press) {
        pressed_ = under;
        is_first_tap_ = pointer.is_finger && focus_ != before;
    } else if (pointer.phase == PointerInput::Phase::release &&
               std::exchange(pressed_, std::nullopt) == under) {
        return under;
    }
    return std::nullopt;
}

void Menu::move_focus(int index, Instant at) {
    if (std::exchange(focus_, index) != index) {
        moved_at_ = at;
    }
}

/// The nearest box that lies wholly that way, where straying to the side counts extra.
int Menu::neighbor(Direction direction) const {
    const Cell offset = offset_of(direction);
    const Rect from = boxes_[focus_];
    int nearest = focus_;
    float least = std::numeric_limits<float>::max();
    for (int index = 0; index < count_of(boxes_); ++index) {
        const Rect to = boxes_[index];
        const Point apart = to.center() - from.center();
        const Point gap{std::abs(apart.x) - (from.w + to.w) / 2,
                        std::abs(apart.y) - (from.h + to.h) / 2};
        const auto cost_along = [](int way, float distance, float clearance) {
            if (way == 0) {
                return 4 * std::max(clearance, 0.0F) + std::abs(distance) / 8;
            }
            return to_float(way) * distance > 0 && clearance > -1
                       ? clearance
                       : std::numeric_limits<float>::infinity();
        };
        if (const float cost =
                cost_along(offset.col, apart.x, gap.x) + cost_along(offset.row, apart.y, gap.y);
            cost < least) {
            least = cost;
            nearest = index;
        }
    }
    return nearest;
}

} // namespace wonderland
