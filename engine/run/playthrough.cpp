#include "engine/run/playthrough.hpp"

#include <algorithm>
#include <utility>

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
    if (act.kind == Act::Kind::move) {
        act.at += std::max(speed_limit_.soonest() - play_time(act.at), Millis{0});
    }
    if (const auto owed = due(act.at); owed ? act != *owed : act.kind == Act::Kind::lapse) {
        return owed ? failure("the deadline came at {}", format_time(*state_->deadline()))
                    : failure("no deadline has come");
    }
    auto outcome = carry_out(act);
    if (outcome) {
        latest_ = act.at;
        next_advice_.reset();
        follow_advice(act);
        history_.push_back(std::move(act));
    }
    return outcome;
}

std::optional<Act> Playthrough::due(Instant now) const {
    const auto deadline = is_over() || is_paused() ? std::nullopt : state_->deadline();
    if (!deadline || play_time(now) < *deadline) {
        return std::nullopt;
    }
    return Act{Act::Kind::lapse, latest_ + std::max(*deadline - play_time(latest_), Millis{0})};
}

Result<Outcome> Playthrough::carry_out(const Act& act) {
    switch (act.kind) {
    case Act::Kind::move:
        return make_move(act);
    case Act::Kind::hint:
        // A stored replay may ask more often than today's hints have steps.
        if (!state_->hint() && !assisted_) {
            return failure("there is no more to hint at");
        }
        assisted_ = true;
        return Outcome{{{Event::Kind::hinted}}};
    case Act::Kind::nudge:
        return state_->offers_hints() ? Result<Outcome>(nudge(act.at))
                                      : failure("this level has no hints");
    case Act::Kind::check:
        if (!state_->offers_checks()) {
            return failure("this level has nothing to check");
        }
        return record({{{Event::Kind::hinted}}, help::check_cost}, act.at);
    case Act::Kind::read:
        if (!is_reading() && !state_->is_explaining() && !(level_.tutorial && history_.empty())) {
            return failure("there is nothing to read");
        }
        break;
    case Act::Kind::pause:
        stopwatch_.stop(act.at);
        state_->look_away(play_time(act.at));
        break;
    case Act::Kind::resume:
        stopwatch_.start(act.at);
        break;
    case Act::Kind::undo:
        if (!can_undo()) {
            return failure("there is no move to undo");
        }
        restore(earlier_, later_);
        return Outcome{{{Event::Kind::undone}}};
    case Act::Kind::redo:
        if (!can_redo()) {
            return failure("there is no move to redo");
        }
        restore(later_, earlier_);
        return Outcome{{{Event::Kind::redone}}};
    case Act::Kind::lapse:
        return record(state_->lapse(), act.at);
    }
    return Outcome{};
}

Outcome Playthrough::nudge(Instant at) {
    if (!advice_) {
        advice_ = next_advice_ ? next_advice_ : state_->advice();
    }
    if (advice_ && advice_steps_ < 2 && ++advice_steps_ == 2 && !advice_->technique.empty()) {
        told_.push_back(advice_->technique);
    }
    return record({{{Event::Kind::hinted}}, help::nudge_cost}, at);
}

Act::Kind Playthrough::next_help() const {
    if (!advice_ && !next_advice_) {
        next_advice_ = state_->advice();
    }
    const bool has_step = advice_ ? advice_steps_ < 2 : next_advice_.has_value();
    return has_step ? Act::Kind::nudge : Act::Kind::hint;
}

/// Advice stays for as long as it holds, and the timer waits for its words until the next act.
void Playthrough::follow_advice(const Act& act) {
    if (act.kind == Act::Kind::pause || act.kind == Act::Kind::resume) {
        return;
    }
    checked_ = act.kind == Act::Kind::check ? state_->is_right_so_far() : std::nullopt;
    if (advice_ && act.kind != Act::Kind::nudge && act.kind != Act::Kind::hint &&
        (is_over() || state_->advice() != advice_)) {
        advice_.reset();
        advice_steps_ = 0;
    }
    const bool starts_reading = act.kind == Act::Kind::read && !is_reading();
    read_earlier_ = time_reading(act.at);
    reading_from_ = reading_until_ = play_time(act.at);
    if (act.kind == Act::Kind::nudge) {
        reading_until_ += help::advice_reading;
    } else if (starts_reading) {
        reading_until_ = Millis::max();
    }
}

Millis Playthrough::time_reading(Instant now) const {
    return read_earlier_ + std::min(play_time(now), reading_until_) - reading_from_;
}

Result<Outcome> Playthrough::make_move(const Act& act) {
    auto before = state_->offers_undo() ? state_->copy() : nullptr;
    auto outcome = state_->apply(act.move, play_time(act.at));
    if (!outcome) {
        return outcome;
    }
    if (before) {
        earlier_.push_back(std::move(before));
        later_.clear();
    }
    note_gain(*outcome, act.at);
    return record(std::move(*outcome), act.at);
}

/// Only a find or a step beyond the furthest yet is a gain, and no held key repeats those.
void Playthrough::note_gain(const Outcome& outcome, Instant at) {
    const double before = std::exchange(furthest_, std::max(furthest_, state_->progress()));
    if (furthest_ > before ||
        std::ranges::count(outcome.events, Event::Kind::found, &Event::kind) > 0) {
        speed_limit_.note_gain(play_time(at));
    }
}

Outcome Playthrough::record(Outcome outcome, Instant at) {
    penalties_ += outcome.penalty;
    for (const Event& event : outcome.events) {
        if (!event.topic.empty()) {
            tries_.push_back(
                {event.topic, event.kind == Event::Kind::found, play_time(at) - tried_at_});
            tried_at_ = play_time(at);
        }
    }
    if (is_over()) {
        stopwatch_.stop(at);
        outcome.events.push_back(
            {state_->status() == Status::cleared ? Event::Kind::cleared : Event::Kind::failed});
    }
    return outcome;
}

void Playthrough::restore(States& from, States& to) {
    to.push_back(state_->copy());
    state_->become(*from.back());
    from.pop_back();
}

std::optional<Finish> Playthrough::finish() const {
    if (!is_over()) {
        return std::nullopt;
    }
    return Finish{state_->status() == Status::cleared, time(latest_), assisted_, state_->score()};
}

} // namespace wonderland
