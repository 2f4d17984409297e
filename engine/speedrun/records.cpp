#include "engine/speedrun/records.hpp"

#include "engine/base/range.hpp"

#include <algorithm>
#include <cmath>

namespace wonderland {
namespace {

std::optional<Attempt> as_ranked(Attempt attempt, Ranking ranking) {
    if (ranking == Ranking::marked) {
        return attempt.marks.any() ? std::optional(std::move(attempt)) : std::nullopt;
    }
    if (attempt.marks.practice || attempt.marks.known_seed ||
        (ranking == Ranking::first_attempts && !attempt.is_first)) {
        return std::nullopt;
    }
    std::erase_if(attempt.segments, [](const Segment& segment) { return segment.marked; });
    if (attempt.marks.relaxed && attempt.segments.empty()) {
        return std::nullopt;
    }
    attempt.finished = attempt.finished && !attempt.marks.any();
    return attempt;
}

std::vector<Millis> times_of_level(const std::vector<Attempt>& attempts, int level) {
    std::vector<Millis> times;
    for (const Attempt& attempt : attempts) {
        if (const Segment* segment = attempt.segment(level)) {
            times.push_back(segment->time.game);
        }
    }
    return times;
}

Millis weighted_average(const std::vector<Millis>& oldest_first) {
    constexpr double fading = 0.75;
    double sum = 0;
    double weight = 0;
    for (const Millis time : oldest_first) {
        sum = sum * fading + static_cast<double>(time.count());
        weight = weight * fading + 1;
    }
    return Millis{std::llround(sum / weight)};
}

} // namespace

History History::ranked(Ranking ranking) const {
    History kept{category_id, category_name, level_names, {}};
    for (const Attempt& attempt : attempts) {
        if (auto counted = as_ranked(attempt, ranking)) {
            kept.attempts.push_back(std::move(*counted));
        }
    }
    return kept;
}

Records records_of(const History& history, Ranking ranking) {
    const std::vector<Attempt> attempts = history.ranked(ranking).attempts;
    Records records;
    for (const Attempt& attempt : attempts) {
        ++records.attempts;
        if (is_personal_best(attempt, records)) {
            records.best = attempt;
            records.improvements.push_back({records.attempts, attempt.total().game});
        }
    }
    const int levels = count_of(history.level_names);
    records.personal_best = records.best ? comparison_of(*records.best) : Comparison(levels);
    records.golds = records.average = Comparison(levels);
    for (int level = 0; level < levels; ++level) {
        if (const auto times = times_of_level(attempts, level); !times.empty()) {
            records.golds[level] = std::ranges::min(times);
            records.average[level] = weighted_average(times);
        }
    }
    return records;
}

Comparison comparison_of(const Attempt& attempt) {
    Comparison comparison(attempt.first_level);
    for (const Segment& segment : attempt.segments) {
        comparison.emplace_back(segment.time.game);
    }
    return comparison;
}

std::optional<Millis> sum_of(const Comparison& comparison) {
    Millis sum{0};
    for (const auto& time : comparison) {
        if (!time) {
            return std::nullopt;
        }
        sum += *time;
    }
    return sum;
}

bool is_personal_best(const Attempt& attempt, const Records& before) {
    return attempt.is_complete() &&
           (!before.best || attempt.total().game < before.best->total().game);
}

} // namespace wonderland
