#include "engine/games/latin_square/solver.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace wonderland {
namespace {

constexpr FillSet any_value = FillSet::up_to(latin_largest_side);

/// The values that are greater than one of these, and those that are less.
FillSet above_some(FillSet values) {
    return values.empty() ? values : any_value - FillSet::up_to(values.first());
}
FillSet below_some(FillSet values) {
    return values.empty() ? values : FillSet{std::bit_floor(values.bits) - 1} & any_value;
}
/// The same for two of them.
FillSet above_two(FillSet values) {
    return above_some(values.rest());
}
FillSet below_two(FillSet values) {
    return below_some(values - FillSet{std::bit_floor(values.bits)});
}

LatinFinding limit_of(int rung, std::vector<Cell> cells, FillSet struck) {
    LatinFinding finding{.rung = rung, .cells = std::move(cells)};
    fill_add_notes(finding.struck, finding.cells.front(), struck);
    return finding;
}

/// Tries each value in each cell of a cage.
struct CageFiller {
    const FillCage& cage;
    std::array<FillSet, FillCage::most_cells> values{};
    std::array<int, FillCage::most_cells> chosen{};
    std::array<FillSet, latin_largest_side> in_row{};
    std::array<FillSet, latin_largest_side> in_col{};
    LatinCageWays ways;

    void note_way() {
        for (int index = 0; index < count_of(cage.cells); ++index) {
            const Cell cell = cage.cells[index];
            auto& [row, col] = ways.claimed[index];
            row = (ways.count == 0 ? any_value : row) & in_row[cell.row];
            col = (ways.count == 0 ? any_value : col) & in_col[cell.col];
            ways.used[index].add(chosen[index]);
        }
        ++ways.count;
    }

    void fill_from(int index, int so_far) {
        const int left = count_of(cage.cells) - index;
        if (left == 0) {
            note_way();
            return;
        }
        const Cell cell = cage.cells[index];
        for (const int value : values[index] - in_row[cell.row] - in_col[cell.col]) {
            if (const int next = cage.with(so_far, value); cage.is_open(next, left - 1)) {
                chosen[index] = value;
                in_row[cell.row].add(value);
                in_col[cell.col].add(value);
                fill_from(index + 1, next);
                in_row[cell.row].remove(value);
                in_col[cell.col].remove(value);
            }
        }
    }
};

} // namespace

LatinSolver::LatinSolver(const FillBoard& board, const FillClues& clues)
    : cube_(board), clues_(clues), known_(clues.cages.size()) {}

LatinCageWays LatinSolver::ways_to_fill(const FillCage& cage) const {
    CageFiller filler{cage};
    std::ranges::transform(cage.cells, filler.values.begin(),
                           [&](Cell cell) { return values(cell); });
    filler.fill_from(0, cage.nothing());
    return filler.ways;
}

const LatinCageWays& LatinSolver::known_ways(int cage) {
    std::uint64_t all = 0;
    for (const Cell cell : clues_.cages[cage].cells) {
        all = (all << (latin_largest_side + 1U)) | values(cell).bits;
    }
    if (known_[cage].values != all) {
        known_[cage] = {all, ways_to_fill(clues_.cages[cage])};
    }
    return known_[cage].ways;
}

std::optional<LatinFinding> LatinSolver::find_sign_limit() const {
    for (const auto [lesser, greater] : clues_.signs) {
        if (const FillSet low = cube_.options(greater) - above_some(values(lesser)); !low.empty()) {
            return limit_of(LatinRung::sign_limit, {greater, lesser}, low);
        }
        if (const FillSet high = cube_.options(lesser) - below_some(values(greater));
            !high.empty()) {
            return limit_of(LatinRung::sign_limit, {lesser, greater}, high);
        }
    }
    return std::nullopt;
}

