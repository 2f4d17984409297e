#pragma once

#include "platform/caret_stops.hpp"
#include "ui/text/fonts.hpp"

#include <map>
#include <string>
#include <vector>

namespace wonderland {

/// A text as rows on the screen, and where a caret can stand in each. Offsets are in bytes of the
/// whole text, and measures in ems.
///
/// A line that the system must draw is wrapped, since it is drawn whole. The others are not, so
/// that grids keep their columns.
class TextRows {
public:
    struct Style {
        const Fonts* fonts = nullptr;
        Face face = Face::display;
        float wrap = 0; ///< The width to wrap at. With 0 the whole text is one row.

        friend bool operator==(const Style&, const Style&) = default;
    };
    struct Row {
        int begin = 0;
        int end = 0;
        int line = 0; ///< From 1, or 0 if it carries on the row above.
    };

    /// Cheap if neither has changed.
    void lay_out(std::string_view text, const Style& style);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const Style& style() const { return style_; }
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    [[nodiscard]] std::string_view text_of(int row) const;
    [[nodiscard]] int row_of(int offset) const;
    /// In the order of the text.
    const std::vector<CaretStop>& stops(int row);
    /// The stop at an offset, or the last one before it.
    const CaretStop& stop_at(int offset);
    int offset_near(int row, float x);

private:
    void add_line(std::string_view line, int number);

    std::string text_;
    Style style_;
    std::vector<Row> rows_{{0, 0, 1}};
    std::map<int, std::vector<CaretStop>> stops_; ///< Of the rows that were asked about.
};

} // namespace wonderland
