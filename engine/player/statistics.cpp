#include "engine/player/statistics.hpp"

#include "engine/base/range.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// The judged topic that costs most, if that is more than `margin` times what another costs.
template <class Topic, class Figure, std::size_t count>
std::optional<Topic> weakest_of(const std::array<Figure, count>& figures, double margin,
                                const auto& cost) {
    std::vector<std::size_t> judged;
    for (std::size_t index = 0; index < count; ++index) {
        if (figures[index].is_judged()) {
            judged.push_back(index);
        }
    }
    if (judged.empty()) {
        return std::nullopt;
    }
    const auto cost_at = [&](std::size_t index) { return cost(figures[index]); };
    const std::size_t best = std::ranges::min(judged, {}, cost_at);
    const std::size_t worst = std::ranges::max(judged, {}, cost_at);
    return cost_at(worst) > cost_at(best) * margin ? std::optional(static_cast<Topic>(worst))
                                                   : std::nullopt;
}

} // namespace

Statistics Statistics::of(std::vector<MemorySpan> spans, TriesByTopic tries) {
    Statistics statistics{.spans = std::move(spans)};
    for (std::size_t kind = 0; kind < question_names.size(); ++kind) {
        const auto& answers = tries[std::string(question_names[kind])];
        statistics.questions[kind] = {count_of(answers), static_cast<int>(std::ranges::count(
                                                             answers, true, &StoredTry::hit))};
    }
    for (const Direction direction : all_directions) {
        std::vector<std::int64_t> times;
        for (const StoredTry& find : tries[std::string(name_of(direction))]) {
            times.push_back(find.time.count());
        }
        if (!times.empty()) {
            statistics.directions[static_cast<std::size_t>(direction)] = {
                count_of(times), Millis{memory_median(times).floor}};
        }
    }
    return statistics;
}

std::vector<MemorySpan> Statistics::daily_spans() const {
    std::vector<MemorySpan> days;
    for (const MemorySpan& span : spans) {
        // Searched for, since a clock can be set back.
        const auto day = std::ranges::lower_bound(days, span.day, {}, &MemorySpan::day);
        if (day == days.end() || day->day != span.day) {
            days.insert(day, span);
        } else {
            day->stones = std::max(day->stones, span.stones);
            ++day->plays;
        }
    }
    return days;
}

std::optional<QuestionKind> Statistics::weakest_question() const {
    return weakest_of<QuestionKind>(questions, 1,
                                    [](Accuracy accuracy) { return 100.0 - accuracy.percent(); });
}

std::optional<Direction> Statistics::weakest_direction() const {
    constexpr double margin = 1.1;
    return weakest_of<Direction>(
        directions, margin, [](FindTime time) { return static_cast<double>(time.median.count()); });
}

} // namespace wonderland
