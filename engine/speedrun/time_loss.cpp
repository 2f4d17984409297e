#include "engine/speedrun/time_loss.hpp"

#include <algorithm>
#include <functional>

namespace wonderland {
namespace {

/// A stall is at least this long, and this many times as long as the next longest wait.
constexpr Millis shortest_stall{3000};
constexpr int stall_ratio = 2;

std::optional<Stall> stall_among(std::vector<Stall> waits) {
    std::ranges::sort(waits, std::greater{}, &Stall::time);
    return waits.size() > 1 &&
                   waits[0].time >= std::max(shortest_stall, waits[1].time * stall_ratio)
               ? std::optional(waits[0])
               : std::nullopt;
}

} // namespace

std::optional<TimeLoss> greatest_loss(const Attempt& attempt, const Comparison& comparison) {
    TimeLoss greatest;
    for (int level = 0; level < count_of(comparison); ++level) {
        const Segment* segment = attempt.segment(level);
        if (const auto other = comparison[level];
            segment != nullptr && other && segment->time.game - *other > greatest.time) {
            greatest = {level, segment->time.game - *other};
        }
    }
    return greatest.time > Millis{0} ? std::optional(greatest) : std::nullopt;
}

Slips slips_in(const Replay& replay, int level) {
    Slips slips;
    std::vector<Stall> waits;
    int finds = 0;
    int moves = 0;
    double furthest = 0;
    Millis gained_at{0};

    Run run = replay.start();
    for (auto act = replay.acts.begin(); act != replay.acts.end() && run.level_index() <= level;
         ++act) {
        const bool is_in_level = run.level_index() == level;
        const Outcome outcome = run.perform(*act).value();
        if (!is_in_level) {
            continue;
        }
        const auto count = [&](Event::Kind kind) {
            return static_cast<int>(std::ranges::count(outcome.events, kind, &Event::kind));
        };
        slips.misses += count(Event::Kind::missed);
        slips.hints += count(Event::Kind::hinted);
        slips.undos += count(Event::Kind::undone);
        finds += count(Event::Kind::found);
        moves += act->kind == Act::Kind::move ? 1 : 0;
        if (const double progress = run.play()->state().progress(); progress > furthest) {
            furthest = progress;
            const Millis now = run.play()->play_time(act->at);
            const bool is_find = count(Event::Kind::found) > 0;
            waits.push_back(
                {now - std::exchange(gained_at, now), is_find, is_find ? finds : moves});
        }
    }
    slips.stall = stall_among(std::move(waits));
    return slips;
}

} // namespace wonderland
