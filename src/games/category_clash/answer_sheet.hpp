#pragma once

#include "games/category_clash/fields.hpp"
#include "games/category_clash/screen.hpp"
#include "ui/widgets/scroll_bar.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace wonderland {

/// One player's turn: a field for each category, against the clock.
class ClashAnswerSheet final : public ClashScreen {
public:
    ClashAnswerSheet(const ClashState& state, Audience audience)
        : ClashScreen(state, audience), writer_(players_[state.writer()]),
          rows_(state.puzzle().per_round), placeholder_(state.round().letter + "…") {
        letter_ = state.round().letter;
        title_ = fmt::format("{}'s turn", writer_.name);
        subtitle_ = fmt::format("Start every answer with {}", letter_);
        fields_.resize(count_of(rows_));
    }

    void arrange(const Viewport& viewport, Rect inside) override {
        status_box_ = cut_heading_and_footer(inside, viewport);
        clock_ = heading_.cut_right(
            viewport.roomy(viewport.is_upright() ? upright_clock_width : clock_width), space::s);
        bar_ = inside.cut_top(extent::bar, viewport.is_upright() ? 0 : space::m)
                   .moved({0, -space::xs});
        is_upright_ = viewport.is_upright();
        asked_ = typed_ = next_ = {};
        if (is_upright_) {
            inside.h = status_box_.bottom() - inside.y;
            arrange_above_keyboard(inside);
        } else {
            fields_.arrange_buttons(cut_button(status_box_, viewport));
        }

        const int fitting =
            static_cast<int>(inside.h / (is_upright_ ? extent::fingertip + space::s
                                                     : viewport.roomy(lowest_large_row)));
        shown_ = viewport.has_large_text() || is_upright_ ? std::clamp(fitting, 1, count_of(rows_))
                                                          : count_of(rows_);
        scroll_bar_.arrange(last_top() > 0
                                ? inside.cut_right(is_upright_ ? space::xl : ScrollBar::breadth)
                                : Rect{},
                            to_float(shown_) / to_float(rows_.size()));
        list_ = inside;
        tallest_ = is_upright_ ? extent::fingertip + space::s : viewport.roomy(tallest_row);
        is_stacked_ = row_in(list_, 0, shown_, tallest_).h >= viewport.roomy(stacking_height);
        for (int index = 0; index < count_of(rows_); ++index) {
            const std::string& text = state_.answer(writer_.seat, index).text;
            rows_[index].verdict = judge_clash_answer(text, letter_);
            if (text != fields_.text(index)) {
                top_ = top_showing(index); // So that a replay follows the writer.
            }
        }
        scroll_to(top_);

        const auto wrong = count(ClashVerdict::wrong_letter);
        if (wrong == 0) {
            status_ = fmt::format("{} of {} answered", count(ClashVerdict::point), rows_.size());
        } else if (wrong == 1) {
            status_ = fmt::format("1 answer doesn't start with {}.", letter_);
        } else {
            status_ = fmt::format("{} answers don't start with {}.", wrong, letter_);
        }
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        if (handle_scrolling(input)) {
            return std::nullopt;
        }
        const int field = fields_.field();
        if (input.press() && next_.contains(*input.press())) {
            fields_.focus_field((field + 1) % count_of(rows_));
        } else if (input.press() && typed_.contains(*input.press())) {
            fields_.focus_field(field);
        }
        const auto change = fields_.handle(input);
        if (change && change->kind == ClashFields::Change::Kind::edited) {
            top_ = top_showing(field); // The rows are placed again once the state has the new text.
            return ClashMove{Verb::write, field, fields_.text(field)}.text();
        }
        if (fields_.field() != field) {
            scroll_to(top_showing(fields_.field()));
        }
        return change ? std::optional(ClashMove{Verb::next}.text()) : std::nullopt;
    }

    void draw(Canvas& canvas, Moment moment) const override {
        const Theme& theme = canvas.theme();
        draw_heading(canvas, canvas.motion(moment.now - began, duration::burst));
        draw_countdown(canvas, state_.time_left(moment.play_time).value_or(Millis{0}));
        if (is_upright_) {
            draw_paragraph(canvas, state_.round().categories[fields_.field()], asked_,
                           {type::label, theme.brand, Align::left});
            fields_.draw_copy(canvas, typed_, placeholder_, moment.now, !is_spectator());
            draw_button(canvas, next_, "Next", Emphasis::plain, false);
        }
        scroll_bar_.draw(canvas, scroll_place());
        for (int index = top_; index < top_ + shown_; ++index) {
            const Row& row = rows_[index];
            const bool is_wrong = row.verdict == ClashVerdict::wrong_letter;
            draw_paragraph(canvas, state_.round().categories[index], row.label,
                           {is_stacked_ ? type::label : type::body, theme.text, Align::left});
            fields_.draw_field(canvas, index, placeholder_, is_wrong, moment.now, !is_spectator());
            // No tick for the others, which aren't judged until the reveal.
            if (is_wrong) {
                draw_cross(canvas, row.mark, mark_size, theme.bad);
            }
        }
        draw_paragraph(canvas, status_, status_box_,
                       {type::body, count(ClashVerdict::wrong_letter) > 0 ? theme.bad : theme.muted,
                        Align::left});
        fields_.draw_buttons(canvas, !is_spectator());
    }

