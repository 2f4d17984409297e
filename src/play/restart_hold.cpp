#include "play/restart_hold.hpp"

#include "ui/render/motion.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {

void RestartHold::handle(const Input& input) {
    const auto* key = input.as<ActionInput>();
    if (input.is(Action::restart)) {
        pressed_at_ = input.at;
        released_at_.reset();
    } else if (key != nullptr && key->action == Action::restart && !key->down && pressed_at_) {
        released_at_ = released_at_.value_or(input.at);
    } else if (input.is(WindowChange::focus_lost)) {
        cancel();
    }
}

bool RestartHold::is_complete(Instant now) const {
    return pressed_at_ && released_at_.value_or(now) - *pressed_at_ >= duration::restart_hold;
}

void RestartHold::draw(Canvas& canvas, Instant now) const {
    constexpr float bar_width = 240;
    if (!pressed_at_ || now - released_at_.value_or(now) > duration::burst) {
        return;
    }
    const Rect area = canvas.viewport().stage();
    draw_tag(canvas, area.center(), "Keep holding to restart");
    draw_bar(canvas, Rect::around(area.center() + Point{0, extent::control}, bar_width, space::m),
             progress(released_at_.value_or(now) - *pressed_at_, duration::restart_hold),
             canvas.theme().accent(Accent::pink));
}

} // namespace wonderland
