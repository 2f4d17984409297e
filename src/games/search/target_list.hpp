#pragma once

#include "engine/games/search/state.hpp"
#include "games/game_view.hpp"
#include "games/search/list_layout.hpp"
#include "games/search/spoken.hpp"
#include "ui/board/move_feedback.hpp"
#include "ui/board/upright.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

namespace wonderland {

/// What stays the same about a list all through a play.
struct ListStyle {
    std::string_view verb = "Find";
    std::string_view ways = "Runs"; ///< Stands before the arrows.
    /// The state of a search that keeps targets back, as Spot and Flash do.
    const SearchState* keeper = nullptr;
};

/// How a search stands.
struct ListProgress {
    std::vector<bool> found;
    std::optional<int> current; ///< The one to find next, if any is singled out.
    std::vector<Direction> directions;
};

/// The panel that lists what to find. A long list scrolls.
class TargetList {
public:
    TargetList(std::span<const Target> targets, Alphabet alphabet, ListStyle style)
        : targets_(targets), alphabet_(alphabet), style_(style) {}

    /// Takes its room off `area`, which it shares with a board of this size.
    void arrange(const Viewport& viewport, Rect& area, Size board, ListProgress now) {
        const bool has_new_current = now.current && now.current != progress_.current;
        progress_ = std::move(now);
        layout_ = ListLayout::cut(viewport, area, board, targets_, alphabet_);
        const int count = count_of(targets_);
        order_.resize(count);
        std::iota(order_.begin(), order_.end(), 0);
        if (scrolls()) {
            std::ranges::stable_partition(order_,
                                          [&](int target) { return !progress_.found[target]; });
        }
        if (has_new_current && viewport.is_upright()) {
            scroll_to(place_of(*progress_.current));
        }
        first_ = std::clamp(first_, 0, std::max(count - layout_.slots.area(), 0));
    }

    void handle(const Input& input) {
        if (const auto* scroll = input.as<ScrollInput>()) {
            first_ += scroll->notches * layout_.slots.cols;
        } else if (input.repeats(Action::page_down) ||
                   (input.press() && layout_.more.contains(*input.press()))) {
            first_ = first_ + layout_.slots.area() < count_of(order_)
                         ? first_ + layout_.slots.area()
                         : 0;
        } else if (input.repeats(Action::page_up)) {
            first_ -= layout_.slots.area();
        }
    }

    /// `lit` is the target whose starts are lit.
    void draw(Canvas& canvas, const MoveFeedback& last_find, Moment moment,
              std::optional<int> lit) const {
        const Theme& theme = canvas.theme();
        const int count = count_of(order_);
        draw_panel(canvas, layout_.panel);
        draw_header(canvas);

        const float gap =
            layout_.rows.h / to_float(layout_.slots.rows) > ListLayout::shortest_row + space::s
                ? space::s - space::hair
                : space::xs;
        for (int slot = 0; slot < std::min(layout_.slots.area(), count - first_); ++slot) {
            const int target = order_[first_ + slot];
            const bool is_latest = last_find.event && last_find.event->subject == target;
            draw_target(canvas, slot_in(layout_.rows, layout_.slots, slot, gap), target,
                        is_latest
                            ? rise_and_fall(last_find.motion(canvas, moment.now, duration::quick))
                            : 0,
                        moment.play_time);
            if (target == lit) {
                const Rect pill = slot_in(layout_.rows, layout_.slots, slot, gap);
                canvas.outline(pill, corner_of(pill), stroke::bold, theme.accent(Accent::sky));
            }
        }
        if (layout_.more.w > 0) {
            draw_side_button(canvas, layout_.more,
                             first_ + layout_.slots.area() < count ? "Next" : "Top");
        } else if (scrolls()) {
            const Rect thumb{layout_.rows.right() + space::xs,
                             layout_.rows.y + layout_.rows.h * to_float(first_) / to_float(count),
                             space::xs + space::hair,
                             layout_.rows.h * to_float(layout_.slots.area()) / to_float(count)};
            canvas.box(thumb, thumb.w, theme.muted);
        }
        draw_directions(canvas);
    }

