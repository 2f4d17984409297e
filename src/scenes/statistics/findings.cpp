#include "scenes/statistics/findings.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/registry.hpp"
#include "engine/player/facts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

constexpr int fewest_days = 3;
constexpr int most_points = 60;

auto least_tried(const auto& figures) {
    return std::ranges::min_element(figures, {}, [](const auto& figure) { return figure.tries; });
}

template <class Figures, class Figure = Figures::value_type>
std::string lack_of_verdict(const Figures& figures, std::string_view if_even) {
    if (std::ranges::max(figures, {}, &Figure::tries).tries == 0) {
        return "Nothing yet";
    }
    return std::string(std::ranges::count_if(figures, &Figure::is_judged) > 1 ? if_even
                                                                              : "Too soon to tell");
}

Finding finding_on_span(const std::vector<MemorySpan>& line) {
    Finding finding{"Nothing yet", "Test your span"};
    if (!line.empty()) {
        const int latest = line.back().stones;
        const int best = std::ranges::max(line, {}, &MemorySpan::stones).stones;
        finding.verdict = latest == best
                              ? fmt::format("{}, at your peak", plural(latest, "stone"))
                              : fmt::format("{} lately, {} at best", plural(latest, "stone"), best);
    }
    return finding;
}

Finding finding_on_facts(const std::vector<FactFigure>& facts) {
    if (facts.empty()) {
        return {"Nothing yet", "Try times tables"};
    }
    return facts.front().is_weak()
               ? Finding{fmt::format("Your weakest is {}", printable(facts.front().fact)),
                         "Practice these", true}
               : Finding{"None lags behind", "Try the slowest"};
}

/// With no topic, those that measure the memory span.
std::string games_with(std::string_view topic) {
    std::vector<std::string> names;
    for (const Game* game : all_games()) {
        if (topic.empty() ? game->scores_span : std::ranges::count(game->topics, topic) > 0) {
            names.emplace_back(game->name);
        }
    }
    return join(names, " or ");
}

} // namespace

Findings Findings::of(Statistics statistics) {
    Findings all{.line = statistics.daily_spans(),
                 .weakest_question = statistics.weakest_question(),
                 .weakest_direction = statistics.weakest_direction()};
    all.line_is_daily = count_of(all.line) >= fewest_days;
    if (!all.line_is_daily) {
        all.line = statistics.spans;
    }
    all.line.erase(all.line.begin(), all.line.end() - std::min(count_of(all.line), most_points));
    all.on_span = finding_on_span(all.line);

    all.next_question = all.weakest_question.value_or(least_tried(statistics.questions)->question);
    const std::string_view question = all.next_question;
    all.on_questions = all.weakest_question
                           ? Finding{fmt::format("Your weakest is {}", question),
                                     fmt::format("Practice {}", question), true}
                           : Finding{lack_of_verdict(statistics.questions, "None lags behind"),
                                     fmt::format("Try {}", question)};

    all.next_direction = all.weakest_direction.value_or(
        static_cast<Direction>(least_tried(statistics.directions) - statistics.directions.begin()));
    const std::string_view direction = name_of(all.next_direction);
    all.on_directions = all.weakest_direction
                            ? Finding{fmt::format("Your blind spot is {}", direction),
                                      fmt::format("Practice {}", direction), true}
                            : Finding{lack_of_verdict(statistics.directions, "No blind spot"),
                                      fmt::format("Try {}", direction)};
    all.next_facts = facts_to_practice(statistics.facts);
    all.on_facts = finding_on_facts(statistics.facts);
    all.on_facts.games = first_sums().game->name;
    all.on_span.games = games_with("");
    all.on_questions.games = games_with(question);
    all.on_directions.games = games_with(direction);
    all.statistics = std::move(statistics);
    return all;
}

} // namespace wonderland
