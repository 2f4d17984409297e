#include "engine/player/facts.hpp"

#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/rules/memory.hpp"
#include "engine/sums/choices.hpp"
#include "engine/sums/fact_try.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>

namespace wonderland {
namespace {

std::optional<Cell> place_in_tables(std::string_view fact) {
    const auto words = split(fact, " ");
    if (words.size() != 3 || words[1] != "×") {
        return std::nullopt;
    }
    const auto left = parse_within(words[0], times_tables);
    const auto right = parse_within(words[2], times_tables);
    return left && right ? std::optional(Cell{std::min(*left, *right), std::max(*left, *right)})
                         : std::nullopt;
}

/// Sets each of the times tables' figures, or each of the others, beside the median of them all.
void compare_with_usual(std::vector<FactFigure>& figures, bool in_tables) {
    std::vector<std::int64_t> times;
    for (const FactFigure& figure : figures) {
        if (figure.in_tables.has_value() == in_tables) {
            times.push_back(figure.median.count());
        }
    }
    const std::int64_t usual = times.empty() ? 0 : memory_median(times).floor;
    for (FactFigure& figure : figures) {
        if (figure.in_tables.has_value() == in_tables && usual > 0) {
            figure.percent_of_usual = static_cast<int>(100 * figure.median.count() / usual);
        }
    }
}

} // namespace

std::vector<StoredTry> fact_tries_of(const GameState& state) {
    const auto* asker = dynamic_cast<const AsksSums*>(&state);
    return map_to_vector(
        asker != nullptr ? asker->facts_tried() : std::vector<FactTry>{}, [](const FactTry& tried) {
            return StoredTry{std::string(fact_topic) + tried.fact, tried.hit, tried.time};
        });
}

std::vector<FactFigure> fact_figures(std::span<const StoredTry> tries) {
    TriesByTopic latest;
    for (const StoredTry& tried : tries) {
        if (tried.topic.starts_with(fact_topic)) {
            auto& own = latest[tried.topic.substr(fact_topic.size())];
            if (count_of(own) < recent_fact_tries) {
                own.push_back(tried);
            }
        }
    }
    std::vector<FactFigure> figures;
    for (const auto& [fact, own] : latest) {
        const auto times = map_to_vector(own, [](const StoredTry& tried) -> std::int64_t {
            return std::clamp(tried.time, Millis{0}, longest_fact_time).count();
        });
        figures.push_back({fact, count_of(own),
                           static_cast<int>(std::ranges::count(own, false, &StoredTry::hit)),
                           Millis{memory_median(times).floor}, place_in_tables(fact)});
    }
    compare_with_usual(figures, true);
    compare_with_usual(figures, false);
    std::ranges::stable_sort(figures, std::greater{}, [](const FactFigure& figure) {
        return std::pair(figure.misses, figure.percent_of_usual);
    });
    return figures;
}

std::vector<std::string> facts_to_practice(std::span<const FactFigure> figures) {
    constexpr int most = 8;
    std::vector<Sum> sums;
    for (const FactFigure& figure : figures) {
        if (count_of(sums) == most || figure.is_weak() != figures.front().is_weak()) {
            break;
        }
        if (const auto sum = sum_from_clue(figure.fact);
            sum && std::ranges::count(sums, sum->value, &Sum::value) == 0) {
            sums.push_back(*sum);
        }
    }
    return map_to_vector(sums, &Sum::clue);
}

Result<Level> drill_on_facts(std::span<const std::string> facts, std::string_view seed) {
    std::string text = fmt::format("title: Practice: your sums\ntip: These are the sums that took "
                                   "you longest, or that you missed.\ngame: {}\nhide: numbers\n"
                                   "seed: {}\nfind:\n",
                                   first_sums().game->id, seed);
    // In another order each time, so that no fact always bears the time of reading the list.
    std::vector<std::string> shuffled(facts.begin(), facts.end());
    Random(seed).shuffle(shuffled);
    for (const std::string& fact : shuffled) {
        text += fmt::format("{} = {}\n", sum_from_clue(fact).value_or(Sum{}).answer, fact);
    }
    Diagnostics diagnostics;
    auto level = read_level(text, diagnostics, Strictness::playable);
    return level ? Result<Level>(std::move(*level))
                 : failure("{}", diagnostics.first_error().message);
}

BoardKind first_sums() {
    BoardKind kind{*std::ranges::find_if(
        all_games(), [](const Game* game) { return sums_option_of(*game).has_value(); })};
    const auto tables = std::ranges::find(sum_choices, "Times to 12", &DealChoice::name);
    kind.choices[sums_option_of(*kind.game).value_or(0)] =
        static_cast<int>(tables - sum_choices.begin()) + 1;
    return kind;
}

} // namespace wonderland
