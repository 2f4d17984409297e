#include "ui/form.hpp"

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "ui/focus_color.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <numeric>
#include <utility>

namespace wonderland {
namespace {

ImU32 packed(Color color) {
    return ImColor(color.r, color.g, color.b, color.a);
}

float width_of(std::string_view text) {
    return ImGui::CalcTextSize(text.data(), text.data() + text.size(), false).x;
}

} // namespace

/// Draws a label within the last item's height, between two x positions. One that is too long
/// shrinks a little, and is then cut.
void Form::draw_label(std::string_view label, float left, float right, float align, Color color) {
    if (viewport_.fonts->needs_system(label)) {
        leave_to_canvas(label,
                        {left, ImGui::GetItemRectMin().y, right - left, ImGui::GetItemRectSize().y},
                        color, align > 0 ? Align::center : Align::left);
        return;
    }
    const float smallest = 0.6F / viewport_.text_scale;
    const float room = right - left;
    const float shrink = std::clamp(room / std::max(width_of(label), 1.0F), smallest, 1.0F);
    std::string shown(label);
    for (int kept = std::min(count_code_points(label), 200) - 1;
         kept > 1 && width_of(shown) * shrink > room + 1; --kept) {
        shown = shortened(label, kept);
    }
    const float size = ImGui::GetFontSize() * shrink;
    const ImVec2 corner{left + (room - width_of(shown) * shrink) * align,
                        (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y - size) / 2};
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), size, corner, packed(color), shown.data(),
                                        shown.data() + shown.size());
}

void Form::leave_to_canvas(std::string_view text, Rect pixels, Color color, Align align,
                           bool wraps) {
    const float scale = viewport_.pixels_per_unit;
    const auto in_units = [&](Rect box) {
        return Rect{box.x / scale, box.y / scale, box.w / scale, box.h / scale};
    };
    const ImRect clip = ImGui::GetCurrentWindow()->ClipRect;
    const float size =
        ImGui::GetFontSize() / (ImGuiBridge::line_per_em * scale * viewport_.text_scale);
    system_texts_.push_back({std::string(text),
                             in_units(pixels),
                             in_units({clip.Min.x, clip.Min.y, clip.GetWidth(), clip.GetHeight()}),
                             {size, color, align},
                             wraps});
}

void Form::render(Canvas& canvas) {
    canvas.flush();
    bridge_.render();
    for (const auto& [text, box, clip, style, wraps] : system_texts_) {
        canvas.clip(clip);
        wraps ? draw_paragraph(canvas, text, box, style) : draw_text(canvas, text, box, style);
        canvas.clip(std::nullopt);
    }
}

std::size_t Form::fingerprint() const {
    return ImGuiBridge::fingerprint() + system_texts_.size();
}

Color color_of(Tone tone, const Theme& theme) {
    return std::array{theme.text, theme.muted, theme.good, theme.brand,
                      theme.bad}[static_cast<std::size_t>(tone)];
}

void Form::feed(const Input& input) {
    if (const auto* action = input.as<ActionInput>()) {
        const bool moves = direction_of(action->action) || action->action == Action::next ||
                           action->action == Action::previous;
        if (action->down && (!action->repeat || moves)) {
            action_ = action->action;
        }
    }
    bridge_.feed(input);
}

void Form::run(const Viewport& viewport, Instant now, const std::function<void()>& describe) {
    viewport_ = viewport;
    count_ = 0;
    has_keyboard_ = true;
    has_fields_ = false;
    focused_kind_ = Kind::none;
    row_widths_.clear();
    system_texts_.clear();
    bridge_.begin_frame(viewport, now);

    const auto finish = [&] {
        if (std::exchange(is_open_, false)) {
            ImGui::End();
            move_focus();
        } else {
            name_.clear();
        }
        action_.reset();
        bridge_.end_frame();
    };
    try {
        describe();
    } catch (...) {
        finish();
        throw;
    }
    finish();
}

