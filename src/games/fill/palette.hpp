#pragma once

#include "engine/games/fill/state.hpp"
#include "games/fill/view.hpp"
#include "ui/board/drawing.hpp"
#include "ui/board/upright.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// The keys beside a board, or below it: one for each value, an eraser and a pencil.
class FillPalette {
public:
    /// A key is known by its value, or is one of these.
    static constexpr int eraser = 0;
    static constexpr int pencil = 10;

    /// Which keys are in use, and how.
    struct KeyState {
        std::optional<int> held;    ///< What a click on a cell enters.
        std::optional<int> focused; ///< By the arrows, while a cell picked by key is waiting.
        std::optional<int> hovered;
        bool is_pencil_on = false;
        /// Every blank shows its options, and the pencil crosses them out.
        bool are_marks_automatic = false;
        bool is_cell_waiting = false; ///< A cell was picked, and needs a key.
    };

    FillPalette(const FillState& state, const FillStyle& style)
        : state_(state), style_(style), value_count_(state.puzzle().rivals().value_count()),
          order_(value_count_) {
        std::iota(order_.begin(), order_.end(), 1);
        order_.insert(order_.end(), {eraser, pencil});
    }

    /// Shares the area with the board, in the way that leaves the board larger, and gives the
    /// board's part.
    [[nodiscard]] Rect arrange(const Viewport& viewport, Rect area) {
        if (viewport.is_upright()) {
            arrange_upright(viewport, area);
            return area;
        }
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
        return area;
    }

    [[nodiscard]] Rect box_of(int key) const { return keys_.at(key); }

    [[nodiscard]] std::optional<int> key_at(Point point) const {
        const auto key =
            std::ranges::find_if(order_, [&](int each) { return box_of(each).contains(point); });
        return key == order_.end() ? std::nullopt : std::optional(*key);
    }

    /// The key `steps` on in reading order, wrapping round.
    [[nodiscard]] int key_after(int key, int steps) const {
        const auto index = std::ranges::find(order_, key) - order_.begin();
        return order_[(index + steps + count_of(order_)) % count_of(order_)];
    }

