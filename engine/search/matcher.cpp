#include "engine/search/matcher.hpp"

#include "engine/base/range.hpp"

#include <algorithm>
#include <stdexcept>

namespace wonderland {

/// Each target and its reverse, so that one pass along a line reads it both ways.
struct Matcher::Patterns {
    std::vector<Series> series;
    std::vector<Reading> readings;

    explicit Patterns(std::span<const Series> targets) {
        series.reserve(2 * targets.size());
        readings.reserve(2 * targets.size());
        for (int index = 0; index < count_of(targets); ++index) {
            const Series& target = targets[index];
            if (target.empty()) {
                throw std::invalid_argument("the series is empty");
            }
            series.push_back(target);
            readings.push_back({index, count_of(target), false});
            if (Series reversed(target.rbegin(), target.rend()); reversed != target) {
                series.push_back(std::move(reversed));
                readings.push_back({index, count_of(target), true});
            }
        }
    }
};

Matcher::Matcher(std::span<const Series> targets) : Matcher(Patterns(targets)) {}

Matcher::Matcher(Patterns patterns)
    : automaton_(patterns.series), readings_(std::move(patterns.readings)) {
    for (const Reading& reading : readings_) {
        target_count_ = reading.target + 1;
        shortest_ = std::min(shortest_, reading.length);
        longest_ = std::max(longest_, reading.length);
    }
}

std::vector<Line> Matcher::lines_across(Size size, Direction direction) {
    std::vector<Line> lines;
    for (int row = 0; row < size.rows; ++row) {
        const bool whole_row = row == 0 || row == size.rows - 1;
        const int stride = whole_row ? 1 : std::max(size.cols - 1, 1);
        for (int col = 0; col < size.cols; col += stride) {
            if (const Cell cell{row, col}; !size.contains(step(cell, direction, -1))) {
                lines.push_back({cell, direction, steps_to_edge(size, cell, direction) + 1});
            }
        }
    }
    return lines;
}

std::vector<std::int64_t> Matcher::count_places(const detail::Hits& hits) const {
    std::vector<std::int64_t> visits(automaton_.state_count());
    for (const auto& one_way : hits) {
        for (const detail::Hit& hit : one_way) {
            ++visits[hit.state];
        }
    }
    const auto endings = automaton_.count_endings(std::move(visits));
    std::vector<std::int64_t> counts(target_count_);
    for (std::size_t pattern = 0; pattern < readings_.size(); ++pattern) {
        const Reading& reading = readings_[pattern];
        const int sightings_of_each = reading.length == 1 ? count_of(forward_directions) : 1;
        counts[reading.target] += endings[pattern] / sightings_of_each;
    }
    return counts;
}

std::vector<std::vector<Line>> find_all(const Board& board, std::span<const Series> targets) {
    std::vector<std::vector<Line>> places(targets.size());
    Matcher(targets).scan(board,
                          [&](const Match& match) { places[match.target].push_back(match.line); });
    for (auto& lines : places) {
        std::ranges::sort(lines);
    }
    return places;
}

} // namespace wonderland
