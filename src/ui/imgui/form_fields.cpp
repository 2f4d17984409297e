#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "ui/imgui/form.hpp"
#include "ui/imgui/imgui_versions.hpp"
#include "ui/text/text_box.hpp"

#include <algorithm>

// The controls of a form that take text.

namespace wonderland {
namespace {

/// In ems. It leaves room for the marks above and below Thai and Devanagari.
constexpr float row_pitch = 1.4F;
constexpr float text_margin = space::m - space::xs;

/// The type size of a field or an editor, in whole pixels so that glyphs match their spacing.
float em_of(const Viewport& viewport, Face face) {
    const float size = (face == Face::timer ? type::caption : type::body) * viewport.text_scale;
    return std::max(std::floor(size * viewport.pixels_per_unit), 1.0F) / viewport.pixels_per_unit;
}

/// The key that a controller's direction stands for.
std::optional<Key> key_for(std::optional<Action> action) {
    for (const auto& [arrow, code] : {std::pair{Action::left, SDLK_LEFT},
                                      {Action::right, SDLK_RIGHT},
                                      {Action::up, SDLK_UP},
                                      {Action::down, SDLK_DOWN}}) {
        if (action == arrow) {
            return Key{.keycode = code, .down = true};
        }
    }
    return std::nullopt;
}

/// Draws a field's ground at ImGui's cursor.
void draw_ground(ImVec2 size) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::RenderFrame(corner, {corner.x + size.x, corner.y + size.y},
                       ImGui::GetColorU32(ImGuiCol_FrameBg), true, ImGui::GetStyle().FrameRounding);
}

/// Slides the text as little as brings a place in it within so many ems.
void slide_to(TextBox& box, int offset, float room) {
    const float x = box.rows().stop_at(offset).x;
    box.slide = x <= room ? 0 : std::clamp(box.slide, x - room, x);
}

/// The characters of a line that lie wholly between two places, and where the first begins.
std::pair<std::string_view, float> part_in_sight(const Fonts& fonts, Face face,
                                                 std::string_view line, float from, float to) {
    std::string_view shown = line;
    float start = 0;
    float x = 0;
    for (char32_t previous = 0; !line.empty();) {
        const std::size_t left = line.size();
        const char32_t character = take_code_point(line);
        const bool is_before = x < from;
        x += (previous != 0 ? fonts.kerning(face, previous, character) : 0) +
             fonts.metrics(face, character).advance;
        if (is_before) {
            shown = line;
            start = x;
        } else if (x > to) {
            return {shown.substr(0, shown.size() - left), start};
        }
        previous = character;
    }
    return {shown, start};
}

} // namespace

TextBox& Form::text_box() {
    has_fields_ = true;
    auto& box = text_boxes_[count_];
    if (!box) {
        box = std::make_shared<TextBox>();
    }
    return *box;
}

bool Form::edit(TextBox& box, std::string& text, bool focused, Point origin) {
    const bool had_focus = std::exchange(box.has_focus, focused);
    const float em = em_of(viewport_, box.rows().style().face);
    if (ImGui::IsItemActive()) {
        const ImGuiIO& io = ImGui::GetIO();
        const Point at =
            (Point{io.MousePos.x, io.MousePos.y} * (1 / viewport_.pixels_per_unit) - origin) *
            (1 / em);
        const bool is_press = ImGui::IsItemActivated();
        if (is_press || io.MouseDelta.x != 0 || io.MouseDelta.y != 0) {
            box.move_to(
                box.rows().offset_near(static_cast<int>(at.y / row_pitch), at.x + box.slide),
                !is_press || holds_shift_);
        }
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            box.select_word();
        }
        box.has_focus = true;
    }
    // The key that brought the focus here is not for the text.
    if (focused && had_focus) {
        if (const auto key = key_ ? key_ : key_for(action_)) {
            box.press(*key);
        }
        if (!typed_.empty()) {
            box.insert(typed_);
        }
    }
    if (box.text() == text) {
        return false;
    }
    text = box.text();
    return true;
}

/// Its selection, its text and its caret, in a strip one row high.
void Form::show_row(TextBox& box, int row, Rect strip, bool focused) {
    TextRows& rows = box.rows();
    const Fonts& fonts = *viewport_.fonts;
    const Face face = rows.style().face;
    const float em = em_of(viewport_, face);
    const auto across = [&](float left, float width) {
        return Rect{strip.x + (left - box.slide) * em, strip.y, width * em, strip.h};
    };
    const auto fill = [&](Rect area, Color color) {
        parts_.push_back({.shape = Part::Shape::line, .box = area, .style = {.color = color}});
    };

    if (const auto [begin, end] = box.selection(); focused && begin < end) {
        constexpr float line_end_width = 0.3F;
        for (const CaretStop& stop : rows.stops(row)) {
            const Rect area = across(stop.left, stop.width > 0 ? stop.width : line_end_width);
            if (stop.offset >= begin && stop.offset < end && area.right() > strip.x &&
                area.x < strip.right()) {
                // They overlap, so that no seam shows.
                fill(area.inset(-1 / viewport_.pixels_per_unit, 0), theme_.lit);
            }
        }
    }
    const Phrase line = printable_phrase(rows.text_of(row));
    const auto [shown, start] =
        fonts.needs_system(line)
            ? std::pair(std::string_view(line), 0.0F)
            : part_in_sight(fonts, face, line, box.slide, box.slide + (strip.w + space::xs) / em);
    if (!shown.empty()) {
        parts_.push_back({Part::Shape::run,
                          across(start, fonts.width(face, shown)),
                          shown,
                          {em, theme_.text, Align::left, face}});
    }
    if (focused && rows.row_of(box.caret()) == row) {
        fill(across(rows.stop_at(box.caret()).x, 0).inset(-stroke::thin / 2, 0), theme_.text);
    }
}

