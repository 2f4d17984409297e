#include "engine/games/search/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/state.hpp"
#include "engine/games/search/sums/sheet.hpp"
#include "engine/search/matcher.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace wonderland {
namespace {

// The model's player sweeps the board for a target's first symbol, glances each allowed way from
// every cell that holds it, and reads on wherever the opening matches. On average the target turns
// up halfway. The costs, in milliseconds, are chosen to be plausible and were not measured.
constexpr std::int64_t sweep_per_cell = 40;
constexpr std::int64_t glance = 70;
constexpr std::int64_t read_on = 300;
constexpr std::int64_t select_base = 1200;
constexpr std::int64_t select_per_cell = 150;
constexpr std::int64_t solve_clue = 5000;
constexpr std::int64_t reorient = 1500;

/// The milliseconds per target at which medium, hard and wacky begin.
constexpr std::array<double, 3> ceilings{5500, 11'000, 22'000};

constexpr int longest_opening = 4;

/// How many places of each opening run a promised way.
std::vector<std::int64_t> count_promised(const SearchPuzzle& puzzle,
                                         std::span<const Series> openings) {
    const Matcher matcher(openings);
    if (puzzle.twists.directions.size() == all_directions.size()) {
        return matcher.count_places(puzzle.board);
    }
    std::vector<std::int64_t> counts(openings.size());
    matcher.scan(puzzle.board, [&](const Match& match) {
        if (match.line.length == 1 || puzzle.twists.allows(match.line.direction)) {
            ++counts[match.target];
        }
    });
    return counts;
}

/// Trying one line against a rule. A pattern shows at a glance, and arithmetic doesn't.
std::int64_t cost_of_trying(Clause clause) {
    constexpr std::int64_t pattern = 160;
    constexpr std::int64_t sum = 400;
    constexpr std::int64_t number = 500;
    if (clause.reads_a_number()) {
        return number;
    }
    return clause.kind == Clause::Kind::sum || clause.kind == Clause::Kind::product ? sum : pattern;
}

/// The player tries half of the lines that are long enough against the easiest rule, and stops to
/// work out each of the others.
std::int64_t effort_of_riddle(const SearchPuzzle& puzzle, const Target& target) {
    constexpr std::int64_t further_rule = 20'000;
    const Riddle& riddle = *target.riddle;
    // Where order doesn't matter, a line is tried from one end only.
    const Series backward(target.series.rbegin(), target.series.rend());
    const auto ways = filter_to_vector(puzzle.twists.directions, [&](Direction way) {
        return way > opposite(way) || !puzzle.twists.allows(opposite(way)) ||
               !riddle.fits(backward);
    });
    std::int64_t lines = 0;
    for (const Cell cell : puzzle.board.cells()) {
        lines += std::ranges::count_if(ways, [&](Direction way) {
            const Cell last = step(cell, way, count_of(target.series) - 1);
            return puzzle.board[cell] && puzzle.board.contains(last) && puzzle.board[last];
        });
    }
    return lines * std::ranges::min(map_to_vector(riddle.clauses, cost_of_trying)) / 2 +
           (count_of(riddle.clauses) - 1) * further_rule;
}

} // namespace

std::unique_ptr<GameState> SearchPuzzle::start(std::string_view /*seed*/) const {
    return std::make_unique<SearchState>(*this);
}

std::string SearchPuzzle::summary() const {
    const std::string_view plain = is_self_checking ? "sum" : "target";
    return fmt::format("{}×{}, {}", board.rows(), board.cols(),
                       plural(count_of(targets), has_riddles() ? "riddle" : plain));
}

bool SearchPuzzle::has_riddles() const {
    return std::ranges::any_of(
        targets, [](const auto& each) { return each.has_value(); }, &Target::riddle);
}

