#pragma once

#include "engine/games/fifteen/state.hpp"

#include <array>
#include <string>
#include <string_view>

namespace wonderland {

/// How a player's finished matches came out, against each opponent.
class FifteenTally {
public:
    /// Between two people, these are Player One's.
    struct Results {
        int won = 0;
        int drawn = 0;
        int lost = 0;
    };

    /// Reads what `text` wrote. Any other text is an empty tally.
    [[nodiscard]] static FifteenTally parse(std::string_view text);
    [[nodiscard]] std::string text() const;

    /// The tally with this match in it too, if it is over.
    [[nodiscard]] FifteenTally with(const FifteenState& match) const;
    /// Those against this match's opponent.
    [[nodiscard]] Results results_for(const FifteenState& match) const;

private:
    /// The strengths in their order, and then a second person.
    std::array<Results, difficulty_names.size() + 1> results_{};
};

} // namespace wonderland
