#include "app/pad_layout.hpp"

#include <algorithm>

namespace wonderland {

PadLayout::PadLayout(const std::vector<KeyHint>& hints) {
    const auto slot = [&](PadButton button) -> auto& {
        return actions_[static_cast<std::size_t>(button)];
    };
    const auto offers = [&](Action action) {
        return std::ranges::count(hints, action, &KeyHint::action) > 0;
    };
    const auto give = [&](PadButton button, Action action) {
        if (offers(action) && !slot(button)) {
            slot(button) = action;
        }
    };

    slot(PadButton::up) = Action::up;
    slot(PadButton::left) = Action::left;
    slot(PadButton::right) = Action::right;
    slot(PadButton::down) = Action::down;
    slot(PadButton::b) = slot(PadButton::menu) = Action::back;
    give(PadButton::a, Action::keyboard);
    give(PadButton::a, Action::select);
    give(PadButton::y, Action::hint);
    give(PadButton::view, Action::restart);
    give(PadButton::left_bumper, Action::undo);
    give(PadButton::right_bumper, Action::redo);
    give(PadButton::right_bumper, Action::share);
    give(PadButton::left_trigger, Action::zoom_out);
    give(PadButton::right_trigger, Action::zoom_in);
    for (const auto& [button, action] : {std::pair{PadButton::a, Action::confirm},
                                         {PadButton::left_bumper, Action::previous},
                                         {PadButton::right_bumper, Action::next},
                                         {PadButton::left_trigger, Action::page_up},
                                         {PadButton::right_trigger, Action::page_down}}) {
        slot(button) = slot(button).value_or(action);
    }

    for (const KeyHint& hint : hints) {
        for (const PadButton spare : {PadButton::x, PadButton::y, PadButton::view,
                                      PadButton::left_stick, PadButton::right_stick}) {
            if (!button_name(hint.action)) {
                give(spare, hint.action);
            }
        }
    }
}

std::optional<std::string_view> PadLayout::button_name(Action action) const {
    constexpr std::array names{"Up",   "Left", "Right", "Down", "A",  "B",  "X",  "Y",
                               "View", "Menu", "LB",    "RB",   "LT", "RT", "LS", "RS"};
    const auto found = std::ranges::find(actions_, action);
    return found != actions_.end() ? std::optional(names[found - actions_.begin()]) : std::nullopt;
}

} // namespace wonderland
