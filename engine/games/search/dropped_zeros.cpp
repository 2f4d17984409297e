#include "engine/games/search/dropped_zeros.hpp"

#include "engine/search/matcher.hpp"

#include <algorithm>
#include <map>

namespace wonderland {
namespace {

/// A spreadsheet keeps 15 digits of a number, so a longer target was never one.
constexpr int most_digits = 15;

struct Reach {
    int length = 0;
    int padded = 0; ///< Its length with the most zeros that lie before it anywhere.
    bool repeats = false;
    bool seen = false;
};

int padded_length(const Board& board, Line place) {
    int length = place.length;
    for (Cell cell = place.at(-1); length < most_digits && board.contains(cell) && board[cell] == 0;
         cell = step(cell, place.direction, -1)) {
        ++length;
    }
    return length;
}

std::vector<Reach> reaches_of(const Board& board, std::span<const Target> targets) {
    std::vector<Reach> reaches;
    for (const Target& target : targets) {
        reaches.push_back({count_of(target.series), count_of(target.series)});
    }
    Matcher(series_of(targets)).scan(board, [&](const Match& match) {
        const Target& target = targets[match.target];
        Reach& reach = reaches[match.target];
        reach.repeats = std::exchange(reach.seen, true);
        if (reach.length >= most_digits || !target.clue.empty() || target.series.front() == 0) {
            return;
        }
        // A palindrome is reported from one end, and a single cell in one direction.
        const bool reads_both_ways =
            std::equal(target.series.begin(), target.series.end(), target.series.rbegin());
        for (const Direction direction : all_directions) {
            if (reach.length == 1 || direction == match.line.direction) {
                const Line place{match.line.start, direction, reach.length};
                reach.padded =
                    std::max({reach.padded, padded_length(board, place),
                              reads_both_ways ? padded_length(board, place.reversed()) : 0});
            }
        }
    });
    return reaches;
}

} // namespace

std::vector<int> find_dropped_zeros(const Board& board, std::span<const Target> targets) {
    if (targets.empty()) {
        return {};
    }
    const auto reaches = reaches_of(board, targets);
    auto by_length = reaches;
    std::ranges::sort(by_length, {}, &Reach::length);
    const int median = by_length[by_length.size() / 2].length;

    // The greatest listed length, up to the median, that zeros would bring every target to.
    const int all_reach = std::min(std::ranges::min(reaches, {}, &Reach::padded).padded, median);
    std::map<int, int> tally;
    int floor = 0;
    for (const Reach& reach : reaches) {
        ++tally[reach.length];
        floor = reach.length <= all_reach ? std::max(floor, reach.length) : floor;
    }

    std::vector<int> zeros;
    for (const Reach& reach : reaches) {
        int meant = reach.length;
        if (reach.length < floor || (reach.repeats && reach.length < median)) {
            // The most common of the listed lengths that it could have had.
            const auto first = tally.lower_bound(std::max(reach.length + 1, floor));
            const auto end = tally.upper_bound(reach.padded);
            const auto usual = std::ranges::max_element(
                first, end, {}, [](const auto& counted) { return counted.second; });
            meant = usual != end ? usual->first : meant;
        }
        zeros.push_back(meant - reach.length);
    }
    return zeros;
}

} // namespace wonderland
