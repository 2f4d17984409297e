#pragma once

#include "engine/base/text.hpp"
#include "engine/games/zero_hunt/state.hpp"
#include "engine/games/zero_hunt/sums.hpp"
#include "platform/input.hpp"
#include "ui/board/drawing.hpp"
#include "ui/board/upright.hpp"
#include "ui/widgets/pager.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace wonderland {

/// The panel beside or under the board: a slot for each rectangle, with the finds first.
class ZeroFindList {
public:
    explicit ZeroFindList(const ZeroState& state) : state_(state) {}

    /// Takes its room off the left of `area`, or in an upright window, off the bottom.
    void arrange(const Viewport& viewport, Rect& area) {
        const int count = std::max(count_of(state_.puzzle().rects()), 1);
        const bool is_large = viewport.has_large_text();
        footnote_ = footnote_of(state_.puzzle(), is_large);
        strike_ = next_ = {};
        if (viewport.is_upright()) {
            arrange_under(viewport, area, count);
            return;
        }
        const float usual_width = std::min(viewport.roomy(panel_width),
                                           area.w * (is_large ? large_text_share : most_share));
        const float total_height = state_.puzzle().total() != 0 ? viewport.line(type::heading) : 0;
        const float header_height = viewport.line(type::label) + total_height;
        const float footer_height = std::min(
            paragraph_height(viewport, footnote_, usual_width - 2 * space::m, type::caption),
            area.h * most_footer_share);
        const float trim = header_height + footer_height + 2 * (space::s + space::m);
        const int most_rows =
            std::max(static_cast<int>((area.h - trim) / viewport.roomy(shortest_slot)), 1);
        slots_.cols = std::min((count + most_rows - 1) / most_rows, most_columns);
        slots_.rows = (count + slots_.cols - 1) / slots_.cols;

        const float height =
            std::min(area.h, trim + to_float(slots_.rows) * viewport.roomy(tallest_slot));
        panel_ = area.cut_left(usual_width * (1 + growth_per_column * to_float(slots_.cols - 1)),
                               space::l)
                     .cut_top(height);
        body_ = panel_.inset(space::m);
        header_ = body_.cut_top(header_height, space::s).inset(space::xs, 0);
        total_ = header_.cut_top(total_height);
        footer_ = body_.cut_bottom(footer_height, space::s);
        pager_ = {count, slots_.area()};
    }

    /// Whether this is a press on the button, of an upright window, that turns striking on and off.
    [[nodiscard]] bool switches_striking(const Input& input) const {
        return input.press() && strike_.contains(*input.press());
    }

    void handle(const Input& input) {
        const int finds = count_of(state_.found());
        if (const auto* pointer = input.as<PointerInput>()) {
            highlighted_.reset();
            pager_.turn(input.press() && next_.contains(pointer->at) ? 1 : 0);
            for (int index = pager_.first(); index < std::min(finds, end_of_page()); ++index) {
                highlighted_ = slot_at(index).contains(pointer->at) ? index : highlighted_;
            }
        } else if (input.repeats(Action::next) || input.repeats(Action::previous)) {
            const int index = input.repeats(Action::next) ? highlighted_.value_or(-1) + 1
                                                          : highlighted_.value_or(finds) - 1;
            highlighted_ = index >= 0 && index < finds ? std::optional(index) : std::nullopt;
        } else if (input.direction() || input.picks() || input.is(Action::hint)) {
            highlighted_.reset();
        }
    }

    /// `swell`, from 0 to 1, enlarges the latest find's slot.
    void draw(Canvas& canvas, float swell, bool is_striking) const {
        const Theme& theme = canvas.theme();
        const int finds = count_of(state_.found());
        const int left = count_of(state_.hidden());
        draw_panel(canvas, panel_);
        if (const int total = state_.puzzle().total(); total != 0) {
            draw_text(canvas, phrase("Make {}", zero_number_text(total)), total_,
                      {type::heading, theme.brand, Align::left});
        }
        Rect header = header_;
        if (!canvas.viewport().has_large_text()) {
            draw_text(canvas, phrase("{} of {}", finds, finds + left),
                      header.cut_right(header.w / 2 - space::xs, space::xs),
                      {type::body, theme.muted, Align::right});
        }
        draw_text(canvas, left > 0 ? phrase("{} to find", left) : "All found", header,
                  {type::body, theme.text, Align::left});
        for (int index = pager_.first(); index < std::min(finds + left, end_of_page()); ++index) {
            index < finds
                ? draw_found(canvas, slot_at(index), index, index + 1 == finds ? swell : 0)
                : draw_hidden(canvas, slot_at(index), index - finds);
        }
        if (strike_.w > 0) {
            draw_side_button(canvas, strike_, is_striking ? "Done" : "Strike", is_striking);
        }
        if (next_.w > 0) {
            draw_side_button(canvas, next_, "Next");
        }
        draw_paragraph(canvas, footnote_, footer_, {type::caption, theme.muted});
    }

    /// The find that the pointer or `Action::next` has singled out, unless seeking back in a replay
    /// has taken it away.
    [[nodiscard]] std::optional<int> highlighted() const {
        return highlighted_ < count_of(state_.found()) ? highlighted_ : std::nullopt;
    }

private:
    static constexpr float panel_width = 230;
    static constexpr float most_share = 0.3F;
    static constexpr float large_text_share = 0.34F;
    static constexpr float growth_per_column = 0.2F;
    static constexpr float most_footer_share = 0.2F;
    static constexpr float tallest_slot = 54;
    static constexpr float shortest_slot = 30;
    static constexpr int most_columns = 4;
    static constexpr float miniature_share = 0.42F;
    static constexpr float largest_tile = 12;
    static constexpr float tile_share = 0.8F;
    // Under the board.
    static constexpr float low_line = 22;
    static constexpr float narrowest_slot = 86;