void Form::begin(const std::string& name, Rect area, Fit fit) {
    if (std::exchange(name_, name) != name) {
        focus_ = 0;
        ImGui::ClearActiveID();
    }
    const float scale = viewport_.pixels_per_unit;
    const Point center = area.center() * scale;
    const Point size = Point{area.w, area.h} * scale;
    ImGui::SetNextWindowPos({center.x, center.y}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({size.x, fit == Fit::area ? size.y : 0}, {size.x, size.y});
    ImGui::Begin(name.c_str(), nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoSavedSettings |
                     ImGuiWindowFlags_NoNav);
    is_open_ = true;
}

void Form::begin_dialog(const std::string& title, float width) {
    const Rect stage = viewport_.stage();
    begin(title, stage.at_most(width * viewport_.text_scale, stage.h));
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

void Form::to_last_row() {
    const float spare = std::floor(ImGui::GetContentRegionAvail().y - ImGui::GetScrollY() -
                                   ImGui::GetFrameHeight()) -
                        1;
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + std::max(spare, 0.0F));
}

void Form::row(std::initializer_list<float> shares) {
    const float room = ImGui::GetContentRegionAvail().x -
                       ImGui::GetStyle().ItemSpacing.x * (to_float(shares.size()) - 1);
    const float total = std::accumulate(shares.begin(), shares.end(), 0.0F);
    row_widths_.clear();
    for (const float share : shares) {
        row_widths_.push_back(std::floor(room * share / total));
    }
    row_next_ = 0;
}

/// Moves to where the next item goes, and gives its width.
float Form::place_next() {
    if (row_next_ >= row_widths_.size()) {
        return ImGui::GetContentRegionAvail().x;
    }
    if (row_next_ > 0) {
        ImGui::SameLine();
    }
    return row_widths_[row_next_++];
}

bool Form::open_control(Kind kind) {
    const bool focused = has_keyboard_ && count_ == focus_;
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
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ImGui::IsMouseHoveringRect(low, high)) {
        focus_ = count_;
    }
    if (focused) {
        const float gap = (space::xs - 1) * viewport_.pixels_per_unit;
        ImGui::GetWindowDrawList()->AddRect(
            {low.x - gap, low.y - gap}, {high.x + gap, high.y + gap}, packed(focus_color(theme_)),
            ImGui::GetStyle().FrameRounding + gap, 0, stroke::bold * viewport_.pixels_per_unit);
        if (focus_moved_) {
            ImGui::SetScrollHereY();
        }
    }
    ++count_;
}

void Form::write(std::string_view text, Tone tone, ImGuiBridge::Font font) {
    const Color color = color_of(tone, theme_);
    if (row_next_ < row_widths_.size()) {
        ImGui::Dummy({place_next(), ImGui::GetFrameHeight()});
        draw_label(text, ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().x, 0, color);
        return;
    }
    ImGui::PushFont(bridge_.font(font));
    if (viewport_.fonts->needs_system(text)) {
        const float scale = viewport_.pixels_per_unit;
        const float width = ImGui::GetContentRegionAvail().x;
        const float size =
            ImGui::GetFontSize() / (ImGuiBridge::line_per_em * scale * viewport_.text_scale);
        ImGui::Dummy(
            {width, std::ceil(paragraph_height(viewport_, text, width / scale, size) * scale)});
        leave_to_canvas(text,
                        {ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y, width,
                         ImGui::GetItemRectSize().y},
                        color, Align::left, true);
    } else {
        ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
        ImGui::PushTextWrapPos();
        const std::string terminated(text);
        ImGui::TextUnformatted(terminated.c_str());
        ImGui::PopTextWrapPos();
        ImGui::PopStyleColor();
    }
    ImGui::PopFont();
}

void Form::heading(std::string_view text) {
    write(text, Tone::warning, ImGuiBridge::Font::heading);
}

void Form::text(std::string_view text, Tone tone) {
    write(text, tone, ImGuiBridge::Font::body);
}

void Form::note(std::string_view text, Tone tone) {
    write(text, tone, ImGuiBridge::Font::caption);
}

void Form::rule() {
    ImGui::Dummy({place_next(), space::xs * viewport_.pixels_per_unit});
    const float middle = std::floor((ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2);
    ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, middle},
                                        {ImGui::GetItemRectMax().x, middle}, packed(theme_.raised));
}

bool Form::draw_button(std::string_view label, float width, Emphasis emphasis) {
    const bool primary = emphasis == Emphasis::primary;
    const Color lit = primary ? mix(theme_.highlight(), theme_.paper, 0.4F) : theme_.lit;
    ImGui::PushStyleColor(ImGuiCol_Button, packed(primary ? theme_.highlight() : theme_.raised));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(lit));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, packed(lit));
    ImGui::PushID(label.data(), label.data() + label.size());
    const bool clicked = ImGui::Button("##button", {width, ImGui::GetFrameHeight()});
    ImGui::PopID();
    ImGui::PopStyleColor(3);
    const float margin = std::min(ImGui::GetStyle().ItemInnerSpacing.x, width / 10);
    draw_label(label, ImGui::GetItemRectMin().x + margin, ImGui::GetItemRectMax().x - margin, 0.5F,
               primary ? theme_.ink : theme_.text);
    return clicked;
}