std::vector<Cell> SearchPuzzle::secret_cells() const {
    const auto leftover = secret ? leftover_cells() : std::vector<Cell>{};
    std::vector<Cell> cells;
    for (int index = secret_step - 1;
         index < count_of(leftover) && cells.size() < secret->series.size(); index += secret_step) {
        cells.push_back(leftover[index]);
    }
    return cells;
}

void SearchPuzzle::spread_secret() {
    secret_step = secret ? std::max(count_of(leftover_cells()) / count_of(secret->series), 1) : 1;
}

bool is_small_enough_for(std::string_view kind, Size board, std::span<const Target> targets,
                         Diagnostics& diagnostics) {
    constexpr int most_side = 40;
    constexpr int most_targets = 100;
    const bool is_small =
        std::max(board.rows, board.cols) <= most_side && count_of(targets) <= most_targets;
    if (!is_small) {
        diagnostics.error(targets.empty() ? Position{} : targets.front().at,
                          "a level with {0} has at most {1}x{1} cells and {2} targets", kind,
                          most_side, most_targets);
    }
    return is_small;
}

std::vector<Cell> SearchPuzzle::leftover_cells() const {
    const auto owners = owners_of_cells(board, Matcher(series_of(targets)));
    return filter_to_vector(board.cells(), [&](Cell cell) { return board[cell] && !owners[cell]; });
}

std::shared_ptr<const Puzzle> SearchPuzzle::relaxed() const {
    if (!twists.one_at_a_time() && hiding_of(*this) != Hiding::numbers) {
        return nullptr;
    }
    auto unhurried = std::make_shared<SearchPuzzle>(*this);
    unhurried->twists.flash.reset();
    unhurried->twists.penalty = Millis{0};
    return unhurried;
}

std::string describe(Line line) {
    const std::string cell = cell_in_words(line.start);
    return line.length == 1 ? cell : fmt::format("{}, going {}", cell, name_of(line.direction));
}

Rating SearchPuzzle::rating() const {
    // The openings of one to four cells, with how many targets have each.
    std::map<Series, int> shared_by;
    std::int64_t effort = 0;
    std::int64_t riddling = 0;
    const auto cells =
        std::ranges::count_if(board, [](const auto& cell) { return cell.has_value(); });
    for (const Target& target : targets) {
        const int length = count_of(target.series);
        effort += select_base + (twists.spot ? 0 : length * select_per_cell);
        effort += (twists.swap_around ? reorient : 0) + twists.flash.value_or(Millis{0}).count();
        if (target.riddle) {
            riddling += effort_of_riddle(*this, target);
            continue;
        }
        for (int opening = 1; opening <= std::clamp(length - 1, 1, longest_opening); ++opening) {
            ++shared_by[Series(target.series.begin(), target.series.begin() + opening)];
        }
        effort += cells * sweep_per_cell / 2 + (target.clue.empty() ? 0 : solve_clue);
    }

    std::vector<Series> openings;
    std::vector<std::int64_t> costs;
    for (const auto& [opening, count] : shared_by) {
        openings.push_back(opening);
        costs.push_back(count *
                        (opening.size() == 1 ? glance * count_of(twists.directions) : read_on) / 2);
    }
    const auto counts =
        openings.empty() ? std::vector<std::int64_t>{} : count_promised(*this, openings);
    effort += std::inner_product(costs.begin(), costs.end(), counts.begin(), std::int64_t{0});
    if (is_self_checking) {
        // How hard each sum is lies in its topic, so a sheet is graded by how many it has.
        constexpr std::array<double, 3> sums{6.5, 10.5, 14.5};
        return {Millis{effort}, grade(count_of(targets), sums)};
    }
    // A riddle is meant to take longer than a series, so its time weighs less in the grade.
    constexpr std::int64_t riddle_patience = 3;
    const std::int64_t weighed = effort + riddling / riddle_patience;
    return {Millis{effort + riddling},
            grade(static_cast<double>(weighed) / std::max(count_of(targets), 1), ceilings)};
}

} // namespace wonderland
