#include "scenes/marks/marks_cells.hpp"

#include "engine/base/text.hpp"
#include "engine/marks/report.hpp"

namespace wonderland {
namespace {

/// Nothing to choose for a level that wasn't reached.
std::function<Transition()> opens_replay(const MarkRow& row, MarkColumn column) {
    if (!column.level) {
        return [row] { return push(go::MarkedEntry{std::make_shared<const MarkRow>(row)}); };
    }
    const MarkCell mark = mark_at(row, column);
    if (mark.status == MarkCell::Status::not_reached) {
        return {};
    }
    return [result = row.result, level = *column.level, from = mark.replay_from] {
        return push(
            go::Watch{std::make_shared<const Replay>(replay_of_level(*result, level)), from});
    };
}

} // namespace

TableCell player_cell(const MarkRow& row) {
    std::vector<std::string> parts;
    if (!row.tag().empty()) {
        parts.push_back(row.tag());
    }
    if (row.rank > 0) {
        parts.push_back(fmt::format("rank {}", row.rank));
    }
    return {TableCell::Look::name, row.result->player,
            row.doubt.empty() ? join(parts, ", ") : "worth a look",
            row.doubt.empty() ? Tone::plain : Tone::warning, opens_replay(row, {})};
}

TableCell mark_cell(const MarkRow& row, MarkColumn column) {
    const MarkCell mark = mark_at(row, column);
    Tone tone = mark.status == MarkCell::Status::not_reached ? Tone::muted : Tone::bad;
    if (mark.status == MarkCell::Status::done) {
        tone = column.level && mark.misses + mark.hints > 0 ? Tone::warning : Tone::plain;
    }
    return {TableCell::Look::figure, outcome_in_words(mark, column), trouble_in_words(mark), tone,
            opens_replay(row, column)};
}

TableCell hardest_cell(const ClassFigure& figure) {
    return {TableCell::Look::item, figure.name, figure_in_words(figure),
            figure.missed > 0 ? Tone::warning : Tone::plain,
            opens_replay({figure.example}, figure.example_column)};
}

TableCell refused_cell(const RefusedResult& refused) {
    return {TableCell::Look::item, refused.source, refused.reason, Tone::bad};
}

} // namespace wonderland
