#include "engine/base/text.hpp"
#include "engine/games/knights_tour/advice.hpp"
#include "games/knights_tour/editor.hpp"
#include "games/knights_tour/picture.hpp"
#include "games/state_view.hpp"
#include "ui/board/upright.hpp"
#include "ui/board/zoomable_board.hpp"
#include "ui/text/description.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <utility>

namespace wonderland {
namespace {

constexpr float banner_height = 60;
constexpr float upright_banner_height = 68;
constexpr float narrowest_banner = 560;
constexpr float heading_share = 0.3F;
constexpr float brief_heading_share = 0.24F;
constexpr float readable_square = 30;
// In squares.
constexpr float piece_size = 0.92F;
constexpr float hop_height = 0.6F;
constexpr float tag_rise = 0.5F;
constexpr float demo_line = 0.05F;

/// The finished tour stays up this long, to be admired.
constexpr Millis finale_time{1300};

Phrase outlook(const TourWalk& walk) {
    if (walk.is_complete()) {
        return "Every square, once!";
    }
    if (walk.step() == 0) {
        return "Pick a square to start on";
    }
    if (const auto waypoint = walk.board().waypoint_after(walk.step())) {
        const int hops = *waypoint - walk.step();
        return phrase("Waypoint {} in {} {}", *waypoint, hops, hops == 1 ? "hop" : "hops");
    }
    const int left = walk.board().last_step() - walk.step();
    return phrase("{} {} to go", left, left == 1 ? "square" : "squares");
}

/// Only single squares are picked, so no selection is ever stretched.
Cell stay_on_square(Size /*board*/, Cell from, GridPoint /*toward*/) {
    return from;
}

class TourView final : public StateView<TourState> {
public:
    TourView(const TourState& state, Audience audience) : StateView(state, audience) {
        board_.selection.move_cursor(knight().value_or(Cell{}));
    }

    void arrange(const Viewport& viewport, Rect area) override {
        const float height = viewport.is_upright()
                                 ? sparing(viewport, upright_banner_height)
                                 : std::max(viewport.roomy(banner_height),
                                            2 * (viewport.line(type::body) + space::xs));
        Rect below = area;
        below.cut_top(height, space::s);
        // A spectator can't move the camera, and so sees the whole board.
        board_.camera.arrange(viewport, walk_.board().size(), below,
                              is_spectator() ? 0 : readable_square);
        if (std::exchange(viewport_, viewport) != viewport) {
            board_.camera.cut_to(cursor().cell(), cursor().cell());
        }
        const Rect sheet = board_.camera.zooms() ? below : board_.camera.destination().sheet();
        banner_ = Rect::around(
            sheet.at(0.5F, 0) - Point{0, space::s + height / 2},
            std::min(std::max(sheet.w, viewport.roomy(narrowest_banner)), area.w), height);
        const auto dead_end = walk_.dead_end();
        dead_end_ = dead_end ? describe_dead_end(walk_, *dead_end) : "";
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        if (board_.handle_camera(input) || !takes_moves()) {
            return std::nullopt;
        }
        if (input.repeats(Action::erase_back) && walk_.step() > walk_.first_step()) {
            return tour_back_move(walk_.step() - 1);
        }
        if (input.repeats(Action::next) || input.repeats(Action::previous)) {
            cycle_moves(input.repeats(Action::next));
            board_.camera.follow(cursor().cell(), input.at);
        } else if (input.as<PointerInput>() != nullptr) {
            has_cycled_ = false;
        }
        const auto square = board_.pick(input);
        return square ? move_for(*square, input.picks()) : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (!outcome) {
            if (act.kind == Act::Kind::move) {
                refusal_ = MoveFeedback::of(act, outcome, {cursor().cell()});
            }
            return;
        }
        refusal_ = {};
        is_unsure_ = act.kind == Act::Kind::check && !state_.is_right_so_far().has_value();
        if (const TourHint* hint = state_.shown_hint(); hint != nullptr && hint->star) {
            board_.bring_into_sight(std::array{*hint->star});
        }
        const auto square = knight();
        if (const auto before = std::exchange(knight_was_, square); square && square != before) {
            hop_ = MoveFeedback::of(act, outcome, {before.value_or(*square), *square});
            board_.selection.move_cursor(*square);
            board_.camera.follow(*square, act.at);
        }
    }

