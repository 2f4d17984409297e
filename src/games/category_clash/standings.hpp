#pragma once

#include "engine/base/text.hpp"
#include "games/category_clash/screen.hpp"
#include "ui/widgets/menu.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace wonderland {

/// After a round, and at the end: the players from the top total down.
/// The menu has the main button, then any Back.
class ClashStandings final : public ClashScreen {
public:
    ClashStandings(const ClashState& state, Audience audience)
        : ClashScreen(state, audience), is_final_(state.status() != Status::playing) {
        const int played = state.round_index() + 1;
        title_ = is_final_ ? state.ending() : fmt::format("After round {}", played);
        subtitle_ = is_final_
                        ? "The final scores"
                        : fmt::format("{} to go", plural(state.puzzle().rounds - played, "round"));
        for (int seat = 0; seat < state.players(); ++seat) {
            rows_.push_back({players_[seat], state.total(seat), state.round_points(seat)});
        }
        std::ranges::stable_sort(rows_, std::greater{}, &Row::total);
    }

    void arrange(const Viewport& viewport, Rect inside) override {
        Rect footer = cut_heading_and_footer(inside, viewport);
        std::vector<Rect> buttons{cut_button(footer, viewport)};
        if (!is_final_) {
            buttons.push_back(footer.cut_left(buttons.front().w));
        }
        menu_.arrange(std::move(buttons));
        table_ = inside;
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        const auto chosen = menu_.handle(input);
        return chosen ? std::optional(ClashMove{*chosen == 0 ? Verb::next : Verb::back}.text())
                      : std::nullopt;
    }

    void draw(Canvas& canvas, Moment moment) const override {
        draw_heading(canvas);
        for (int index = 0; index < count_of(rows_); ++index) {
            draw_row(canvas, index, ease_out(canvas.motion(moment.now - began, duration::burst)));
        }
        draw_button(canvas, menu_.box(0), is_final_ ? "Continue" : "Next round", Emphasis::primary,
                    !is_spectator() && menu_.focus() == 0);
        if (state_.status() == Status::cleared) {
            draw_burst(canvas, table_.center(), table_.w / 2,
                       canvas.motion(moment.now - began, duration::remark), confetti);
        } else if (!is_final_) {
            draw_button(canvas, menu_.box(1), "Back", Emphasis::plain,
                        !is_spectator() && menu_.focus() == 1);
        }
    }

    [[nodiscard]] std::string coaching() const override {
        return is_final_ ? "The most points win, and a tie shares the win. Now try another theme!"
                         : "Points add up over the rounds. The next has a new letter.";
    }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::confirm, menu_.focus() == 0 ? "Next round" : "Back"}};
    }

private:
    static constexpr float tallest_standing = 140;
    static constexpr float place_width = 52;
    static constexpr float standing_player_share = 0.36F;
    static constexpr float large_player_share = 0.44F;
    static constexpr float figure_width = 56;
    static constexpr float star_size = 36;
    static constexpr int confetti = 70;
    static constexpr std::array<std::string_view, 6> places{"1st", "2nd", "3rd",
                                                            "4th", "5th", "6th"};

    struct Row {
        ClashPlayer player;
        int total = 0;
        int gained = 0; ///< In the last round.
    };

    /// The bar gains the last round's points as `growth` goes from 0 to 1.
    void draw_row(Canvas& canvas, int index, float growth) const {
        const Theme& theme = canvas.theme();
        const Viewport& viewport = canvas.viewport();
        const Row& row = rows_[index];
        const auto place = std::ranges::find(rows_, row.total, &Row::total) - rows_.begin();
        const Rect box = row_in(table_, index, count_of(rows_), tallest_standing);
        draw_edged_box(canvas, box, radius::control, theme.raised);

        Rect rest = box.inset(space::s, space::xs);
        const Rect rank = rest.cut_left(viewport.roomy(place_width), space::s);
        if (is_final_ && place == 0) {
            canvas.outline(box, radius::control, stroke::bold, theme.brand);
            draw_star(canvas, rank.center(), star_size * overshoot(growth), theme.brand);
        } else {
            draw_text(canvas, places[place], rank, {type::body, theme.muted});
        }
        row.player.draw(canvas,
                        rest.cut_left(rest.w * (viewport.has_large_text() || viewport.is_upright()
                                                    ? large_player_share
                                                    : standing_player_share),
                                      space::m));
        draw_text(canvas, std::to_string(row.total), rest.cut_right(viewport.roomy(figure_width)),
                  {type::heading, theme.text});
        if (!is_final_) {
            draw_text(canvas, phrase("+{}", row.gained), rest.cut_right(figure_width),
                      {type::body, theme.muted});
        }
        const float points = to_float(row.total) - to_float(row.gained) * (1 - growth);
        if (rest.w > space::m) {
            draw_bar(canvas, rest.at_most(rest.w, space::m),
                     points / to_float(std::max(rows_.front().total, 1)), row.player.color(theme));
        }
    }

    bool is_final_;
    std::vector<Row> rows_;
    Menu menu_;
    Rect table_;
};

} // namespace wonderland
