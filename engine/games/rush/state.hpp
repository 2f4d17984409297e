#pragma once

#include "engine/games/rush/puzzle.hpp"
#include "engine/games/search/state.hpp"

#include <memory>
#include <optional>
#include <string>

namespace wonderland {

/// One board of a run: a whole level of Numbers Search, whose own time starts at `began`.
struct RushBoard {
    RushBoard(RushRound asked, std::string_view seed, Millis at);
    /// `search` refers to `puzzle`.
    RushBoard(const RushBoard&) = delete;
    RushBoard& operator=(const RushBoard&) = delete;
    ~RushBoard() = default;

    RushRound round;
    SearchPuzzle puzzle;
    SearchState search;
    Millis began;
};

/// What a move earned or cost.
struct RushPayout {
    int board = 0; ///< The number of the one that it was made on.
    int points = 0;
    Millis time{0}; ///< Negative for a loss.
};

/// The rules of Rush: the clock, the combo and the score. The moves are those of `SearchState`,
/// which judges each of them.
class RushState final : public GameState, public AsksSums {
public:
    static constexpr int top_multiplier = 8;
    /// Times the board's number.
    static constexpr int points_per_board = 50;
    /// Comes with a new twist, to read about it.
    static constexpr Millis reading_time{3000};

    RushState(const RushRules& rules, std::string_view seed);

    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::string ending() const override;
    [[nodiscard]] std::optional<PlannedMove> best_move() const override;
    [[nodiscard]] std::optional<Millis> deadline() const override;
    Outcome lapse() override;
    [[nodiscard]] std::optional<Millis> time_left(Millis at) const override;
    [[nodiscard]] std::optional<int> score() const override { return score_; }
    [[nodiscard]] std::vector<FactTry> facts_tried() const override;

    [[nodiscard]] const RushRules& rules() const { return rules_; }
    /// Shared, since the move that clears it replaces it while a view still looks at it.
    [[nodiscard]] std::shared_ptr<const RushBoard> board() const { return board_; }
    [[nodiscard]] const RushRound& next_round() const { return next_round_; }
    /// That of the latest move. Nothing before the first.
    [[nodiscard]] const std::optional<RushPayout>& payout() const { return payout_; }

    /// How much longer the combo waits for a find. Zero when there is none.
    [[nodiscard]] Millis combo_left(Millis at) const;
    /// What a find at that time would be multiplied by.
    [[nodiscard]] int multiplier(Millis at) const;

private:
    void reward(Outcome& outcome, Millis at);
    void charge(Millis at);
    void deal(Millis at);

    const RushRules& rules_;
    std::string seed_;
    RushRound next_round_;
    std::shared_ptr<RushBoard> board_;
    Millis deadline_;
    bool is_over_ = false;
    int score_ = 0;
    int chain_ = 0; ///< Quick finds in a row.
    Millis combo_ends_{0};
    std::optional<RushPayout> payout_;
    /// Those of the boards before this one, and of this one too once the clock has run out.
    std::vector<FactTry> facts_;
    bool has_lapsed_ = false;
};

} // namespace wonderland
