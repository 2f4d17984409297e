#include "engine/player/statistics.hpp"

#include "engine/base/range.hpp"
#include "engine/games/registry.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// The index of the judged topic that costs most, if that is more than `margin` times what another
/// costs.
std::optional<std::size_t> weakest_of(const auto& figures, double margin, const auto& cost) {
    std::vector<std::size_t> judged;
    for (std::size_t index = 0; index < figures.size(); ++index) {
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
    return cost_at(worst) > cost_at(best) * margin ? std::optional(worst) : std::nullopt;
}

} // namespace

Statistics Statistics::of(std::vector<MemorySpan> spans, TriesByTopic tries) {
    Statistics statistics{.spans = std::move(spans)};
    for (const Game* game : all_games()) {
        for (const std::string_view topic : game->topics) {
            if (std::ranges::count(direction_names, topic) == 0) {
                const auto& answers = tries[std::string(topic)];
                const auto right = std::ranges::count(answers, true, &StoredTry::hit);
                statistics.questions.push_back({topic, count_of(answers), static_cast<int>(right)});
            }
        }
    }
    for (const Direction direction : all_directions) {
        const auto times =
            map_to_vector(tries[std::string(name_of(direction))],
                          [](const StoredTry& find) -> std::int64_t { return find.time.count(); });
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

std::optional<std::string_view> Statistics::weakest_question() const {
    const auto index =
        weakest_of(questions, 1, [](Accuracy accuracy) { return 100.0 - accuracy.percent(); });
    return index ? std::optional(questions[*index].question) : std::nullopt;
}

std::optional<Direction> Statistics::weakest_direction() const {
    constexpr double margin = 1.1;
    const auto index = weakest_of(
        directions, margin, [](FindTime time) { return static_cast<double>(time.median.count()); });
    return index ? std::optional(static_cast<Direction>(*index)) : std::nullopt;
}

Level drill_on(std::string_view topic, std::string_view seed) {
    const Game& game = **std::ranges::find_if(all_games(), [&](const Game* any) {
        return any->drill != nullptr &&
               (topic.empty() ? any->scores_span : std::ranges::count(any->topics, topic) > 0);
    });
    return drill_on(game, topic, seed);
}

Level drill_on(const Game& game, std::string_view topic, std::string_view seed) {
    Diagnostics diagnostics;
    return read_level(game.drill(topic, seed), diagnostics).value();
}

} // namespace wonderland