/// The cells on either side of one are in a line, so they differ.
std::optional<LatinFinding> LatinSolver::find_double_sign() const {
    const auto in_line = [](Cell a, Cell b) { return a < b && (a.row == b.row || a.col == b.col); };
    for (const FillSign one : clues_.signs) {
        for (const FillSign other : clues_.signs) {
            if (one.greater == other.greater && in_line(one.lesser, other.lesser)) {
                const FillSet low = cube_.options(one.greater) -
                                    above_two(values(one.lesser) | values(other.lesser));
                if (!low.empty()) {
                    return limit_of(LatinRung::double_sign, {one.greater, one.lesser, other.lesser},
                                    low);
                }
            } else if (one.lesser == other.lesser && in_line(one.greater, other.greater)) {
                const FillSet high = cube_.options(one.lesser) -
                                     below_two(values(one.greater) | values(other.greater));
                if (!high.empty()) {
                    return limit_of(LatinRung::double_sign,
                                    {one.lesser, one.greater, other.greater}, high);
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<LatinFinding> LatinSolver::find_in_cages(int rung, Range blanks) {
    for (int cage = 0; cage < count_of(clues_.cages); ++cage) {
        const std::vector<Cell>& cells = clues_.cages[cage].cells;
        if (!blanks.contains(
                std::ranges::count(cells, 0, [&](Cell cell) { return cube_.board()[cell]; }))) {
            continue;
        }
        const LatinCageWays& ways = known_ways(cage);
        std::vector<FillNote> struck;
        for (int index = 0; index < count_of(cells); ++index) {
            fill_add_notes(struck, cells[index], cube_.options(cells[index]) - ways.used[index]);
        }
        if (!struck.empty()) {
            return LatinFinding{.rung = rung, .cells = cells, .struck = std::move(struck)};
        }
    }
    return std::nullopt;
}

std::optional<LatinFinding> LatinSolver::find_cage_claim() {
    const int side = cube_.board().rows();
    for (int cage = 0; cage < count_of(clues_.cages); ++cage) {
        const std::vector<Cell>& cells = clues_.cages[cage].cells;
        const LatinCageWays& ways = known_ways(cage);
        // Each of its cells has two lines: a row, and then a column.
        for (int line = 0; line < 2 * count_of(cells); ++line) {
            const Cell cell = cells[line / 2];
            std::vector<FillNote> struck;
            for (int along = 0; along < side; ++along) {
                const Cell other = line % 2 == 0 ? Cell{cell.row, along} : Cell{along, cell.col};
                const FillSet lost = cube_.options(other) & ways.claimed[line / 2][line % 2];
                if (!lost.empty() && std::ranges::count(cells, other) == 0) {
                    fill_add_notes(struck, other, lost);
                }
            }
            if (!struck.empty()) {
                return LatinFinding{
                    .rung = LatinRung::cage_claim, .cells = cells, .struck = std::move(struck)};
            }
        }
    }
    return std::nullopt;
}

std::optional<LatinFinding> LatinSolver::find_on(int rung) {
    using enum LatinView::Kind;
    const auto pattern = [&](LatinView::Kind kind, int size) {
        const auto found = cube_.find(kind, size);
        return found ? std::optional(LatinFinding{rung, found}) : std::nullopt;
    };
    switch (rung) {
    case LatinRung::naked_single:
        return pattern(naked, 1);
    case LatinRung::sign_limit:
        return find_sign_limit();
    case LatinRung::last_in_cage:
        return find_in_cages(rung, {1, 1});
    case LatinRung::cage_pair:
        return find_in_cages(rung, {2, 2});
    case LatinRung::hidden_single:
        return pattern(hidden, 1);
    case LatinRung::cage_combinations:
        return find_in_cages(rung, {3, FillCage::most_cells});
    case LatinRung::double_sign:
        return find_double_sign();
    case LatinRung::cage_claim:
        return find_cage_claim();
    case LatinRung::naked_pair:
        return pattern(naked, 2);
    case LatinRung::hidden_pair:
        return pattern(hidden, 2);
    case LatinRung::x_wing:
        return pattern(fish, 2);
    case LatinRung::naked_triple:
        return pattern(naked, 3);
    case LatinRung::hidden_triple:
        return pattern(hidden, 3);
    default:
        return pattern(fish, 3);
    }
}

std::optional<LatinFinding> LatinSolver::find(int highest) {
    for (int rung = 0; rung <= highest; ++rung) {
        if (auto finding = find_on(rung)) {
            return finding;
        }
    }
    return std::nullopt;
}

void LatinSolver::apply(const LatinFinding& finding) {
    if (finding.pattern) {
        cube_.apply(*finding.pattern);
    }
    for (const FillNote note : finding.struck) {
        cube_.strike(note);
    }
}

FillSurvey LatinSolver::survey(int highest) {
    constexpr Millis time_to_settle{4000};
    Millis par = time_to_settle;
    int hardest = -1;
    while (const auto finding = find(highest)) {
        apply(*finding);
        par += latin_ladder[finding->rung].time * cube_.board().rows();
        hardest = std::max(hardest, finding->rung);
    }
    return {cube_.board(), {par, latin_ladder[std::max(hardest, 0)].difficulty}, hardest};
}

FillSurvey latin_survey(const FillRivals& rivals, const FillBoard& givens) {
    return LatinSolver(givens, rivals.clues()).survey(LatinRung::swordfish);
}

} // namespace wonderland
