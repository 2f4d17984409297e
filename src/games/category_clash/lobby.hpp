#pragma once

#include "engine/base/text.hpp"
#include "games/category_clash/fields.hpp"
#include "games/category_clash/screen.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {

/// Where people type their names and add rivals. It edits a roster of its own, which the move that
/// starts the match carries.
class ClashLobby final : public ClashScreen {
public:
    /// The first person is called `player`, until another name is typed.
    ClashLobby(const ClashState& state, Audience audience, ClashRoster roster,
               std::string player = {})
        : ClashScreen(state, audience), roster_(std::move(roster)), player_(std::move(player)) {
        fields_.resize(roster_.size());
        const ClashPuzzle& puzzle = state.puzzle();
        title_ = "Who's playing?";
        subtitle_ = fmt::format("{} of {}, with {} seconds a turn", plural(puzzle.rounds, "round"),
                                plural(puzzle.per_round, "category", "categories"),
                                format_seconds(puzzle.turn));
    }

    void arrange(const Viewport& viewport, Rect inside) override {
        fields_.arrange_buttons(cut_heading_and_footer(inside, viewport),
                                viewport.is_upright() ? space::xs : space::m);
        note_ = inside.cut_bottom(viewport.line(type::caption), space::s);

        fields_.resize(roster_.size());
        fields_.relabel(add_rival, can_go_solo() ? "Play solo" : "Add rival");
        conflict_.clear();
        const ClashRoster table = named_table();
        shown_ = viewport.has_large_text() ? std::min(roster_.size() + 1, seats) : seats;
        for (int index = 0; index < shown_; ++index) {
            Seat& seat = seats_[index];
            seat = {row_in(inside, index, shown_, viewport.roomy(tallest_seat))};
            seat.box = seat.row;
            seat.badge = seat.box.cut_left(viewport.roomy(seat_badge_size),
                                           viewport.is_upright() ? space::s : space::m);
            if (index < roster_.size()) {
                fields_.set_field(index, seat.row, seat.box, roster_.seats[index].typed);
                fields_.set_dial(index, roster_.is_rival(index));
                seat.player = ClashPlayer::of(table, index);
                seat.shares_name = table.shares_name(index);
            }
            if (seat.shares_name) {
                conflict_ = fmt::format("Two players are called {}. Rename one to start.",
                                        seat.player.name);
            }
        }
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        using Kind = ClashFields::Change::Kind;
        if (input.is(Action::confirm) && !fields_.button() && !has_typed_) {
            return press(start);
        }
        if (const auto point = input.press();
            point && roster_.size() < seats && seats_[roster_.size()].row.contains(*point)) {
            return press(add_player);
        }
        const auto change = fields_.handle(input);
        if (!change || change->kind == Kind::pressed) {
            return change ? press(change->index) : std::nullopt;
        }
        ClashSeat& seat = roster_.seats[change->index];
        if (seat.rival) {
            constexpr int strengths = count_of(difficulty_names);
            const auto point = input.press();
            const Rect weaker = dial_of(seats_[change->index].box).column(0, 3, 0);
            const int steps = point && weaker.contains(*point) ? -1 : change->steps;
            seat.rival = static_cast<Difficulty>(
                (static_cast<int>(*seat.rival) + steps + strengths) % strengths);
        } else {
            seat.typed = fields_.text(change->index);
            has_typed_ = true;
        }
        return std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (act.kind != Act::Kind::move) {
            return;
        }
        refusal_ = outcome ? "" : fmt::format("Sorry, {}.", outcome.error());
        if (outcome) {
            roster_ = state_.roster(); // A recording may seat its players one move at a time.
        }
    }

    void draw(Canvas& canvas, Moment moment) const override {
        const Theme& theme = canvas.theme();
        const Viewport& viewport = canvas.viewport();
        if (viewport.is_upright() && fields_.is_typing() &&
            fields_.field_box(fields_.field()).bottom() > viewport.above_keyboard().bottom()) {
            fields_.draw_copy(canvas, heading_, seats_[fields_.field()].player.name, moment.now,
                              !is_spectator());
        } else {
            draw_heading(canvas);
        }
        for (int index = 0; index < shown_; ++index) {
            draw_seat(canvas, index, moment);
        }
        const std::string_view trouble = conflict_.empty() ? refusal_ : conflict_;
        draw_text(canvas, trouble.empty() ? usual_note() : trouble, note_,
                  {type::caption, trouble.empty() ? theme.muted : theme.bad, Align::left});
        fields_.draw_buttons(canvas, !is_spectator());
    }

    [[nodiscard]] std::string coaching() const override {
        return can_go_solo()
                   ? "Type your names if you like, then choose Start. On your own? Choose "
                     "Play solo."
                   : "Type your name if you like, then choose Start.";
    }
    [[nodiscard]] std::optional<std::pair<Point, Point>> demo() const override {
        return std::pair{fields_.field_box(0).center(), fields_.main_button_box().center()};
    }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        if (fields_.is_on_dial()) {
            return {{Action::confirm, has_typed_ ? "Next" : "Start"},
                    {Action::right, "Strength"},
                    {Action::next, "Move on"}};
        }
        const std::string_view enter =
            fields_.button().value_or(has_typed_ ? "That's my name" : "Start");
        return {{Action::confirm, std::string(enter)}, {Action::next, "Move on"}};
    }
    [[nodiscard]] Typing typing() const override { return fields_.typing(); }

