#include "engine/base/text.hpp"
#include "games/category_clash/parts.hpp"
#include "games/category_clash/screen.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

using Verb = ClashMove::Verb;

constexpr float tallest_answer = 140;
constexpr float player_share = 0.25F;
constexpr float verdict_share = 0.28F;
/// With large text, a row as tall as this gives the answer a line of its own.
constexpr float answer_stacking_height = 100;
constexpr float stacked_top_share = 0.45F;
constexpr float stacked_player_share = 0.46F;
constexpr float total_width = 44;
constexpr float verdict_mark_size = 24;
constexpr Millis stagger{90};

/// In the order of `ClashVerdict`.
constexpr std::array<std::string_view, 5> verdict_words{"No answer", "Struck out", "Wrong letter",
                                                        "Clash!", "+1 point"};

struct RowParts {
    Rect player;
    Rect card;
    Rect verdict;
    Rect total;
};

RowParts parts_of(const Viewport& viewport, Rect row) {
    RowParts parts;
    if (viewport.has_large_text() && row.h >= answer_stacking_height) {
        parts.card = row.inset(space::s);
        parts.verdict = parts.card.cut_top(parts.card.h * stacked_top_share, space::xs);
        parts.total = parts.verdict.cut_right(viewport.roomy(total_width));
        parts.player = parts.verdict.cut_left(parts.verdict.w * stacked_player_share, space::s);
    } else {
        parts.card = row.inset(space::s, std::min(space::m, row.h / 8));
        parts.player = parts.card.cut_left(parts.card.w * player_share, space::s);
        parts.total = parts.card.cut_right(total_width, space::xs);
        parts.verdict =
            parts.card.cut_right(parts.card.w * verdict_share + verdict_mark_size, space::s);
    }
    return parts;
}

void draw_verdict(Canvas& canvas, Rect box, ClashVerdict verdict, float zoom) {
    const Theme& theme = canvas.theme();
    const Point mark = box.cut_left(verdict_mark_size, space::s).center();
    const float size = verdict_mark_size * zoom;
    Color color = theme.bad;
    if (verdict == ClashVerdict::point) {
        color = theme.good;
        draw_tick(canvas, mark, size, color);
    } else if (verdict == ClashVerdict::clash) {
        color = theme.brand;
        draw_symbol(canvas, "=", Rect::around(mark, 2 * verdict_mark_size, 2 * verdict_mark_size),
                    color, zoom);
    } else if (verdict == ClashVerdict::blank) {
        color = theme.muted;
        canvas.ring(mark, size / 3, stroke::thin, color);
    } else {
        draw_cross(canvas, mark, size, color);
    }
    draw_text(canvas, verdict_words[static_cast<std::size_t>(verdict)], box,
              {type::body, color, Align::left});
}

/// One category, with a row for each player. The menu has the rows, then Next, then any Back.
class Reveal final : public ClashScreen {
public:
    explicit Reveal(const ClashState& state)
        : state_(state), category_(state.shown()), next_(state.players()) {
        heading_.letter = state.round().letter;
        heading_.title = state.round().categories[category_];
        heading_.subtitle =
            fmt::format("Category {} of {}, round {} of {}", category_ + 1,
                        state.puzzle().per_round, state.round_index() + 1, state.puzzle().rounds);
        for (int seat = 0; seat < state.players(); ++seat) {
            players_.push_back(ClashPlayer::of(state, seat));
        }
        menu_.set_focus(next_);
    }

    void arrange(const Viewport& viewport, Rect inside) override {
        heading_.cut_from(inside, viewport);
        Rect footer = cut_clash_footer(inside, viewport);
        std::vector<Rect> boxes;
        boxes.reserve(players_.size() + 2);
        Rect captions = inside.cut_top(viewport.line(type::caption), space::xs);
        for (int seat = 0; seat < next_; ++seat) {
            boxes.push_back(clash_row(inside, seat, next_, tallest_answer));
        }
        captions.y = boxes.front().y - captions.h - space::xs;
        total_caption_ = captions.cut_right(viewport.roomy(2 * total_width));
        advice_ = captions;
        boxes.push_back(cut_clash_button(footer, viewport));
        if (category_ > 0) {
            boxes.push_back(footer.cut_left(boxes.back().w));
        }
        menu_.arrange(std::move(boxes));

        scores_.clear();
        for (int seat = 0; seat < next_; ++seat) {
            scores_.push_back({state_.verdict(seat, category_), state_.total(seat)});
        }
    }

    std::optional<ClashMove> handle(const Input& input) override {
        // The arrows only turn pages, so they can't end a match.
        if (input.is(Action::right) || input.is(Action::page_down)) {
            return is_last() ? focus_next() : std::optional(ClashMove{Verb::next});
        }
        if (input.is(Action::left) || input.is(Action::page_up)) {
            return category_ > 0 ? std::optional(ClashMove{Verb::back}) : std::nullopt;
        }
        if (input.repeats(Action::down) && menu_.focus() == next_ - 1) {
            return focus_next();
        }
        const auto chosen = menu_.handle(input);
        if (!chosen) {
            return std::nullopt;
        }
        return *chosen < next_ ? ClashMove{Verb::strike, *chosen}
                               : ClashMove{*chosen == next_ ? Verb::next : Verb::back};
    }