    /// Large text gets fewer words, so that it needn't shrink.
    static std::string footnote_of(const ZeroPuzzle& puzzle, bool is_brief) {
        std::string note = is_brief ? "Rows × cols." : "Sizes are rows × columns.";
        if (!puzzle.aids().sizes && !puzzle.rects().empty()) {
            note = fmt::format("{} {}.", is_brief ? "Up to" : "The largest has",
                               plural(puzzle.rects().back().size().area(), "cell"));
        }
        if (puzzle.aids().penalty > Millis{0}) {
            note += fmt::format(" {}{}\u00a0s.", is_brief ? "Miss:\u00a0+" : "A miss costs ",
                                format_seconds(puzzle.aids().penalty));
        }
        return note;
    }

    /// The shape itself, in tiny tiles.
    static void draw_miniature(Canvas& canvas, Rect box, Size size, Color color) {
        const float pitch =
            std::min({box.w / to_float(size.cols), box.h / to_float(size.rows), largest_tile});
        const Rect shape = box.at_most(pitch * to_float(size.cols), pitch * to_float(size.rows));
        for (int index = 0; index < size.area(); ++index) {
            canvas.box(slot_in(shape, size, index, 0).scaled(tile_share), space::hair, color);
        }
    }

    void arrange_under(const Viewport& viewport, Rect& area, int count) {
        const float line = sparing(viewport, low_line);
        const float least = 2 * (line + upright_gap) + extent::fingertip + space::xs;
        panel_ = cut_under_board(area, state_.puzzle().board().size(), least,
                                 least + tallest_slot * to_float((count - 1) / most_columns));
        body_ = panel_.inset(space::s, upright_gap);
        header_ = body_.cut_top(line, space::hair).inset(space::s, 0);
        total_ = header_.cut_left(state_.puzzle().total() != 0 ? header_.w / 3 : 0);
        footer_ = body_.cut_bottom(line, space::hair);
        strike_ = body_.cut_right(extent::fingertip, upright_gap);
        const int most_rows = std::max(static_cast<int>(body_.h / shortest_slot), 1);
        const auto columns = [&] {
            return std::max(static_cast<int>(body_.w / narrowest_slot), 1);
        };
        if (count > most_rows * columns()) {
            next_ = body_.cut_right(extent::fingertip, upright_gap);
        }
        slots_ = {std::min((count + columns() - 1) / columns(), most_rows),
                  std::min(columns(), count)};
        pager_ = {count, slots_.area(), pager_.page};
        pager_.turn(0);
    }

    [[nodiscard]] int end_of_page() const { return pager_.first() + pager_.shown(); }

    [[nodiscard]] Rect slot_at(int index) const {
        const float gap = slots_.cols > 1 ? space::xs : space::s - space::hair;
        return slot_in(body_, slots_, index - pager_.first(), gap);
    }

    void draw_found(Canvas& canvas, Rect slot, int index, float swell) const {
        const Theme& theme = canvas.theme();
        canvas.box(slot.inset(-space::xs * swell), radius::control, theme.accent_at(index));
        if (highlighted_ == index) {
            draw_focus_ring(canvas, slot, radius::control);
        }
        Rect rest = slot.inset(space::xs);
        const Rect badge = rest.cut_left(std::min(rest.h, rest.w / 3));
        const float size = std::min(badge.w, space::l + space::xs);
        canvas.disc(badge.center(), size / 2, theme.ink);
        draw_symbol(canvas, std::to_string(index + 1),
                    Rect::around(badge.center(), size, size * 1.2F), theme.paper);
        draw_size(canvas, rest, state_.found()[index].rect.size(), theme.ink);
    }

    void draw_hidden(Canvas& canvas, Rect slot, int index) const {
        const Theme& theme = canvas.theme();
        const bool is_hinted = index == 0 && state_.shown_hint();
        const bool shows_size = state_.puzzle().aids().sizes || is_hinted;
        canvas.box(slot, radius::control, shows_size ? theme.raised : theme.sunken);
        canvas.outline(slot, radius::control, is_hinted ? stroke::bold : 1,
                       is_hinted ? theme.brand : theme.edge);
        Rect rest = slot.inset(space::xs);
        if (!shows_size) {
            draw_text(canvas, "?", rest, {type::label, theme.muted});
            return;
        }
        if (!canvas.viewport().has_large_text()) {
            const Rect socket = rest.cut_left(std::min(rest.h, rest.w / 3));
            canvas.disc(socket.center(), std::min(socket.w, space::l + space::xs) / 2,
                        theme.sunken);
        }
        draw_size(canvas, rest, state_.hidden()[index].size(), theme.text);
    }

    void draw_size(Canvas& canvas, Rect box, Size size, Color color) const {
        if (slots_.cols == 1 && !canvas.viewport().has_large_text()) {
            draw_miniature(canvas, box.cut_right(box.w * miniature_share).inset(space::xs, 0), size,
                           color);
        }
        draw_text(canvas, zero_size_text(size), box.inset(space::hair, 0), {type::label, color});
    }

    const ZeroState& state_;
    std::string footnote_;
    Size slots_;
    Rect panel_;
    Rect total_;
    Rect header_;
    Rect body_;
    Rect footer_;
    Rect strike_;
    Rect next_;
    Pager pager_;
    std::optional<int> highlighted_;
};

} // namespace wonderland
