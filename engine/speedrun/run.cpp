#include "engine/speedrun/run.hpp"

#include <algorithm>

namespace wonderland {

Run::Run(Course course, RunOptions options, Instant now)
    : course_(std::move(course)), started_(now + options.countdown), level_start_(started_) {
    attempt_.first_level =
        std::clamp(options.practice_from.value_or(0), 0, count_of(course_.legs) - 1);
    attempt_.marks = {.known_seed = options.known_seed && course_.category.boards() != Boards::set,
                      .practice = options.practice_from.has_value()};
    advance(now);
}

bool Run::is_waiting() const {
    return phase_ == Phase::countdown || phase_ == Phase::transition;
}

void Run::advance(Instant now) {
    if (is_waiting() && now >= level_start_) {
        const Leg& leg = course_.legs[level_index()];
        plays_.push_back(std::make_unique<Playthrough>(leg.level, leg.seed, level_start_));
        phase_ = Phase::playing;
    }
}

Result<Outcome> Run::perform(Act act) {
    if (is_over()) {
        return failure("the run is over");
    }
    if (act.kind == Act::Kind::read) {
        return failure("the clock of a run waits for no tutorial");
    }
    // Input can arrive after a frame that began the level, and still have been made before it.
    if (act.at < level_start_) {
        return failure("the level has not started");
    }
    advance(act.at);
    Playthrough& current = *plays_.back();
    auto outcome = current.perform(std::move(act));
    if (outcome) {
        const Act& done = current.history().back();
        note(done, *outcome);
        if (const auto finish = current.finish()) {
            end_level(done.at, *finish);
        }
    }
    return outcome;
}

void Run::note(const Act& act, const Outcome& outcome) {
    attempt_.marks.paused = attempt_.marks.paused || act.kind == Act::Kind::pause;
    attempt_.marks.hinted = attempt_.marks.hinted || act.kind == Act::Kind::hint;
    for (const Event event : outcome.events) {
        if (event.kind == Event::Kind::found) {
            finds_.push_back(play()->time(act.at));
        }
    }
}

void Run::end_level(Instant at, const Finish& finish) {
    // An endless level has no other way to finish.
    if (!finish.cleared && !play()->level().puzzle->is_endless()) {
        phase_ = Phase::failed;
        ended_ = at;
        return;
    }
    const Times own{finish.time, at - started_ - attempt_.total().real};
    attempt_.segments.push_back({own, std::exchange(finds_, {}), attempt_.marks.any()});
    if (level_index() == count_of(course_.legs)) {
        phase_ = Phase::finished;
        attempt_.finished = true;
        ended_ = at;
    } else {
        phase_ = Phase::transition;
        level_start_ = at + transition;
    }
}

void Run::abandon(Instant at) {
    if (!is_over()) {
        phase_ = Phase::abandoned;
        ended_ = at;
    }
}

int Run::level_index() const {
    return attempt_.first_level + count_of(attempt_.segments);
}

const Playthrough* Run::play() const {
    return plays_.empty() ? nullptr : plays_.back().get();
}

Millis Run::wait_left(Instant now) const {
    return is_waiting() ? std::max(level_start_ - now, Millis{0}) : Millis{0};
}

Times Run::time(Instant now) const {
    now = ended_.value_or(now);
    Times time = attempt_.total();
    time.real = std::max(time.real, now - started_);
    if (plays_.size() > attempt_.segments.size()) {
        time.game += play()->time(now);
    }
    return time;
}

double Run::progress() const {
    const bool is_midway = plays_.size() > attempt_.segments.size();
    return (level_index() + (is_midway ? play()->state().progress() : 0)) / count_of(course_.legs);
}

std::vector<Act> Run::acts() const {
    std::vector<Act> all;
    for (const auto& played : plays_) {
        for (Act act : played->history()) {
            act.at = Instant{act.at - started_};
            all.push_back(std::move(act));
        }
    }
    return all;
}

} // namespace wonderland
