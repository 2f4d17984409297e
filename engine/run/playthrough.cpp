#include "engine/run/playthrough.hpp"

namespace wonderland {

Playthrough::Playthrough(Level level, std::string seed, Instant started)
    : level_(std::move(level)), seed_(std::move(seed)), state_(level_.puzzle->start(seed_)),
      stopwatch_(started), started_(started), latest_(started) {}

Result<Outcome> Playthrough::perform(Act act) {
    if (is_over()) {
        return failure("the level is over");
    }
    if (is_paused() != (act.kind == Act::Kind::resume)) {
        return failure("the level is {}", is_paused() ? "paused" : "not paused");
    }
    act.at = std::max(act.at, latest_);
    auto outcome = carry_out(act);
    if (outcome) {
        latest_ = act.at;
        history_.push_back(std::move(act));
    }
    return outcome;
}

Result<Outcome> Playthrough::carry_out(const Act& act) {
    switch (act.kind) {
    case Act::Kind::move:
        return make_move(act);
    case Act::Kind::hint:
        if (!state_->hint()) {
            return failure("there is no more to hint at");
        }
        assisted_ = true;
        return Outcome{{{Event::Kind::hinted}}};
    case Act::Kind::pause:
        stopwatch_.stop(act.at);
        state_->look_away(play_time(act.at));
        break;
    case Act::Kind::resume:
        stopwatch_.start(act.at);
        break;
    }
    return Outcome{};
}

Result<Outcome> Playthrough::make_move(const Act& act) {
    auto outcome = state_->apply(act.move, play_time(act.at));
    if (outcome) {
        penalties_ += outcome->penalty;
        if (is_over()) {
            stopwatch_.stop(act.at);
            outcome->events.push_back(
                {state_->status() == Status::cleared ? Event::Kind::cleared : Event::Kind::failed});
        }
    }
    return outcome;
}

std::optional<Finish> Playthrough::finish() const {
    if (!is_over()) {
        return std::nullopt;
    }
    return Finish{state_->status() == Status::cleared, time(latest_), assisted_, state_->score()};
}

} // namespace wonderland