Form::Edit Form::field(std::string_view placeholder, std::string& text, Typing typing) {
    const ImVec2 size{std::max(place_next(placeholder, 2 * text_margin), 1.0F),
                      ImGui::GetFrameHeight()};
    const bool focused = open_control(Kind::field);
    name_control(placeholder, "text field");
    field_typing_ = focused ? typing : field_typing_;
    draw_ground(size);
    place_target(size.x, size.y);
    const Rect inside = last_box().inset(text_margin, 0);
    const float em = em_of(viewport_, Face::display);

    TextBox& box = text_box();
    box.show(text, {viewport_.fonts});
    if (focused && !box.has_focus) {
        box.select_all();
    }
    const Edit result{edit(box, text, focused, inside.at(0, 0)), focused && take(Action::confirm)};
    if (result.entered) {
        box.select_all(); // If it is refused, typing replaces it.
        shows_focus_ = !viewport_.by_finger;
    }
    slide_to(box, box.has_focus ? box.caret() : 0, inside.w / em);

    if (text.empty()) {
        parts_.push_back(
            {Part::Shape::label, inside, placeholder, {type::body, theme_.muted, Align::left}});
    }
    parts_.push_back(
        {.shape = Part::Shape::clip, .box = inside.inset(-space::xs, 0), .is_on = true});
    show_row(box, 0, inside.at_most(inside.w, em * row_pitch), focused);
    parts_.push_back({Part::Shape::clip});
    close_control(focused);
    return result;
}

bool Form::editor(std::string& text, int rows_below) {
    const float fewest_rows = viewport_.is_upright() ? 7 : 4;
    const float scale = viewport_.pixels_per_unit;
    const float em = em_of(viewport_, Face::timer);
    const float pitch = em * row_pitch;
    const float width = std::max(place_next(), 1.0F);
    const bool focused = open_control(Kind::editor);
    name_control({}, "text editor");
    field_typing_ = focused ? Typing::text : field_typing_;
    const float room = ImGui::GetContentRegionAvail().y - ImGui::GetScrollY() -
                       ImGui::GetFrameHeightWithSpacing() * to_float(rows_below) - 2;
    const ImVec2 size{width, std::max(room, pitch * scale * fewest_rows)};
    draw_ground(size);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    Rect inside = Rect{corner.x / scale, corner.y / scale, size.x / scale, size.y / scale}.inset(
        space::xs, space::s);
    const Rect gutter = inside.cut_left(viewport_.fonts->width(Face::timer, "000") * em, space::s);
    inside.cut_right(space::m);

    TextBox& box = text_box();
    box.show(text, {viewport_.fonts, Face::timer, std::max(inside.w / em, 1.0F)});
    box.rows_in_sight = std::max(static_cast<int>(inside.h / pitch), 1);
    const auto& rows = box.rows().rows();
    ImGui::BeginChild("##text", size);
    if (finger_.origin().y >= inside.y && finger_.origin().y < inside.bottom()) {
        take_drag();
    }
    ImGui::InvisibleButton(
        "##rows",
        {width,
         std::max(size.y + to_float(count_of(rows) - box.rows_in_sight) * pitch * scale, size.y)});
    // It scrolls by whole rows.
    int top = static_cast<int>(std::round(ImGui::GetScrollY() / (pitch * scale)));
    const int row_before = box.rows().row_of(box.caret());
    const bool changed = edit(box, text, focused, {inside.x, inside.y - to_float(top) * pitch});
    const int caret_row = box.rows().row_of(box.caret());
    if (focused && !key_ && caret_row == row_before) { // A controller has no Tab to leave by.
        if (take(Action::up)) {
            action_ = Action::previous;
        } else if (take(Action::down)) {
            action_ = Action::next;
        }
    }
    if (box.should_scroll) {
        // ImGui scrolls a frame later, and only as far as the rows that it has seen.
        const int wanted = std::clamp(top, caret_row - box.rows_in_sight + 1, caret_row);
        box.should_scroll = wanted != top;
        if (box.should_scroll) {
            ImGui::SetScrollY(to_float(wanted) * pitch * scale);
        }
        top = wanted;
        slide_to(box, box.caret(), inside.w / em);
    }
    ImGui::EndChild();

    const int count = std::min(box.rows_in_sight, count_of(rows) - top);
    const auto strip_of = [&](Rect column, int index) {
        return Rect{column.x, column.y + to_float(index) * pitch, column.w, pitch};
    };
    for (int index = 0; index < count; ++index) {
        if (const int line = rows[top + index].line; line > 0) {
            parts_.push_back({Part::Shape::label,
                              strip_of(gutter, index),
                              phrase("{}", line),
                              {type::caption, theme_.muted, Align::right, Face::timer}});
        }
    }
    parts_.push_back({.shape = Part::Shape::clip, .box = inside.inset(-space::xs), .is_on = true});
    for (int index = 0; index < count; ++index) {
        show_row(box, top + index, strip_of(inside, index), focused);
    }
    parts_.push_back({Part::Shape::clip});
    close_control(focused);
    return changed;
}

} // namespace wonderland