    void draw(Canvas& canvas, Moment moment) const override {
        draw_banner(canvas);
        board_.draw(canvas, moment.now, [&](const BoardFrame& frame) {
            draw_tour_board(canvas, frame, state_,
                            takes_moves() ? cursor().hovered() : std::nullopt);
            if (takes_moves() && (cursor().is_shown() || has_cycled_)) {
                draw_cursor(canvas, frame.box_of(cursor().cell()));
            }
            if (is_showing_the_move()) {
                draw_demo(canvas, frame, moment.play_time);
            }
            draw_knight(canvas, frame, moment.now);
        });
        if (refusal_.has_remark(moment.now)) {
            const BoardFrame frame = board_.camera.frame(moment.now);
            const float rise = frame.cell_size() * tag_rise + space::m;
            draw_tag(canvas, frame.center_of(refusal_.cells.from) - Point{0, rise}, refusal_.remark,
                     refusal_.remark_opacity(moment.now));
        }
    }

    void describe(Description& words, Moment /*moment*/) const override {
        const auto words_at = [this](Cell square) -> std::string {
            if (const int step = walk_.step_on(square); step != 0) {
                return square == knight() ? "knight" : fmt::format("step {}", step);
            }
            const int number = walk_.board().numbers()[square];
            return (number > 0 ? fmt::format("number {}", number) : "empty") +
                   (walk_.step() > 0 && walk_.is_legal(square) ? " (a move)" : "");
        };
        words.show_board({walk_.board().size(), cursor().cell(), words_at});
    }

    [[nodiscard]] std::optional<Rect> place_of(Cell cell) const override {
        return board_.place_of(cell);
    }
    /// Going back is a click on the square of that step.
    [[nodiscard]] std::vector<Point> pointer_path(std::string_view move) const override {
        const int step = BoardMove::parse(move, {}).value_or(BoardMove{}).value.value_or(0);
        return StateView::pointer_path(
            step > 0 && step <= walk_.step() ? tour_hop_move(walk_.path()[step - 1]) : Move(move));
    }
    /// With the squares around them, where the hops go.
    void bring_into_sight(std::span<const Cell> cells) override {
        std::vector<Cell> around(cells.begin(), cells.end());
        for (const Cell square : cells) {
            std::ranges::copy(walk_.board().hops_from(square), std::back_inserter(around));
        }
        board_.bring_into_sight(around);
    }

    [[nodiscard]] std::string coaching() const override {
        if (is_unsure_) {
            return "My search reached its bound, so I can't tell if this works out.";
        }
        if (const TourHint* hint = state_.shown_hint()) {
            return hint->words;
        }
        if (walk_.dead_end()) {
            return "No tour goes on from here. Step back, or pick an earlier square to return to.";
        }
        return is_learner() && !walk_.is_complete() ? lesson() : "";
    }

    [[nodiscard]] bool is_showing_the_move() const override {
        if (!is_learner() || walk_.step() != 1) {
            return false;
        }
        const TourPath& tour = state_.puzzle().solution().tour;
        return count_of(tour) > 1 && knight() == tour.front();
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        std::vector<KeyHint> hints{
            {Action::next, "Aim"}, {Action::select, "Hop"}, {Action::erase_back, "Step back"}};
        board_.camera.add_key_hints(hints);
        return hints;
    }

    [[nodiscard]] Millis finale() const override { return finale_time; }

private:
    [[nodiscard]] const BoardCursor& cursor() const { return board_.selection.cursor(); }

    [[nodiscard]] std::optional<Cell> knight() const {
        return walk_.step() > 0 ? std::optional(walk_.path().back()) : std::nullopt;
    }

    /// The cursor rests on the knight after each hop, so a key there takes a forced move.
    [[nodiscard]] std::optional<Move> move_for(Cell square, bool by_key) const {
        if (square == knight()) {
            const auto moves = walk_.legal_moves();
            return by_key && moves.size() == 1 ? std::optional(tour_hop_move(moves.front()))
                                               : std::nullopt;
        }
        const int step = walk_.step_on(square);
        return step == 0 ? tour_hop_move(square) : tour_back_move(step);
    }

    void cycle_moves(bool clockwise) {
        auto moves = walk_.legal_moves();
        if (moves.empty()) {
            return;
        }
        if (!clockwise) {
            std::ranges::reverse(moves);
        }
        const auto here = std::ranges::find(moves, cursor().cell());
        board_.selection.move_cursor(moves.end() - here > 1 ? *(here + 1) : moves.front());
        has_cycled_ = true;
    }

    [[nodiscard]] std::string lesson() const {
        const auto waypoint = walk_.board().waypoint_after(walk_.step());
        if (walk_.step() == 0) {
            return "Pick a square to start on. From there, the knight must visit every square "
                   "once.";
        }
        if (walk_.step() == 1) {
            return fmt::format(
                "A knight hops in an L: two squares one way, one to the side. Pick a ring{}.",
                viewport_.by_finger ? "" : ", or aim at one with the keys and hop");
        }
        if (!waypoint) {
            return "Now visit every square that is left, once each.";
        }
        if (*waypoint == walk_.step() + 1) {
            return fmt::format("Step {0} comes next, so land on the flagged {0}.", *waypoint);
        }
        return fmt::format("Visit every square once. You must land on the flagged {0} at step {0}, "
                           "so pick a ring that gets you there in exactly {1}.",
                           *waypoint, plural(*waypoint - walk_.step(), "hop"));
    }

