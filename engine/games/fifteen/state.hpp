#pragma once

#include "engine/base/random.hpp"
#include "engine/games/fifteen/strategy.hpp"
#include "engine/games/game.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace wonderland {

struct FifteenComputer {
    FifteenStrength strength = FifteenStrength::medium;
    FifteenSide side = FifteenSide::two;
};

/// `put ROW COL`. The number is never a choice, so the move doesn't name it.
[[nodiscard]] Move fifteen_move(Cell cell);

/// A match: the position, the countdown, and the computer's turns.
///
/// It has no undo. A state is restored without being told the time, so a turn that was taken back
/// would come with a countdown that had already run on, or out.
class FifteenState final : public GameState {
public:
    static constexpr Millis turn_time{20'000};
    /// Long enough to see one's own number land first.
    static constexpr Millis think_time{800};

    FifteenState(std::optional<FifteenComputer> computer, std::string_view seed)
        : computer_(computer), random_(seed) {}

    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::string ending() const override { return std::string(message()); }
    [[nodiscard]] std::optional<PlannedMove> best_move() const override;

    [[nodiscard]] std::optional<Millis> deadline() const override;
    Outcome lapse() override;
    [[nodiscard]] std::optional<Millis> time_left(Millis at) const override;

    /// Not between two people, where a hint would take sides.
    [[nodiscard]] bool offers_hints() const override { return computer_.has_value(); }
    bool hint() override;

    [[nodiscard]] const FifteenPosition& position() const { return position_; }
    [[nodiscard]] const std::optional<FifteenComputer>& computer() const { return computer_; }
    [[nodiscard]] bool is_computer(FifteenSide side) const {
        return computer_ && computer_->side == side;
    }
    [[nodiscard]] bool is_over() const { return timed_out_ || position_.is_over(); }
    /// Whether it is a person's turn.
    [[nodiscard]] bool awaits_move() const { return !is_over() && !is_computer(position_.mover()); }
    /// Whether the mover lost to the countdown.
    [[nodiscard]] bool timed_out() const { return timed_out_; }
    [[nodiscard]] std::optional<FifteenSide> winner() const;
    /// One of the three endings. Empty until then.
    [[nodiscard]] std::string_view message() const;
    /// What the countdown reads, also after the end.
    [[nodiscard]] Millis countdown(Millis at) const;
    /// The hint that was asked for in this turn.
    [[nodiscard]] const std::optional<FifteenAdvice>& shown_advice() const { return advice_; }

private:
    Outcome place(Cell cell, Millis at);

    std::optional<FifteenComputer> computer_;
    Random random_;
    FifteenPosition position_;
    Millis turn_began_{0};
    bool timed_out_ = false;
    std::optional<FifteenAdvice> advice_;
};

} // namespace wonderland
