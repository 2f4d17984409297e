#include "games/search/target_list.hpp"

#include "games/search/shown_board.hpp"
#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace wonderland {
namespace {

constexpr float column_width = 250;
constexpr float most_share = 0.3F;
constexpr float most_share_for_large_clues = 0.35F;
constexpr float two_column_growth = 1.4F;
constexpr float tallest_row = 50;
constexpr float shortest_row = 30;
constexpr float strip_height = 30;
constexpr float digit_tracking = 0.12F;
constexpr float least_clue_size = 13;
constexpr float clue_margin = 12;
constexpr float least_arrow_pitch = 14;
/// However long a clue is, the list shows this many rows.
constexpr float fewest_rows = 3;

Phrase question_marks(int count) {
    Phrase marks = "?";
    for (int mark = 1; mark < count; ++mark) {
        marks += " ?";
    }
    return marks;
}

void draw_series(Canvas& canvas, Rect box, const Target& target, Alphabet alphabet, Color color) {
    const float margin = canvas.viewport().has_large_text() ? box.h / 16 : box.h / 8;
    const float tracking = alphabet == Alphabet::digits ? digit_tracking : digit_tracking / 4;
    draw_text(canvas,
              alphabet == Alphabet::numbers ? phrase("{}", fmt::join(target.series, "   "))
                                            : Phrase(target.text),
              box.inset(0, margin),
              {.size = type::label, .color = color, .align = Align::left, .tracking = tracking});
}

} // namespace

void TargetList::arrange(const Viewport& viewport, Rect& area) {
    const int count = count_of(state_.finds());
    const float strip = viewport.roomy(strip_height);
    const float trim = 2 * (strip + space::s + space::m);
    const bool is_large = viewport.has_large_text();
    has_clues_ = std::ranges::any_of(state_.puzzle().targets,
                                     [](const Target& target) { return !target.clue.empty(); });
    const float margin = is_large ? space::s + space::xs : space::m;
    const float width =
        std::min(viewport.roomy(column_width),
                 area.w * (is_large && has_clues_ ? most_share_for_large_clues : most_share));
    const float room = std::max(area.h - trim, shortest_row);
    const float row = std::min(least_row(viewport, width - 2 * margin), room / fewest_rows);
    const int most_rows = static_cast<int>(room / std::max(row, shortest_row));
    slots_.cols = count > most_rows && !has_clues_ && !is_large ? 2 : 1;
    slots_.rows = std::clamp((count + slots_.cols - 1) / slots_.cols, 1, most_rows);

    const float height =
        scrolls() ? room : to_float(slots_.rows) * std::max(row, viewport.roomy(tallest_row));
    panel_ = area.cut_left(width * (slots_.cols > 1 ? two_column_growth : 1), space::l)
                 .cut_top(std::min(area.h, trim + height));
    rows_ = panel_.inset(margin, space::m);
    header_ = rows_.cut_top(strip, space::s).inset(space::xs, 0);
    footer_ = rows_.cut_bottom(strip, space::s).inset(space::xs, 0);

    directions_ = ShownBoard(state_).directions();
    order_.resize(count);
    std::iota(order_.begin(), order_.end(), 0);
    if (scrolls()) {
        std::ranges::stable_partition(order_, [&](int target) { return !state_.finds()[target]; });
    }
    first_ = std::clamp(first_, 0, std::max(count - slots_.area(), 0));
}

float TargetList::least_row(const Viewport& viewport, float width) const {
    float height = viewport.roomy(shortest_row);
    for (const Target& target : state_.puzzle().targets) {
        const float words =
            paragraph_height(viewport, target.clue, width - 2 * clue_margin, least_clue_size);
        height = std::max(height, words + space::s + space::xs);
    }
    return height;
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
    draw_header(canvas);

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

void TargetList::draw_header(Canvas& canvas) const {
    const Viewport& viewport = canvas.viewport();
    const std::string_view verb = state_.puzzle().twists.spot ? "Spot" : "Find";
    const Phrase tally = phrase("{}{}{}", state_.found_count(),
                                viewport.has_large_text() ? "/" : " of ", order_.size());
    // Each has room by its length, so that they shrink together.
    const float verb_width = viewport.text_width(verb, type::body);
    const float share = verb_width / (verb_width + viewport.text_width(tally, type::body));
    Rect rest = header_;
    draw_text(canvas, verb, rest.cut_left((rest.w - space::m) * share, space::m),
              {type::body, canvas.theme().muted, Align::left});
    draw_text(canvas, tally, rest, {type::body, canvas.theme().text, Align::right});
}

void TargetList::draw_target(Canvas& canvas, Rect pill, int target, Moment moment) const {
    const Theme& theme = canvas.theme();
    const SearchPuzzle& puzzle = state_.puzzle();
    const Target& listed = puzzle.targets[target];
    const bool found = state_.finds()[target].has_value();
    const bool singles_out = puzzle.twists.one_at_a_time() || state_.shown_hint();
    const bool current = singles_out && target == state_.current_target();
    const bool shown = state_.is_shown(target, moment.play_time);

    const float landed = latest_ && latest_->first == target
                             ? canvas.motion(moment.now - latest_->second, duration::quick)
                             : 0;
    const Rect swollen = pill.inset(-space::xs * std::sin(landed * full_turn / 2));
    const Color waiting = shown || current ? theme.raised : theme.sunken;
    const float corner = has_clues_ ? radius::panel : swollen.h;
    canvas.box(swollen, corner, found ? theme.accent_at(target) : waiting);
    if (current) {
        canvas.outline(swollen, corner, stroke::bold, theme.brand);
    } else if (!found && !singles_out) { // The host speaks of "the outlined one".
        canvas.outline(swollen, corner, 1, theme.edge);
    }
    Rect rest =
        pill.inset(has_clues_ ? clue_margin : std::min(space::m, pill.h * 0.4F), space::hair);
    if (found) {
        draw_tick(canvas, rest.cut_right(space::m, space::xs).center(), space::m, theme.ink);
    }
    if (!shown) {
        draw_text(canvas, current ? question_marks(count_of(listed.series)) : "· · ·", rest,
                  {type::label, theme.muted, Align::left});
    } else if (!found && !listed.clue.empty()) {
        draw_paragraph(canvas, listed.clue, rest, {type::body, theme.text, Align::left});
    } else {
        draw_series(canvas, rest, listed, puzzle.alphabet, found ? theme.ink : theme.text);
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
    const Viewport& viewport = canvas.viewport();
    const float label = std::min(viewport.text_width("Runs", type::caption), rest.w * 0.4F);
    draw_text(canvas, "Runs", rest.cut_left(label, space::s),
              {type::caption, theme.muted, Align::left});
    const int count = count_of(directions_);
    const int rows = rest.w < to_float(count) * viewport.roomy(least_arrow_pitch) ? 2 : 1;
    const Size size{rows, (count + rows - 1) / rows};
    const float pitch = std::min(rest.w / to_float(size.cols), viewport.roomy(space::l));
    rest = rest.cut_right(pitch * to_float(size.cols));
    for (int index = 0; index < count; ++index) {
        const Cell place = size.cell_at(index);
        const Rect box = rest.row(place.row, rows, 0).column(place.col, size.cols, 0);
        draw_arrow(canvas, box.center(), std::min(box.w, box.h) * 0.72F, directions_[index],
                   theme.text);
    }
}

} // namespace wonderland