    /// The strip above the board: how far the tour has come, and what is next or what is wrong.
    void draw_banner(Canvas& canvas) const {
        const Theme& theme = canvas.theme();
        Rect rest = banner_.inset(space::m, space::xs);
        const bool is_large = canvas.viewport().has_large_text() || canvas.viewport().is_upright();
        if (!dead_end_.empty() && is_large) {
            canvas.box(banner_, radius::panel, theme.paints[0]);
            draw_paragraph(canvas, dead_end_, rest, {type::body, theme.ink});
            return;
        }
        Rect heading =
            rest.cut_left(rest.w * (is_large ? brief_heading_share : heading_share), space::m);
        if (!dead_end_.empty()) {
            canvas.box(banner_, radius::panel, theme.paints[0]);
            draw_text(canvas, walk_.has_move() ? "Dead end ahead" : "Dead end!", heading,
                      {type::label, theme.ink, Align::left});
            draw_paragraph(canvas, dead_end_, rest, {type::body, theme.ink, Align::right});
            return;
        }
        const int last = walk_.board().last_step();
        draw_panel(canvas, banner_);
        heading.cut_bottom(space::xs);
        draw_bar(canvas, heading.cut_bottom(extent::bar), to_float(walk_.step()) / to_float(last),
                 theme.accent(Accent::teal));
        draw_text(canvas,
                  is_large ? phrase("{}/{}", walk_.step(), last)
                           : phrase("Step {} of {}", walk_.step(), last),
                  heading, {type::label, theme.text, Align::left});
        draw_text(canvas, outlook(walk_), rest, {type::label, theme.brand, Align::right});
    }

    /// Traces the L of the first hop: its long arm, then its short one.
    void draw_demo(Canvas& canvas, const BoardFrame& frame, Millis elapsed) const {
        const TourPath& tour = state_.puzzle().solution().tour;
        const bool is_tall = std::abs(tour[1].row - tour[0].row) == 2;
        const Point from = frame.center_of(tour[0]);
        const Point to = frame.center_of(tour[1]);
        const Point bend = is_tall ? Point{from.x, to.y} : Point{to.x, from.y};
        const float squares = 3 * demo_reach(canvas, elapsed);
        const Point arm = mix(from, bend, std::min(squares / 2, 1.0F));
        const Point tip = squares > 2 ? mix(bend, to, squares - 2) : arm;
        const Color color = canvas.theme().accent(Accent::pink);
        canvas.capsule(from, arm, frame.cell_size() * demo_line, color);
        canvas.capsule(arm, tip, frame.cell_size() * demo_line, color);
        draw_pointer(canvas, tip, frame.cell_size());
    }

    void draw_knight(Canvas& canvas, const BoardFrame& frame, Instant now) const {
        const auto square = knight();
        if (!square) {
            return;
        }
        const float side = frame.cell_size();
        Point center = frame.center_of(*square);
        if (hop_.at && hop_.cells.to == *square) {
            const float t = hop_.motion(canvas, now, duration::quick);
            center = mix(frame.center_of(hop_.cells.from), center, ease_in_out(t)) -
                     Point{0, side * hop_height * 4 * t * (1 - t)};
        }
        const Cell before = walk_.path()[std::max(walk_.step() - 2, 0)];
        const bool faces_right =
            before == *square ? 2 * square->col < frame.size().cols : square->col > before.col;
        draw_knight_piece(canvas, Rect::around(center, side, side).scaled(piece_size), faces_right);
    }

    const TourWalk& walk_ = state_.walk();
    ZoomableBoard board_{.selection = DragSelection(stay_on_square)};
    Viewport viewport_; ///< When it changes, the camera goes back to the cursor.
    Rect banner_;
    std::string dead_end_;   ///< Why no tour goes on from here, or empty.
    bool is_unsure_ = false; ///< A check has just failed to tell.
    /// Cycling through the moves shows the cursor, as the arrows do.
    bool has_cycled_ = false;

    std::optional<Cell> knight_was_ = knight();
    MoveFeedback hop_;
    MoveFeedback refusal_;
};

} // namespace

const Attraction knights_tour_attraction{
    .game = &knights_tour,
    .accent = Accent::yellow,
    .ride = Ride::carousel,
    .sign = "1 ? 3 ?",
    .blurb = "Hop to every square, once",
    .how_to_play = "Hop in an L to visit every square once, landing on each number at that very "
                   "step. Rings show your moves. Pick an earlier square to go back.",
    .make_view = make_view<TourView>,
    .make_editor = grid_editor<describe_knights_tour>,
};

} // namespace wonderland
