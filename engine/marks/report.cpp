#include "engine/marks/report.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace wonderland {
namespace {

constexpr int most_hardest_reported = 10;
constexpr std::string_view cell_key = "x2 is two misses, h1 is one hint, and – is not reached.";

/// A title or a clue may be longer than a page.
std::string within_reason(std::string text) {
    constexpr int longest = 240;
    return count_of(text) > longest ? shortened(text, longest) : std::move(text);
}

/// Cut, as a timer is, and never rounded up.
std::string in_tenths(Millis time) {
    const std::string exact = format_time(time);
    return exact.substr(0, exact.size() - 2);
}

ReportCell cell_for(const MarkRow& row, MarkColumn column) {
    const MarkCell mark = mark_at(row, column);
    std::string text = outcome_in_words(mark, column);
    text += mark.misses > 0 ? fmt::format(" x{}", mark.misses) : "";
    text += mark.hints > 0 ? fmt::format(" h{}", mark.hints) : "";
    const bool is_undone =
        mark.status == MarkCell::Status::given_up || mark.status == MarkCell::Status::failed;
    return {text, is_undone || (column.level && mark.misses + mark.hints > 0)};
}

void add_column(ReportPart& part, const MarkTable& table, std::string heading,
                const std::function<ReportCell(const MarkRow&)>& cell) {
    part.rows.front().push_back({std::move(heading)});
    for (int index = 0; const MarkRow& row : table.rows) {
        part.rows[++index].push_back(cell(row));
    }
}

/// The tag has its own column, where a name that runs from right to left can't swallow it.
ReportPart part_of_players(const MarkTable& table, std::string title) {
    ReportPart part{std::move(title), std::string(cell_key)};
    part.rows.resize(table.rows.size() + 1);
    add_column(part, table, "Player",
               [](const MarkRow& row) { return ReportCell{row.result->player}; });
    if (std::ranges::any_of(table.rows, [](const MarkRow& row) { return !row.tag().empty(); })) {
        add_column(part, table, "", [](const MarkRow& row) { return ReportCell{row.tag()}; });
    }
    part.naming_columns = count_of(part.rows.front());
    return part;
}

void add_marks(ReportPart& part, const MarkTable& table, const std::vector<MarkColumn>& columns) {
    for (const MarkColumn column : columns) {
        add_column(part, table, table.heading(column),
                   [&](const MarkRow& row) { return cell_for(row, column); });
    }
}

ReportPart part_by_level(const MarkTable& table) {
    ReportPart part = part_of_players(table, "By level");
    add_column(part, table, "Rank", [](const MarkRow& row) {
        return ReportCell{row.rank > 0 ? std::to_string(row.rank) : ""};
    });
    add_column(part, table, "Done",
               [](const MarkRow& row) { return ReportCell{levels_done_in_words(*row.result)}; });
    add_marks(part, table, table.level_columns());
    return part;
}

ReportPart part_of_hardest(const MarkTable& table) {
    ReportPart part{"Hardest", std::string(hardest_rule), 1};
    part.rows.push_back({{"Question"}, {"Players"}, {"Missed or hinted"}, {"Left"}, {"Median"}});
    for (int index = 0; index < std::min(count_of(table.hardest), most_hardest_reported); ++index) {
        const ClassFigure& figure = table.hardest[index];
        part.rows.push_back({{figure.name},
                             {std::to_string(figure.players)},
                             {std::to_string(figure.missed)},
                             {std::to_string(figure.left)},
                             {figure.median ? in_tenths(*figure.median) : "–"}});
    }
    return part;
}

ReportPart part_of_doubts(const MarkTable& table) {
    ReportPart part{"Worth a look", "These are in the table.", 2, {{{"Player"}, {"Why"}}}};
    for (const MarkRow& row : table.rows) {
        if (!row.doubt.empty()) {
            part.rows.push_back({{row.result->player}, {row.doubt}});
        }
    }
    return part;
}

ReportPart part_of_refused(const MarkTable& table) {
    ReportPart part{"Refused", "These are not in the table.", 2, {{{"Source"}, {"Reason"}}}};
    for (const auto& [source, reason] : table.refused) {
        part.rows.push_back({{source}, {reason}});
    }
    return part;
}

} // namespace

