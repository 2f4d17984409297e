#include "scenes/search/target_list.hpp"

#include "engine/base/text.hpp"
#include "scenes/search/shown_board.hpp"
#include "ui/icons.hpp"
#include "ui/motion.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <numeric>

namespace wonderland {
namespace {

constexpr float column_width = 250;
constexpr float most_share = 0.3F;
constexpr float two_column_growth = 1.4F;
constexpr float tallest_row = 50;
constexpr float shortest_row = 30;
constexpr float strip_height = 30;
constexpr float digit_tracking = 0.12F;

} // namespace

void TargetList::arrange(const Viewport& viewport, Rect& area) {
    const int count = count_of(state_.finds());
    const float strip = viewport.roomy(strip_height);
    const float trim = 2 * (strip + space::s + space::m);
    const int most_rows =
        std::max(static_cast<int>((area.h - trim) / viewport.roomy(shortest_row)), 1);
    const bool has_clues = std::ranges::any_of(
        state_.puzzle().targets, [](const Target& target) { return !target.clue.empty(); });
    slots_.cols = count > most_rows && !has_clues ? 2 : 1;
    slots_.rows = std::clamp((count + slots_.cols - 1) / slots_.cols, 1, most_rows);

    const float width = std::min(viewport.roomy(column_width), area.w * most_share) *
                        (slots_.cols > 1 ? two_column_growth : 1);
    panel_ =
        area.cut_left(width, space::l)
            .cut_top(std::min(area.h, trim + to_float(slots_.rows) * viewport.roomy(tallest_row)));
    rows_ = panel_.inset(space::m);
    header_ = rows_.cut_top(strip, space::s).inset(space::xs, 0);
    footer_ = rows_.cut_bottom(strip, space::s).inset(space::xs, 0);

    order_.resize(count);
    std::iota(order_.begin(), order_.end(), 0);
    if (scrolls()) {
        std::ranges::stable_partition(order_, [&](int target) { return !state_.finds()[target]; });
    }
    first_ = std::clamp(first_, 0, std::max(count - slots_.area(), 0));
}

void TargetList::handle(const Input& input) {
    if (const auto* scroll = input.as<ScrollInput>()) {
        first_ += scroll->notches * slots_.cols;
    } else if (input.repeats(Action::page_down)) {
        first_ = first_ + slots_.area() < count_of(order_) ? first_ + slots_.area() : 0;
    } else if (input.repeats(Action::page_up)) {
        first_ -= slots_.area();
    }
}

void TargetList::draw(Canvas& canvas, Moment moment) const {
    const Theme& theme = canvas.theme();
    const int count = count_of(order_);
    draw_panel(canvas, panel_);
    Rect header = header_;
    draw_text(canvas, fmt::format("{} of {}", state_.found_count(), count),
              header.cut_right(header.w * 0.6F), {type::body, theme.text, Align::right});
    draw_text(canvas, state_.puzzle().twists.spot ? "Spot" : "Find", header,
              {type::body, theme.muted, Align::left});

    const float gap = rows_.h / to_float(slots_.rows) > shortest_row + space::s
                          ? space::s - space::hair
                          : space::xs;
    for (int slot = 0; slot < std::min(slots_.area(), count - first_); ++slot) {
        const Cell place = slots_.cell_at(slot);
        draw_target(canvas,
                    rows_.row(place.row, slots_.rows, gap).column(place.col, slots_.cols, gap),
                    order_[first_ + slot], moment);
    }
    if (scrolls()) {
        const Rect thumb{
            rows_.right() + space::xs, rows_.y + rows_.h * to_float(first_) / to_float(count),
            space::xs + space::hair, rows_.h * to_float(slots_.area()) / to_float(count)};
        canvas.box(thumb, thumb.w, theme.muted);
    }
    draw_directions(canvas);
}

void TargetList::draw_target(Canvas& canvas, Rect pill, int target, Moment moment) const {
    const Theme& theme = canvas.theme();
    const SearchPuzzle& puzzle = state_.puzzle();
    const Target& listed = puzzle.targets[target];
    const bool found = state_.finds()[target].has_value();
    const bool current =
        target == state_.current_target() && (puzzle.twists.one_at_a_time() || state_.shown_hint());
    const bool shown = state_.is_shown(target, moment.play_time);

    if (latest_ && latest_->first == target) {
        pill = pill.inset(
            -space::xs *
            std::sin(progress(moment.now - latest_->second, duration::quick) * full_turn / 2));
    }
    const Color waiting = shown || current ? theme.raised : theme.sunken;
    canvas.box(pill, pill.h, found ? theme.accent_at(target) : waiting);
    if (current) {
        canvas.outline(pill, pill.h, stroke::thin, theme.brand);
    }
    Rect rest = pill.inset(std::min(space::m, pill.h * 0.4F), space::hair);
    if (found) {
        draw_tick(canvas, rest.cut_right(space::m, space::xs).center(), space::m, theme.ink);
    }
    if (!shown) {
        draw_text(canvas,
                  current ? join(std::vector<std::string>(listed.series.size(), "?"), " ")
                          : "· · ·",
                  rest, {type::label, theme.muted, Align::left});
    } else if (!found && !listed.clue.empty()) {
        draw_paragraph(canvas, listed.clue, rest, {type::body, theme.text, Align::left});
    } else {
        const float tracking =
            puzzle.alphabet == Alphabet::digits ? digit_tracking : digit_tracking / 4;
        draw_text(canvas,
                  puzzle.alphabet == Alphabet::numbers ? join_numbers(listed.series, "   ")
                                                       : listed.text,
                  rest.inset(0, rest.h / 8),
                  {.size = type::label,
                   .color = found ? theme.ink : theme.text,
                   .align = Align::left,
                   .tracking = tracking});
    }
    if (current && shown && puzzle.twists.flash) {
        const Rect bar = pill.inset(pill.h / 2, space::xs).cut_bottom(stroke::bold);
        draw_bar(canvas, bar, progress(state_.flash_left(moment.play_time), *puzzle.twists.flash),
                 theme.brand);
    }
}

void TargetList::draw_directions(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    Rect rest = footer_;
    draw_text(canvas, "Runs", rest.cut_left(rest.w / 4), {type::caption, theme.muted, Align::left});
    const float pitch = std::min(rest.w / to_float(all_directions.size()), space::l);
    const auto directions = ShownBoard(state_).directions();
    rest = rest.cut_right(pitch * to_float(directions.size()));
    for (const Direction direction : directions) {
        draw_arrow(canvas, rest.cut_left(pitch).center(), pitch * 0.72F, direction, theme.text);
    }
}

} // namespace wonderland
