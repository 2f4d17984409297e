#include "engine/marks/mark_book.hpp"

#include "engine/base/overloaded.hpp"

#include <algorithm>
#include <tuple>

namespace wonderland {
namespace {

/// Without each row that another of its attempt has all of.
std::vector<MarkRow> without_repeats(std::vector<MarkRow> rows) {
    std::ranges::stable_sort(rows, {}, [](const MarkRow& row) {
        int acts = 0;
        for (const MarkedPlay& play : row.result->plays) {
            acts += count_of(play.acts);
        }
        return std::tuple(-acts, -count_of(row.result->plays), -row.result->total.time, row.source);
    });
    std::vector<MarkRow> kept;
    for (MarkRow& row : rows) {
        const MarkedResult& own = *row.result;
        if (std::ranges::none_of(kept, [&](const MarkRow& longer) {
                const MarkedResult& other = *longer.result;
                return own.entry == other.entry && own.attempt == other.attempt &&
                       own.player == other.player && other.continues(own);
            })) {
            kept.push_back(std::move(row));
        }
    }
    return kept;
}

std::string reason_to_leave_out(const MarkedResult& result, const Challenge& chosen) {
    return result.challenge.title == chosen.title
               ? fmt::format("{} played another challenge with the same title",
                             quote(result.player))
               : fmt::format("{} played another challenge, {}", quote(result.player),
                             quote(result.challenge.title));
}

} // namespace

void MarkBook::add(MarkedSubmission submission) {
    std::string& source = submission.source;
    std::visit(Overloaded{
                   [&](std::string& reason) {
                       refused_.push_back({std::move(source), std::move(reason)});
                   },
                   [&](Challenge& challenge) {
                       Pile& pile = piles_[challenge.id()];
                       pile.challenge = std::move(challenge);
                       pile.is_given = true;
                   },
                   [&](MarkedResult& result) {
                       Pile& pile = piles_[result.challenge_id];
                       pile.challenge = result.challenge;
                       pile.rows.push_back({std::make_shared<const MarkedResult>(std::move(result)),
                                            std::move(source)});
                   },
               },
               submission.content);
}

MarkTable MarkBook::table() const {
    const Pile* chosen = nullptr;
    std::vector<MarkRow> rows;
    for (const auto& [id, pile] : piles_) {
        auto distinct = without_repeats(pile.rows);
        if (chosen == nullptr ||
            std::pair(pile.is_given, distinct.size()) > std::pair(chosen->is_given, rows.size())) {
            chosen = &pile;
            rows = std::move(distinct);
        }
    }
    MarkTable table =
        chosen != nullptr ? tabulate(chosen->challenge, std::move(rows)) : MarkTable{};
    table.refused = refused_;
    for (const auto& [id, pile] : piles_) {
        if (&pile == chosen) {
            table.repeats = count_of(pile.rows) - count_of(table.rows);
            continue;
        }
        for (const MarkRow& row : pile.rows) {
            table.refused.push_back(
                {row.source, reason_to_leave_out(*row.result, *table.challenge)});
        }
    }
    std::ranges::sort(table.refused);
    table.refused.erase(std::ranges::unique(table.refused).begin(), table.refused.end());
    return table;
}

} // namespace wonderland
