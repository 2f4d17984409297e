#include "engine/base/budget.hpp"
#include "engine/base/text.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/games/search/sums/sheet.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// What a board holds of one target. Only two places are kept, since there can be millions.
struct Occurrences {
    std::int64_t count = 0;
    Line first;
    Line second;
    bool runs_a_promised_way = false;
};

std::vector<Occurrences> survey(const SearchPuzzle& puzzle, const Matcher& matcher) {
    const auto is_palindrome = map_to_vector(series_of(puzzle.targets), reads_both_ways);
    std::vector<Occurrences> occurrences(puzzle.targets.size());
    matcher.scan_first(puzzle.board, 2, [&](const Match& match) {
        Occurrences& seen = occurrences[match.target];
        if (++seen.count <= 2) {
            (seen.count == 1 ? seen.first : seen.second) = match.line;
        }
        const Direction direction = match.line.direction;
        seen.runs_a_promised_way =
            seen.runs_a_promised_way || match.line.length == 1 || puzzle.twists.allows(direction) ||
            (is_palindrome[match.target] && puzzle.twists.allows(opposite(direction)));
    });
    const auto counts = matcher.count_places(puzzle.board);
    for (std::size_t index = 0; index < counts.size(); ++index) {
        occurrences[index].count = counts[index];
    }
    return occurrences;
}

/// The line that differs from the series in the fewest cells, if that is at most half of them.
std::optional<Line> nearest_miss(const Board& board, const Series& series, Budget& budget) {
    std::optional<Line> nearest;
    int too_many = count_of(series) / 2 + 1;
    for (const Cell cell : board.cells()) {
        for (const Direction direction : all_directions) {
            const Line line{cell, direction, count_of(series)};
            int wrong = board.contains(line.last()) ? 0 : too_many;
            int index = 0;
            for (; index < line.length && wrong < too_many; ++index) {
                const auto& symbol = board[line.at(index)];
                wrong += symbol ? static_cast<int>(*symbol != series[index]) : too_many;
            }
            if (!budget.spend(1 + index)) {
                return std::nullopt;
            }
            if (wrong < too_many) {
                too_many = wrong;
                nearest = line;
            }
        }
    }
    return nearest;
}

void report_absent(const SearchPuzzle& puzzle, const Target& target, Budget& miss_budget,
                   Diagnostics& diagnostics) {
    const auto miss = nearest_miss(puzzle.board, target.series, miss_budget);
    if (!miss) {
        diagnostics.error(target.at, "{} is not in the grid: correct it, or take it off the list",
                          quote(target.text));
        return;
    }
    Series spelled;
    for (int index = 0; index < miss->length; ++index) {
        spelled.push_back(*puzzle.board[miss->at(index)]);
    }
    diagnostics.error(target.at, "{} is not in the grid: its nearest miss is {} at {}",
                      quote(target.text), quote(spell(spelled, puzzle.alphabet)), describe(*miss));
}

void check_secret(const SearchPuzzle& puzzle, const Target& secret, Diagnostics& diagnostics) {
    const Series leftover =
        map_to_vector(puzzle.secret_cells(), [&](Cell cell) { return *puzzle.board[cell]; });
    if (leftover != secret.series) {
        diagnostics.error(secret.at,
                          "the leftover cells spell {}, not this secret: correct one or the other",
                          quote(spell(leftover, puzzle.alphabet)));
    }
}

} // namespace

void SearchPuzzle::check(Diagnostics& diagnostics) const {
    const auto series = series_of(targets);
    const Matcher matcher(series);
    const auto occurrences = survey(*this, matcher);
    const auto enclosing = find_enclosing_targets(series, matcher);
    const auto zeros = alphabet == Alphabet::digits ? find_dropped_zeros(board, targets)
                                                    : std::vector<int>(targets.size());
    // Each search for a near miss reads the whole board, so a large one gets only a few.
    Budget miss_budget(60'000'000);

    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Target& target = targets[index];
        const Occurrences& seen = occurrences[index];
        check_sum(target, alphabet, diagnostics);
        if (seen.count == 0) {
            report_absent(*this, target, miss_budget, diagnostics);
        } else if (zeros[index] > 0) {
            diagnostics.warn(target.at,
                             "{} may have lost its leading zeros in a spreadsheet: was {} meant? "
                             "If so, format the list as text",
                             quote(target.text),
                             quote(std::string(zeros[index], '0') + target.text));
        } else if (enclosing[index]) {
            diagnostics.warn(target.at, "{} lies inside {}, so finding one gives the other away",
                             quote(target.text), quote(targets[*enclosing[index]].text));
        } else if (!seen.runs_a_promised_way) {
            diagnostics.error(
                target.at,
                "{} is at {}, which 'directions' rules out: add that direction, or move the target",
                quote(target.text), describe(seen.first));
        } else if (seen.count > 1) {
            diagnostics.warn(target.at, "{} occurs {}, and any of them counts: at {} and at {}",
                             quote(target.text),
                             seen.count == 2 ? "twice" : plural(seen.count, "time"),
                             describe(seen.first), describe(seen.second));
        }
    }
    if (is_self_checking) {
        check_self_checking(*this, diagnostics);
    }
    if (secret) {
        check_secret(*this, *secret, diagnostics);
    }
}

} // namespace wonderland
