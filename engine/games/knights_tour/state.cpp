#include "engine/games/knights_tour/state.hpp"

#include "engine/rules/knight.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {

Move tour_hop_move(Cell to) {
    return BoardMove{"hop", {to}}.text();
}

Move tour_back_move(int step) {
    return BoardMove{"back", {}, step}.text();
}

TourState::TourState(const TourPuzzle& puzzle) : puzzle_(&puzzle), walk_(puzzle.board()) {}

Result<Outcome> TourState::apply(std::string_view move, Millis /*at*/) {
    const auto parsed = BoardMove::parse(move, walk_.board().size());
    if (parsed && parsed->is("hop", 1)) {
        return hop(parsed->cells.front());
    }
    if (parsed && parsed->verb == "back" && parsed->cells.empty() && parsed->value) {
        return go_back(*parsed->value);
    }
    return failure("a move is 'hop ROW COL', on the board, or 'back STEP'");
}

Result<Outcome> TourState::hop(Cell to) {
    if (!walk_.is_legal(to)) {
        return failure("{}", why_illegal(to));
    }
    const bool was_dead_endged = walk_.dead_end().has_value();
    walk_.hop(to);
    forget_hint();
    if (walk_.is_complete() && is_knights_tour(number_tour(walk_.board().size(), walk_.path()))) {
        status_ = Status::cleared;
    }
    Event event{Event::Kind::moved, walk_.step()};
    if (walk_.dead_end()) {
        event.kind = was_dead_endged ? Event::Kind::moved : Event::Kind::missed;
    } else if (walk_.board().numbers()[to] != 0 || walk_.is_complete()) {
        event.kind = Event::Kind::found;
    }
    return Outcome{{event}};
}

std::string TourState::why_illegal(Cell to) const {
    if (walk_.step_on(to) != 0) {
        return "Already visited";
    }
    if (walk_.step() > 0 && !is_knights_move(walk_.path().back(), to)) {
        return "Not a knight's move";
    }
    if (const int number = walk_.board().numbers()[to]; number != 0) {
        return fmt::format("Save this for step {}", number);
    }
    return fmt::format("Step {} must be its waypoint", walk_.step() + 1);
}

Result<Outcome> TourState::go_back(int step) {
    if (step < walk_.first_step() || step >= walk_.step()) {
        return failure("No such step to go back to");
    }
    walk_.back_to(step);
    forget_hint();
    return Outcome{{{Event::Kind::moved, step}}};
}

const TourPath& TourState::known_tour() const {
    return advised_ ? *advised_ : puzzle_->solution().tour;
}

std::optional<PlannedMove> TourState::best_move() const {
    if (!puzzle_->solution().is_solved() || walk_.is_complete()) {
        return std::nullopt;
    }
    Budget budget(tour_search_bound);
    TourPlan plan = plan_tour(walk_, known_tour(), budget);
    if (plan.tour != known_tour()) {
        advised_ = std::make_shared<const TourPath>(std::move(plan.tour));
    }
    return PlannedMove{plan.step < walk_.step() ? tour_back_move(plan.step)
                                                : tour_hop_move(known_tour()[plan.step])};
}

double TourState::progress() const {
    const int hops = walk_.board().last_step() - walk_.first_step();
    return static_cast<double>(walk_.step() - walk_.first_step()) / std::max(hops, 1);
}

const TourHint* TourState::find_hint() const {
    if (!hint_ && puzzle_->solution().is_solved() && !walk_.is_complete()) {
        Budget budget(tour_search_bound);
        hint_ = std::make_shared<const TourHint>(hint_for_tour(walk_, known_tour(), budget));
        advised_ = {hint_, &hint_->tour};
    }
    return hint_.get();
}

void TourState::forget_hint() {
    hint_.reset();
    is_hint_shown_ = false;
}

std::optional<Advice> TourState::advice() const {
    const TourHint* found = find_hint();
    return found != nullptr ? std::optional(found->advice) : std::nullopt;
}

bool TourState::hint() {
    return find_hint() != nullptr && !std::exchange(is_hint_shown_, true);
}

std::optional<bool> TourState::is_right_so_far() const {
    if (walk_.is_complete()) {
        return true;
    }
    const TourHint* found = find_hint();
    return found != nullptr ? found->is_right : std::nullopt;
}

} // namespace wonderland
