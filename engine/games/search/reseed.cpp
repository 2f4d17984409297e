#include "engine/games/rude_words.hpp"
#include "engine/games/search/amounts.hpp"
#include "engine/games/search/generator.hpp"
#include "engine/games/search/layout.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/games/search/riddles/hide.hpp"
#include "engine/games/search/sums/sheet.hpp"
#include "engine/search/matcher.hpp"

#include <algorithm>
#include <map>
#include <set>

// A written board doesn't say how it was made, so its fresh twin is planned from what can be
// measured on it: its shape, its mix of symbols, how often targets cross, and its near misses.

namespace wonderland {
namespace {

/// Replaces each number with another of the board's, which changes the targets and keeps what makes
/// them hard: their lengths, repeats, shared openings and nesting.
void permute_symbols(SearchPuzzle& puzzle, Random& random) {
    std::set<Symbol> used;
    for (const auto& symbol : puzzle.board) {
        if (symbol) {
            used.insert(*symbol);
        }
    }
    for (const Target& target : puzzle.targets) {
        used.insert(target.series.begin(), target.series.end());
    }
    Series others(used.begin(), used.end());
    random.shuffle(others);
    std::map<Symbol, Symbol> permuted;
    for (const Symbol symbol : used) {
        permuted.emplace(symbol, others[permuted.size()]);
    }
    for (const Cell cell : puzzle.board.cells()) {
        if (auto& symbol = puzzle.board[cell]) {
            symbol = permuted.at(*symbol);
        }
    }
    for (Target& target : puzzle.targets) {
        target.text.clear();
        for (Symbol& symbol : target.series) {
            symbol = permuted.at(symbol);
        }
    }
}

Plan plan_like(const SearchPuzzle& puzzle) {
    Plan plan{.mask = Mask(puzzle.board.size()),
              .targets = series_of(puzzle.targets),
              .directions = puzzle.twists.directions,
              .forbidden =
                  puzzle.alphabet == Alphabet::letters ? rude_words({}) : std::vector<Series>{}};
    if (puzzle.is_self_checking) {
        plan.forbidden = slips_to_avoid(puzzle);
    }
    for (const Cell cell : puzzle.board.cells()) {
        if (const auto& symbol = puzzle.board[cell]) {
            plan.mask[cell] = true;
            plan.filler.listed.push_back(*symbol);
        }
    }
    std::int64_t shared_cells = count_of(puzzle.leftover_cells()) - count_of(plan.filler.listed);
    for (const Series& target : plan.targets) {
        shared_cells += count_of(target);
    }
    plan.overlap = static_cast<int>(
        std::clamp<std::int64_t>(100 * shared_cells / count_of(plan.targets), 0, 100));
    return plan;
}

/// How often the board spells all but the last two cells of a target, in a promised direction.
std::int64_t count_openings(const Board& board, const Plan& plan) {
    std::set<Series> distinct;
    for (const Series& target : plan.targets) {
        const int length = std::max(count_of(target) - 2, std::min(count_of(target), 2));
        distinct.emplace(target.begin(), target.begin() + length);
    }
    std::int64_t count = 0;
    Matcher(std::vector(distinct.begin(), distinct.end())).scan(board, [&](const Match& match) {
        count += std::ranges::binary_search(plan.directions, match.line.direction) ? 1 : 0;
    });
    return count;
}

/// Plants more and more decoys, and keeps the board whose near misses are closest to the model's.
std::optional<Board> lay_out_like(const Board& model, Plan plan, const Random& random) {
    constexpr int most_decoys = 6;
    const std::int64_t wanted = count_openings(model, plan);
    std::optional<Board> closest;
    std::int64_t least_gap = 0;
    for (plan.decoys = 0; plan.decoys <= most_decoys; ++plan.decoys) {
        auto board = lay_out(plan, random, full_effort / 16);
        if (!board) {
            break;
        }
        const std::int64_t openings = count_openings(*board, plan);
        if (const std::int64_t gap = std::abs(openings - wanted); !closest || gap < least_gap) {
            closest = std::move(*board);
            least_gap = gap;
        }
        if (openings >= wanted) {
            break;
        }
    }
    return closest;
}

} // namespace

std::shared_ptr<const Puzzle> SearchPuzzle::reseeded(std::string_view seed) const {
    if (has_riddles()) {
        return twin_with_riddles(*this, seed);
    }
    auto fresh = std::make_shared<SearchPuzzle>(*this);
    fresh->secret.reset();
    Random random(seed);
    if (const auto hiding = hiding_of(*this); hiding && hiding != Hiding::digits) {
        auto hidden =
            hide_answers(*this, *hiding, plan_like(*this).mask, {.seed = std::string(seed)});
        fresh->board = hidden.value_or(board);
        return hidden ? fresh : nullptr;
    }
    // Words, amounts and the answers to clues mean something, so only their places change.
    const bool permutes =
        alphabet != Alphabet::letters && std::ranges::all_of(targets, [](const Target& target) {
            return target.clue.empty() && !has_marks(target) &&
                   !read_amount(target.text).value_or(Amount{}).has_unit;
        });
    if (permutes) {
        permute_symbols(*fresh, random);
    }
    if (auto laid_out = lay_out_like(fresh->board, plan_like(*fresh), random)) {
        fresh->board = std::move(*laid_out);
    } else if (!permutes) {
        return nullptr;
    }
    if (alphabet != Alphabet::letters) {
        respell(*fresh);
    }
    return fresh;
}

} // namespace wonderland