bool Form::button(std::string_view label, Emphasis emphasis) {
    const float width = place_next();
    const bool focused = open_control(Kind::button);
    const bool clicked = draw_button(label, width, emphasis);
    close_control(focused);
    return clicked || (focused && (take(Action::confirm) || take(Action::select)));
}

bool Form::checkbox(std::string_view label, bool& checked) {
    const float width = place_next();
    const bool focused = open_control(Kind::button);
    const float height = ImGui::GetFrameHeight();
    const bool toggled = ImGui::InvisibleButton("##box", {width, height}) ||
                         (focused && (take(Action::confirm) || take(Action::select)));
    checked = checked != toggled;

    const ImVec2 corner = ImGui::GetItemRectMin();
    const Rect box = Rect{corner.x, corner.y, height, height}.scaled(0.66F);
    const Color empty = ImGui::IsItemHovered() ? theme_.lit : theme_.sunken;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({box.x, box.y}, {box.right(), box.bottom()},
                       packed(checked ? theme_.highlight() : empty), box.w / 4);
    if (checked) {
        const Rect mark = box.scaled(0.62F);
        ImGui::RenderCheckMark(&list, {mark.x, mark.y}, packed(theme_.ink), mark.w);
    } else {
        list.AddRect({box.x, box.y}, {box.right(), box.bottom()}, packed(theme_.muted), box.w / 4,
                     0, stroke::thin * viewport_.pixels_per_unit);
    }
    draw_label(label, corner.x + height, corner.x + width, 0, theme_.text);
    close_control(focused);
    return toggled;
}

int Form::stepper(std::string_view label, std::string_view value) {
    return draw_stepper(label, value, 0.6F, "−", "+");
}

bool Form::cycle(std::string_view label, std::string_view value, int& index, int count) {
    const int step = draw_stepper(label, value, 0.34F, "←", "→");
    index = (index + step + count) % count;
    return step != 0 && count > 1;
}

int Form::draw_stepper(std::string_view label, std::string_view value, float label_share,
                       std::string_view less_sign, std::string_view more_sign) {
    const float width = place_next();
    const bool focused = open_control(Kind::stepper);
    const float side = ImGui::GetFrameHeight();
    const float label_width = (width - 2 * side) * label_share;
    const auto caption = [&](std::string_view text, float room, float align) {
        ImGui::Dummy({room, side});
        const float margin = ImGui::GetStyle().ItemInnerSpacing.x;
        draw_label(text, ImGui::GetItemRectMin().x + margin, ImGui::GetItemRectMax().x - margin,
                   align, theme_.text);
        ImGui::SameLine(0, 0);
    };
    caption(label, label_width, 0);
    const bool less =
        draw_button(less_sign, side, Emphasis::plain) || (focused && take(Action::left));
    ImGui::SameLine(0, 0);
    caption(value, width - label_width - 2 * side, 0.5F);
    const bool more =
        draw_button(more_sign, side, Emphasis::plain) ||
        (focused && (take(Action::right) || take(Action::select) || take(Action::confirm)));
    close_control(focused);
    return static_cast<int>(more) - static_cast<int>(less);
}

bool Form::tabs(std::span<const std::string_view> names, int& chosen) {
    const int count = count_of(names);
    const float gap = space::xs * viewport_.pixels_per_unit;
    const float width = (place_next() + gap) / to_float(count) - gap;
    const bool focused = open_control(Kind::stepper);
    const int before = chosen;
    for (int index = 0; index < count; ++index) {
        if (index > 0) {
            ImGui::SameLine(0, gap);
        }
        if (draw_button(names[index], width,
                        index == before ? Emphasis::primary : Emphasis::plain)) {
            chosen = index;
        }
        if (index == before) { // Underlined, so that color is not all that tells.
            const ImVec2 corner = ImGui::GetItemRectMax();
            ImGui::GetWindowDrawList()->AddLine({corner.x - width * 0.7F, corner.y - gap},
                                                {corner.x - width * 0.3F, corner.y - gap},
                                                packed(theme_.ink),
                                                stroke::thin * viewport_.pixels_per_unit);
        }
    }
    if (focused && take(Action::left)) {
        chosen = (chosen + count - 1) % count;
    } else if (focused && take(Action::right)) {
        chosen = (chosen + 1) % count;
    }
    close_control(focused);
    return chosen != before;
}

} // namespace wonderland
