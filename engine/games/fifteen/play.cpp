#include "engine/games/fifteen/play.hpp"

#include "engine/games/fifteen/technique.hpp"

namespace wonderland {

Move fifteen_move(Cell cell) {
    return BoardMove{"put", {cell}}.text();
}

std::optional<PlannedMove> FifteenPlay::best_move() const {
    if (!awaits_move()) {
        return std::nullopt;
    }
    return PlannedMove{fifteen_move(fifteen_advice(position_).cell), turn_began_};
}

std::optional<Advice> FifteenPlay::advice() const {
    return offers_hints() && awaits_move() ? std::optional(fifteen_nudges(position_))
                                           : std::nullopt;
}

bool FifteenPlay::hint() {
    if (!offers_hints() || !awaits_move() || shown_move_) {
        return false;
    }
    shown_move_ = fifteen_advice(position_);
    return true;
}

Result<Cell> FifteenPlay::cell_of(std::string_view move) const {
    const auto parsed = BoardMove::parse(move, FifteenPosition::size);
    if (!parsed || !parsed->is("put", 1)) {
        return failure("a move is 'put ROW COL', with each from 0 to 2");
    }
    if (!awaits_move()) {
        return failure("it is the computer's turn");
    }
    if (!position_.is_empty(parsed->cells.front())) {
        return failure("that cell is taken");
    }
    return parsed->cells.front();
}

void FifteenPlay::begin_turn(const FifteenPosition& position, Millis at) {
    position_ = position;
    turn_began_ = at;
    hide_move();
}

} // namespace wonderland
