#include "engine/games/fifteen/strategy.hpp"

#include "engine/base/range.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

constexpr CellsOf all_cells{FifteenPosition::size};
constexpr int to_the_end = FifteenPosition::size.area();
/// Beyond every worth.
constexpr int unbounded = to_the_end + 1;

/// What a position is worth to its mover, looking `depth` moves ahead: above 0 for a win, and the
/// more the sooner. It is negamax with alpha-beta pruning, so only exact from `low` to `high`.
int worth(const FifteenPosition& position, int depth, int low = -unbounded, int high = unbounded) {
    if (position.winner()) {
        return position.placed() - unbounded;
    }
    if (position.is_over() || depth == 0) {
        return 0;
    }
    for (const Cell cell : all_cells) {
        if (low < high && position.is_empty(cell)) {
            low = std::max(low, -worth(position.after(cell), depth - 1, -high, -low));
        }
    }
    return low;
}

/// How many of the mover's moves lose to best play.
int count_blunders(const FifteenPosition& position) {
    const auto loses = [&](Cell cell) {
        return fifteen_forced_winner(position.after(cell)) == opposite(position.mover());
    };
    return position.is_over() ? 0 : count_of(filter_to_vector(position.empty_cells(), loses));
}

/// The cells with the highest value, in their order.
template <class Value>
std::vector<Cell> best_of(const std::vector<Cell>& cells, Value value_of) {
    std::vector<Cell> choices;
    int best = -unbounded;
    for (const Cell cell : cells) {
        const int value = value_of(cell);
        if (value > best) {
            best = value;
            choices.clear();
        }
        if (value == best) {
            choices.push_back(cell);
        }
    }
    return choices;
}

} // namespace

std::vector<Cell> fifteen_choices(const FifteenPosition& position, FifteenStrength strength) {
    if (strength == FifteenStrength::wacky) {
        return best_of(fifteen_choices(position, FifteenStrength::hard),
                       [&](Cell cell) { return count_blunders(position.after(cell)); });
    }
    constexpr std::array depths{1, 2, to_the_end};
    const int depth = depths[static_cast<std::size_t>(strength)];
    return best_of(position.empty_cells(),
                   [&](Cell cell) { return -worth(position.after(cell), depth - 1); });
}

std::optional<int> fifteen_moves_to_win(const FifteenPosition& position, Cell move) {
    const int value = -worth(position.after(move), to_the_end);
    const int winning_number = unbounded - value;
    return value > 0 ? std::optional((winning_number - position.placed() + 1) / 2) : std::nullopt;
}

std::optional<FifteenSide> fifteen_forced_winner(const FifteenPosition& position) {
    const int value = worth(position, to_the_end, -1, 1);
    if (value == 0) {
        return std::nullopt;
    }
    return value > 0 ? position.mover() : opposite(position.mover());
}

FifteenAdvice fifteen_advice(const FifteenPosition& position) {
    using Reason = FifteenAdvice::Reason;
    if (const auto chance = position.chance_for(position.next_number())) {
        return {chance->cell, Reason::win, chance->line};
    }
    const Cell cell = fifteen_choices(position, FifteenStrength::wacky).front();
    if (const auto winner = fifteen_forced_winner(position.after(cell))) {
        return {cell, winner == position.mover() ? Reason::trap : Reason::delay};
    }
    const auto threat = position.chance_for(position.next_number() + 1);
    return threat ? FifteenAdvice{cell, Reason::block, threat->line} : FifteenAdvice{cell};
}

} // namespace wonderland
