#include "engine/games/rush/state.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {

RushBoard::RushBoard(RushRound asked, std::string_view seed, Millis at)
    : round(std::move(asked)), puzzle(deal_rush_board(round, seed)), search(puzzle), began(at) {}

RushState::RushState(const RushRules& rules, std::string_view seed)
    : rules_(rules), seed_(seed), next_round_(rush_round(rules, seed, 1)), deadline_(rules.clock) {
    deal(Millis{0});
}

std::vector<FactTry> RushState::facts_tried() const {
    std::vector<FactTry> facts = facts_;
    if (!has_lapsed_) {
        std::ranges::move(board_->search.facts_tried(), std::back_inserter(facts));
    }
    return facts;
}

void RushState::deal(Millis at) {
    if (board_) {
        std::ranges::move(board_->search.facts_tried(), std::back_inserter(facts_));
    }
    board_ = std::make_shared<RushBoard>(next_round_, seed_, at);
    next_round_ = rush_round(rules_, seed_, next_round_.number + 1);
}

Result<Outcome> RushState::apply(std::string_view move, Millis at) {
    auto outcome = board_->search.apply(move, at - board_->began);
    if (!outcome) {
        return outcome;
    }
    const auto brought = [&](Event::Kind kind) {
        return std::ranges::count(outcome->events, kind, &Event::kind) > 0;
    };
    // Costs come off the countdown, and none is added to the time played.
    outcome->penalty = Millis{0};
    payout_ = RushPayout{.board = board_->round.number};
    if (brought(Event::Kind::found)) {
        reward(*outcome, at);
    } else if (brought(Event::Kind::missed)) {
        combo_ends_ = at;
        charge(at);
    } else if (!brought(Event::Kind::repeated)) {
        charge(at); // Another look.
    }
    return outcome;
}

void RushState::reward(Outcome& outcome, Millis at) {
    const RushRound& round = board_->round;
    int points = round.points * multiplier(at);
    Millis bonus = round.bonus;
    chain_ = combo_left(at) > Millis{0} ? chain_ + 1 : 1;
    if (chain_ > 1) {
        outcome.events.push_back({Event::Kind::combo, chain_});
    }
    if (board_->search.status() == Status::cleared) {
        points += points_per_board * round.number;
        bonus += round.bonus + (next_round_.has_new_twist ? reading_time : Millis{0});
        is_over_ = round.number == rush_last_board;
        if (!is_over_) {
            deal(at);
        }
    }
    combo_ends_ = at + board_->round.combo;
    payout_->points = points;
    payout_->time = std::min(bonus, at + rules_.full_clock() - deadline_);
    score_ += points;
    deadline_ += payout_->time;
}

void RushState::charge(Millis at) {
    payout_->time = -std::min(rules_.penalty, deadline_ - at);
    deadline_ += payout_->time;
    if (deadline_ <= at) {
        lapse();
    }
}

Outcome RushState::lapse() {
    is_over_ = true;
    facts_ = facts_tried();
    has_lapsed_ = true;
    // Shows where the next one was hiding, which is no miss of that one.
    board_->search.hint();
    return {};
}

Status RushState::status() const {
    return is_over_ ? Status::failed : Status::playing;
}

std::string RushState::ending() const {
    if (!is_over_) {
        return {};
    }
    return board_->search.status() == Status::cleared ? "No boards left" : "Time's up";
}

std::optional<PlannedMove> RushState::best_move() const {
    return board_->search.best_move();
}

std::optional<Millis> RushState::deadline() const {
    return is_over_ ? std::nullopt : std::optional(deadline_);
}

std::optional<Millis> RushState::time_left(Millis at) const {
    return std::max(deadline_ - at, Millis{0});
}

Millis RushState::combo_left(Millis at) const {
    return is_over_ ? Millis{0} : std::max(combo_ends_ - at, Millis{0});
}

int RushState::multiplier(Millis at) const {
    return combo_left(at) > Millis{0} ? std::min(chain_ + 1, top_multiplier) : 1;
}

} // namespace wonderland
