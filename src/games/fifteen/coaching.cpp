#include "games/fifteen/coaching.hpp"

#include <array>
#include <string_view>

namespace wonderland {
namespace {

std::string_view words_for(Line line) {
    constexpr std::array<std::string_view, 3> rows{"top row", "middle row", "bottom row"};
    constexpr std::array<std::string_view, 3> columns{"left column", "middle column",
                                                      "right column"};
    if (is_diagonal(line.direction)) {
        return line.start.col == 0 ? "diagonal from the top left" : "diagonal from the top right";
    }
    return line.direction == Direction::right ? rows[line.start.row] : columns[line.start.col];
}

std::string winning_words(const FifteenPosition& position, Line line) {
    return fmt::format("The {} adds up to {}, and your {} makes it 15.", words_for(line),
                       position.sum(line), position.next_number());
}

std::string threat_words(const FifteenPosition& position, Line line) {
    return fmt::format("The {} adds up to {}, so their {} would win there.", words_for(line),
                       position.sum(line), position.next_number() + 1);
}

} // namespace

std::string explain_fifteen_advice(const FifteenPosition& position, const FifteenAdvice& advice) {
    using Reason = FifteenAdvice::Reason;
    if (advice.line) {
        return advice.reason == Reason::win
                   ? "Win now, at the star! " + winning_words(position, *advice.line)
                   : "Block at the star! " + threat_words(position, *advice.line);
    }
    if (advice.reason == Reason::trap) {
        return "Spring a trap at the star! Whatever they answer, you can force a win.";
    }
    return advice.reason == Reason::safe
               ? "The star is a safe move: from there you can always hold a draw."
               : "They can force a win now. The star holds out longest, so hope for a slip!";
}

std::string fifteen_lesson(const FifteenState& state) {
    const FifteenPosition& position = state.position();
    const int number = position.next_number();
    if (!state.awaits_move()) {
        return fmt::format("Now the computer places the {}. The numbers always come in order.",
                           number);
    }
    if (const auto chance = position.chance_for(number)) {
        return winning_words(position, chance->line) + " Put it there to win!";
    }
    if (const auto threat = position.chance_for(number + 1)) {
        return threat_words(position, threat->line) + " Put yours in that line first!";
    }
    if (position.placed() < 2) {
        return fmt::format("Pick any 0 to put your {} there. Move before the countdown ends!",
                           number);
    }
    if (position.placed() < 4) {
        return "Each arrow points to a line's sum. Both players' numbers count, and whoever brings "
               "a sum to exactly 15 wins.";
    }
    if (number == FifteenPosition::size.area()) {
        return "One cell is left. A full grid with no 15 is a draw.";
    }
    return fmt::format("Their {} comes next, so don't leave an open line at {}. It needn't be full "
                       "to win: 7 0 8 is 15.",
                       number + 1, FifteenPosition::goal - number - 1);
}

std::string explain_fifteen_miss(const FifteenProblemState& state) {
    const int number = state.position().next_number();
    const FifteenPosition tried = state.position().after(state.misses().back());
    if (state.moves_left() == 1 || tried.is_over()) {
        return fmt::format("No line makes 15 there. Your {} needs one that adds up to {}.", number,
                           FifteenPosition::goal - number);
    }
    if (const auto chance = tried.chance_for(number + 1)) {
        return fmt::format("Not there! Their {} would then make 15 in the {}.", number + 1,
                           words_for(chance->line));
    }
    return fmt::format("Not there! They would put their {} in {}, and you couldn't win in time.",
                       number + 1, cell_in_words(fifteen_defense(tried)));
}

std::string fifteen_lesson(const FifteenProblemState& state) {
    const int number = state.position().next_number();
    if (!state.awaits_move()) {
        return {};
    }
    if (state.moves_left() == 1) {
        return fmt::format("Make a row, column or diagonal add up to 15. The arrows point to the "
                           "sums: find an open line at {}, and put your {} in its 0.",
                           FifteenPosition::goal - number, number);
    }
    return fmt::format("You place the {}, and the computer the {}. Find the one cell after which "
                       "no reply can stop you from making 15.",
                       number, number + 1);
}

} // namespace wonderland
