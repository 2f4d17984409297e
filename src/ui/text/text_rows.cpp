#include "ui/text/text_rows.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <cmath>

namespace wonderland {
namespace {

std::vector<CaretStop> own_caret_stops(const Fonts& fonts, Face face, std::string_view line) {
    std::vector<CaretStop> stops;
    float x = 0;
    int offset = 0;
    char32_t previous = 0;
    for (const std::string_view character : split_characters(line)) {
        const float left = x;
        for (const char32_t code_point : code_points(printable(character))) {
            x += (previous != 0 ? fonts.kerning(face, previous, code_point) : 0) +
                 fonts.metrics(face, code_point).advance;
            previous = code_point;
        }
        stops.push_back({offset, left, left, x - left});
        offset += count_of(character);
    }
    stops.push_back({offset, x, x, 0});
    return stops;
}

} // namespace

void TextRows::lay_out(std::string_view text, const Style& style) {
    if (text == text_ && style == style_) {
        return;
    }
    text_ = text;
    style_ = style;
    stops_.clear();
    if (style.wrap == 0 || text.empty()) {
        rows_ = {{0, count_of(text_), 1}};
        return;
    }
    rows_.clear();
    int number = 0;
    for (const std::string_view line : split_lines(text_)) {
        add_line(line, ++number);
    }
    if (rows_.back().end < count_of(text_)) {
        rows_.push_back({count_of(text_), count_of(text_), ++number});
    }
}

void TextRows::add_line(std::string_view line, int number) {
    const auto offset_of = [&](std::string_view part) {
        return static_cast<int>(part.data() - text_.data());
    };
    Row row{offset_of(line), offset_of(line) + count_of(line), number};
    if (style_.fonts->needs_system(line)) {
        float width = 0;
        int gap = row.begin; // Just after the last space.
        float width_to_gap = 0;
        for (const std::string_view character : split_characters(line)) {
            const int at = offset_of(character);
            const float advance = style_.fonts->width(Face::display, character);
            if (width + advance > style_.wrap && at > row.begin) {
                const bool has_gap = gap > row.begin;
                rows_.push_back({row.begin, has_gap ? gap - 1 : at, row.line});
                row = {has_gap ? gap : at, row.end, 0};
                width = has_gap ? width - width_to_gap : 0;
            }
            width += advance;
            if (character == " ") {
                gap = at + 1;
                width_to_gap = width;
            }
        }
    }
    rows_.push_back(row);
}

std::string_view TextRows::text_of(int row) const {
    return std::string_view(text_).substr(rows_[row].begin, rows_[row].end - rows_[row].begin);
}

int TextRows::row_of(int offset) const {
    return static_cast<int>(std::ranges::upper_bound(rows_, offset, {}, &Row::begin) -
                            rows_.begin()) -
           1;
}

const std::vector<CaretStop>& TextRows::stops(int row) {
    std::vector<CaretStop>& stops = stops_[row];
    if (stops.empty()) {
        const std::string_view line = text_of(row);
        stops = style_.fonts->needs_system(line)
                    ? system_caret_stops(line)
                    : own_caret_stops(*style_.fonts, style_.face, line);
        for (CaretStop& stop : stops) {
            stop.offset += rows_[row].begin;
        }
        if (row_of(stops.back().offset) != row) {
            stops.pop_back(); // It broke within a word, so its end is the next row's start.
        }
    }
    return stops;
}

const CaretStop& TextRows::stop_at(int offset) {
    return *std::prev(
        std::ranges::upper_bound(stops(row_of(offset)), offset, {}, &CaretStop::offset));
}

int TextRows::offset_near(int row, float x) {
    return std::ranges::min(stops(std::clamp(row, 0, count_of(rows_) - 1)), {},
                            [&](const CaretStop& stop) { return std::abs(stop.x - x); })
        .offset;
}

} // namespace wonderland
