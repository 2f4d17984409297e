#include "engine/games/fifteen/state.hpp"

#include "engine/games/fifteen/feat.hpp"

#include <algorithm>

namespace wonderland {

Result<Outcome> FifteenState::apply(std::string_view move, Millis at) {
    if (move == fifteen_recount_move && offers_hints() && awaits_move()) {
        recounted_at_ = at;
        return Outcome{};
    }
    return cell_of(move).map([&](Cell cell) { return place(cell, at); });
}

Outcome FifteenState::place(Cell cell, Millis at) {
    begin_turn(position().after(cell), at);
    const bool is_triumph = position().winner() && status() == Status::cleared;
    return {{{is_triumph ? Event::Kind::found : Event::Kind::moved, position().placed()}}};
}

std::optional<FifteenSide> FifteenState::winner() const {
    return timed_out_ ? opposite(position().mover()) : position().winner();
}

Status FifteenState::status() const {
    if (!is_over()) {
        return Status::playing;
    }
    const auto side = winner();
    return side && is_computer(*side) ? Status::failed : Status::cleared;
}

std::vector<std::string_view> FifteenState::feats() const {
    const bool is_champion = computer_ && computer_->strength >= FifteenStrength::hard;
    return is_champion && status() == Status::cleared ? std::vector{champion_held_feat.id}
                                                      : GameState::feats();
}

std::string_view FifteenState::message() const {
    if (const auto side = winner()) {
        return *side == FifteenSide::one ? "Player One Won!" : "Player Two Won!";
    }
    return is_over() ? "It's a Draw" : "";
}

std::optional<Millis> FifteenState::deadline() const {
    if (is_over()) {
        return std::nullopt;
    }
    return awaits_move() ? countdown_end() : turn_began() + think_time;
}

Outcome FifteenState::lapse() {
    if (computer_ && !awaits_move()) {
        return place(random_.pick(fifteen_choices(position(), computer_->strength)),
                     turn_began() + think_time);
    }
    timed_out_ = true;
    hide_move();
    return {};
}

Millis FifteenState::countdown_end() const {
    return std::max(turn_began(), recounted_at_) + turn_time;
}

Millis FifteenState::countdown(Millis at) const {
    return std::clamp(countdown_end() - at, Millis{0}, turn_time);
}

std::optional<Millis> FifteenState::time_left(Millis at) const {
    return is_over() ? std::nullopt : std::optional(countdown(at));
}

std::optional<bool> FifteenState::is_right_so_far() const {
    const auto side = fifteen_forced_winner(position());
    return !side || !is_computer(*side);
}

} // namespace wonderland