    [[nodiscard]] std::string coaching() const override {
        if (count(ClashVerdict::wrong_letter) > 0) {
            return fmt::format("A cross means that the first letter isn't {}. Leave off \"the\" "
                               "and \"a\": they count too!",
                               letter_);
        }
        if (count(ClashVerdict::blank) == 0) {
            return "Would anyone else write the same? If not, choose \"I'm done\".";
        }
        return fmt::format(
            "Type something for each category that starts with {}, then {}. Stuck? Skip it!",
            letter_, is_upright_ ? "choose Next" : "press Enter");
    }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::confirm, std::string(fields_.button().value_or("Next"))},
                {Action::up, "Go back"}};
    }
    [[nodiscard]] Typing typing() const override { return fields_.typing(); }

private:
    static constexpr float clock_width = 110;
    static constexpr float upright_clock_width = 70;
    static constexpr float asked_height = 40;
    static constexpr float next_width = 84;
    static constexpr float clock_share = 0.66F;
    static constexpr float tallest_row = 104;
    /// With large text, the rows scroll so as to be no lower than this.
    static constexpr float lowest_large_row = 42;
    /// A row as tall as this has its category above the field, and a lower one beside it.
    static constexpr float stacking_height = 84;
    static constexpr float stacked_label_share = 0.38F;
    static constexpr float label_share = 0.42F;
    static constexpr float mark_size = 26;
    static constexpr Millis hurry_time{10'000};

    struct Row {
        Rect label;
        Point mark;
        ClashVerdict verdict = ClashVerdict::blank;
    };

    [[nodiscard]] std::ptrdiff_t count(ClashVerdict verdict) const {
        return std::ranges::count(rows_, verdict, &Row::verdict);
    }

    /// The category in hand, its field and the buttons come first, where a phone's keyboard leaves
    /// them in sight.
    void arrange_above_keyboard(Rect& inside) {
        asked_ = inside.cut_top(asked_height);
        typed_ = inside.cut_top(extent::fingertip, space::xs);
        next_ = typed_.cut_right(next_width, space::xs);
        status_box_ = inside.cut_top(extent::fingertip, space::s);
        fields_.arrange_buttons(status_box_.cut_right(status_box_.w / 3, space::s));
    }

    [[nodiscard]] int last_top() const { return count_of(rows_) - shown_; }
    [[nodiscard]] int top_showing(int row) const { return std::clamp(top_, row - shown_ + 1, row); }
    [[nodiscard]] float scroll_place() const {
        return to_float(top_) / to_float(std::max(last_top(), 1));
    }

    /// Whether the input was the wheel's or the scroll bar's.
    bool handle_scrolling(const Input& input) {
        if (const auto* wheel = input.as<ScrollInput>()) {
            scroll_to(top_ + wheel->notches);
            return true;
        }
        const auto* pointer = input.as<PointerInput>();
        const auto place =
            pointer != nullptr ? scroll_bar_.handle(*pointer, scroll_place()) : std::nullopt;
        if (place) {
            scroll_to(static_cast<int>(std::lround(*place * to_float(last_top()))));
        }
        return place.has_value();
    }

    /// Places the rows. One that is out of sight takes no press.
    void scroll_to(int top) {
        top_ = std::clamp(top, 0, last_top());
        for (int index = 0; index < count_of(rows_); ++index) {
            const Rect whole = row_in(list_, index - top_, shown_, tallest_);
            Rect box = whole;
            Row& row = rows_[index];
            row.label = is_stacked_ ? box.cut_top(box.h * stacked_label_share)
                                    : box.cut_left(box.w * label_share, space::s);
            row.mark = box.cut_right(mark_size, space::s).center();
            fields_.set_field(index, list_.contains(whole.center()) ? whole : Rect{}, box,
                              state_.answer(writer_.seat, index).text);
        }
    }

    void draw_countdown(Canvas& canvas, Millis left) const {
        const Theme& theme = canvas.theme();
        const Millis turn = state_.puzzle().turn;
        const bool is_late = left <= std::min(hurry_time, turn / 2);
        Rect rest = clock_;
        draw_text(canvas, std::to_string(std::chrono::ceil<std::chrono::seconds>(left).count()),
                  rest.cut_top(rest.h * clock_share),
                  {type::title, is_late ? theme.bad : theme.text, Align::right, Face::timer});
        draw_text(canvas, is_late ? "Hurry!" : "seconds", rest,
                  {type::caption, is_late ? theme.bad : theme.muted, Align::right});
        draw_bar(canvas, bar_, progress(left, turn), is_late ? theme.bad : writer_.color(theme));
    }

    ClashPlayer writer_;
    ClashFields fields_{ClashPuzzle::longest_answer, {"I'm done"}};
    std::vector<Row> rows_;
    std::string placeholder_;
    std::string status_;
    bool is_stacked_ = false;
    int top_ = 0;   ///< The first row in sight.
    int shown_ = 0; ///< How many are.
    float tallest_ = 0;
    ScrollBar scroll_bar_{ScrollBar::Axis::down};
    Rect list_;
    Rect clock_;
    Rect bar_;
    Rect status_box_;
    // In an upright window.
    bool is_upright_ = false;
    Rect asked_;
    Rect typed_;
    Rect next_;
};

} // namespace wonderland