    /// Says the targets that are left and not kept back, in place of what the panel draws.
    void describe(Description& words, Millis play_time) const {
        words.drop_texts(layout_.panel);
        std::vector<std::string> left;
        for (int target = 0; target < count_of(targets_); ++target) {
            if (!progress_.found[target] && is_shown(target, play_time)) {
                left.push_back(spoken(target));
            }
        }
        const auto count = std::ranges::count(progress_.found, false);
        words.summary.push_back(fmt::format("{} of {} left", count, targets_.size()));
        const std::string list = fmt::format("{}: {}", style_.verb, fmt::join(left, "; "));
        if (style_.keeper == nullptr || !style_.keeper->puzzle().twists.one_at_a_time()) {
            words.summary.push_back(left.empty() ? "" : list);
        } else if (!left.empty()) {
            words.events.push_back({list, count});
        }
        if (!progress_.directions.empty()) {
            words.remarks.push_back({fmt::format("{} {}", style_.ways,
                                                 fmt::join(names_in(progress_.directions), ", "))});
        }
    }

    /// A target that is yet to be found, for a screen reader.
    [[nodiscard]] std::string spoken(int target) const {
        const Target& listed = targets_[target];
        return listed.clue.empty() ? spoken_target(listed, alphabet_) : listed.clue;
    }

    /// `lights` is whether a target can be chosen, to light its starts.
    void add_key_hints(std::vector<KeyHint>& hints, bool lights) const {
        if (lights && !flashes() && std::ranges::any_of(targets_, shows_its_start)) {
            hints.push_back({Action::next, "Light starts"});
        }
        if (scrolls()) {
            hints.push_back({Action::page_down, "More targets"});
        }
    }

    /// Whether the list tells enough of the target for its starts to be lit.
    [[nodiscard]] bool can_choose(int target) const {
        return !progress_.found[target] && !flashes() && shows_its_start(targets_[target]) &&
               is_shown(target, {});
    }

    /// The one that can be chosen at this point, if any.
    [[nodiscard]] std::optional<int> target_at(Point point) const {
        for (int slot = 0; slot < std::min(layout_.slots.area(), count_of(order_) - first_);
             ++slot) {
            if (slot_in(layout_.rows, layout_.slots, slot, 0).contains(point) &&
                can_choose(order_[first_ + slot])) {
                return order_[first_ + slot];
            }
        }
        return std::nullopt;
    }

    /// The next that can be chosen, down or up the list, which scrolls to it. None after the last.
    std::optional<int> step_from(std::optional<int> target, int by) {
        const int count = count_of(order_);
        const int outside = by > 0 ? -1 : count;
        int place = target ? place_of(*target) : outside;
        for (place += by; place >= 0 && place < count; place += by) {
            if (can_choose(order_[place])) {
                scroll_to(place);
                return order_[place];
            }
        }
        return std::nullopt;
    }

private:
    static constexpr float least_arrow_pitch = 14;

    [[nodiscard]] int place_of(int target) const {
        return static_cast<int>(std::ranges::find(order_, target) - order_.begin());
    }
    void scroll_to(int place) {
        first_ = std::clamp(first_, place + 1 - layout_.slots.area(), place);
    }

    static bool shows_its_start(const Target& target) {
        return target.clue.empty() || target.riddle;
    }
    [[nodiscard]] bool is_shown(int target, Millis play_time) const {
        return style_.keeper == nullptr || style_.keeper->is_shown(target, play_time);
    }
    [[nodiscard]] bool flashes() const {
        return style_.keeper != nullptr && style_.keeper->puzzle().twists.flash;
    }
    [[nodiscard]] bool scrolls() const { return count_of(targets_) > layout_.slots.area(); }
    [[nodiscard]] float corner_of(Rect pill) const {
        return layout_.has_clues ? radius::panel : pill.h;
    }

    static Phrase question_marks(int count) {
        Phrase marks = "?";
        for (int mark = 1; mark < count; ++mark) {
            marks += " ?";
        }
        return marks;
    }

    static void draw_series(Canvas& canvas, Rect box, const Target& target, Alphabet alphabet,
                            Color color) {
        const float margin = canvas.viewport().has_large_text() ? box.h / 16 : box.h / 8;
        draw_text(canvas, listed_text(target, alphabet), box.inset(0, margin),
                  {.size = type::label,
                   .color = color,
                   .align = Align::left,
                   .tracking = listed_tracking(alphabet)});
    }

