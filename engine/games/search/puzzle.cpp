#include "engine/games/search/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/state.hpp"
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

} // namespace

std::unique_ptr<GameState> SearchPuzzle::start(std::string_view /*seed*/) const {
    return std::make_unique<SearchState>(*this);
}

std::string SearchPuzzle::summary() const {
    return fmt::format("{}×{}, {}", board.rows(), board.cols(),
                       plural(count_of(targets), "target"));
}

std::vector<Cell> SearchPuzzle::leftover_cells() const {
    const auto owners = owners_of_cells(board, Matcher(series_of(targets)));
    return filter_to_vector(board.cells(), [&](Cell cell) { return board[cell] && !owners[cell]; });
}

std::shared_ptr<const Puzzle> SearchPuzzle::relaxed() const {
    if (!twists.one_at_a_time()) {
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
    const auto cells =
        std::ranges::count_if(board, [](const auto& cell) { return cell.has_value(); });
    for (const Target& target : targets) {
        const int length = count_of(target.series);
        for (int opening = 1; opening <= std::clamp(length - 1, 1, longest_opening); ++opening) {
            ++shared_by[Series(target.series.begin(), target.series.begin() + opening)];
        }
        effort +=
            cells * sweep_per_cell / 2 + select_base + (twists.spot ? 0 : length * select_per_cell);
        effort += (target.clue.empty() ? 0 : solve_clue) + (twists.swap_around ? reorient : 0);
        effort += twists.flash.value_or(Millis{0}).count();
    }

    std::vector<Series> openings;
    std::vector<std::int64_t> costs;
    for (const auto& [opening, count] : shared_by) {
        openings.push_back(opening);
        costs.push_back(count *
                        (opening.size() == 1 ? glance * count_of(twists.directions) : read_on) / 2);
    }
    const auto counts = count_promised(*this, openings);
    effort += std::inner_product(costs.begin(), costs.end(), counts.begin(), std::int64_t{0});
    return {Millis{effort},
            grade(static_cast<double>(effort) / std::max(count_of(targets), 1), ceilings)};
}

} // namespace wonderland
