#include "engine/games/search/generator.hpp"

#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/search/layout.hpp"
#include "engine/games/search/nesting.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

/// The side of the smallest square with this many cells.
int side_for(std::int64_t cells) {
    int side = 1;
    while (side < limits::board_side && std::int64_t{side} * side < cells) {
        ++side;
    }
    return side;
}

Filler choose_filler(const SearchPuzzle& puzzle, const Recipe& recipe) {
    std::set<Symbol> used;
    for (const Target& target : puzzle.targets) {
        used.insert(target.series.begin(), target.series.end());
    }
    if (puzzle.alphabet == Alphabet::letters) {
        // Words in the Latin script hide among all of A to Z, and others among their own letters.
        if (*used.begin() <= 'Z') {
            for (Symbol letter = 'A'; letter <= 'Z'; ++letter) {
                used.insert(letter);
            }
        }
        return {.listed = {used.begin(), used.end()}};
    }
    if (recipe.cells) {
        return {.range = *recipe.cells};
    }
    if (puzzle.alphabet == Alphabet::numbers && used.size() > 1) {
        return {.range = {*used.begin(), *used.rbegin()}};
    }
    return {};
}

/// With no size given: the preset's, or more if the targets would cover over half of it.
Size choose_size(const SearchPuzzle& puzzle, const Recipe& recipe) {
    const int count = recipe.target_count.value_or(recipe.preset.targets);
    std::int64_t longest =
        puzzle.targets.empty() ? recipe.length.value_or(recipe.preset.length).high : 0;
    std::int64_t cells = count * longest;
    for (const Target& target : puzzle.targets) {
        longest = std::max<std::int64_t>(longest, count_of(target.series));
        cells += count_of(target.series);
    }
    const int side =
        std::max({recipe.preset.side, side_for(2 * cells), side_for(longest * longest)});
    return {side, side};
}

/// Targets of which none is another, or lies inside another, either way round.
std::optional<std::vector<Series>> invent(int count, Range length, const Filler& filler,
                                          Random& random) {
    const auto draw = [&] {
        Series series(random.within(length));
        std::ranges::generate(series, [&] { return filler.draw(random); });
        // A spreadsheet would drop a leading zero.
        while (series.front() == 0 && filler.range.high > 0) {
            series.front() = filler.draw(random);
        }
        return series;
    };
    std::vector<Series> targets(count);
    std::ranges::generate(targets, draw);

    const int rounds = std::clamp(2'000'000 / count / static_cast<int>(length.high), 2, 200);
    for (int round = 0; round < rounds; ++round) {
        const auto hosts = find_hosts(targets, Matcher(targets));
        if (std::ranges::count(hosts, std::optional<int>{}) == count) {
            return targets;
        }
        for (int index = 0; index < count; ++index) {
            if (hosts[index]) {
                targets[index] = draw();
            }
        }
    }
    return std::nullopt;
}

bool invent_targets(SearchPuzzle& puzzle, const Recipe& recipe, const Plan& plan,
                    Diagnostics& diagnostics) {
    const SearchPreset& preset = recipe.preset;
    const auto cells = std::ranges::count(plan.mask, true);
    // A small board gets shorter and fewer targets than its preset, unless the level names them.
    const std::int64_t room = std::max(
        std::min(std::max(plan.mask.rows(), plan.mask.cols()), side_for(cells) + 1) - 1, 1);
    const Range length = recipe.length.value_or(
        Range{std::min(preset.length.low, room), std::min(preset.length.high, room)});
    const std::int64_t in_proportion = recipe.size || recipe.drawn_mask
                                           ? preset.targets * side_for(cells) / preset.side
                                           : preset.targets;
    const int count = recipe.target_count.value_or(
        std::max<std::int64_t>(std::min(in_proportion, cells / (2 * length.high)), 1));

    if (count * length.low > std::int64_t{limits::board_side} * limits::board_side) {
        diagnostics.error(recipe.at,
                          "{} of {} are more than any board holds: ask for fewer or shorter ones",
                          plural(count, "target"), plural(length.low, "cell"));
        return false;
    }
    Random random("targets " + recipe.seed);
    const auto invented = invent(count, length, plan.filler, random);
    if (!invented) {
        diagnostics.error(
            recipe.at, "there aren't {} different targets that short: ask for fewer or longer ones",
            count);
        return false;
    }
    for (const Series& series : *invented) {
        puzzle.targets.push_back({.series = series, .at = recipe.at});
    }
    return true;
}

