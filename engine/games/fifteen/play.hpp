#pragma once

#include "engine/games/fifteen/strategy.hpp"
#include "engine/games/game.hpp"

#include <optional>
#include <string_view>

namespace wonderland {

/// `put ROW COL`. The number is never a choice, so the move doesn't name it.
[[nodiscard]] Move fifteen_move(Cell cell);

/// What a match and a set of puzzles have in common: a position, turns, and hints.
class FifteenPlay : public GameState {
public:
    [[nodiscard]] std::optional<PlannedMove> best_move() const final;
    [[nodiscard]] std::optional<Advice> advice() const final;
    bool hint() final;

    [[nodiscard]] const FifteenPosition& position() const { return position_; }
    [[nodiscard]] virtual bool is_computer(FifteenSide side) const = 0;
    /// Whether the game on the grid has ended.
    [[nodiscard]] virtual bool is_over() const { return position_.is_over(); }
    [[nodiscard]] virtual std::optional<FifteenSide> winner() const { return position_.winner(); }
    /// Whether it is a person's turn.
    [[nodiscard]] bool awaits_move() const { return !is_over() && !is_computer(position_.mover()); }
    /// The move that a hint has shown in this turn.
    [[nodiscard]] const std::optional<FifteenAdvice>& shown_move() const { return shown_move_; }

protected:
    /// The empty cell that a person's move names.
    [[nodiscard]] Result<Cell> cell_of(std::string_view move) const;
    void begin_turn(const FifteenPosition& position, Millis at);
    [[nodiscard]] Millis turn_began() const { return turn_began_; }
    void hide_move() { shown_move_.reset(); }

private:
    FifteenPosition position_;
    Millis turn_began_{0};
    std::optional<FifteenAdvice> shown_move_;
};

} // namespace wonderland
