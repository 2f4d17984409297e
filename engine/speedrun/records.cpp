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
    attempt.finished = attempt.finished && !attempt.marks.any();
    return attempt;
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

Millis Records::Weighed::mean() const {
    return Millis{std::llround(sum / weight)};
}

Records Records::none(int levels) {
    return {.personal_best = Comparison(levels),
            .golds = Comparison(levels),
            .average = Comparison(levels),
            .weighed = std::vector<Weighed>(levels)};
}

void Records::add(const Attempt& attempt, Ranking ranking) {
    auto counted = as_ranked(attempt, ranking);
    if (!counted) {
        return;
    }
    ++attempts;
    const int end = std::min(count_of(golds), counted->first_level + count_of(counted->segments));
    for (int level = std::max(counted->first_level, 0); level < end; ++level) {
        constexpr double fading = 0.75;
        const Millis time = counted->segment(level)->time.game;
        golds[level] = std::min(golds[level].value_or(time), time);
        weighed[level] = {weighed[level].sum * fading + static_cast<double>(time.count()),
                          weighed[level].weight * fading + 1};
        average[level] = weighed[level].mean();
    }
    if (is_personal_best(*counted, *this)) {
        improvements.push_back({attempts, counted->total().game});
        set_best(std::move(*counted));
    }
}

void Records::set_best(Attempt attempt) {
    personal_best = comparison_of(attempt);
    personal_best.resize(golds.size());
    best = std::move(attempt);
}

Records records_of(const History& history, Ranking ranking) {
    Records records = Records::none(count_of(history.level_names));
    for (const Attempt& attempt : history.attempts) {
        records.add(attempt, ranking);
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
