#include "engine/base/text.hpp"
#include "games/category_clash/fields.hpp"
#include "games/category_clash/parts.hpp"
#include "games/category_clash/screen.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/icons.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

using Verb = ClashMove::Verb;

constexpr int seats = ClashPuzzle::players_allowed.high;
constexpr float tallest_seat = 64;
constexpr float seat_badge_size = 44;
constexpr float seat_mark_size = 26;

struct Button {
    std::string_view label;
    Verb verb;
};
constexpr std::array buttons{Button{"Add a player", Verb::join}, Button{"Remove last", Verb::leave},
                             Button{"Start", Verb::next}};

class Lobby final : public ClashScreen {
public:
    explicit Lobby(const ClashState& state) : state_(state) {
        const ClashPuzzle& puzzle = state.puzzle();
        heading_.title = "Who's playing?";
        heading_.subtitle = fmt::format(
            "{} of {}, with {} seconds a turn", plural(puzzle.rounds, "round"),
            plural(puzzle.per_round, "category", "categories"), format_seconds(puzzle.turn));
    }

    void arrange(const Viewport& viewport, Rect inside) override {
        heading_.cut_from(inside, viewport);
        const Rect footer = cut_clash_footer(inside, viewport);
        fields_.set_buttons({footer.column(0, count_of(buttons), space::m),
                             footer.column(1, count_of(buttons), space::m),
                             footer.column(2, count_of(buttons), space::m)});
        note_ = inside.cut_bottom(viewport.line(type::caption), space::s);

        fields_.resize(state_.players());
        conflict_.clear();
        shown_ = viewport.has_large_text() ? std::min(state_.players() + 1, seats) : seats;
        for (int index = 0; index < shown_; ++index) {
            Seat& seat = seats_[index];
            seat = {clash_row(inside, index, shown_, viewport.roomy(tallest_seat))};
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

    std::optional<ClashMove> handle(const Input& input) override {
        const ClashFields::Use use = fields_.handle(input);
        if (use.edited) {
            has_typed_ = true;
            return ClashMove{Verb::name, *use.edited, fields_.text(*use.edited)};
        }
        if (use.entered && !has_typed_) {
            return ClashMove{Verb::next};
        }
        if (use.entered) {
            fields_.advance();
        }
        if (const auto point = input.press();
            point && state_.players() < seats && seats_[state_.players()].row.contains(*point)) {
            return ClashMove{Verb::join};
        }
        return use.pushed ? std::optional(ClashMove{buttons[*use.pushed].verb}) : std::nullopt;
    }

    void hear(std::string_view refusal) override {
        refusal_ = refusal.empty() ? "" : fmt::format("Sorry, {}.", refusal);
    }

    void draw(Canvas& canvas, const Frame& frame) const override {
        const Theme& theme = canvas.theme();
        heading_.draw(canvas);
        for (int index = 0; index < shown_; ++index) {
            draw_seat(canvas, index, frame);
        }
        const std::string_view trouble = conflict_.empty() ? refusal_ : conflict_;
        draw_text(canvas, trouble.empty() ? "Type your names, or start with these." : trouble,
                  note_, {type::caption, trouble.empty() ? theme.muted : theme.bad, Align::left});
        for (int index = 0; index < count_of(buttons); ++index) {
            fields_.draw_button(canvas, index, buttons[index].label, frame.has_cursor);
        }
    }

    [[nodiscard]] std::string lesson() const override {
        return "Find a friend or five! Type your names if you like, then choose Start.";
    }
    [[nodiscard]] std::optional<Demo> demo() const override {
        return Demo{fields_.field_box(0).center(),
                    fields_.button_box(count_of(buttons) - 1).center()};
    }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        std::string_view enter = has_typed_ ? "That's my name" : "Start";
        if (const auto button = fields_.button()) {
            enter = buttons[*button].label;
        }
        return {{Action::confirm, std::string(enter)}, {Action::next, "Move on"}};
    }
    [[nodiscard]] bool is_typing() const override { return fields_.is_typing(); }

private:
    struct Seat {
        Rect row;
        Rect badge;
        Rect box;
        ClashPlayer player;
        bool shares_name = false;
    };

    void draw_seat(Canvas& canvas, int index, const Frame& frame) const {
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
        fields_.draw_field(canvas, index, seat.player.name, seat.shares_name, frame.moment.now,
                           frame.has_cursor);
        if (seat.shares_name) {
            draw_cross(canvas, Rect(seat.box).cut_right(seat.box.h).center(), seat_mark_size,
                       theme.bad);
        }
    }

    const ClashState& state_;
    ClashHeading heading_;
    ClashFields fields_{ClashPuzzle::longest_name};
    std::array<Seat, seats> seats_;
    int shown_ = seats; ///< Large text leaves room for only one empty seat.
    Rect note_;
    std::string conflict_;
    std::string refusal_;
    /// Once somebody has, Enter leads through the other names before it starts the match.
    bool has_typed_ = false;
};

} // namespace

std::unique_ptr<ClashScreen> make_clash_lobby(const ClashState& state) {
    return std::make_unique<Lobby>(state);
}

} // namespace wonderland