std::string title_of(const MarkTable& table) {
    return table.challenge && !table.challenge->title.empty()
               ? within_reason(printable(table.challenge->title))
               : "Results";
}

std::string summary_of(const MarkTable& table) {
    std::string summary = plural(count_of(table.rows), "result");
    if (!table.refused.empty()) {
        summary += fmt::format(", {} refused", table.refused.size());
    }
    if (table.repeats > 0) {
        summary += fmt::format(", {} left out", plural(table.repeats, "repeat"));
    }
    if (const auto& challenge = table.challenge) {
        summary += fmt::format(" · {}, {}, {}", challenge->is_timed ? "timed" : "untimed",
                               challenge->allows_hints ? "hints allowed" : "no hints",
                               challenge->has_twins ? "own boards" : "same boards");
    }
    return summary;
}

std::string outcome_in_words(const MarkCell& mark, MarkColumn column) {
    if (mark.status == MarkCell::Status::not_reached) {
        return "–";
    }
    std::string figure = mark.score ? plural(*mark.score, "point") : in_tenths(mark.time);
    if (mark.status == MarkCell::Status::done) {
        return figure;
    }
    return column.question
               ? "left"
               : fmt::format("{} {}",
                             mark.status == MarkCell::Status::failed ? "failed" : "gave up",
                             figure);
}

std::string trouble_in_words(const MarkCell& mark) {
    std::vector<std::string> parts;
    if (mark.misses > 0) {
        parts.push_back(plural(mark.misses, "miss", "misses"));
    }
    if (mark.hints > 0) {
        parts.push_back(plural(mark.hints, "hint"));
    }
    return join(parts, ", ");
}

std::string levels_done_in_words(const MarkedResult& result) {
    return fmt::format("{} of {}", result.levels_done, result.challenge.levels.size());
}

std::string figure_in_words(const ClassFigure& figure) {
    return fmt::format("{} of {} missed it or had a hint{}{}", figure.missed, figure.players,
                       figure.left > 0 ? fmt::format(", {} left it", figure.left) : "",
                       figure.median ? ", median " + in_tenths(*figure.median) : "");
}

std::vector<ReportPart> report_of(const MarkTable& table) {
    std::vector<ReportPart> parts{part_by_level(table), part_of_hardest(table),
                                  part_of_doubts(table), part_of_refused(table)};
    for (int level = 0; level < count_of(table.questions); ++level) {
        if (!table.questions[level].empty()) {
            parts.push_back(part_of_players(table, "By question: " + table.heading({level})));
            add_marks(parts.back(), table, table.question_columns(level));
        }
    }
    std::erase_if(parts, [](const ReportPart& part) { return part.rows.size() == 1; });
    for (ReportPart& part : parts) {
        for (auto& row : part.rows) {
            for (ReportCell& cell : row) {
                cell.text = within_reason(std::move(cell.text));
            }
        }
        part.title = within_reason(std::move(part.title));
    }
    return parts;
}

std::vector<std::vector<int>> strips_of(const ReportPart& part, const std::vector<double>& widths,
                                        double room) {
    std::vector<int> naming(part.naming_columns);
    std::iota(naming.begin(), naming.end(), 0);
    room -= std::accumulate(widths.begin(), widths.begin() + part.naming_columns, 0.0);
    std::vector<std::vector<int>> strips{naming};
    double used = 0;
    for (int column = part.naming_columns; column < count_of(widths); ++column) {
        if (used > 0 && used + widths[column] > room) {
            strips.push_back(naming);
            used = 0;
        }
        strips.back().push_back(column);
        used += widths[column];
    }
    return strips;
}

} // namespace wonderland
