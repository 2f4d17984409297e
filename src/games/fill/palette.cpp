#include "games/fill/palette.hpp"

#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace wonderland {
namespace {

constexpr float side_width = 236;
/// With large text the panel gives up width, down to this, to leave the board the whole height.
constexpr float least_side_width = 204;
constexpr float least_side_height = 440;
constexpr float tallest_key = 124;
constexpr float most_height_for_four = 480;
constexpr float strip_key_height = 72;
constexpr float least_strip_width = 630;
/// In the strip, a tool is this many value keys wide.
constexpr float tool_span = 1.5F;
constexpr float icon_size = 30;

void draw_eraser(Canvas& canvas, Rect box, Color color) {
    canvas.polygon(std::array{box.at(0.6F, 0.08F), box.at(0.94F, 0.42F), box.at(0.62F, 0.74F),
                              box.at(0.28F, 0.4F)},
                   color);
    canvas.polygon(std::array{box.at(0.22F, 0.46F), box.at(0.56F, 0.8F), box.at(0.46F, 0.9F),
                              box.at(0.3F, 0.9F), box.at(0.04F, 0.64F)},
                   color);
}

void draw_pencil(Canvas& canvas, Rect box, Color color) {
    canvas.polygon(std::array{box.at(0.74F, 0.06F), box.at(0.94F, 0.26F), box.at(0.44F, 0.76F),
                              box.at(0.24F, 0.56F)},
                   color);
    canvas.polygon(std::array{box.at(0.19F, 0.62F), box.at(0.38F, 0.81F), box.at(0.06F, 0.94F)},
                   color);
}

} // namespace

FillPalette::FillPalette(const FillState& state, const FillLook& look)
    : state_(state), look_(look), value_count_(state.puzzle().rivals().value_count()) {}

BoardFrame FillPalette::arrange(const Viewport& viewport, Rect area) {
    const Size size = state_.board().size();
    const float widest = viewport.roomy(side_width);
    const float width = viewport.has_large_text()
                            ? std::clamp(area.w - area.h - space::m, least_side_width, widest)
                            : widest;
    const float height =
        viewport.line(type::body) + viewport.roomy(strip_key_height) + space::l + space::xs;
    const Rect beside = BoardFrame(size, area.inset((width + space::m) / 2, 0)).sheet();
    const Rect above = BoardFrame(size, area.inset(0, (height + space::m) / 2)).sheet();
    if (beside.w >= above.w) {
        area = area.at_most(width + space::m + beside.w,
                            std::max(beside.h, viewport.roomy(least_side_height)));
        panel_ = area.cut_left(width, space::m);
        if (value_count_ <= 4) {
            panel_ = panel_.at_most(width, viewport.roomy(most_height_for_four));
        }
        arrange_beside(viewport);
    } else {
        area = area.at_most(std::max(above.w, viewport.roomy(least_strip_width)),
                            height + space::m + above.h);
        panel_ = area.cut_bottom(height, space::m);
        arrange_below(viewport);
    }
    return {size, area};
}

void FillPalette::arrange_beside(const Viewport& viewport) {
    Rect room = panel_.inset(viewport.has_large_text() ? space::s + space::xs : space::m);
    heading_ = room.cut_top(viewport.line(type::label), space::s);
    bar_ = room.cut_top(extent::bar, space::m);
    // In a low panel, such as the workshop's preview, the tools leave most of it to the values.
    const float tool = std::min(viewport.roomy(extent::control), room.h / 7);
    keys_[pencil] = room.cut_bottom(tool, space::s);
    keys_[eraser] = room.cut_bottom(tool, space::m);
    columns_ = value_count_ <= 4 ? 2 : 3;
    const int rows = (value_count_ + columns_ - 1) / columns_;
    room = room.at_most(room.w, to_float(rows) * (tallest_key + space::s));
    for (int index = 0; index < value_count_; ++index) {
        keys_.at(index + 1) =
            room.row(index / columns_, rows, space::s).column(index % columns_, columns_, space::s);
    }
}

void FillPalette::arrange_below(const Viewport& viewport) {
    Rect room = panel_.inset(space::s + space::xs);
    Rect top = room.cut_top(viewport.line(type::body), space::xs).inset(space::xs, 0);
    heading_ = top.cut_left(top.w / 3, space::s);
    bar_ = top.at_most(top.w, extent::bar);
    const float tool = room.w * tool_span / (to_float(value_count_) + 2 * tool_span) - space::xs;
    keys_[pencil] = room.cut_right(tool, space::xs);
    keys_[eraser] = room.cut_right(tool, space::s);
    columns_ = 1;
    for (int index = 0; index < value_count_; ++index) {
        keys_.at(index + 1) = room.column(index, value_count_, space::xs);
    }
}

