#include "engine/base/range.hpp"
#include "ui/imgui/form.hpp"
#include "ui/imgui/imgui_color.hpp"
#include "ui/imgui/imgui_versions.hpp"

#include <algorithm>

// The controls of a form that are pressed.

namespace wonderland {

bool Form::draw_button(std::string_view label, float width, Emphasis emphasis) {
    const bool primary = emphasis == Emphasis::primary;
    const Color lit = primary ? mix(theme_.highlight(), theme_.paper, 0.4F) : theme_.lit;
    ImGui::PushStyleColor(ImGuiCol_Button, packed(primary ? theme_.highlight() : theme_.raised));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(lit));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, packed(lit));
    // Not the label itself, which ImGui would search for ###, and read past if it were empty.
    ImGui::PushID(static_cast<int>(std::hash<std::string_view>{}(label)));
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
        imgui::outline({box.x, box.y}, {box.right(), box.bottom()}, packed(theme_.muted), box.w / 4,
                       stroke::thin * viewport_.pixels_per_unit);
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
