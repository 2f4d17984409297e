#include "engine/games/search/winding/generator.hpp"

#include "engine/base/budget.hpp"
#include "engine/base/text.hpp"
#include "engine/games/rude_words.hpp"
#include "engine/games/search/editing.hpp"
#include "engine/games/search/generator.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/winding/paths.hpp"

#include <algorithm>
#include <numeric>

namespace wonderland {
namespace {

struct WindingPlan {
    Mask mask;
    Filler filler;
    int decoys = 0;
    /// Only the targets' lengths matter: they spell whatever their cells come to hold.
    bool invents = false;
};

/// A board in the making, and where its targets are meant to lie.
struct Weave {
    Board board;
    std::vector<WindingPath> paths;
    std::vector<Series> series;

    void write_target(int target) {
        for (std::size_t index = 0; index < paths[target].size(); ++index) {
            board[paths[target][index]] = series[target][index];
        }
    }
    [[nodiscard]] std::optional<int> owner_of(Cell cell) const {
        const auto owner = std::ranges::find_if(
            paths, [&](const WindingPath& path) { return std::ranges::count(path, cell) > 0; });
        return owner != paths.end() ? std::optional(static_cast<int>(owner - paths.begin()))
                                    : std::nullopt;
    }
};

std::vector<int> lengths_of(std::span<const Series> targets) {
    return map_to_vector(targets, [](const Series& series) { return count_of(series); });
}

/// Puts each target on a path, plants false openings where there is room, and fills the rest.
std::optional<Weave> first_weave(const WindingPuzzle& puzzle, const WindingPlan& plan,
                                 Random& random) {
    Weave weave{.board = plan.mask.map([&](bool is_cell) {
                    return is_cell ? std::optional(plan.filler.draw(random)) : std::nullopt;
                }),
                .series = series_of(puzzle.targets)};
    Mask free = plan.mask;
    if (puzzle.is_tiled) {
        weave.paths = tile_with_paths(free, lengths_of(weave.series), random).value_or(weave.paths);
    }
    for (int target = 0; target < count_of(weave.series) && !puzzle.is_tiled; ++target) {
        if (auto path = wander(free, count_of(weave.series[target]), random)) {
            weave.paths.push_back(std::move(*path));
        }
    }
    if (weave.paths.size() != weave.series.size()) {
        return std::nullopt;
    }
    for (int target = 0; target < count_of(weave.series); ++target) {
        if (plan.invents) {
            weave.series[target] = *read_path(weave.board, weave.paths[target]);
        }
        weave.write_target(target);
    }
    for (int round = 0; round < plan.decoys && !puzzle.is_tiled; ++round) {
        for (const Series& series : weave.series) {
            const auto decoy = wander(free, count_of(series) - 2, random).value_or(WindingPath{});
            for (std::size_t index = 0; index < decoy.size(); ++index) {
                weave.board[decoy[index]] = series[index];
            }
        }
    }
    return weave;
}

/// Paths that spell a target and are not its own. Two targets that are alike have each other's.
std::vector<WindingPath> stray_paths(const Weave& weave, Budget& budget) {
    constexpr int most_counted = 6;
    constexpr std::int64_t most_steps = 20'000;
    std::vector<WindingPath> strays;
    for (std::size_t target = 0; target < weave.paths.size(); ++target) {
        const WindingPath& own = weave.paths[target];
        FoundPaths found = find_paths(weave.board, weave.series[target], most_counted, most_steps);
        budget.spend(found.steps + weave.board.size().area() / 8);
        std::erase_if(found.paths, [&](const WindingPath& path) {
            return path == own || std::equal(path.begin(), path.end(), own.rbegin());
        });
        std::ranges::move(found.paths, std::back_inserter(strays));
        if (found.gave_up) {
            strays.push_back(own);
        }
    }
    return strays;
}

/// Changes what a cell holds: by redrawing it if it may, or else by turning its target round and
/// trading its path with that of another as long.
void disturb(Weave& weave, Cell cell, const WindingPlan& plan, Random& random) {
    const auto owner = weave.owner_of(cell);
    if (!owner || plan.invents) {
        weave.board[cell] = plan.filler.draw(random);
        if (owner) {
            weave.series[*owner] = *read_path(weave.board, weave.paths[*owner]);
        }
        return;
    }
    std::ranges::reverse(weave.paths[*owner]);
    if (const int other = random.below(count_of(weave.paths));
        weave.paths[other].size() == weave.paths[*owner].size()) {
        weave.paths[other].swap(weave.paths[*owner]);
        weave.write_target(other);
    }
    weave.write_target(*owner);
}

/// Keeps each change that makes no more strays, and says whether none are left.
bool remove_stray_paths(Weave& weave, const WindingPlan& plan, Random& random, Budget& budget) {
    constexpr int patience = 60;
    auto strays = stray_paths(weave, budget);
    for (int idle = 0; !strays.empty() && idle < patience && !budget.is_spent(); ++idle) {
        Weave changed = weave;
        const WindingPath stray = random.pick(strays);
        disturb(changed, random.pick(stray), plan, random);
        if (auto left = stray_paths(changed, budget); left.size() <= strays.size()) {
            idle = left.size() < strays.size() ? 0 : idle;
            weave = std::move(changed);
            strays = std::move(left);
        }
    }
    return strays.empty();
}

/// Whether a straight line spells a rude word that lies inside no target.
bool spells_rude_word(const Weave& weave) {
    Series allowed;
    for (const Series& series : weave.series) {
        allowed.insert(allowed.end(), series.begin(), series.end());
        allowed.push_back(0);
    }
    return std::ranges::count(find_held(rude_words(allowed), weave.board), true) > 0;
}

bool weave_board(WindingPuzzle& puzzle, const WindingPlan& plan, Random& random) {
    constexpr int most_attempts = 200;
    const std::int64_t area = plan.mask.size().area();
    Budget budget(4'000'000);
    const bool letters = puzzle.alphabet == Alphabet::letters;
    for (int attempt = 0; attempt < most_attempts && budget.spend(area * area); ++attempt) {
        auto weave = first_weave(puzzle, plan, random);
        if (!weave || !remove_stray_paths(*weave, plan, random, budget) ||
            (letters && spells_rude_word(*weave))) {
            continue;
        }
        puzzle.board = std::move(weave->board);
        puzzle.alphabet = letters ? puzzle.alphabet : alphabet_of_numbers(puzzle.board);
        for (std::size_t index = 0; index < puzzle.targets.size() && !letters; ++index) {
            puzzle.targets[index].series = weave->series[index];
            puzzle.targets[index].text = spell(weave->series[index], puzzle.alphabet);
        }
        return true;
    }
    return false;
}

/// Some of the pool, in its order, with exactly this many cells among them. Empty if none have.
std::vector<Series> adding_up_to(int cells, const std::vector<Series>& pool) {
    // For each total, the target that first completes it.
    std::vector<std::optional<int>> completed_by(cells + 1);
    for (int index = 0; index < count_of(pool) && !completed_by[cells]; ++index) {
        const int length = count_of(pool[index]);
        for (int total = cells; total >= length; --total) {
            if (!completed_by[total] && (total == length || completed_by[total - length])) {
                completed_by[total] = index;
            }
        }
    }
    std::vector<Series> chosen;
    for (; completed_by[cells]; cells -= count_of(chosen.back())) {
        chosen.push_back(pool[*completed_by[cells]]);
    }
    return chosen;
}

/// Words, or for numbers only blanks of the right lengths.
Result<std::vector<Series>> invent_winding(const WindingPuzzle& puzzle, const Recipe& recipe,
                                           int cells, Random& random) {
    const SearchPreset& preset = recipe.preset;
    const Range length = recipe.length.value_or(preset.length);
    const int usual = preset.side * preset.side;
    const int in_proportion = std::min(preset.targets * (cells + usual) / (2 * usual),
                                       2 * cells / (3 * static_cast<int>(length.high)));
    const int count =
        puzzle.is_tiled ? cells : recipe.target_count.value_or(std::max(in_proportion, 1));
    Result<std::vector<Series>> pool = std::vector<Series>(count);
    if (puzzle.alphabet == Alphabet::letters) {
        pool = random_word_targets({count, length, puzzle.is_tiled || !recipe.target_count},
                                   Random("targets " + recipe.seed));
    } else {
        std::ranges::generate(*pool, [&] { return Series(random.within(length)); });
    }
    if (pool && puzzle.is_tiled) {
        pool = adding_up_to(cells, *pool);
        if (pool->empty()) {
            return failure("no targets of {}..{} cells add up to this board's {}: change 'length' "
                           "or 'size'",
                           length.low, length.high, cells);
        }
    }
    return pool;
}

/// With no size given: for listed targets that tile it, the squarest that they fill, and otherwise
/// the preset's, or as much more as leaves them room to wander.
Size size_for_winding(const WindingPuzzle& puzzle, const Recipe& recipe, int needed) {
    Size size{1, needed};
    if (puzzle.is_tiled && needed > 0) {
        for (int rows = 2; rows * rows <= needed; ++rows) {
            size = needed % rows == 0 ? Size{rows, needed / rows} : size;
        }
        return size;
    }
    const int margin = recipe.shape == Shape::rectangle ? 0 : 2;
    needed =
        std::max(needed, recipe.target_count.value_or(0) *
                             static_cast<int>(recipe.length.value_or(recipe.preset.length).high));
    int side = recipe.preset.side;
    while (2 * side * side < 3 * needed) {
        ++side;
    }
    return {side + margin, side + margin};
}

} // namespace

bool generate_winding(WindingPuzzle& puzzle, const Recipe& recipe, Diagnostics& diagnostics) {
    const auto lengths = lengths_of(series_of(puzzle.targets));
    const int needed = std::reduce(lengths.begin(), lengths.end());
    const Size size = recipe.drawn_mask
                          ? recipe.drawn_mask->size()
                          : recipe.size.value_or(size_for_winding(puzzle, recipe, needed));
    if (!is_small_enough_for("winding targets", size, puzzle.targets, diagnostics)) {
        return false;
    }
    WindingPlan plan{.mask = recipe.drawn_mask ? *recipe.drawn_mask : mask_of(recipe.shape, size),
                     .decoys = recipe.decoys,
                     .invents = puzzle.targets.empty() && puzzle.alphabet != Alphabet::letters};
    const int cells = static_cast<int>(std::ranges::count(plan.mask, true));
    Random random("winding " + recipe.seed);
    if (puzzle.targets.empty()) {
        const auto invented = invent_winding(puzzle, recipe, cells, random);
        if (!invented) {
            diagnostics.error(recipe.at, "{}", invented.error());
            return false;
        }
        for (const Series& series : *invented) {
            puzzle.targets.push_back(
                {.series = series, .text = spell(series, puzzle.alphabet), .at = recipe.at});
        }
    } else if (puzzle.is_tiled && needed != cells) {
        diagnostics.error(puzzle.targets.front().at,
                          "the targets have {} and the board has {}: 'tiled' needs them equal",
                          plural(needed, "cell"), cells);
        return false;
    }
    if (!is_small_enough_for("winding targets", size, puzzle.targets, diagnostics)) {
        return false;
    }
    plan.filler = choose_filler(puzzle.targets, puzzle.alphabet, recipe);
    if (plan.invents && !recipe.cells) {
        // Fewer kinds of cell make more false trails, but a large board needs them all.
        const bool is_large = cells > 2 * recipe.preset.side * recipe.preset.side;
        plan.filler.range = is_large ? Range{1, 9} : recipe.preset.cells;
    }
    if (!weave_board(puzzle, plan, random)) {
        diagnostics.error(recipe.at,
                          "no {}x{} board was found on which each target has exactly one path: "
                          "{}, or use longer targets or more kinds of cell",
                          size.rows, size.cols,
                          puzzle.is_tiled ? "try another shape" : "give it more cells");
        return false;
    }
    return true;
}

std::shared_ptr<const Puzzle> WindingPuzzle::reseeded(std::string_view seed) const {
    constexpr int most_deals = 8;
    // Words and the answers to clues mean something, so only their places change.
    WindingPlan plan{.mask = mask_of(board),
                     .invents = alphabet != Alphabet::letters &&
                                std::ranges::all_of(targets, &std::string::empty, &Target::clue)};
    for (const auto& symbol : board) {
        if (symbol) {
            plan.filler.listed.push_back(*symbol);
        }
    }
    // Of several deals, the one whose par is closest.
    const Millis par = rating().par;
    Random random(seed);
    std::shared_ptr<const Puzzle> closest;
    Millis least_gap = Millis::max();
    for (int deal = 0; deal < most_deals && least_gap > par / 20; ++deal) {
        auto twin = std::make_shared<WindingPuzzle>(*this);
        plan.decoys = deal % 3;
        if (!weave_board(*twin, plan, random)) {
            break;
        }
        if (const Millis gap = std::chrono::abs(twin->rating().par - par); gap < least_gap) {
            closest = std::move(twin);
            least_gap = gap;
        }
    }
    return closest;
}

} // namespace wonderland
