#pragma once

#include "engine/marks/mark_table.hpp"

#include <string>
#include <vector>

/// A table of marks in words, for the screen, a terminal and paper alike. All of it is printable.

namespace wonderland {

/// The challenge's title, or "Results".
[[nodiscard]] std::string title_of(const MarkTable& table);
/// "28 results, 2 refused, 1 repeat left out · timed, no hints".
[[nodiscard]] std::string summary_of(const MarkTable& table);

/// "0:12.3", "140 points", "gave up 0:42.0", or for a question, "left".
[[nodiscard]] std::string outcome_in_words(const MarkCell& mark, MarkColumn column);
/// "2 misses, 1 hint". Empty with neither.
[[nodiscard]] std::string trouble_in_words(const MarkCell& mark);
/// "7 of 10".
[[nodiscard]] std::string levels_done_in_words(const MarkedResult& result);
/// "12 of 28 missed it or had a hint, 2 left it, median 0:09.4".
[[nodiscard]] std::string figure_in_words(const ClassFigure& figure);

struct ReportCell {
    std::string text;
    bool stands_out = false; ///< It tells of a miss, a hint or something left undone.
};

/// One table of a report.
struct ReportPart {
    std::string title;
    std::string key; ///< How to read it.
    /// How many columns say whose a row is, and so are repeated wherever the rest are split.
    int naming_columns = 0;
    std::vector<std::vector<ReportCell>> rows; ///< The headings come first.
};

/// By level, the hardest, the results that are in doubt or refused, and each level by question.
[[nodiscard]] std::vector<ReportPart> report_of(const MarkTable& table);

/// The columns of each strip that a part must be split into to fit the room, given their widths.
[[nodiscard]] std::vector<std::vector<int>>
strips_of(const ReportPart& part, const std::vector<double>& widths, double room);

} // namespace wonderland
