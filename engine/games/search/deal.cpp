#include "engine/games/search/deal.hpp"

#include "engine/games/graded.hpp"
#include "engine/games/search/generator.hpp"
#include "engine/games/search/riddles/hide.hpp"
#include "engine/games/search/winding/generator.hpp"

#include <algorithm>

namespace wonderland {
namespace {

WindingPuzzle winding_of(const SearchPuzzle& listed, bool is_tiled) {
    WindingPuzzle puzzle;
    puzzle.board = listed.board;
    puzzle.alphabet = listed.alphabet;
    puzzle.targets = listed.targets;
    puzzle.is_tiled = is_tiled;
    return puzzle;
}

std::shared_ptr<const Puzzle> deal_once(const SearchPuzzle& listed, const Recipe& recipe,
                                        Diagnostics& diagnostics) {
    if (recipe.kind == SearchKind::winding) {
        auto puzzle = std::make_shared<WindingPuzzle>(winding_of(listed, recipe.is_tiled));
        return generate_winding(*puzzle, recipe, diagnostics) ? puzzle : nullptr;
    }
    auto puzzle = std::make_shared<SearchPuzzle>(listed);
    auto* make = recipe.kind == SearchKind::riddles ? generate_riddles : generate;
    return make(*puzzle, recipe, diagnostics) ? puzzle : nullptr;
}

} // namespace

std::shared_ptr<const Puzzle> as_winding(const SearchPuzzle& listed, bool is_tiled) {
    return std::make_shared<WindingPuzzle>(winding_of(listed, is_tiled));
}

std::shared_ptr<const Puzzle> deal_search(const SearchPuzzle& listed, const Recipe& recipe,
                                          Settings& settings) {
    if (recipe.generator == 1) {
        return deal_once(listed, recipe, settings.diagnostics());
    }
    // Riddles and winding targets are graded whichever generator the level names.
    Document asked{{{"generator", {}, {{"2", {}}}}}};
    if (const Entry* difficulty = settings.block("difficulty")) {
        asked.entries.push_back(*difficulty);
    }
    Settings grading(asked, settings.diagnostics());

    // A large board, or a list that doesn't fit, takes long to try.
    constexpr int cells_to_try = 2400;
    const int area = recipe.drawn_mask ? recipe.drawn_mask->size().area()
                                       : recipe.size.value_or(Size{1, 1}).area();
    const int tries = std::clamp(cells_to_try / (area + 8 * count_of(listed.targets)), 1, 24);
    int failures_left = listed.targets.empty() ? 6 : 1;
    Diagnostics failed;
    auto puzzle = deal_graded(grading, recipe.seed, tries, [&](std::string_view seed) {
        Recipe seeded = recipe;
        seeded.seed = seed;
        auto dealt = failures_left > 0 ? deal_once(listed, seeded, failed) : nullptr;
        failures_left -= dealt ? 0 : 1;
        return dealt;
    });
    if (!puzzle) {
        settings.diagnostics().add(failed.first_error());
    }
    return puzzle;
}

} // namespace wonderland
