#include "engine/games/fifteen/state.hpp"

#include <algorithm>

namespace wonderland {

Move fifteen_move(Cell cell) {
    return BoardMove{"put", {cell}}.text();
}

Result<Outcome> FifteenState::apply(std::string_view move, Millis at) {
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
    return place(parsed->cells.front(), at);
}

Outcome FifteenState::place(Cell cell, Millis at) {
    position_ = position_.after(cell);
    turn_began_ = at;
    advice_.reset();
    const bool is_triumph = position_.winner() && status() == Status::cleared;
    return {{{is_triumph ? Event::Kind::found : Event::Kind::moved, position_.placed()}}};
}

std::optional<FifteenSide> FifteenState::winner() const {
    return timed_out_ ? opposite(position_.mover()) : position_.winner();
}

Status FifteenState::status() const {
    if (!is_over()) {
        return Status::playing;
    }
    const auto side = winner();
    return side && is_computer(*side) ? Status::failed : Status::cleared;
}

std::string_view FifteenState::message() const {
    if (const auto side = winner()) {
        return *side == FifteenSide::one ? "Player One Won!" : "Player Two Won!";
    }
    return is_over() ? "It's a Draw" : "";
}

std::optional<PlannedMove> FifteenState::best_move() const {
    if (!awaits_move()) {
        return std::nullopt;
    }
    return PlannedMove{fifteen_move(fifteen_advice(position_).cell), turn_began_};
}

std::optional<Millis> FifteenState::deadline() const {
    if (is_over()) {
        return std::nullopt;
    }
    return turn_began_ + (awaits_move() ? turn_time : think_time);
}

Outcome FifteenState::lapse() {
    if (computer_ && !awaits_move()) {
        return place(random_.pick(fifteen_choices(position_, computer_->strength)),
                     turn_began_ + think_time);
    }
    timed_out_ = true;
    advice_.reset();
    return {};
}

Millis FifteenState::countdown(Millis at) const {
    return std::clamp(turn_began_ + turn_time - at, Millis{0}, turn_time);
}

std::optional<Millis> FifteenState::time_left(Millis at) const {
    return is_over() ? std::nullopt : std::optional(countdown(at));
}

bool FifteenState::hint() {
    if (!offers_hints() || !awaits_move() || advice_) {
        return false;
    }
    advice_ = fifteen_advice(position_);
    return true;
}

} // namespace wonderland
