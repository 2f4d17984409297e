#include "engine/games/fill/rules.hpp"

#include "engine/base/range.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

struct Backtracker {
    const FillRivals& rivals;
    FillBoard board;
    int most;
    Budget& budget;
    Random* random;
    std::vector<FillBoard> answers;

    [[nodiscard]] std::optional<Cell> most_constrained_blank(const Grid<FillSet>& options) const {
        std::optional<Cell> tightest;
        int fewest = rivals.value_count() + 1;
        for (const Cell cell : board.cells()) {
            if (board[cell] == 0 && options[cell].size() < fewest) {
                fewest = options[cell].size();
                tightest = cell;
            }
        }
        return tightest;
    }

    void search(const Grid<FillSet>& options) {
        const auto cell = most_constrained_blank(options);
        if (!cell) {
            answers.push_back(board);
            return;
        }
        std::vector<int> values = fill_members(options[*cell]);
        if (random != nullptr) {
            random->shuffle(values);
        }
        for (const int value : values) {
            if (count_of(answers) == most || !budget.spend(board.size().area())) {
                break;
            }
            Grid<FillSet> left = options;
            for (const Cell rival : rivals.of(*cell)) {
                left[rival].remove(value);
            }
            board[*cell] = value;
            for (const Cell partner : rivals.partners_of(*cell)) {
                left[partner] = rivals.clues().allowed(board, partner, left[partner]);
            }
            search(left);
        }
        board[*cell] = 0;
    }
};

} // namespace

std::vector<int> fill_members(FillSet set) {
    return map_to_vector(set, std::identity{});
}

std::vector<Cell> fill_blanks(const FillBoard& board) {
    return filter_to_vector(board.cells(), [&](Cell cell) { return board[cell] == 0; });
}

void fill_add_notes(std::vector<FillNote>& notes, Cell cell, FillSet values) {
    for (const int value : values) {
        notes.push_back({cell, value});
    }
}

std::string fill_keyword(std::string_view technique) {
    std::string keyword(technique);
    std::ranges::replace(keyword, ' ', '-');
    return keyword;
}

FillProblem fill_best_attempt(const FillAim& aim, int attempts,
                              const std::function<FillAttempt()>& attempt) {
    FillAttempt best = attempt();
    while (best.hardest < aim.lowest && --attempts > 0) {
        if (FillAttempt next = attempt(); next.hardest > best.hardest) {
            best = std::move(next);
        }
    }
    best.problem.clues.sort();
    return std::move(best.problem);
}

FillAim FillRules::aim_at(Difficulty difficulty) const {
    FillAim aim{usual_sizes[static_cast<std::size_t>(difficulty)], difficulty};
    for (const FillTechnique& technique : ladder) {
        aim.lowest += technique.difficulty < difficulty ? 1 : 0;
        aim.highest += technique.difficulty <= difficulty ? 1 : 0;
    }
    aim.lowest = std::max(aim.lowest, rungs.first());
    --aim.highest;
    return aim;
}

FillAim FillRules::aim_at(int rung) const {
    FillAim aim = aim_at(ladder[rung].difficulty);
    aim.lowest = aim.highest = rung;
    return aim;
}

FillRivals::FillRivals(const FillRules& rules, Size size, FillClues clues)
    : value_count_(rules.value_count(size)), clues_(std::move(clues)),
      rivals_(make_grid(size, [&](Cell cell) { return rules.rivals_of(clues_, size, cell); })),
      partners_(make_grid(size, [&](Cell cell) { return clues_.partners_of(cell); })) {}

FillSet FillRivals::options(const FillBoard& board, Cell cell) const {
    FillSet options = FillSet::up_to(value_count_);
    for (const Cell rival : of(cell)) {
        options.remove(board[rival]);
    }
    return clues_.allowed(board, cell, options);
}

bool FillRivals::is_in_conflict(const FillBoard& board, Cell cell) const {
    return board[cell] > 0 && !options(board, cell).has(board[cell]);
}

std::optional<Cell> FillRivals::first_conflict(const FillBoard& board) const {
    for (const Cell cell : board.cells()) {
        if (is_in_conflict(board, cell)) {
            return cell;
        }
    }
    return std::nullopt;
}

std::vector<Cell> FillRivals::clashes(const FillBoard& board, Cell cell) const {
    return filter_to_vector(
        of(cell), [&](Cell rival) { return board[cell] != 0 && board[rival] == board[cell]; });
}

std::vector<FillBoard> fill_by_trial(const FillRivals& rivals, FillBoard board, int most,
                                     Budget& budget, Random* random) {
    const auto options =
        make_grid(board.size(), [&](Cell cell) { return rivals.options(board, cell); });
    Backtracker backtracker{rivals, std::move(board), most, budget, random};
    backtracker.search(options);
    return std::move(backtracker.answers);
}

} // namespace wonderland
