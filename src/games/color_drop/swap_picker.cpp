#include "games/color_drop/swap_picker.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace wonderland {
namespace {

/// The neighbor on the side that the pointer has left the cell by, or the cell itself.
Cell snap_to_neighbor(Size board, Cell from, GridPoint toward) {
    const double down = toward.row - from.row;
    const double right = toward.col - from.col;
    if (std::max(std::abs(down), std::abs(right)) <= 0.5) {
        return from;
    }
    if (std::abs(right) >= std::abs(down)) {
        return step_within(board, from, right > 0 ? Direction::right : Direction::left);
    }
    return step_within(board, from, down > 0 ? Direction::down : Direction::up);
}

} // namespace

DropSwapPicker::DropSwapPicker(const DropBoard& tiles)
    : tiles_(tiles), board_{.selection = DragSelection(snap_to_neighbor)} {
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell] != drop_blank) {
            board_.selection.move_cursor(cell);
            break;
        }
    }
}

void DropSwapPicker::arrange(const Viewport& viewport, Rect area, float readable_cell) {
    const bool was_zoomed = board_.camera.zooms();
    board_.camera.arrange(viewport, tiles_.size(), area, readable_cell);
    if (const Cell cursor = board_.selection.cursor().cell(); !was_zoomed) {
        board_.camera.cut_to(cursor, cursor);
    }
}

std::optional<DropSwap> DropSwapPicker::handle(const Input& input) {
    if (board_.handle_camera(input)) {
        return std::nullopt;
    }
    if (const auto* pointer = input.as<PointerInput>()) {
        is_dragging_ = pointer->held;
    }
    if (input.repeats(Action::next)) {
        aim_at_next(input.at);
        return std::nullopt;
    }
    if (aim_ && input.picks()) {
        const auto swap = held();
        board_.selection.move_cursor(*aim_);
        cancel();
        return swap;
    }
    const auto chosen = select(input);
    if (!board_.selection.span() || input.press() || input.direction()) {
        aim_.reset();
    }
    const auto swap = chosen ? std::optional(DropSwap{chosen->from, chosen->to}) : std::nullopt;
    return swap && swap->direction() ? swap : std::nullopt;
}

std::optional<Span> DropSwapPicker::select(const Input& input) {
    const auto& span = board_.selection.span();
    const auto direction = input.direction();
    if (span && direction && is_diagonal(*direction)) {
        return std::nullopt;
    }
    const auto pressed =
        input.press() ? board_.camera.frame(input.at).cell_at(*input.press()) : std::nullopt;
    if (pressed && span && *pressed != span->from && !DropSwap{span->from, *pressed}.direction()) {
        cancel(); // A click beyond the neighbors picks up that tile instead.
    }
    auto chosen = board_.select(input);
    if (span && tiles_[span->from] == drop_blank) {
        cancel();
    } else if (span && direction && !is_dragging_ && span->to != span->from) {
        chosen = span;
        cancel();
    }
    return chosen;
}

/// It picks up the tile under the cursor, if none is held.
void DropSwapPicker::aim_at_next(Instant now) {
    const auto& span = board_.selection.span();
    if (!span) {
        select({now, ActionInput{Action::select}});
    }
    if (!span) {
        return;
    }
    std::vector<Cell> neighbors;
    for (const Direction side :
         {Direction::right, Direction::down, Direction::left, Direction::up}) {
        if (tiles_.contains(step(span->from, side))) {
            neighbors.push_back(step(span->from, side));
        }
    }
    // After the last neighbor comes none, where a pick puts the tile down.
    const auto next = aim_ ? std::ranges::find(neighbors, *aim_) + 1 : neighbors.begin();
    aim_ = next != neighbors.end() ? std::optional(*next) : std::nullopt;
}

bool DropSwapPicker::cancel() {
    aim_.reset();
    return board_.selection.cancel();
}

std::optional<DropSwap> DropSwapPicker::held() const {
    const auto& span = board_.selection.span();
    if (!span) {
        return std::nullopt;
    }
    const bool aims = is_dragging_ || board_.selection.cursor().hovered() == span->to;
    return DropSwap{span->from, aim_.value_or(aims ? span->to : span->from)};
}

} // namespace wonderland