    void draw(Canvas& canvas, const Frame& frame) const override {
        const Theme& theme = canvas.theme();
        const int focus = frame.has_cursor ? menu_.focus() : -1;
        heading_.draw(canvas);
        draw_text(canvas,
                  canvas.viewport().has_large_text()
                      ? "Choose a misfit to strike it out."
                      : "Doesn't fit? Choose an answer to strike it out.",
                  advice_, {type::caption, theme.muted, Align::left});
        draw_text(canvas, "Total", total_caption_.inset(space::s, 0),
                  {type::caption, theme.muted, Align::right});
        for (int seat = 0; seat < next_; ++seat) {
            draw_row(canvas, seat, canvas.motion(frame.age - stagger * seat, duration::quick));
            if (seat == focus) {
                draw_focus_ring(canvas, menu_.box(seat).inset(space::hair), radius::control);
            }
        }
        draw_button(canvas, menu_.box(next_), next_label(), Emphasis::primary, focus == next_);
        if (category_ > 0) {
            draw_button(canvas, menu_.box(next_ + 1), "Back", Emphasis::plain, focus > next_);
        }
    }

    [[nodiscard]] std::string lesson() const override {
        if (first_with(ClashVerdict::struck)) {
            return "A struck answer scores nothing. Changed your minds? Choose it again.";
        }
        if (first_with(ClashVerdict::clash)) {
            return "A clash! The same answer twice scores for nobody, whatever the capitals or "
                   "spaces.";
        }
        return "An answer that nobody else gave scores 1. You are the judges: if one doesn't fit, "
               "choose it to strike it out.";
    }
    [[nodiscard]] std::optional<Demo> demo() const override {
        const auto seat = category_ == 0 ? first_with(ClashVerdict::point) : std::nullopt;
        return seat ? std::optional(Demo{menu_.box(next_).center(), menu_.box(*seat).center()})
                    : std::nullopt;
    }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        const int focus = menu_.focus();
        if (focus >= next_) {
            return {{Action::confirm, std::string(focus == next_ ? next_label() : "Back")},
                    {Action::up, "Pick an answer"}};
        }
        return {
            {Action::confirm, state_.answer(focus, category_).struck ? "Restore" : "Strike out"},
            {Action::right, "Go on"}};
    }

private:
    struct Score {
        ClashVerdict verdict; ///< In this category.
        int total;
    };

    [[nodiscard]] bool is_last() const { return category_ + 1 == state_.puzzle().per_round; }

    [[nodiscard]] std::string_view next_label() const {
        if (!is_last()) {
            return "Next category";
        }
        return state_.is_last_round() ? "See who won" : "See the scores";
    }

    std::optional<ClashMove> focus_next() {
        menu_.set_focus(next_);
        return std::nullopt;
    }

    [[nodiscard]] std::optional<int> first_with(ClashVerdict verdict) const {
        for (int seat = 0; seat < next_; ++seat) {
            if (scores_[seat].verdict == verdict) {
                return seat;
            }
        }
        return std::nullopt;
    }

    /// The answer's card turns face up as `turn` goes from 0 to 1.
    void draw_row(Canvas& canvas, int seat, float turn) const {
        const Theme& theme = canvas.theme();
        const auto [verdict, total] = scores_[seat];
        const RowParts parts = parts_of(canvas.viewport(), menu_.box(seat));
        const Rect card = parts.card;
        draw_clash_row(canvas, menu_.box(seat));
        players_[seat].draw(canvas, parts.player);
        draw_text(canvas, std::to_string(total), parts.total, {type::heading, theme.text});
        draw_verdict(canvas, parts.verdict, verdict, overshoot(turn));
        if (verdict == ClashVerdict::blank) {
            canvas.box(card, radius::key, theme.sunken);
            return;
        }
        canvas.box(card.at_most(card.w, card.h * ease_out(turn)), radius::key, theme.paper);
        if (turn < 1) {
            return;
        }
        const std::string_view text = trim(state_.answer(seat, category_).text);
        const Rect line = card.inset(space::s, space::hair);
        draw_paragraph(canvas, text, line, {type::heading, theme.ink});
        if (verdict == ClashVerdict::struck) {
            canvas.capsule(line.at(0, 0.6F), line.at(1, 0.4F), stroke::thin, theme.ink);
        }
    }

    const ClashState& state_;
    int category_;
    int next_; ///< The menu's index of the main button, which is the number of players.
    ClashHeading heading_;
    std::vector<ClashPlayer> players_;
    std::vector<Score> scores_;
    Menu menu_;
    Rect advice_;
    Rect total_caption_;
};

} // namespace

std::unique_ptr<ClashScreen> make_clash_reveal(const ClashState& state) {
    return std::make_unique<Reveal>(state);
}

} // namespace wonderland