    /// In a narrow pill, a sum shrinks a little rather than break.
    static void draw_clue(Canvas& canvas, Rect box, std::string_view clue) {
        const Viewport& viewport = canvas.viewport();
        const bool is_one_line =
            viewport.is_upright() && viewport.text_width(clue, type::caption) <= box.w;
        (is_one_line ? draw_text : draw_paragraph)(canvas, clue, box,
                                                   {type::body, canvas.theme().text, Align::left});
    }

    void draw_header(Canvas& canvas) const {
        const Viewport& viewport = canvas.viewport();
        const std::string_view verb = style_.verb;
        const Phrase tally = phrase("{}{}{}", std::ranges::count(progress_.found, true),
                                    viewport.has_large_text() ? "/" : " of ", order_.size());
        // Each has room by its length, so that they shrink together.
        const float verb_width = viewport.text_width(verb, type::body);
        const float share = verb_width / (verb_width + viewport.text_width(tally, type::body));
        Rect rest = layout_.header;
        draw_text(canvas, verb, rest.cut_left((rest.w - space::m) * share, space::m),
                  {type::body, canvas.theme().muted, Align::left});
        draw_text(canvas, tally, rest, {type::body, canvas.theme().text, Align::right});
    }

    /// `swell`, from 0 to 1, enlarges it.
    void draw_target(Canvas& canvas, Rect pill, int target, float swell, Millis play_time) const {
        const Theme& theme = canvas.theme();
        const Target& listed = targets_[target];
        const bool found = progress_.found[target];
        const bool singles_out = progress_.current.has_value();
        const bool current = target == progress_.current;
        const bool shown = is_shown(target, play_time);

        const Rect swollen = pill.inset(-space::xs * swell);
        const Color waiting = shown || current ? theme.raised : theme.sunken;
        const float corner = corner_of(swollen);
        canvas.box(swollen, corner, found ? theme.accent_at(target) : waiting);
        if (current) {
            canvas.outline(swollen, corner, stroke::bold, theme.brand);
        } else if (!found && !singles_out) {
            canvas.outline(swollen, corner, 1, theme.edge);
        }
        const bool is_tight = layout_.has_clues || canvas.viewport().is_upright();
        Rect rest = pill.inset(
            is_tight ? ListLayout::clue_margin : std::min(space::m, pill.h * 0.4F), space::hair);
        if (found) {
            draw_tick(canvas, rest.cut_right(space::m, space::xs).center(), space::m, theme.ink);
        }
        if (!shown) {
            draw_text(canvas, current ? question_marks(count_of(listed.series)) : "· · ·", rest,
                      {type::label, theme.muted, Align::left});
        } else if (!found && !listed.clue.empty()) {
            draw_clue(canvas, rest, listed.clue);
        } else {
            draw_series(canvas, rest, listed, alphabet_, found ? theme.ink : theme.text);
        }
        if (current && shown && flashes()) {
            const Rect bar = pill.inset(pill.h / 2, space::xs).cut_bottom(stroke::bold);
            draw_bar(canvas, bar,
                     progress(style_.keeper->flash_left(play_time),
                              *style_.keeper->puzzle().twists.flash),
                     theme.brand);
        }
    }

    void draw_directions(Canvas& canvas) const {
        if (progress_.directions.empty()) {
            return;
        }
        const Theme& theme = canvas.theme();
        Rect rest = layout_.directions;
        const Viewport& viewport = canvas.viewport();
        const float label =
            std::min(viewport.text_width(style_.ways, type::caption), rest.w * 0.4F);
        draw_text(canvas, style_.ways, rest.cut_left(label, space::s),
                  {type::caption, theme.muted, Align::left});
        const int count = count_of(progress_.directions);
        const int rows = rest.w < to_float(count) * viewport.roomy(least_arrow_pitch) ? 2 : 1;
        const Size size{rows, (count + rows - 1) / rows};
        const float pitch = std::min(rest.w / to_float(size.cols), viewport.roomy(space::l));
        rest = rest.cut_right(pitch * to_float(size.cols));
        for (int index = 0; index < count; ++index) {
            const Rect box = slot_in(rest, size, index, 0);
            draw_arrow(canvas, box.center(), std::min(box.w, box.h) * 0.72F,
                       progress_.directions[index], theme.text);
        }
    }

    std::span<const Target> targets_;
    Alphabet alphabet_;
    ListStyle style_;
    ListProgress progress_;
    ListLayout layout_;
    int first_ = 0;
    /// The targets as listed. When the list scrolls, those found sink to the end.
    std::vector<int> order_;
};

} // namespace wonderland
