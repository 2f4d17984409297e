#include "files/marks/marks_data.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/json.hpp"
#include "engine/marks/report.hpp"
#include "files/export/csv_text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int terminal_width = 120;
constexpr int longest_terminal_heading = 16;
constexpr int longest_terminal_name = 28;
constexpr int terminal_gap = 2;

std::string unless_zero(int number) {
    return number != 0 ? std::to_string(number) : "";
}

/// "level 2 " or "level 2: 7 × 8: ". Nothing for the total.
std::string csv_prefix(const MarkTable& table, MarkColumn column) {
    if (column.question) {
        return fmt::format("level {}: {}: ", *column.level + 1, table.heading(column));
    }
    return column.level ? fmt::format("level {} ", *column.level + 1) : "";
}

bool has_scores(const MarkTable& table, MarkColumn column) {
    const auto is_endless = [](const Level& level) { return level.puzzle->is_endless(); };
    if (!table.challenge || column.question) {
        return false;
    }
    return column.level ? is_endless(table.challenge->levels[*column.level])
                        : std::ranges::any_of(table.challenge->levels, is_endless);
}

JsonText mark_json(const MarkCell& mark) {
    JsonText json{{"status", name_of(mark.status)},
                  {"ms", mark.time.count()},
                  {"misses", mark.misses},
                  {"hints", mark.hints}};
    if (mark.score) {
        json.add("score", *mark.score);
    }
    return json;
}

JsonText row_json(const MarkTable& table, const MarkRow& row) {
    std::vector<JsonText> levels;
    for (int level = 0; level < count_of(table.questions); ++level) {
        levels.push_back(mark_json(mark_at(row, {level})));
        levels.back().add("questions",
                          map_to_vector(table.question_columns(level), [&](MarkColumn column) {
                              return mark_json(mark_at(row, column));
                          }));
    }
    return {{"player", row.result->player},
            {"namesake", row.namesake > 0 ? JsonText(row.namesake) : JsonText()},
            {"attempt", row.result->attempt},
            {"rank", row.rank > 0 ? JsonText(row.rank) : JsonText()},
            {"levels_done", row.result->levels_done},
            {"note", row.doubt},
            {"source", row.source},
            {"total", mark_json(row.result->total)},
            {"levels", levels}};
}

JsonText challenge_json(const MarkTable& table) {
    if (!table.challenge) {
        return {};
    }
    const Challenge& challenge = *table.challenge;
    std::vector<JsonText> levels;
    levels.reserve(challenge.levels.size());
    for (const Level& level : challenge.levels) {
        levels.push_back({{"title", printable(level.title)},
                          {"game", level.game->id},
                          {"questions", map_to_vector(table.questions[levels.size()],
                                                      [](const ListedQuestion& question) {
                                                          return printable(question.name);
                                                      })}});
    }
    return {{"title", printable(challenge.title)}, {"id", challenge.id()},
            {"timed", challenge.is_timed},         {"hints", challenge.allows_hints},
            {"twins", challenge.has_twins},        {"levels", levels}};
}

/// A terminal would draw the figures that follow right-to-left text before it, but for this mark.
std::string ending_left_to_right(std::string text) {
    const bool runs_leftward = std::ranges::any_of(code_points(text), [](char32_t code_point) {
        return Range{0x590, 0x8FF}.contains(code_point) ||
               Range{0xFB1D, 0xFEFC}.contains(code_point);
    });
    return runs_leftward ? text.append("\u200E") : text;
}

std::string part_text(ReportPart part) {
    std::vector<double> widths(part.rows.front().size());
    for (auto& row : part.rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            std::string& text = row[column].text;
            if (&row == &part.rows.front() || column == 0) {
                text =
                    shortened(text, column == 0 ? longest_terminal_name : longest_terminal_heading);
            }
            widths[column] = std::max<double>(widths[column], display_width(text) + terminal_gap);
        }
    }
    std::string text = fmt::format("\n{}\n{}\n", part.title, part.key);
    for (const std::vector<int>& strip : strips_of(part, widths, terminal_width)) {
        text += '\n';
        for (const auto& row : part.rows) {
            std::string line;
            for (const int column : strip) {
                line += ending_left_to_right(row[column].text);
                line.append(static_cast<int>(widths[column]) - display_width(row[column].text),
                            ' ');
            }
            text.append(trim(line)) += '\n';
        }
    }
    return text;
}

} // namespace

std::string marks_csv(const MarkTable& table) {
    std::vector<std::vector<std::string>> rows{
        {"player", "namesake", "attempt", "rank", "levels done", "note"}};
    for (const MarkRow& row : table.rows) {
        rows.push_back({row.result->player, unless_zero(row.namesake),
                        std::to_string(row.result->attempt), unless_zero(row.rank),
                        std::to_string(row.result->levels_done), row.doubt});
    }
    for (const auto& columns : {table.level_columns(), table.question_columns()}) {
        for (const MarkColumn column : columns) {
            const auto add = [&](std::string_view name, const auto& value_of_mark) {
                rows.front().push_back(csv_prefix(table, column).append(name));
                for (int index = 0; const MarkRow& row : table.rows) {
                    const MarkCell mark = mark_at(row, column);
                    const bool is_blank =
                        mark.status == MarkCell::Status::not_reached && name != "status";
                    rows[++index].push_back(is_blank ? "" : std::string(value_of_mark(mark)));
                }
            };
            add("status", [](const MarkCell& mark) { return name_of(mark.status); });
            add("seconds", [](const MarkCell& mark) { return format_seconds(mark.time); });
            add("misses", [](const MarkCell& mark) { return std::to_string(mark.misses); });
            add("hints", [](const MarkCell& mark) { return std::to_string(mark.hints); });
            if (has_scores(table, column)) {
                add("score",
                    [](const MarkCell& mark) { return std::to_string(mark.score.value_or(0)); });
            }
        }
    }
    return csv_file(map_to_vector(
        rows, [](const auto& row) { return join(map_to_vector(row, csv_field), ","); }));
}

std::string marks_json(const MarkTable& table) {
    const auto figure_json = [](const ClassFigure& figure) {
        return JsonText{
            {"question", figure.name},
            {"players", figure.players},
            {"missed", figure.missed},
            {"left", figure.left},
            {"median_ms", figure.median ? JsonText(figure.median->count()) : JsonText()}};
    };
    const auto refused_json = [](const RefusedResult& refused) {
        return JsonText{{"source", refused.source}, {"reason", refused.reason}};
    };
    const JsonText json{
        {"challenge", challenge_json(table)},
        {"results",
         map_to_vector(table.rows, [&](const MarkRow& row) { return row_json(table, row); })},
        {"hardest", map_to_vector(table.hardest, figure_json)},
        {"refused", map_to_vector(table.refused, refused_json)},
        {"repeats", table.repeats}};
    return json.text() + '\n';
}

std::string marks_text(const MarkTable& table) {
    std::string text = fmt::format("{}\n{}\n", title_of(table), summary_of(table));
    for (ReportPart& part : report_of(table)) {
        text += part_text(std::move(part));
    }
    return text;
}

} // namespace wonderland
