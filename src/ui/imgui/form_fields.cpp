#include "engine/base/unicode.hpp"
#include "ui/imgui/form.hpp"
#include "ui/imgui/imgui_versions.hpp"

#include <algorithm>

// The controls of a form that take text.

namespace wonderland {
namespace {

constexpr const char* text_id = "##text";
constexpr ImGuiInputTextFlags text_flags =
    ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_NoUndoRedo;

int resize_string(ImGuiInputTextCallbackData* data) {
    auto& text = *static_cast<std::string*>(data->UserData);
    text.resize(data->BufTextLen);
    data->Buf = text.data();
    return 0;
}

std::u32string code_points_of(std::string_view text) {
    std::u32string all;
    while (!text.empty()) {
        all += take_code_point(text);
    }
    return all;
}

/// Runs one of ImGui's text controls, and says whether the text changed. Up to 1.90 they turn each
/// character past U+FFFF into U+FFFD, so on both sides of the edit those are put back.
bool edit_whole(std::string& text, const auto& run_control) {
    if (std::ranges::none_of(text, [](unsigned char byte) { return byte >= 0xF0; })) {
        return run_control();
    }
    const std::string original = text;
    if (!run_control()) {
        return false;
    }
    const std::u32string before = code_points_of(original);
    std::u32string after = code_points_of(text);
    const auto is_same = [](char32_t was, char32_t is) {
        return was == is || (was > 0xFFFF && is == replacement_character);
    };
    const auto head = std::ranges::mismatch(before, after, is_same);
    const auto tail = std::mismatch(before.rbegin(), std::reverse_iterator(head.in1),
                                    after.rbegin(), std::reverse_iterator(head.in2), is_same);
    std::copy(before.begin(), head.in1, after.begin());
    std::copy(before.rbegin(), tail.first, after.rbegin());
    text.clear();
    for (const char32_t character : after) {
        text += to_utf8(character);
    }
    return text != original;
}

/// Writes the numbers of the lines in view into an editor's left margin, unless text has slid
/// there.
void number_lines(const ImGuiWindow& editor, int count, float right) {
    const float height = ImGui::GetFontSize();
    const float top = editor.Pos.y + ImGui::GetStyle().FramePadding.y - editor.Scroll.y;
    const ImGuiInputTextState* state = ImGui::GetInputTextState(ImGui::GetID(text_id));
    if (state != nullptr && ImGui::GetActiveID() == state->ID && imgui::scroll_of(*state) > 0) {
        return;
    }
    editor.DrawList->PushClipRect(editor.InnerClipRect.Min, editor.InnerClipRect.Max);
    const int first = static_cast<int>(editor.Scroll.y / height);
    for (int line = std::max(first - 1, 0);
         line < std::min(count, first + static_cast<int>(editor.Size.y / height) + 1); ++line) {
        const std::string number = std::to_string(line + 1);
        editor.DrawList->AddText({editor.Pos.x + right - ImGui::CalcTextSize(number.c_str()).x,
                                  top + height * to_float(line)},
                                 ImGui::GetColorU32(ImGuiCol_TextDisabled), number.c_str());
    }
    editor.DrawList->PopClipRect();
}

} // namespace

/// Keeps ImGui's caret in the field that has the focus, and in no other. ImGui edits a copy of the
/// text, so when someone else has changed the original the caret is put in afresh.
void Form::hold_caret(bool focused, const std::string& text) {
    has_fields_ = true;
    bridge_.expect(text);
    const ImGuiID id = ImGui::GetID(text_id);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left) ||
        ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        return;
    }
    if (ImGui::GetActiveID() == id && (!focused || text != field_text_)) {
        ImGui::ClearActiveID();
    }
    if (focused && ImGui::GetActiveID() != id) {
        ImGui::SetKeyboardFocusHere();
    }
}

Form::Edit Form::field(std::string_view placeholder, std::string& text, Typing typing) {
    const float width = place_next();
    const bool focused = open_control(Kind::field);
    field_typing_ = focused ? typing : field_typing_;
    hold_caret(focused, text);
    ImGui::SetNextItemWidth(width);
    const bool needs_system = viewport_.fonts->needs_system(text);
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_Text, needs_system ? 0 : 1));
    placeholder_ = placeholder;
    Edit edit;
    edit.changed = edit_whole(text, [&] {
        return ImGui::InputTextWithHint(text_id, placeholder_.c_str(), text.data(),
                                        text.capacity() + 1, text_flags, resize_string, &text);
    });
    ImGui::PopStyleColor();
    if (needs_system) {
        parts_.push_back({Part::Shape::label,
                          last_box().inset(space::m - space::xs, 0),
                          text,
                          {type::body, theme_.text, Align::left}});
    }
    edit.entered = focused && take(Action::confirm);
    if (ImGui::IsItemActive()) {
        field_text_ = text;
    }
    close_control(focused);
    return edit;
}

bool Form::editor(std::string& text, int rows_below) {
    const float width = place_next();
    const bool focused = open_control(Kind::editor);
    field_typing_ = focused ? Typing::text : field_typing_;
    hold_caret(focused, text);
    const float room = ImGui::GetContentRegionAvail().y - ImGui::GetScrollY() -
                       ImGui::GetFrameHeightWithSpacing() * to_float(rows_below) - 2;
    bridge_.expect_editor();
    imgui::push_font(*ImGui::GetIO().Fonts->Fonts.back());
    constexpr float fewest_lines = 4;
    const float height = std::max(room, ImGui::GetFontSize() * fewest_lines);
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float gutter = ImGui::CalcTextSize("000").x;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {padding.x + gutter, padding.y});
    const int children = ImGui::GetCurrentWindow()->DC.ChildWindows.Size;
    // Pasted tabs part a spreadsheet's cells. The Tab key itself never reaches ImGui.
    const bool changed = edit_whole(text, [&] {
        return ImGui::InputTextMultiline(text_id, text.data(), text.capacity() + 1, {width, height},
                                         text_flags | ImGuiInputTextFlags_AllowTabInput,
                                         resize_string, &text);
    });
    ImGui::PopStyleVar();
    if (const auto& opened = ImGui::GetCurrentWindow()->DC.ChildWindows; opened.Size > children) {
        number_lines(*opened.back(), static_cast<int>(std::ranges::count(text, '\n')) + 1, gutter);
    }
    ImGui::PopFont();
    if (ImGui::GetActiveID() == ImGui::GetID(text_id)) {
        field_text_ = text;
    }
    close_control(focused);
    return changed;
}

} // namespace wonderland