private:
    static constexpr int seats = ClashRoster::seats_allowed.high;
    static constexpr float tallest_seat = 64;
    static constexpr float seat_badge_size = 44;
    static constexpr float seat_mark_size = 26;

    // The buttons, in their order.
    static constexpr int add_player = 0;
    static constexpr int add_rival = 1;
    static constexpr int remove_last = 2;
    static constexpr int start = 3;

    struct Seat {
        Rect row;
        Rect badge;
        Rect box;
        ClashPlayer player;
        bool shares_name = false;
    };

    /// Whether the second of two seats is a person's that nobody has taken.
    [[nodiscard]] bool can_go_solo() const {
        return roster_.size() == 2 && roster_.seats.back() == ClashSeat{};
    }

    [[nodiscard]] ClashRoster named_table() const {
        ClashRoster table = roster_;
        const auto first =
            std::ranges::find_if(table.seats, [](const ClashSeat& seat) { return !seat.rival; });
        if (first == table.seats.end() || !first->typed.empty()) {
            return roster_;
        }
        first->typed = player_;
        return table.shares_name(static_cast<int>(first - table.seats.begin())) ? roster_ : table;
    }

    [[nodiscard]] std::string_view usual_note() const {
        return roster_.people() < roster_.size() ? "Rivals answer from model-written lists."
                                                 : "Type your names, or start with these.";
    }

    std::optional<Move> press(int button) {
        refusal_.clear();
        if (button == start) {
            return ClashMove{Verb::start, 0, named_table().text()}.text();
        }
        const ClashSeat rival{.rival = roster_.seats.back().rival.value_or(Difficulty::medium)};
        if (button == add_rival && can_go_solo()) {
            roster_.seats.back() = rival;
            fields_.focus_field(1);
        } else if (roster_.size() == (button == remove_last ? 1 : seats)) {
            refusal_ = button == remove_last ? "Somebody has to play!" : "The table is full.";
        } else if (button == remove_last) {
            roster_.seats.pop_back();
        } else {
            roster_.seats.push_back(button == add_rival ? rival : ClashSeat{});
        }
        return std::nullopt;
    }

    static Rect dial_of(Rect box) { return box.column(1, 2, 0); }

    /// A rival's name, and its strength between arrows.
    void draw_rival(Canvas& canvas, int index, Difficulty strength) const {
        constexpr std::array strengths{"Easy", "Medium", "Hard", "Wacky"};
        const Theme& theme = canvas.theme();
        const Seat& seat = seats_[index];
        draw_edged_box(canvas, seat.box, radius::control, theme.raised);
        if (!is_spectator() && fields_.is_on_dial() && fields_.field() == index) {
            draw_focus_ring(canvas, seat.box.inset(space::hair), radius::control);
        }
        const bool is_upright = canvas.viewport().is_upright();
        const float margin = is_upright ? space::m : space::l;
        const Rect name = seat.box.column(0, 2, 0).inset(margin, space::hair);
        Rect dial = dial_of(seat.box).inset(margin, space::hair);
        draw_text(canvas,
                  phrase("{}{}", seat.player.name,
                         canvas.viewport().has_large_text() || is_upright ? "" : " (computer)"),
                  name, {type::label, theme.text, Align::left});
        draw_arrow(canvas, dial.cut_left(space::m).center(), space::m, Direction::left,
                   theme.muted);
        draw_arrow(canvas, dial.cut_right(space::m).center(), space::m, Direction::right,
                   theme.muted);
        draw_text(canvas, strengths[static_cast<std::size_t>(strength)], dial,
                  {type::label, theme.text});
    }

    void draw_seat(Canvas& canvas, int index, Moment moment) const {
        const Theme& theme = canvas.theme();
        const Seat& seat = seats_[index];
        if (index >= roster_.size()) {
            canvas.ring(seat.badge.center(), std::min(seat.badge.w, seat.badge.h) / 2, 1,
                        theme.edge);
            canvas.outline(seat.box, radius::control, 1, theme.edge);
            draw_text(canvas, index == roster_.size() ? "+ Add a player" : "Empty seat",
                      seat.box.inset(space::l, space::xs),
                      {type::caption, theme.muted, Align::left});
            return;
        }
        seat.player.draw_badge(canvas, seat.badge);
        if (const auto& strength = roster_.seats[index].rival) {
            draw_rival(canvas, index, *strength);
            return;
        }
        fields_.draw_field(canvas, index, seat.player.name, seat.shares_name, moment.now,
                           !is_spectator());
        if (seat.shares_name) {
            draw_cross(canvas, Rect(seat.box).cut_right(seat.box.h).center(), seat_mark_size,
                       theme.bad);
        }
    }

    ClashRoster roster_;
    std::string player_;
    ClashFields fields_{ClashRoster::longest_name, {"Add player", "Add rival", "Remove", "Start"}};
    std::array<Seat, seats> seats_;
    int shown_ = seats; ///< Large text leaves room for only one empty seat.
    Rect note_;
    std::string conflict_;
    std::string refusal_;
    /// Once somebody has, Enter leads through the other names before it starts the match.
    bool has_typed_ = false;
};

} // namespace wonderland
