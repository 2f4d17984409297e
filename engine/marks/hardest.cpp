#include "engine/marks/hardest.hpp"

#include "engine/base/unicode.hpp"
#include "engine/player/facts.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace wonderland {
namespace {

/// Gathers one `ClassFigure`.
class FigureTally {
public:
    void add(const MarkRow& row, MarkColumn column, const MarkCell& mark) {
        players_.insert(&row);
        if (mark.misses + mark.hints > 0) {
            missed_.insert(&row);
        }
        if (mark.status == MarkCell::Status::done) {
            times_.push_back(mark.time.count());
        } else {
            left_.insert(&row);
        }
        if (const std::pair trouble(mark.misses + mark.hints, mark.time);
            !example_ || trouble > worst_) {
            worst_ = trouble;
            example_ = row.result;
            example_column_ = column;
        }
    }

    [[nodiscard]] ClassFigure figure(const std::string& name, bool is_fact) const {
        return {printable(name),
                is_fact,
                count_of(players_),
                count_of(missed_),
                count_of(left_),
                times_.empty() ? std::nullopt : std::optional(Millis{memory_median(times_).floor}),
                example_,
                example_column_};
    }

private:
    std::set<const MarkRow*> players_;
    std::set<const MarkRow*> missed_;
    std::set<const MarkRow*> left_;
    std::vector<std::int64_t> times_;
    std::pair<int, Millis> worst_;
    std::shared_ptr<const MarkedResult> example_;
    MarkColumn example_column_;
};

/// By a question's name, and whether it is a sum.
using FigureTallies = std::map<std::pair<std::string, bool>, FigureTally>;

void tally_level(FigureTallies& tallies, const MarkTable& table, const MarkRow& row, int level) {
    const MarkedPlay& play = row.result->plays[level];
    for (const MarkColumn column : table.question_columns(level)) {
        const auto& [name, clue, fact] = table.questions[level][*column.question];
        const std::string words = clue.empty() ? name : fmt::format("{} ({})", name, clue);
        tallies[{fact.empty() ? words : fact, !fact.empty()}].add(row, column,
                                                                  mark_at(row, column));
    }
    for (const FactTry& tried : play.facts) {
        tallies[{tried.fact, true}].add(row, {level},
                                        {MarkCell::Status::done, tried.time, tried.hit ? 0 : 1});
    }
    if (table.questions[level].empty() && play.facts.empty()) {
        tallies[{table.heading({level}), false}].add(row, {level}, play.mark);
    }
}

} // namespace

std::vector<ClassFigure> hardest_in(const MarkTable& table) {
    FigureTallies tallies;
    std::set<std::pair<std::string, int>> counted;
    for (const MarkRow& row : table.rows) {
        if (counted.emplace(folded(row.result->player), row.namesake).second) {
            for (int level = 0; level < count_of(row.result->plays); ++level) {
                tally_level(tallies, table, row, level);
            }
        }
    }
    auto figures = map_to_vector(tallies, [](const auto& named) {
        return named.second.figure(named.first.first, named.first.second);
    });
    std::ranges::stable_sort(figures, std::greater{}, [](const ClassFigure& figure) {
        return std::tuple(figure.missed, figure.left, figure.median);
    });
    return figures;
}

Result<Level> practice_level(const MarkTable& table) {
    // With none marked as weak, the board is filled from the top of the list.
    std::vector<FactFigure> sums;
    for (const ClassFigure& figure : table.hardest) {
        if (figure.is_fact) {
            sums.push_back({figure.name});
        }
    }
    if (sums.empty()) {
        return failure("a practice sheet is of sums, and nobody here was asked any");
    }
    return drill_on_facts(facts_to_practice(sums), table.challenge->id()).map([&](Level level) {
        level.title =
            table.challenge->title.empty() ? "Practice" : "Practice: " + table.challenge->title;
        return level;
    });
}

} // namespace wonderland
