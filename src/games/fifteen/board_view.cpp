#include "games/fifteen/board_view.hpp"

#include "games/fifteen/coaching.hpp"
#include "ui/text/description.hpp"

namespace wonderland {
namespace {

using Token = FifteenPicture::Token;

// In cells.
constexpr float zero_size = 0.68F;
constexpr float cursor_size = 0.88F;
constexpr float mark_size = 0.26F;
constexpr float shake_reach = 0.07F;
constexpr float burst_reach = 2.5F;

constexpr int confetti = 40;

/// The keyboard's place. A whole outline would look like Player Two's square.
void draw_corners(Canvas& canvas, Rect box) {
    constexpr float arm = 0.18F;
    const Color color = canvas.theme().accent(Accent::lime);
    for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
        const Point inward = mix(corner, Point{1, 1} - corner, arm);
        const Point tip = box.at(corner.x, corner.y);
        canvas.capsule(tip, box.at(inward.x, corner.y), stroke::bold, color);
        canvas.capsule(tip, box.at(corner.x, inward.y), stroke::bold, color);
    }
}

} // namespace

FifteenBoardView::FifteenBoardView(const FifteenPlay& state, Audience audience)
    : StateView(state, audience) {
    reset_cursor();
}

void FifteenBoardView::reset_cursor() {
    constexpr Cell middle{1, 1};
    const std::vector<Cell> empty = state_.position().empty_cells();
    cursor_.move_to(empty.empty() || state_.position().is_empty(middle) ? middle : empty.front());
}

std::optional<Move> FifteenBoardView::handle(const Input& input, Millis /*play_time*/) {
    if (!is_playing()) {
        return std::nullopt;
    }
    const auto picked = cursor_.handle(input, picture_.frame());
    has_used_cursor_ = has_used_cursor_ || picked || input.direction() || cursor_.hovered();
    return picked && state_.awaits_move() ? std::optional(fifteen_move(*picked)) : std::nullopt;
}

void FifteenBoardView::react(const Act& act, const Result<Outcome>& outcome) {
    refusal_ = {};
    if (act.kind != Act::Kind::move && act.kind != Act::Kind::lapse) {
        return;
    }
    const auto feedback = MoveFeedback::of(act, outcome, {cursor_.cell()});
    if (!outcome || feedback.is(Event::Kind::missed)) {
        refusal_ = feedback;
    } else if (feedback.event) {
        placement_ = feedback;
    }
}

void FifteenBoardView::draw(Canvas& canvas, Moment moment) const {
    const Millis since_move = placement_.age(moment.now);
    picture_.draw_surround(canvas);
    draw_bands(canvas, since_move);
    picture_.draw_grid(canvas);
    for (const Cell cell : CellsOf{FifteenPosition::size}) {
        draw_cell(canvas, cell, since_move, moment.now);
    }
    draw_marks(canvas);
    if (const auto side = state_.position().winner(); side && !state_.is_computer(*side)) {
        draw_burst(canvas, picture_.frame().sheet().center(),
                   picture_.frame().cell_size() * burst_reach,
                   canvas.motion(since_move, duration::burst), confetti);
    }
}

void FifteenBoardView::describe(Description& words, Moment /*moment*/) const {
    const FifteenPosition& position = state_.position();
    words.show_board({FifteenPosition::size, cursor_.cell(),
                      [&position](Cell cell) { return std::to_string(position[cell]); }});
    for (const Cell cell : CellsOf{FifteenPosition::size}) {
        if (!position.is_empty(cell) && position[cell] == position.placed()) {
            words.events.push_back(
                {fmt::format("{} is at {}", position[cell], cell_in_words(cell))});
        }
    }
}

std::string FifteenBoardView::coaching() const {
    if (!refusal_.remark.empty()) {
        return "That cell is taken! Pick one that shows 0.";
    }
    const auto& move = state_.shown_move();
    return move ? explain_fifteen_advice(state_.position(), *move) : "";
}

std::string FifteenBoardView::winning_sum() const {
    const FifteenPosition& position = state_.position();
    for (const Line line : FifteenPosition::lines) {
        if (position.wins(line)) {
            return fmt::format("{} + {} + {} = {}", position[line.at(0)], position[line.at(1)],
                               position[line.at(2)], FifteenPosition::goal);
        }
    }
    return {};
}

/// Where the next number would go. Until the cursor is used, the grid shows nothing but zeros.
std::optional<Cell> FifteenBoardView::aim() const {
    if (!takes_moves() || !has_used_cursor_ || !state_.awaits_move()) {
        return std::nullopt;
    }
    return cursor_.is_shown() ? cursor_.cell() : cursor_.hovered();
}

void FifteenBoardView::draw_bands(Canvas& canvas, Millis since_move) const {
    for (const Line line : FifteenPosition::lines) {
        if (state_.position().wins(line)) {
            picture_.draw_band(canvas, line, ease_out(canvas.motion(since_move, duration::easy)));
        }
    }
    if (const auto& advice = state_.shown_move(); advice && advice->line) {
        picture_.draw_band(canvas, *advice->line, 1);
    }
}

void FifteenBoardView::draw_cell(Canvas& canvas, Cell cell, Millis since_move, Instant now) const {
    const FifteenPosition& position = state_.position();
    Rect box = picture_.frame().box_of(cell);
    if (refusal_.at && refusal_.cells.from == cell) {
        box = box.moved(refusal_.wobble(canvas, now, box.w * shake_reach));
    }
    if (!position.is_empty(cell)) {
        const bool is_newest = position[cell] == position.placed();
        FifteenPicture::draw_token(
            canvas, box.scaled(FifteenPicture::token_size), position[cell], Token::plain,
            is_newest ? overshoot(canvas.motion(since_move, duration::quick)) : 1);
    } else if (aim() == cell) {
        FifteenPicture::draw_token(canvas, box.scaled(FifteenPicture::token_size),
                                   position.next_number(), Token::ghost);
    } else {
        draw_symbol(canvas, "0", box.scaled(zero_size), canvas.theme().chalk);
    }
}

void FifteenBoardView::draw_marks(Canvas& canvas) const {
    if (takes_moves() && cursor_.is_shown()) {
        draw_corners(canvas, picture_.frame().box_of(cursor_.cell()).scaled(cursor_size));
    }
    if (const auto& advice = state_.shown_move()) {
        draw_star(canvas,
                  picture_.frame().box_of(advice->cell).at(1 - mark_size * 0.8F, mark_size * 0.8F),
                  picture_.frame().cell_size() * mark_size, canvas.theme().accent(Accent::yellow));
    }
}

} // namespace wonderland
