#include "ui/imgui/form.hpp"
#include "ui/imgui/imgui_color.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>

// The words of a form: its own lines of text, and the labels of its controls.

namespace wonderland {
namespace {

float width_of(std::string_view text) {
    return ImGui::CalcTextSize(text.data(), text.data() + text.size(), false).x;
}

/// The text, or if that is too wide, as much of it as fits before an ellipsis.
Phrase cut_to(std::string_view text, float width) {
    constexpr std::string_view ellipsis = "…";
    if (text.empty() || width_of(text) <= width) {
        return text;
    }
    const char* end = text.data();
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), width - width_of(ellipsis), 0,
                                    text.data(), text.data() + text.size(), &end);
    return phrase("{}{}", std::string_view(text.data(), end), ellipsis);
}

/// The size of ImGui's present font, as a `TextStyle` has it.
float type_size(const Viewport& viewport) {
    return ImGui::GetFontSize() /
           (ImGuiBridge::line_per_em * viewport.pixels_per_unit * viewport.text_scale);
}

} // namespace

Color color_of(Tone tone, const Theme& theme) {
    return std::array{theme.text, theme.muted, theme.good, theme.brand,
                      theme.bad}[static_cast<std::size_t>(tone)];
}

const char* Form::terminated(std::string_view text) {
    terminated_ = text;
    return terminated_.c_str();
}

/// Draws a label within the last item's height, between two x positions. One that is too long
/// shrinks a little, and is then cut.
void Form::draw_label(std::string_view label, float left, float right, float align, Color color) {
    if (viewport_.fonts->needs_system(label)) {
        leave_to_canvas(label,
                        {left, ImGui::GetItemRectMin().y, right - left, ImGui::GetItemRectSize().y},
                        color, align > 0 ? Align::center : Align::left);
        return;
    }
    bridge_.expect(label);
    const float smallest = 0.6F / viewport_.text_scale;
    const float room = right - left;
    const float shrink = std::clamp(room / std::max(width_of(label), 1.0F), smallest, 1.0F);
    const Phrase fitted = cut_to(label, (room + 1) / shrink);
    const std::string_view shown = fitted;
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

    system_texts_.push_back({text,
                             in_units(pixels),
                             in_units({clip.Min.x, clip.Min.y, clip.GetWidth(), clip.GetHeight()}),
                             {type_size(viewport_), color, align},
                             wraps});
}

void Form::write(std::string_view text, Tone tone, ImGuiBridge::Font font) {
    const Color color = color_of(tone, theme_);
    if (row_next_ < row_widths_.size()) {
        ImGui::Dummy({place_next(), ImGui::GetFrameHeight()});
        draw_label(text, ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().x, 0, color);
        return;
    }
    ImGuiBridge::push_font(font);
    bridge_.expect(text);
    if (viewport_.fonts->needs_system(text)) {
        const float scale = viewport_.pixels_per_unit;
        const float width = ImGui::GetContentRegionAvail().x;

        ImGui::Dummy({width, std::ceil(paragraph_height(viewport_, text, width / scale,
                                                        type_size(viewport_)) *
                                       scale)});
        leave_to_canvas(text,
                        {ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y, width,
                         ImGui::GetItemRectSize().y},
                        color, Align::left, true);
    } else {
        ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
        ImGui::PushTextWrapPos();
        ImGui::TextUnformatted(terminated(text));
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

} // namespace wonderland
