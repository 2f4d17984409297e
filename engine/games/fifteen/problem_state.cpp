#include "engine/games/fifteen/problem_state.hpp"

namespace wonderland {

FifteenProblemState::FifteenProblemState(std::span<const FifteenProblem> problems)
    : problems_(problems) {
    begin_turn(problem().position, Millis{0});
}

Result<Outcome> FifteenProblemState::apply(std::string_view move, Millis at) {
    const auto cell = cell_of(move);
    if (!cell) {
        return failure("{}", cell.error());
    }
    if (const auto moves = fifteen_moves_to_win(position(), *cell);
        !moves || *moves > moves_left()) {
        const bool is_repeat = std::erase(misses_, *cell) > 0;
        misses_.push_back(*cell);
        return Outcome{{{Event::Kind::missed, index_}}, is_repeat ? Millis{0} : miss_cost()};
    }
    misses_.clear();
    begin_turn(position().after(*cell), at);
    return Outcome{{{is_over() ? Event::Kind::found : Event::Kind::moved, index_}}};
}

Status FifteenProblemState::status() const {
    return solved() == count() ? Status::cleared : Status::playing;
}

std::optional<Millis> FifteenProblemState::deadline() const {
    if (awaits_move() || status() != Status::playing) {
        return std::nullopt;
    }
    return turn_began() + (is_over() ? win_time : reply_time);
}

Outcome FifteenProblemState::lapse() {
    if (is_over()) {
        ++index_;
        begin_turn(problem().position, turn_began() + win_time);
    } else {
        begin_turn(position().after(fifteen_defense(position())), turn_began() + reply_time);
    }
    return {{{Event::Kind::moved, index_}}};
}

double FifteenProblemState::progress() const {
    const double made = problem().moves - moves_left();
    return (index_ + (is_over() ? 1 : made / problem().moves)) / count();
}

int FifteenProblemState::moves_left() const {
    return problem().moves - (position().placed() - problem().position.placed() + 1) / 2;
}

} // namespace wonderland