std::optional<int> FillPalette::key_at(Point point) const {
    for (int key = eraser; key <= pencil; ++key) {
        if (keys_.at(key).contains(point)) {
            return key;
        }
    }
    return std::nullopt;
}

int FillPalette::key_after(int key, int steps) const {
    const int count = value_count_ + 2;
    int index = key - 1;
    if (key == eraser || key == pencil) {
        index = key == eraser ? value_count_ : value_count_ + 1;
    }
    index = (index + steps % count + count) % count;
    if (index < value_count_) {
        return index + 1;
    }
    return index == value_count_ ? eraser : pencil;
}

int FillPalette::key_toward(int key, Direction direction) const {
    const auto [down, across] = offset_of(direction);
    if (down == 0 || key == eraser || key == pencil) {
        return key_after(key, down == 0 ? across : down);
    }
    const int value = key + down * columns_;
    if (value < 1) {
        return pencil;
    }
    return value > value_count_ ? eraser : value;
}

void FillPalette::draw(Canvas& canvas, const Use& use) const {
    const Theme& theme = canvas.theme();
    draw_panel(canvas, panel_);
    if (use.is_asking) {
        canvas.outline(panel_, radius::panel, stroke::bold, theme.brand);
    }
    draw_heading(canvas, use);
    for (int index = 0; index < value_count_ + 2; ++index) {
        const int key = key_after(1, index);
        const bool is_down = key == pencil ? use.is_pencil_on : use.held == key;
        const Color rest = use.hovered == key || use.focused == key ? theme.lit : theme.raised;
        const Color text = is_down ? theme.ink : theme.text;
        canvas.box(box_of(key), radius::control, is_down ? theme.highlight() : rest);
        canvas.outline(box_of(key), radius::control, 1, theme.edge);
        if (key == eraser || key == pencil) {
            draw_tool(canvas, key, use, text);
        } else {
            draw_value(canvas, key, text);
        }
    }
    if (const auto key = use.focused ? use.focused : use.held) {
        draw_focus_ring(canvas, box_of(*key).inset(space::hair), radius::control);
    }
}

void FillPalette::draw_heading(Canvas& canvas, const Use& use) const {
    const Theme& theme = canvas.theme();
    Phrase words = phrase("{} to go", state_.blanks_left());
    Color color = theme.text;
    if (state_.status() == Status::cleared) {
        words = "All done";
    } else if (use.is_asking) {
        words = phrase("Pick a {}", state_.puzzle().rules().noun);
        color = theme.brand;
    } else if (state_.blanks_left() == 0 && state_.puzzle().blank_count() > 0) {
        words = "Fix the clashes";
        color = theme.bad;
    }
    draw_text(canvas, words, heading_, {type::label, color, Align::left});
    draw_bar(canvas, bar_, to_float(state_.progress()), theme.good);
}

void FillPalette::draw_value(Canvas& canvas, int value, Color text) const {
    Rect room = box_of(value).inset(space::xs + space::hair, space::xs);
    const float caption_height = std::min(canvas.viewport().line(type::caption), room.h * 0.4F);
    const float side = std::min(room.w, room.h - caption_height - space::xs);
    room = room.at_most(room.w, side + caption_height + space::xs);
    const Rect caption = room.cut_bottom(caption_height);
    look_.draw_tile(canvas, room.at_most(side, side), value, FillLook::Tile::entry, 1);

    const auto left = state_.board().rows() - std::ranges::count(state_.board(), value);
    if (!look_.counts_down) {
        draw_text(canvas, phrase("Key {}", value), caption, {type::caption, text});
    } else if (left == 0) {
        draw_tick(canvas, caption.center(), caption.h * 0.8F, text);
    } else {
        const bool has_room = is_beside() && !canvas.viewport().has_large_text();
        const Phrase words = has_room ? phrase("{} {}", std::abs(left), left > 0 ? "left" : "over")
                                      : phrase("{}{}", left > 0 ? "×" : "", left);
        draw_text(canvas, words, caption, {type::caption, text});
    }
}

void FillPalette::draw_tool(Canvas& canvas, int key, const Use& use, Color text) const {
    Rect room = box_of(key).inset(space::xs);
    const bool is_wide = is_beside();
    const Rect icon = (is_wide ? room.cut_left(icon_size + space::m) : room.cut_top(room.h * 0.62F))
                          .at_most(icon_size, icon_size);
    std::string_view label = "Eraser";
    if (key == eraser) {
        draw_eraser(canvas, icon, text);
    } else {
        draw_pencil(canvas, icon, text);
        label = use.is_pencil_on ? "Pencil on" : "Pencil";
    }
    draw_text(canvas, label, room,
              {is_wide ? type::body : type::caption, text, is_wide ? Align::left : Align::center});
}

} // namespace wonderland
