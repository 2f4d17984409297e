#pragma once

#include "engine/base/random.hpp"
#include "engine/games/fifteen/play.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace wonderland {

struct FifteenComputer {
    FifteenStrength strength = FifteenStrength::medium;
    FifteenSide side = FifteenSide::two;
};

/// Starts the countdown afresh, so that a hint can be read. It is a move of its own, since stored
/// replays have hints during which the countdown ran on.
inline constexpr std::string_view fifteen_recount_move = "recount";

/// A match: the position, the countdown, and the computer's turns.
///
/// It has no undo. A state is restored without being told the time, so a turn that was taken back
/// would come with a countdown that had already run on, or out.
class FifteenState final : public FifteenPlay {
public:
    static constexpr Millis turn_time{20'000};
    /// Long enough to see one's own number land first.
    static constexpr Millis think_time{800};

    FifteenState(std::optional<FifteenComputer> computer, std::string_view seed)
        : computer_(computer), random_(seed) {}

    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::string ending() const override { return std::string(message()); }

    [[nodiscard]] std::optional<Millis> deadline() const override;
    Outcome lapse() override;
    [[nodiscard]] std::optional<Millis> time_left(Millis at) const override;
    [[nodiscard]] std::vector<std::string_view> feats() const override;

    /// Not between two people, where a hint would take sides.
    [[nodiscard]] bool offers_hints() const override { return computer_.has_value(); }
    [[nodiscard]] bool offers_checks() const override { return offers_hints(); }
    /// Whether the player can still hold a draw against best play.
    [[nodiscard]] std::optional<bool> is_right_so_far() const override;

    [[nodiscard]] const std::optional<FifteenComputer>& computer() const { return computer_; }
    [[nodiscard]] bool is_computer(FifteenSide side) const override {
        return computer_ && computer_->side == side;
    }
    [[nodiscard]] bool is_over() const override { return timed_out_ || position().is_over(); }
    /// Whether the mover lost to the countdown.
    [[nodiscard]] bool timed_out() const { return timed_out_; }
    [[nodiscard]] std::optional<FifteenSide> winner() const override;
    /// One of the three endings. Empty until then.
    [[nodiscard]] std::string_view message() const;
    /// What the countdown reads, also after the end.
    [[nodiscard]] Millis countdown(Millis at) const;

private:
    Outcome place(Cell cell, Millis at);
    [[nodiscard]] Millis countdown_end() const;

    std::optional<FifteenComputer> computer_;
    Random random_;
    Millis recounted_at_{0};
    bool timed_out_ = false;
};

} // namespace wonderland
