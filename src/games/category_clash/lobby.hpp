#pragma once

#include "engine/base/text.hpp"
#include "games/category_clash/fields.hpp"
#include "games/category_clash/screen.hpp"

#include <algorithm>
#include <array>

namespace wonderland {

/// Where the players take seats and type their names.
class ClashLobby final : public ClashScreen {
public:
    ClashLobby(const ClashState& state, Audience audience) : ClashScreen(state, audience) {
        const ClashPuzzle& puzzle = state.puzzle();
        title_ = "Who's playing?";
        subtitle_ = fmt::format("{} of {}, with {} seconds a turn", plural(puzzle.rounds, "round"),
                                plural(puzzle.per_round, "category", "categories"),
                                format_seconds(puzzle.turn));
    }

    void arrange(const Viewport& viewport, Rect inside) override {
        fields_.arrange_buttons(cut_heading_and_footer(inside, viewport));
        note_ = inside.cut_bottom(viewport.line(type::caption), space::s);

        fields_.resize(state_.players());
        conflict_.clear();
        shown_ = viewport.has_large_text() ? std::min(state_.players() + 1, seats) : seats;
        for (int index = 0; index < shown_; ++index) {
            Seat& seat = seats_[index];
            seat = {row_in(inside, index, shown_, viewport.roomy(tallest_seat))};
            seat.box = seat.row;
            seat.badge = seat.box.cut_left(viewport.roomy(seat_badge_size), space::m);
            if (index < state_.players()) {
                fields_.set_field(index, seat.row, seat.box, state_.typed_name(index));
                seat.player = ClashPlayer::of(state_, index);
                seat.shares_name = state_.shares_name(index);
            }
            if (seat.shares_name) {
                conflict_ = fmt::format("Two players are called {}. Rename one to start.",
                                        state_.name(index));
            }
        }
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        if (input.is(Action::confirm) && fields_.is_typing() && !has_typed_) {
            return ClashMove{Verb::next}.text();
        }
        if (const auto point = input.press();
            point && state_.players() < seats && seats_[state_.players()].row.contains(*point)) {
            return ClashMove{Verb::join}.text();
        }
        const auto move = fields_.handle(input);
        has_typed_ = has_typed_ || (move && move->verb == Verb::name);
        return move ? std::optional(move->text()) : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        refusal_ = outcome || act.kind != Act::Kind::move
                       ? ""
                       : fmt::format("Sorry, {}.", outcome.error());
    }

    void draw(Canvas& canvas, Moment moment) const override {
        const Theme& theme = canvas.theme();
        draw_heading(canvas);
        for (int index = 0; index < shown_; ++index) {
            draw_seat(canvas, index, moment);
        }
        const std::string_view trouble = conflict_.empty() ? refusal_ : conflict_;
        draw_text(canvas, trouble.empty() ? "Type your names, or start with these." : trouble,
                  note_, {type::caption, trouble.empty() ? theme.muted : theme.bad, Align::left});
        fields_.draw_buttons(canvas, !is_spectator());
    }

    [[nodiscard]] std::string coaching() const override {
        return "Find a friend or five! Type your names if you like, then choose Start.";
    }
    [[nodiscard]] std::optional<std::pair<Point, Point>> demo() const override {
        return std::pair{fields_.field_box(0).center(), fields_.main_button_box().center()};
    }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        const std::string_view enter =
            fields_.button().value_or(has_typed_ ? "That's my name" : "Start");
        return {{Action::confirm, std::string(enter)}, {Action::next, "Move on"}};
    }
    [[nodiscard]] Typing typing() const override { return fields_.typing(); }

private:
    static constexpr int seats = ClashPuzzle::players_allowed.high;
    static constexpr float tallest_seat = 64;
    static constexpr float seat_badge_size = 44;
    static constexpr float seat_mark_size = 26;

    struct Seat {
        Rect row;
        Rect badge;
        Rect box;
        ClashPlayer player;
        bool shares_name = false;
    };

    void draw_seat(Canvas& canvas, int index, Moment moment) const {
        const Theme& theme = canvas.theme();
        const Seat& seat = seats_[index];
        if (index >= state_.players()) {
            canvas.ring(seat.badge.center(), std::min(seat.badge.w, seat.badge.h) / 2, 1,
                        theme.edge);
            canvas.outline(seat.box, radius::control, 1, theme.edge);
            draw_text(canvas, index == state_.players() ? "+ Add a player" : "Empty seat",
                      seat.box.inset(space::l, space::xs),
                      {type::caption, theme.muted, Align::left});
            return;
        }
        seat.player.draw_badge(canvas, seat.badge);
        fields_.draw_field(canvas, index, seat.player.name, seat.shares_name, moment.now,
                           !is_spectator());
        if (seat.shares_name) {
            draw_cross(canvas, Rect(seat.box).cut_right(seat.box.h).center(), seat_mark_size,
                       theme.bad);
        }
    }

    ClashFields fields_{
        ClashPuzzle::longest_name,
        Verb::name,
        {{"Add a player", Verb::join}, {"Remove last", Verb::leave}, {"Start", Verb::next}}};
    std::array<Seat, seats> seats_;
    int shown_ = seats; ///< Large text leaves room for only one empty seat.
    Rect note_;
    std::string conflict_;
    std::string refusal_;
    /// Once somebody has, Enter leads through the other names before it starts the match.
    bool has_typed_ = false;
};

} // namespace wonderland
