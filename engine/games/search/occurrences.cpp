#include "engine/games/search/occurrences.hpp"

#include "engine/base/range.hpp"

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
};

int padded_length(const Board& board, Line place) {
    int length = place.length;
    for (Cell cell = place.at(-1); length < most_digits && board.contains(cell) && board[cell] == 0;
         cell = step(cell, place.direction, -1)) {
        ++length;
    }
    return length;
}

/// Whether a spreadsheet could have taken the target for a number, and left it as it is now.
bool could_be_cut(const Target& target) {
    return count_of(target.series) < most_digits && target.clue.empty() &&
           target.series.front() != 0;
}

std::vector<Reach> reaches_of(const Board& board, std::span<const Target> targets) {
    const auto counts = Matcher(series_of(targets)).count_places(board);
    std::vector<Reach> reaches;
    // Only the places that follow a zero matter, so each target is sought with one before it.
    std::vector<Series> sought;
    std::vector<int> origins;
    for (const Target& target : targets) {
        if (could_be_cut(target)) {
            Series& padded = sought.emplace_back(1, 0);
            padded.insert(padded.end(), target.series.begin(), target.series.end());
            origins.push_back(count_of(reaches));
        }
        reaches.push_back(
            {count_of(target.series), count_of(target.series), counts[reaches.size()] > 1});
    }
    Matcher(sought).scan(board, [&](const Match& match) {
        // A palindrome is reported from one end.
        const bool is_palindrome = reads_both_ways(sought[match.target]);
        int& padded = reaches[origins[match.target]].padded;
        padded = std::max({padded, padded_length(board, match.line),
                           is_palindrome ? padded_length(board, match.line.reversed()) : 0});
    });
    return reaches;
}

} // namespace

Grid<std::optional<int>> owners_of_cells(const Board& board, const Matcher& matcher) {
    std::vector<Match> longest;
    matcher.scan(board, [&](const Match& match) {
        const bool runs_back = match.line.last() < match.line.start;
        longest.push_back({match.target, runs_back ? match.line.reversed() : match.line});
        return Then::skip_those_inside;
    });
    // Going back along each line, what is covered already is the end of the match in hand.
    std::ranges::reverse(longest);
    Grid<std::optional<int>> owners(board.size());
    std::optional<Line> covered;
    for (const auto& [target, line] : longest) {
        const bool meets =
            covered && covered->direction == line.direction && covered->covers(line.last());
        if (meets && covered->covers(line.start)) {
            continue;
        }
        for (int index = 0; index < line.length && !(meets && line.at(index) == covered->start);
             ++index) {
            owners[line.at(index)] = target;
        }
        covered = line;
    }
    return owners;
}

std::vector<bool> find_held(std::span<const Series> series, const Board& board) {
    // Repeats are sought once, because matching them costs the square of their number.
    std::map<Series, bool> is_held;
    std::vector<Series> sought;
    for (const Series& one : series) {
        if (count_of(one) <= std::max(board.rows(), board.cols()) &&
            is_held.emplace(one, false).second) {
            sought.push_back(one);
        }
    }
    if (!sought.empty()) {
        const auto counts = Matcher(sought).count_places(board);
        for (std::size_t index = 0; index < sought.size(); ++index) {
            is_held[sought[index]] = counts[index] > 0;
        }
    }
    return map_to_vector(series, [&](const Series& one) { return is_held[one]; });
}

std::vector<std::optional<int>> find_enclosing_targets(std::span<const Series> targets,
                                                       const Matcher& matcher) {
    std::vector<std::optional<int>> enclosing(targets.size());
    for (int outer = 0; outer < count_of(targets); ++outer) {
        const Line whole{{0, 0}, Direction::right, count_of(targets[outer])};
        matcher.scan_line(Matrix::from_rows({targets[outer]}), whole, [&](const Match& match) {
            if (enclosing[match.target]) {
                // The target that encloses it encloses those too.
                return Then::skip_those_inside;
            }
            if (match.line.length < whole.length || match.target > outer) {
                enclosing[match.target] = outer;
            }
            return Then::go_on;
        });
    }
    return enclosing;
}

std::vector<int> find_dropped_zeros(const Board& board, std::span<const Target> targets) {
    auto lengths =
        map_to_vector(targets, [](const Target& target) { return count_of(target.series); });
    std::ranges::sort(lengths);
    const int median = lengths.empty() ? 0 : lengths[lengths.size() / 2];
    if (lengths.empty() || lengths.front() == median) {
        return std::vector<int>(targets.size());
    }
    const auto reaches = reaches_of(board, targets);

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
