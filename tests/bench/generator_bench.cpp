#include "bench/digits.hpp"
#include "bench/measure.hpp"
#include "engine/games/search/generator.hpp"
#include "engine/level/level.hpp"
#include "engine/search/matcher.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <stdexcept>

namespace wonderland::bench {
namespace {

/// The peer times itself, so that starting node doesn't count against it.
double milliseconds_of_peer(int side, std::span<const Series> targets) {
    std::string command = fmt::format("node '{0}/tests/bench/word_search_peer.js' "
                                      "'{0}/build/node/node_modules/@blex41/word-search' {1}",
                                      WONDERLAND_SOURCE_DIR, side);
    for (const Series& target : targets) {
        command += ' ' + text_of(target);
    }
    std::FILE* output = popen(command.c_str(), "r"); // NOLINT(*-env33-c)
    std::array<char, 64> line{};
    const bool answered =
        output != nullptr && std::fgets(line.data(), count_of(line), output) != nullptr;
    if (output == nullptr || pclose(output) != 0 || !answered) {
        throw std::runtime_error("@blex41/word-search didn't run: scripts/bench installs it");
    }
    return std::stod(line.data());
}

void require_each_once(const Board& board, std::span<const Series> targets) {
    for (const auto& places : find_all(board, targets)) {
        if (places.size() != 1) {
            throw std::runtime_error("a target is not on its board exactly once");
        }
    }
}

void generating(benchmark::State& state, int side, int target_count, int target_length) {
    constexpr int boards_per_turn = 200;
    Random random("generating");
    Samples theirs;
    Samples ours;
    Samples from_text;
    while (state.KeepRunning()) {
        const auto targets = random_targets(target_count, target_length, random);
        theirs.add(milliseconds_of_peer(side, targets));
        for (int made = 0; made < boards_per_turn; ++made) {
            const std::string text = order_for(side, targets, random.next());
            Diagnostics diagnostics;
            std::optional<Level> level;
            from_text.add(milliseconds_of([&] { level = read_level(text, diagnostics); }));
            const auto& read = dynamic_cast<const SearchPuzzle&>(*level.value().puzzle);

            const Document document = parse_document(text, diagnostics);
            Settings settings(document, diagnostics);
            const Recipe recipe = read_recipe(settings, false);
            SearchPuzzle puzzle;
            puzzle.targets = read.targets;
            ours.add(milliseconds_of([&] { generate(puzzle, recipe, diagnostics); }));
            require_each_once(puzzle.board, targets);
        }
    }
    const std::string what =
        fmt::format("Generate {0}x{0} with {1} targets / @blex41/word-search", side, target_count);
    report(state, {what, ours.median(), theirs.median(), "ms", 0.1});
    report(state, {"  and reading the level's text", from_text.median(), theirs.median()});
}

BENCHMARK_CAPTURE(generating, small, 15, 20, 6)->Iterations(5);
BENCHMARK_CAPTURE(generating, large, 50, 150, 8)->Iterations(5);

} // namespace
} // namespace wonderland::bench
