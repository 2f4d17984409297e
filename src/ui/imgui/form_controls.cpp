#include "engine/base/range.hpp"
#include "ui/imgui/form.hpp"
#include "ui/imgui/imgui_versions.hpp"
#include "ui/widgets/icons.hpp"

// A form's words, and its controls that are pressed.

namespace wonderland {

void Form::draw(Canvas& canvas, const Part& part) {
    const Theme& theme = canvas.theme();
    const Rect box = part.box;
    switch (part.shape) {
    case Part::Shape::label:
        draw_text(canvas, part.text, box, part.style);
        break;
    case Part::Shape::paragraph:
        draw_paragraph(canvas, part.text, box, part.style);
        break;
    case Part::Shape::button:
        draw_button(canvas, box, part.text, part.is_on ? Emphasis::primary : Emphasis::plain, false,
                    part.is_hovered);
        break;
    case Part::Shape::checkbox:
        if (part.is_on) {
            canvas.box(box, box.w / 4, theme.highlight());
            draw_tick(canvas, box.center(), box.w * 0.7F, theme.ink);
        } else {
            canvas.box(box, box.w / 4,
                       part.is_hovered && !canvas.viewport().by_finger ? theme.lit : theme.sunken);
            canvas.outline(box, box.w / 4, stroke::thin, theme.muted);
        }
        break;
    case Part::Shape::line:
        canvas.box(box, 0, part.style.color);
        break;
    case Part::Shape::focus_ring:
        draw_focus_ring(canvas, box, radius::control);
        break;
    case Part::Shape::run: {
        const float rise = canvas.viewport().fonts->digit_height(part.style.face) * part.style.size;
        canvas.write(
            {part.text, {box.x, box.center().y + rise / 2}, box.w, part.style.size, part.style});
        break;
    }
    case Part::Shape::clip:
        break;
    }
}

void Form::place_label(std::string_view text, float width, float margin, const TextStyle& style) {
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    parts_.push_back({Part::Shape::label, last_box().inset(margin, 0), text, style});
}

void Form::write(std::string_view text, Tone tone, float size) {
    const Color color = color_of(tone, theme_);
    if (row_next_ < row_widths_.size()) {
        place_label(text, place_next(text, space::xs), 0, {type::body, color, Align::left});
        return;
    }
    const float scale = viewport_.pixels_per_unit;
    const float width = ImGui::GetContentRegionAvail().x;
    const float height =
        paragraph_height(viewport_, text.empty() ? " " : text, width / scale, size);
    ImGui::Dummy({width, std::ceil(height * scale)});
    parts_.push_back({Part::Shape::paragraph, last_box(), text, {size, color, Align::left}});
}

void Form::heading(std::string_view text) {
    write(text, Tone::warning, type::heading);
}

void Form::text(std::string_view text, Tone tone) {
    write(text, tone, type::body);
}

void Form::note(std::string_view text, Tone tone) {
    write(text, tone, type::caption);
}

void Form::rule() {
    ImGui::Dummy({place_next(), space::xs * viewport_.pixels_per_unit});
    parts_.push_back({.shape = Part::Shape::line,
                      .box = last_box().at_most(extent::widest, 1 / viewport_.pixels_per_unit),
                      .style = {.color = theme_.raised}});
}

bool Form::place_target(float width, float height) {
    const bool clicked = ImGui::InvisibleButton("##target", {std::max(width, 1.0F), height});
    targets_.push_back(last_box());
    return clicked;
}

bool Form::place_button(std::string_view label, float width, Emphasis emphasis) {
    // Not the label itself, which ImGui would search for ###, and read past if it were empty.
    ImGui::PushID(static_cast<int>(std::hash<std::string_view>{}(label)));
    const bool clicked = place_target(width, ImGui::GetFrameHeight());
    ImGui::PopID();
    parts_.push_back({Part::Shape::button,
                      last_box(),
                      label,
                      {},
                      emphasis == Emphasis::primary,
                      ImGui::IsItemHovered()});
    return clicked;
}

bool Form::button(std::string_view label, Emphasis emphasis) {
    const float width = place_next(label, space::m);
    const bool focused = open_control(Kind::button);
    name_control(label, "button");
    const bool clicked = place_button(label, width, emphasis);
    close_control(focused);
    return clicked || (focused && (take(Action::confirm) || take(Action::select)));
}

bool Form::checkbox(std::string_view label, bool& checked) {
    const float width = place_next(label, viewport_.control());
    const bool focused = open_control(Kind::button);
    const bool toggled = place_target(width, ImGui::GetFrameHeight()) ||
                         (focused && (take(Action::confirm) || take(Action::select)));
    checked = checked != toggled;
    name_control(label, "checkbox", checked ? "on" : "off");
    Rect box = last_box();
    parts_.push_back({.shape = Part::Shape::checkbox,
                      .box = box.cut_left(box.h).scaled(viewport_.is_upright() ? 0.56F : 0.66F),
                      .is_on = checked,
                      .is_hovered = ImGui::IsItemHovered()});
    parts_.push_back({Part::Shape::label, box, label, {type::body, theme_.text, Align::left}});
    close_control(focused);
    return toggled;
}

int Form::stepper(std::string_view label, std::string_view value) {
    return place_stepper(label, value, 0.6F, "−", "+");
}

bool Form::cycle(std::string_view label, std::string_view value, int& index, int count) {
    const int step = place_stepper(label, value, label.empty() ? 0 : 0.34F, "←", "→");
    index = (index + step + count) % count;
    return step != 0 && count > 1;
}

int Form::place_stepper(std::string_view label, std::string_view value, float label_share,
                        std::string_view less_sign, std::string_view more_sign) {
    const float side = ImGui::GetFrameHeight();
    const float room = place_next(phrase("{}{}", label, value), 3 * viewport_.control()) - 2 * side;
    const bool focused = open_control(Kind::stepper);
    name_control(label, "selector", value);
    if (label_share > 0 && viewport_.is_upright() && viewport_.has_large_text()) {
        place_label(label, room + 2 * side, space::s, {type::body, theme_.text, Align::left});
        label_share = 0;
    } else if (label_share > 0) {
        place_label(label, room * label_share, space::s, {type::body, theme_.text, Align::left});
        ImGui::SameLine(0, 0);
    }
    const bool less =
        place_button(less_sign, side, Emphasis::plain) || (focused && take(Action::left));
    ImGui::SameLine(0, 0);
    place_label(value, room * (1 - label_share), space::s, {type::body, theme_.text});
    ImGui::SameLine(0, 0);
    const bool more =
        place_button(more_sign, side, Emphasis::plain) ||
        (focused && (take(Action::right) || take(Action::select) || take(Action::confirm)));
    close_control(focused);
    return static_cast<int>(more) - static_cast<int>(less);
}

bool Form::tabs(std::span<const std::string_view> names, int& chosen) {
    const int count = count_of(names);
    const float gap = space::xs * viewport_.pixels_per_unit;
    const float width = (place_next({}, extent::form) + gap) / to_float(count) - gap;
    const bool focused = open_control(Kind::stepper);
    name_control(names[chosen], "tab", phrase("{} of {}", chosen + 1, count));
    const int before = chosen;
    for (int index = 0; index < count; ++index) {
        if (index > 0) {
            ImGui::SameLine(0, gap);
        }
        if (place_button(names[index], width,
                         index == before ? Emphasis::primary : Emphasis::plain)) {
            chosen = index;
        }
        if (const Rect box = last_box(); index == before) { // Color is not all that tells.
            parts_.push_back(
                {.shape = Part::Shape::line,
                 .box = box.inset(box.w * 0.3F, space::xs - 1).cut_bottom(stroke::thin),
                 .style = {.color = theme_.ink}});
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