    /// Where an arrow leads from a key.
    [[nodiscard]] int key_toward(int key, Direction direction) const {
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

    void draw(Canvas& canvas, const KeyState& keys) const {
        const Theme& theme = canvas.theme();
        draw_panel(canvas, panel_);
        if (keys.is_cell_waiting) {
            canvas.outline(panel_, radius::panel, stroke::bold, theme.brand);
        }
        draw_heading(canvas, keys);
        if (legend_.h > 0) {
            draw_paragraph(canvas, legend(), legend_, {type::caption, theme.text, Align::left});
        }
        for (const int key : order_) {
            const bool is_down = key == pencil ? keys.is_pencil_on : keys.held == key;
            const Color rest =
                keys.hovered == key || keys.focused == key ? theme.lit : theme.raised;
            const Color text = is_down ? theme.ink : theme.text;
            draw_edged_box(canvas, box_of(key), radius::control,
                           is_down ? theme.highlight() : rest);
            if (key == eraser || key == pencil) {
                draw_tool(canvas, key, keys, text);
            } else {
                draw_value(canvas, key, text);
            }
        }
        if (const auto key = keys.focused ? keys.focused : keys.held) {
            draw_focus_ring(canvas, box_of(*key).inset(space::hair), radius::control);
        }
    }

private:
    static constexpr float side_width = 236;
    /// With large text the panel gives up width, down to this, to leave the board the whole height.
    static constexpr float least_side_width = 204;
    static constexpr float least_side_height = 440;
    static constexpr float tallest_key = 124;
    static constexpr float most_height_for_four = 480;
    static constexpr float strip_key_height = 72;
    static constexpr float least_strip_width = 630;
    /// In the strip, a tool is this many value keys wide.
    static constexpr float tool_span = 1.5F;
    static constexpr float icon_size = 30;
    static constexpr float upright_line = 20;

    static void draw_eraser(Canvas& canvas, Rect box, Color color) {
        canvas.polygon(std::array{box.at(0.6F, 0.08F), box.at(0.94F, 0.42F), box.at(0.62F, 0.74F),
                                  box.at(0.28F, 0.4F)},
                       color);
        canvas.polygon(std::array{box.at(0.22F, 0.46F), box.at(0.56F, 0.8F), box.at(0.46F, 0.9F),
                                  box.at(0.3F, 0.9F), box.at(0.04F, 0.64F)},
                       color);
    }

    static void draw_pencil(Canvas& canvas, Rect box, Color color) {
        canvas.polygon(std::array{box.at(0.74F, 0.06F), box.at(0.94F, 0.26F), box.at(0.44F, 0.76F),
                                  box.at(0.24F, 0.56F)},
                       color);
        canvas.polygon(std::array{box.at(0.19F, 0.62F), box.at(0.38F, 0.81F), box.at(0.06F, 0.94F)},
                       color);
    }

    /// What the board's clues mean, if it has any that need saying.
    [[nodiscard]] std::string_view legend() const {
        const FillClues& clues = state_.puzzle().clues();
        if (!clues.signs.empty()) {
            return "A sign opens toward the larger number.";
        }
        return clues.cages.empty() ? "" : "A cage adds (+) or multiplies (×) to its total.";
    }

    void arrange_beside(const Viewport& viewport) {
        is_beside_ = true;
        Rect room = panel_.inset(viewport.has_large_text() ? space::s + space::xs : space::m);
        heading_ = room.cut_top(viewport.line(type::label), space::s);
        bar_ = room.cut_top(extent::bar, space::m);
        const float legend_height = paragraph_height(viewport, legend(), room.w, type::caption);
        // The legend gives way to the keys.
        const bool has_legend = legend_height > 0 && legend_height < room.h / 5;
        legend_ = has_legend ? room.cut_top(legend_height, space::s) : Rect{};
        // In a low panel, such as the workshop's preview, the tools leave most of it to the values.
        const float tool = std::min(viewport.roomy(extent::control), room.h / 7);
        keys_[pencil] = room.cut_bottom(tool, space::s);
        keys_[eraser] = room.cut_bottom(tool, space::m);
        columns_ = value_count_ <= 4 ? 2 : 3;
        const int rows = (value_count_ + columns_ - 1) / columns_;
        room = room.at_most(room.w, to_float(rows) * (tallest_key + space::s));
        for (int index = 0; index < value_count_; ++index) {
            keys_.at(index + 1) = slot_in(room, {rows, columns_}, index, space::s);
        }
    }

    void arrange_below(const Viewport& viewport) {
        Rect room = panel_.inset(space::s + space::xs);
        Rect top = room.cut_top(viewport.line(type::body), space::xs).inset(space::xs, 0);
        heading_ = top.cut_left(top.w / 3, space::s);
        bar_ = top.at_most(top.w, extent::bar);
        const float tool =
            room.w * tool_span / (to_float(value_count_) + 2 * tool_span) - space::xs;
        keys_[pencil] = room.cut_right(tool, space::xs);
        keys_[eraser] = room.cut_right(tool, space::s);
        columns_ = 1;
        is_beside_ = false;
        legend_ = {};
        for (int index = 0; index < value_count_; ++index) {
            keys_.at(index + 1) = room.column(index, value_count_, space::xs);
        }
    }

    /// One row of keys, or two if they would be narrower than a fingertip. The tools come last.
    void arrange_upright(const Viewport& viewport, Rect& area) {
        const int rows = value_count_ + 2 <= keys_across(area.w - 2 * upright_gap) ? 1 : 2;
        const float line = sparing(viewport, upright_line);
        const float least =
            line + 2 * upright_gap + to_float(rows) * (extent::fingertip + space::xs);
        panel_ = cut_under_board(area, state_.board().size(), least,
                                 least + line + to_float(rows) * space::l);
        Rect room = panel_.inset(upright_gap);
        Rect top = room.cut_top(line, space::xs).inset(space::s, 0);
        heading_ = top.cut_left(top.w / 2, space::s);
        bar_ = top.at_most(top.w, extent::bar);
        const bool has_legend = !legend().empty() && panel_.h >= least + line;
        legend_ = has_legend ? room.cut_top(line).inset(space::s, 0) : Rect{};
        const int across = (value_count_ + rows - 1) / rows;
        const Size slots{rows, across + 2 / rows};
        for (int index = 0; index < value_count_; ++index) {
            keys_.at(index + 1) =
                slot_in(room, slots, index / across * slots.cols + index % across, space::xs);
        }
        keys_[eraser] = slot_in(room, slots, across, space::xs);
        keys_[pencil] = slot_in(room, slots, slots.area() - 1, space::xs);
        columns_ = rows == 1 ? 1 : across;
        is_beside_ = false;
    }

    void draw_heading(Canvas& canvas, const KeyState& keys) const {
        const Theme& theme = canvas.theme();
        Phrase words = phrase("{} to go", state_.blanks_left());
        Color color = theme.text;
        if (state_.status() == Status::cleared) {
            words = "All done";
        } else if (keys.is_cell_waiting) {
            words = phrase("Pick a {}", state_.puzzle().rules().noun);
            color = theme.brand;
        } else if (state_.blanks_left() == 0 && state_.puzzle().blank_count() > 0) {
            words = "Fix the clashes";
            color = theme.bad;
        }
        draw_text(canvas, words, heading_, {type::label, color, Align::left});
        draw_bar(canvas, bar_, to_float(state_.progress()), theme.good);
    }

    void draw_value(Canvas& canvas, int value, Color text) const {
        Rect room = box_of(value).inset(space::xs + space::hair, space::xs);
        const bool has_caption =
            style_.counts_down || !(canvas.viewport().is_upright() || canvas.viewport().by_finger);
        const float line =
            canvas.viewport().is_upright() ? type::caption : canvas.viewport().line(type::caption);
        const float caption_height = has_caption ? std::min(line, room.h * 0.4F) : 0;
        const float side = std::min(room.w, room.h - caption_height - space::xs);
        room = room.at_most(room.w, side + caption_height + space::xs);
        const Rect caption = room.cut_bottom(caption_height);
        style_.draw_tile(canvas, room.at_most(side, side), value, FillStyle::Tile::entry, 1);

        if (!has_caption) {
            return;
        }
        const auto left = state_.board().rows() - std::ranges::count(state_.board(), value);
        if (!style_.counts_down) {
            draw_text(canvas, phrase("Key {}", value), caption, {type::caption, text});
        } else if (left == 0) {
            draw_tick(canvas, caption.center(), caption.h * 0.8F, text);
        } else {
            const bool has_room = is_beside_ && !canvas.viewport().has_large_text();
            const Phrase words = has_room
                                     ? phrase("{} {}", std::abs(left), left > 0 ? "left" : "over")
                                     : phrase("{}{}", left > 0 ? "×" : "", left);
            draw_text(canvas, words, caption, {type::caption, text});
        }
    }

    void draw_tool(Canvas& canvas, int key, const KeyState& keys, Color text) const {
        Rect room = box_of(key).inset(space::xs);
        const bool is_wide = is_beside_;
        const Rect icon =
            (is_wide ? room.cut_left(icon_size + space::m) : room.cut_top(room.h * 0.62F))
                .at_most(icon_size, icon_size);
        std::string_view label = "Eraser";
        if (key == eraser) {
            draw_eraser(canvas, icon, text);
        } else {
            draw_pencil(canvas, icon, text);
            label = keys.is_pencil_on ? "Pencil on" : "Pencil";
            label = keys.is_pencil_on && canvas.viewport().is_upright() ? "On" : label;
        }
        draw_text(
            canvas, label, room,
            {is_wide ? type::body : type::caption, text, is_wide ? Align::left : Align::center});
    }

    const FillState& state_;
    const FillStyle& style_;
    int value_count_;
    int columns_ = 1;
    bool is_beside_ = false;
    Rect panel_;
    Rect heading_;
    Rect bar_;
    Rect legend_;
    std::array<Rect, pencil + 1> keys_;
    std::vector<int> order_; ///< The keys in reading order.
};

} // namespace wonderland
