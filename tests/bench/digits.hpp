#pragma once

#include "engine/base/random.hpp"
#include "engine/games/search/alphabet.hpp"
#include "engine/search/board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

namespace wonderland::bench {

inline Board random_board(Size size, Random& random) {
    Board board(size);
    for (const Cell cell : board.cells()) {
        board[cell] = random.below(10);
    }
    return board;
}

/// Series of digits, of which none is another or another's reverse.
inline std::vector<Series> random_targets(int count, int length, Random& random) {
    std::vector<Series> targets;
    std::set<Series> taken;
    while (count_of(targets) < count) {
        Series target(length);
        std::ranges::generate(target, [&] { return random.below(10); });
        if (taken.insert(std::min(target, Series(target.rbegin(), target.rend()))).second) {
            targets.push_back(target);
        }
    }
    return targets;
}

inline std::string text_of(const Series& digits) {
    return spell(digits, Alphabet::digits);
}

/// A level that leaves its board to the generator, in all eight directions and with no decoys.
inline std::string order_for(int side, std::span<const Series> targets, std::uint64_t seed) {
    std::string text =
        fmt::format("size: {0}x{0}\nseed: {1}\ndifficulty: hard\ndecoys: 0\nfind:\n", side, seed);
    for (const Series& target : targets) {
        text += text_of(target) + '\n';
    }
    return text;
}

} // namespace wonderland::bench
