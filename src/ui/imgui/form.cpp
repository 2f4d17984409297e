#include "ui/imgui/form.hpp"

#include "ui/imgui/imgui_versions.hpp"

#include <utility>

// A form's panel, its focus and its scrolling.

namespace wonderland {
namespace {

Rect in_units(const ImRect& pixels, const Viewport& viewport) {
    const float scale = viewport.pixels_per_unit;
    return {pixels.Min.x / scale, pixels.Min.y / scale, pixels.GetWidth() / scale,
            pixels.GetHeight() / scale};
}

} // namespace

Color color_of(Tone tone, const Theme& theme) {
    return std::array{theme.text, theme.muted, theme.good, theme.brand,
                      theme.bad}[static_cast<std::size_t>(tone)];
}

void Form::draw(Canvas& canvas) const {
    if (!panel_) {
        return;
    }
    draw_panel(canvas, *panel_);
    ImGuiBridge::draw(canvas.triangles());
    canvas.clip(panel_->inset(1));
    for (const Part& part : parts_) {
        if (part.shape == Part::Shape::clip) {
            const float top = std::max(part.box.y, panel_->y + 1);
            const float bottom = std::min(part.box.bottom(), panel_->bottom() - 1);
            canvas.clip(part.is_on ? Rect{part.box.x, top, part.box.w, std::max(bottom - top, 0.0F)}
                                   : panel_->inset(1));
        } else if (part.box.bottom() > panel_->y && part.box.y < panel_->bottom()) {
            draw(canvas, part);
        }
    }
    canvas.clip(std::nullopt);
}

void Form::feed(const Input& input) {
    if (const auto* action = input.as<ActionInput>()) {
        const bool moves = direction_of(action->action) || action->action == Action::next ||
                           action->action == Action::previous;
        if (action->down && (!action->repeat || moves)) {
            action_ = action->action;
        }
    } else if (const auto* key = input.as<Key>()) {
        holds_shift_ = key->shift;
        key_ = key->down ? std::optional(*key) : key_;
    } else if (const auto* typed = input.as<TextInput>()) {
        typed_ += typed->text;
    } else if (const auto* pasted = input.as<Pasted>()) {
        typed_ += pasted->text;
    } else if (input.is(WindowChange::focus_lost)) {
        holds_shift_ = false;
        finger_.cancel();
    } else if (const auto* pointer = input.as<PointerInput>()) {
        const bool is_held_back = finger_.feed(*pointer, panel_);
        if (pointer->is_finger && input.press() && (!is_held_back || !viewport_.by_finger)) {
            shows_focus_ = false;
        }
        // A touch that began on the key bar has its moves come here, but not its release.
        if (is_held_back || (pointer->is_finger && pointer->phase == PointerInput::Phase::move)) {
            return;
        }
    }
    bridge_.feed(input);
}

void Form::run(const Viewport& viewport, Instant now, const std::function<void()>& describe) {
    viewport_ = viewport;
    follow_finger(now);
    count_ = 0;
    rows_ = 0;
    targets_.clear();
    has_keyboard_ = true;
    has_fields_ = false;
    focused_kind_ = Kind::none;
    row_widths_.clear();
    panel_.reset();
    parts_.clear();
    bridge_.begin_frame(viewport, now);

    const auto finish = [&] {
        if (std::exchange(is_open_, false)) {
            // ImGui hides a new window until it knows its size.
            if (const ImGuiWindow& window = *ImGui::GetCurrentWindow(); !window.Hidden) {
                panel_ = in_units(window.Rect(), viewport_);
            }
            take_drag();
            ImGui::End();
            move_focus();
        } else {
            name_.clear();
        }
        finger_.take_drag();
        action_.reset();
        key_.reset();
        typed_.clear();
        ImGuiBridge::end_frame();
    };
    try {
        describe();
    } catch (...) {
        finish();
        throw;
    }
    finish();
}

void Form::begin(std::string_view name, Rect area, Fit fit) {
    if (name_ != name) {
        name_ = name;
        focus_ = 0;
        shows_focus_ = !viewport_.by_finger;
        text_boxes_.clear();
        ImGui::ClearActiveID();
    }
    if (const Rect room = viewport_.above_keyboard(); is_above_keyboard_) {
        area = {area.x, room.y, area.w, room.h};
    }
    const float scale = viewport_.pixels_per_unit;
    const Point center = area.center() * scale;
    const Point size = Point{area.w, area.h} * scale;
    ImGui::SetNextWindowPos({center.x, center.y}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({size.x, fit == Fit::area ? size.y : 0}, {size.x, size.y});
    ImGui::Begin(name_.c_str(), nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoSavedSettings |
                     ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBackground);
    is_open_ = true;
}

void Form::begin_dialog(std::string_view title, float width) {
    const Rect stage = viewport_.stage();
    begin(title,
          viewport_.is_upright() ? stage : stage.at_most(width * viewport_.text_scale, stage.h));
    heading(title);
}

void Form::share_keyboard(bool& has_keyboard) {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        has_keyboard = ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows |
                                              ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    }
    has_keyboard_ = has_keyboard;
}

bool Form::take(Action action) {
    return action_ == action && std::exchange(action_, std::nullopt);
}

void Form::move_focus() {
    focus_moved_ = false;
    if (count_ == 0 || !has_keyboard_) {
        return;
    }
    const bool vertical = focused_kind_ != Kind::editor;
    const bool sideways = focused_kind_ == Kind::button;
    int step = 0;
    if (take(Action::next) || (vertical && take(Action::down)) ||
        (sideways && take(Action::right))) {
        step = 1;
    } else if (take(Action::previous) || (vertical && take(Action::up)) ||
               (sideways && take(Action::left))) {
        step = -1;
    }
    focus_ = (std::min(focus_, count_ - 1) + step + count_) % count_;
    focus_moved_ = step != 0;
}

void Form::follow_finger(Instant now) {
    shows_focus_ = shows_focus_ || !viewport_.by_finger;
    frames_to_find_focus_ = std::max(frames_to_find_focus_ - 1, 0);
    // The panel must not move between a tap's press and its release.
    if (const auto tap = finger_.take_tap()) {
        shows_focus_ = shows_focus_ && !tap->held;
        bridge_.feed({now, *tap});
    } else if (const bool is_typing = viewport_.by_finger && shows_focus_ && is_editing();
               std::exchange(is_above_keyboard_, is_typing) != is_typing) {
        frames_to_find_focus_ = 2;
    }
}

void Form::take_drag() {
    const float wanted =
        std::clamp(ImGui::GetScrollY() + finger_.drag() * viewport_.pixels_per_unit, 0.0F,
                   ImGui::GetScrollMaxY());
    if (finger_.drag() != 0 && wanted != ImGui::GetScrollY()) {
        ImGui::SetScrollY(std::round(wanted));
        finger_.take_drag();
    }
}

std::vector<Rect> Form::touch_targets() const {
    std::vector<Rect> targets = targets_;
    std::erase_if(targets, [&](Rect box) {
        return !panel_ || box.center().y < panel_->y || box.center().y > panel_->bottom();
    });
    return targets;
}

Rect Form::last_box() const {
    return in_units({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, viewport_);
}

bool Form::open_control(Kind kind) {
    const bool focused = has_keyboard_ && shows_focus_ && count_ == focus_;
    if (focused) {
        focused_kind_ = kind;
    }
    ImGui::PushID(count_);
    ImGui::BeginGroup();
    return focused;
}

void Form::close_control(bool focused) {
    ImGui::EndGroup();
    ImGui::PopID();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
        ImGui::IsMouseHoveringRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax())) {
        focus_ = count_;
        shows_focus_ = true;
    }
    if (focused) {
        parts_.push_back({Part::Shape::focus_ring, last_box().inset(1)});
        if (focus_moved_ || frames_to_find_focus_ > 0) {
            ImGui::SetScrollHereY();
        }
    }
    ++count_;
}

} // namespace wonderland
