#pragma once

#include "engine/games/fifteen/strategy.hpp"
#include "engine/games/game.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace wonderland {

struct FifteenComputer {
    FifteenStrength strength = FifteenStrength::medium;
    FifteenSide side = FifteenSide::two;
};

/// Every game starts from the same grid, so a level is only who plays it.
class FifteenPuzzle final : public Puzzle {
public:
    /// Nothing for two players.
    std::optional<FifteenComputer> computer;

    void write(Writer& writer) const override;
    [[nodiscard]] std::unique_ptr<GameState> start(std::string_view seed) const override;

    [[nodiscard]] Goal goal() const override { return Goal::match; }
    [[nodiscard]] Rating rating() const override;
    [[nodiscard]] std::string summary() const override;

    Result<void> write_solution_json(std::ostream& out) const override;
    [[nodiscard]] std::string solution_text(Colors colors) const override;
};

} // namespace wonderland
