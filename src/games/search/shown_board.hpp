#pragma once

#include "engine/games/search/state.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// A search as the screen has it. That is as the state has it, except that one with a secret ends
/// on the written board, neither jumbled nor transposed, so that the secret reads along the rows.
class ShownBoard {
public:
    explicit ShownBoard(const SearchState& state) : state_(state) {}

    [[nodiscard]] bool tells_secret() const {
        return state_.status() == Status::cleared && state_.puzzle().secret;
    }
    [[nodiscard]] bool is_swapped() const { return state_.is_swapped() && !tells_secret(); }
    [[nodiscard]] const Board& board() const {
        return tells_secret() ? state_.puzzle().board : state_.board();
    }
    /// Where the target was found, if it has been.
    [[nodiscard]] std::optional<Line> find_of(int target) const {
        const auto& line = state_.finds()[target];
        return line && is_turned_back() ? transposed(*line) : line;
    }
    [[nodiscard]] std::vector<Direction> directions() const {
        return is_turned_back() ? state_.puzzle().twists.directions : state_.directions();
    }

private:
    [[nodiscard]] bool is_turned_back() const { return state_.is_swapped() != is_swapped(); }

    const SearchState& state_;
};

} // namespace wonderland