/// The first larger size, of those tried, on which the same seed lays the plan out.
std::optional<Board> lay_out_larger(Plan plan, const Recipe& recipe) {
    constexpr int most_tries = 14;
    const int longest = count_of(*std::ranges::max_element(plan.targets, {}, &Series::size));
    Size size = plan.mask.size();
    for (int tried = 0; tried < most_tries && size != Size{limits::board_side, limits::board_side};
         ++tried) {
        const int growth = std::max(1, tried * std::max(size.rows, size.cols) / 24);
        const int least = std::max(size.rows, size.cols) < longest ? longest : 1;
        size = {std::min(std::max(size.rows + growth, least), limits::board_side),
                std::min(std::max(size.cols + growth, least), limits::board_side)};
        plan.mask = mask_of(recipe.shape, size);
        if (auto board = lay_out(plan, Random(recipe.seed), full_effort / 16)) {
            return std::move(*board);
        }
    }
    return std::nullopt;
}

void report(Misfit misfit, const SearchPuzzle& puzzle, Size size, const std::string& remedy,
            Diagnostics& diagnostics) {
    const Target& target = puzzle.targets[misfit.target];
    const std::string name =
        quote(target.text.empty() ? spell(target.series, puzzle.alphabet) : target.text);
    switch (misfit.cause) {
    case Misfit::Cause::no_room:
        diagnostics.error(target.at, "{} doesn't fit on this {}x{} board: {}", name, size.rows,
                          size.cols, remedy);
        break;
    case Misfit::Cause::repeats:
        diagnostics.error(target.at,
                          "whatever fills the board spells {} a second time: use longer targets, "
                          "or more kinds of cell",
                          name);
        break;
    case Misfit::Cause::secret_room:
        diagnostics.error(puzzle.secret->at,
                          "the secret doesn't fit in the leftover cells of this {}x{} board "
                          "without spelling a target: {}",
                          size.rows, size.cols, remedy);
        break;
    }
}

} // namespace

bool generate(SearchPuzzle& puzzle, const Recipe& recipe, Diagnostics& diagnostics) {
    Plan plan{
        .mask = recipe.drawn_mask
                    ? *recipe.drawn_mask
                    : mask_of(recipe.shape, recipe.size.value_or(choose_size(puzzle, recipe))),
        .directions = puzzle.twists.directions,
        .filler = choose_filler(puzzle, recipe),
        .overlap = recipe.overlap,
        .decoys = recipe.decoys,
        .secret = puzzle.secret ? puzzle.secret->series : Series{},
    };
    if (puzzle.targets.empty() && !invent_targets(puzzle, recipe, plan, diagnostics)) {
        return false;
    }
    plan.targets = series_of(puzzle.targets);

    auto board = lay_out(plan, Random(recipe.seed));
    if (!board) {
        const bool can_grow = !recipe.drawn_mask && board.error().cause != Misfit::Cause::repeats;
        auto larger = can_grow ? lay_out_larger(plan, recipe) : std::nullopt;
        if (!larger || recipe.size) {
            const std::string remedy =
                larger ? fmt::format("size {}x{} holds them all", larger->rows(), larger->cols())
                       : "give it more cells or directions, or use fewer targets";
            report(board.error(), puzzle, plan.mask.size(), remedy, diagnostics);
            return false;
        }
        board = std::move(*larger);
    }

    puzzle.board = std::move(*board);
    if (puzzle.alphabet != Alphabet::letters) {
        puzzle.alphabet = alphabet_of_numbers(puzzle.board);
        for (Target& target : puzzle.targets) {
            target.text = spell(target.series, puzzle.alphabet);
        }
    }
    return true;
}

} // namespace wonderland
