#include "engine/marks/mark_table.hpp"

#include "engine/base/language.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/marks/hardest.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace wonderland {
namespace {

/// Less is better: more levels, more points, further into the rest, no answer given away, and then
/// less time if the challenge is timed, fewer misses and fewer hints.
auto standing_of(const MarkRow& row) {
    const MarkedResult& result = *row.result;
    double progress = 0;
    for (const MarkedPlay& play : result.plays) {
        progress += play.mark.status == MarkCell::Status::done ? 0 : play.progress;
    }
    const MarkCell& total = result.total;
    return std::tuple(-result.levels_done, -total.score.value_or(0), -progress,
                      std::ranges::any_of(result.plays, &MarkedPlay::is_assisted),
                      result.challenge.is_timed ? total.time : Millis{0}, total.misses,
                      total.hints);
}

void sort_by_name(std::vector<MarkRow>& rows) {
    std::map<std::string, std::string> keys;
    for (const MarkRow& row : rows) {
        keys.emplace(row.result->player, without_accents(folded(row.result->player)));
    }
    const auto rest = [](const MarkRow& row) {
        return std::tuple(row.result->entry, row.result->attempt, row.result->player,
                          standing_of(row), row.source);
    };
    std::ranges::stable_sort(rows, [&](const MarkRow& one, const MarkRow& other) {
        const std::string& left = keys.at(one.result->player);
        const std::string& right = keys.at(other.result->player);
        return left != right ? natural_less(left, right) : rest(one) < rest(other);
    });
}

void number_namesakes(std::vector<MarkRow>& rows) {
    std::map<std::string, std::set<std::string>> entries;
    for (const MarkRow& row : rows) {
        entries[folded(row.result->player)].insert(row.result->entry);
    }
    for (MarkRow& row : rows) {
        if (const auto& alike = entries[folded(row.result->player)]; alike.size() > 1) {
            row.namesake =
                1 + static_cast<int>(std::distance(alike.begin(), alike.find(row.result->entry)));
        }
    }
}

void rank_best_attempts(std::vector<MarkRow>& rows) {
    std::vector<std::pair<decltype(standing_of(rows.front())), int>> order;
    order.reserve(rows.size());
    for (const MarkRow& row : rows) {
        order.emplace_back(standing_of(row), count_of(order));
    }
    std::ranges::sort(order);
    std::set<std::pair<std::string, int>> ranked;
    const MarkRow* above = nullptr;
    for (const auto& [standing, index] : order) {
        MarkRow& row = rows[index];
        if (ranked.emplace(folded(row.result->player), row.namesake).second) {
            row.rank = above != nullptr && standing_of(*above) == standing ? above->rank
                                                                           : count_of(ranked);
            above = &row;
        }
    }
}

/// No two people make the same moves to the millisecond, and one attempt is played only once.
void note_doubts(std::vector<MarkRow>& rows) {
    for (MarkRow& row : rows) {
        const MarkedResult& own = *row.result;
        for (const MarkRow& other_row : rows) {
            const MarkedResult& other = *other_row.result;
            if (&own == &other) {
                continue;
            }
            if (own.entry == other.entry && own.attempt == other.attempt &&
                own.player == other.player) {
                row.doubt = "another result of this attempt has other moves";
            } else if (own.levels_done > 0 && own.total == other.total && own.continues(other)) {
                row.doubt = "the same moves, at the same instants, as " + other.player;
            }
        }
    }
}

} // namespace

std::string MarkRow::tag() const {
    std::vector<std::string> parts;
    if (namesake > 0) {
        parts.push_back(fmt::format("#{}", namesake));
    }
    if (result->attempt > 1) {
        parts.push_back(fmt::format("attempt {}", result->attempt));
    }
    return join(parts, ", ");
}

MarkCell mark_at(const MarkRow& row, MarkColumn column) {
    if (!column.level) {
        return row.result->total;
    }
    if (*column.level >= count_of(row.result->plays)) {
        return {};
    }
    const MarkedPlay& play = row.result->plays[*column.level];
    if (!column.question) {
        return play.mark;
    }
    return *column.question < count_of(play.questions) ? play.questions[*column.question]
                                                       : MarkCell{};
}

void MarkTable::sort(MarkOrder order) {
    sort_by_name(rows);
    if (order == MarkOrder::rank) {
        std::ranges::stable_sort(rows, {}, standing_of);
    }
}

std::vector<MarkColumn> MarkTable::level_columns() const {
    std::vector<MarkColumn> columns(questions.size() + 1);
    for (int level = 0; level < count_of(questions); ++level) {
        columns[level + 1].level = level;
    }
    return columns;
}

std::vector<MarkColumn> MarkTable::question_columns(std::optional<int> level) const {
    std::vector<MarkColumn> columns;
    for (int each = level.value_or(0); each <= level.value_or(count_of(questions) - 1); ++each) {
        for (int question = 0; question < count_of(questions[each]); ++question) {
            columns.push_back({each, question});
        }
    }
    return columns;
}

std::string MarkTable::heading(MarkColumn column) const {
    if (!column.level) {
        return "Total";
    }
    if (column.question) {
        return printable(questions[*column.level][*column.question].name);
    }
    const Level& level = challenge->levels[*column.level];
    return fmt::format("{}. {}", *column.level + 1,
                       level.title.empty() ? std::string(level.game->name)
                                           : printable(level.title));
}

MarkTable tabulate(Challenge challenge, std::vector<MarkRow> rows) {
    sort_by_name(rows);
    number_namesakes(rows);
    rank_best_attempts(rows);
    note_doubts(rows);
    MarkTable table{.questions = map_to_vector(challenge.levels, questions_of),
                    .rows = std::move(rows)};
    table.challenge = std::move(challenge);
    table.hardest = hardest_in(table);
    return table;
}

} // namespace wonderland
