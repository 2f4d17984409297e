#include "engine/games/drill_search.hpp"

#include "engine/base/random.hpp"

namespace wonderland {
namespace {

bool is_advised_in(const Puzzle& puzzle, std::string_view technique) {
    const auto state = puzzle.start("");
    while (const auto advice = state->advice()) {
        if (advice->technique == technique) {
            return true;
        }
        const auto best = state->best_move();
        if (!best || !state->apply(best->move, best->not_before)) {
            break;
        }
    }
    return false;
}

} // namespace

std::string search_for_drill(const Game& game, std::string_view seed,
                             const std::function<std::string(const std::string& seed)>& deal,
                             const std::function<bool(const Puzzle&)>& wanted) {
    constexpr int most_deals = 100;
    Random random(seed);
    std::string drill;
    for (int dealt = 0; dealt < most_deals; ++dealt) {
        const std::string text = deal(std::to_string(random.next()));
        Diagnostics diagnostics;
        const Document document = parse_document(text);
        Settings read(document, diagnostics);
        if (const auto puzzle = game.read(read)) {
            drill = text;
            if (wanted(*puzzle)) {
                break;
            }
        }
    }
    return drill;
}

std::string search_for_drill(const Game& game, std::string_view technique,
                             std::string_view settings, std::string_view seed) {
    const auto deal = [&](const std::string& own) {
        return fmt::format("title: Practice: {}\ngame: {}\ngenerator: 2\nseed: {}\n{}\n", technique,
                           game.id, own, settings);
    };
    return search_for_drill(game, seed, deal,
                            [&](const Puzzle& puzzle) { return is_advised_in(puzzle, technique); });
}

} // namespace wonderland
