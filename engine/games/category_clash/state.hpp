#pragma once

#include "engine/base/random.hpp"
#include "engine/games/category_clash/answers.hpp"
#include "engine/games/category_clash/move.hpp"
#include "engine/games/category_clash/puzzle.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// A match. Players are known by their seats, from 0.
///
///     lobby → hand_over → writing → (pens_down) → gather → reveal → over
///                 ↑ └──── each person in turn ────┘          ↕
///                 └────────────── each round ─────────── standings
class ClashState final : public GameState {
public:
    enum class Phase {
        lobby,
        hand_over, ///< The letter and the categories are secret from whoever is next.
        writing,
        pens_down, ///< Time ran out. No move is taken, so a late key can't start the next turn.
        gather,    ///< All have written, and may look again.
        reveal,
        standings,
        over,
    };
    static constexpr Millis pens_down_time{2000};

    ClashState(const ClashPuzzle& puzzle, std::string_view seed);

    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::string ending() const override;
    /// Against rivals, the first person answers from the lists, knowing what the rivals wrote.
    /// Otherwise this only moves the match on.
    [[nodiscard]] std::optional<PlannedMove> best_move() const override;
    [[nodiscard]] std::optional<Millis> deadline() const override;
    Outcome lapse() override;
    [[nodiscard]] std::optional<Millis> time_left(Millis at) const override;
    [[nodiscard]] double progress() const override;

    [[nodiscard]] const ClashPuzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] Phase phase() const { return phase_; }

    [[nodiscard]] const ClashRoster& roster() const { return roster_; }
    [[nodiscard]] int players() const { return roster_.size(); }
    [[nodiscard]] std::string name(int seat) const { return roster_.name(seat); }

    [[nodiscard]] int round_index() const { return round_; }
    [[nodiscard]] const ClashRound& round() const { return rounds_[round_]; }
    [[nodiscard]] bool is_last_round() const { return round_ + 1 == count_of(rounds_); }
    /// How many people have had their turn in this round.
    [[nodiscard]] int turns_taken() const { return turns_; }
    /// Who has this round's turn of that number. Each round starts one person further on. The
    /// rivals come last, and take no time.
    [[nodiscard]] int seat_of_turn(int turn) const;
    [[nodiscard]] int writer() const { return seat_of_turn(turns_); }
    [[nodiscard]] const ClashAnswer& answer(int seat, int category) const {
        return answers_[{seat, category}];
    }

    /// The category that is being revealed.
    [[nodiscard]] int shown() const { return shown_; }
    /// Only from the reveal on.
    [[nodiscard]] ClashVerdict verdict(int seat, int category) const {
        return verdicts_[{seat, category}];
    }
    /// Whose answer on show the table must decide on next, before the match can go on.
    [[nodiscard]] std::optional<int> doubted_seat() const;
    /// From this round's categories, as far as they are revealed.
    [[nodiscard]] int round_points(int seat) const;
    [[nodiscard]] int total(int seat) const { return banked_[seat] + round_points(seat); }
    /// The names with the top total, sorted.
    [[nodiscard]] std::vector<std::string> leaders() const;

private:
    Result<Event> make(const ClashMove& move, Millis at);
    Result<Event> seat_players(const ClashMove& move);
    Result<Event> write(int category, const std::string& text);
    Result<Event> start(std::string_view roster);
    Result<Event> judge(const ClashMove& move);
    Result<Event> go_on(Millis at);
    Result<Event> go_back();
    void begin_round();
    void write_rivals_answers();
    void end_turn();
    void doubt_unlisted_answers();
    [[nodiscard]] std::optional<ClashMove> best_answer() const;
    Event reveal(int category);

    const ClashPuzzle& puzzle_;
    std::vector<ClashRound> rounds_;
    Random rivals_random_;
    ClashRoster roster_;
    bool asks_table_ = false;
    std::vector<int> banked_; ///< By seat, from the rounds before this one.

    Phase phase_ = Phase::lobby;
    int round_ = 0;
    int turns_ = 0;
    int shown_ = -1;
    Millis ends_at_{0};
    std::vector<std::vector<std::string>> listed_; ///< For this round's letter, by category.
    Grid<ClashAnswer> answers_;
    Grid<ClashVerdict> verdicts_;
};

} // namespace wonderland
