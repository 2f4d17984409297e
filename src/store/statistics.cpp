#include "store/statistics.hpp"

#include "engine/base/range.hpp"
#include "engine/games/memory_trail/game.hpp"
#include "engine/games/search/game.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace wonderland {
namespace {

/// The latest tries at one topic.
struct Sample {
    std::vector<std::int64_t> times;
    int hits = 0;
};
using Samples = std::map<std::string, Sample, std::less<>>;

/// It reads back from the latest play, and stops once each of the topics has enough.
Samples read_samples(const Database& database, AccountId account, const Game& game,
                     const Game& twin, std::size_t topics) {
    Samples samples;
    std::size_t filled = 0;
    // A union is merged as it is read, where `IN` would sort first.
    for (Query play = database.query(
             "SELECT id FROM plays WHERE account = ?1 AND game = ?2 AND NOT assisted UNION "
             "SELECT id FROM plays WHERE account = ?1 AND game = ?3 AND NOT assisted "
             "ORDER BY id DESC LIMIT ?4",
             account, game.id, twin.id, Statistics::plays_read);
         filled < topics && play.next();) {
        for (Query row = database.query(
                 "SELECT topic, hit, time FROM tries WHERE play = ? ORDER BY rowid DESC",
                 play.integer(0));
             row.next();) {
            if (Sample& sample = samples[row.text(0)]; count_of(sample.times) < recent_tries) {
                sample.hits += row.integer(1) != 0 ? 1 : 0;
                sample.times.push_back(row.integer(2));
                filled += count_of(sample.times) == recent_tries ? 1 : 0;
            }
        }
    }
    return samples;
}

std::vector<MemorySpan> read_spans(const Database& database, AccountId account) {
    std::vector<MemorySpan> spans;
    for (Query row = database.query(
             "SELECT date(finished / 1000, 'unixepoch', 'localtime'), score FROM plays "
             "WHERE account = ? AND game = ? AND score > 0 AND NOT assisted "
             "ORDER BY id DESC LIMIT ?",
             account, memory_trail.id, Statistics::plays_read);
         row.next();) {
        spans.push_back({row.text(0), static_cast<int>(row.integer(1))});
    }
    std::ranges::reverse(spans);
    return spans;
}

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

Statistics Statistics::of(const Database& database, AccountId account) {
    Statistics statistics{.spans = read_spans(database, account)};

    Samples answers =
        read_samples(database, account, memory_trail, memory_trail, question_names.size());
    for (std::size_t kind = 0; kind < question_names.size(); ++kind) {
        const Sample& sample = answers[std::string(question_names[kind])];
        statistics.questions[kind] = {count_of(sample.times), sample.hits};
    }
    Samples finds =
        read_samples(database, account, numbers_search, word_search_game, all_directions.size());
    for (const Direction direction : all_directions) {
        if (const auto& times = finds[std::string(name_of(direction))].times; !times.empty()) {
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
