#include "engine/speedrun/splits.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using MaybeTime = std::optional<Millis>;

MaybeTime time_of(const Comparison& comparison, int level) {
    return level < count_of(comparison) ? comparison[level] : std::nullopt;
}

MaybeTime plus(MaybeTime left, MaybeTime right) {
    return left && right ? MaybeTime(*left + *right) : std::nullopt;
}

MaybeTime minus(Millis left, MaybeTime right) {
    return right ? MaybeTime(left - *right) : std::nullopt;
}

/// The game time of the level in hand.
Millis time_in_level(const Run& run, Instant now) {
    return run.time(now).game - run.attempt().total().game;
}

void fill_rows(std::vector<SplitRow>& rows, const Run& run, Instant now, const Comparison& golds,
               const Comparison& comparison) {
    rows.clear();
    for (const Leg& leg : run.course().legs) {
        rows.push_back({.name = leg.level.title});
    }
    MaybeTime theirs = Millis{0};
    Millis ours{0};
    Millis previous_delta{0};
    for (int level = run.attempt().first_level; level < count_of(rows); ++level) {
        SplitRow& row = rows[level];
        const MaybeTime gold = time_of(golds, level);
        row.time = theirs = plus(theirs, time_of(comparison, level));
        row.current = level == run.level_index() && !run.is_over();
        const Segment* segment = run.attempt().segment(level);
        if (segment != nullptr) {
            row.cleared = true;
            row.time = ours += segment->time.game;
            row.delta = minus(ours, theirs);
        } else if (row.current) {
            const Millis so_far = time_in_level(run, now);
            const MaybeTime delta = minus(ours + so_far, theirs);
            if (delta > Millis{0} || (gold && so_far > *gold)) {
                row.delta = delta;
            }
        }
        if (row.delta) {
            row.pace = pace_of(*row.delta, previous_delta);
            previous_delta = *row.delta;
        }
        if (segment != nullptr && !segment->marked && gold && segment->time.game < *gold) {
            row.pace = Pace::gold;
        }
    }
}

MaybeTime least_total(const Run& run, Instant now, const Comparison& golds) {
    MaybeTime best = run.attempt().total().game;
    for (int level = run.level_index(); level < count_of(run.course().legs); ++level) {
        MaybeTime least = time_of(golds, level);
        if (least && level == run.level_index()) {
            least = std::max(*least, time_in_level(run, now));
        }
        best = plus(best, least);
    }
    return best;
}

MaybeTime time_to_find(const Segment* segment, int find) {
    if (segment == nullptr || find >= count_of(segment->finds)) {
        return std::nullopt;
    }
    return segment->finds[find] - (find > 0 ? segment->finds[find - 1] : Millis{0});
}

} // namespace

Pace pace_of(Millis delta, Millis previous_delta) {
    if (delta < Millis{0}) {
        return delta > previous_delta ? Pace::ahead_losing : Pace::ahead_gaining;
    }
    if (delta > Millis{0}) {
        return delta < previous_delta ? Pace::behind_gaining : Pace::behind_losing;
    }
    return Pace::neutral;
}

void Splits::follow(const Run& run, Instant now, const Records& before,
                    const Comparison& comparison) {
    fill_rows(rows, run, now, before.golds, comparison);
    best_possible =
        run.attempt().first_level == 0 ? least_total(run, now, before.golds) : std::nullopt;
    attempts = before.attempts + 1;
    sum_of_best = Millis{0};
    for (int level = 0; level < count_of(rows); ++level) {
        MaybeTime gold = time_of(before.golds, level);
        if (const Segment* segment = run.attempt().segment(level);
            segment != nullptr && !segment->marked) {
            gold = std::min(gold.value_or(Millis::max()), segment->time.game);
        }
        sum_of_best = plus(sum_of_best, gold);
    }
}

Splits splits_of(const Run& run, Instant now, const Records& before, const Comparison& comparison) {
    Splits splits;
    splits.follow(run, now, before, comparison);
    return splits;
}

std::vector<LevelAnalysis> analyze(const Attempt& attempt, const std::optional<Attempt>& other) {
    std::vector<LevelAnalysis> levels;
    for (const Segment& ours : attempt.segments) {
        LevelAnalysis analysis{attempt.first_level + count_of(levels), {ours.time.game}, {}};
        const Segment* theirs = other ? other->segment(analysis.level) : nullptr;
        if (theirs != nullptr) {
            analysis.whole.delta = ours.time.game - theirs->time.game;
        }
        for (int find = 0; find < count_of(ours.finds); ++find) {
            const Millis time = *time_to_find(&ours, find);
            analysis.finds.push_back({time, minus(time, time_to_find(theirs, find))});
        }
        levels.push_back(std::move(analysis));
    }
    return levels;
}

} // namespace wonderland
