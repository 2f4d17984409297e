#include "engine/games/search/secret.hpp"

#include "engine/base/random.hpp"
#include "engine/games/rude_words.hpp"
#include "engine/search/matcher.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// Whether any three symbols in a row, or a shorter secret whole, are still so in the jumble.
bool keeps_a_piece(const Series& jumble, const Series& secret) {
    const int length = std::min(count_of(secret), 3);
    for (int start = 0; start + length <= count_of(secret); ++start) {
        if (!std::ranges::search(jumble, std::span(secret).subspan(start, length)).empty()) {
            return true;
        }
    }
    return false;
}

} // namespace

Board with_secret_jumbled(const SearchPuzzle& puzzle) {
    constexpr int most_shuffles = 200;
    // Only the generator knows what else would answer a riddle, and it spreads its secrets.
    if (!puzzle.secret || puzzle.secret_step > 1 || puzzle.has_riddles()) {
        return puzzle.board;
    }
    const auto cells = puzzle.secret_cells();
    const Series secret = map_to_vector(cells, [&](Cell cell) { return *puzzle.board[cell]; });
    std::vector<Series> watched = series_of(puzzle.targets);
    if (puzzle.alphabet == Alphabet::letters) {
        std::ranges::copy(rude_words({}), std::back_inserter(watched));
    }
    const auto written = find_all(puzzle.board, watched);

    Random random(puzzle.secret->text);
    Board board = puzzle.board;
    Series jumble = secret;
    for (int shuffles = 0; shuffles < most_shuffles; ++shuffles) {
        random.shuffle(jumble);
        for (int index = 0; index < count_of(cells); ++index) {
            board[cells[index]] = jumble[index];
        }
        if (!keeps_a_piece(jumble, secret) && find_all(board, watched) == written) {
            return board;
        }
    }
    return puzzle.board;
}

} // namespace wonderland
