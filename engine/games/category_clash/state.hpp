#pragma once

#include "engine/games/category_clash/answers.hpp"
#include "engine/games/category_clash/puzzle.hpp"
#include "engine/games/move.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// A move of Category Clash: a verb, and for some an index and a text. The text stands between
/// quotes, which keep its outer spaces in a replay. It runs to the end of the line, so nothing in
/// it is escaped.
struct ClashMove {
    enum class Verb {
        next,   ///< Goes on from any screen: starts the match or a turn, hands in, turns the page.
        back,   ///< To the category before, in the reveal.
        join,   ///< Adds a seat.
        leave,  ///< Removes the last one.
        strike, ///< `strike 1` toggles that player's answer in the category on show.
        name,   ///< `name 0 "Mo"` is all that a seat's field now holds.
        write,  ///< `write 2 "pear"` is the same for a category's.
    };

    Verb verb = Verb::next;
    int index = 0;
    std::string words;

    /// Nothing if the text has another form. The index is one digit, and may be out of range.
    [[nodiscard]] static std::optional<ClashMove> parse(std::string_view move);
    [[nodiscard]] Move text() const;
};

/// A match. Players are known by their seats, from 0.
///
///     lobby → hand_over → writing → (pens_down) → gather → reveal → over
///                 ↑ └──── each player in turn ────┘          ↕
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
    /// The game knows no words, so this only moves the match on.
    [[nodiscard]] std::optional<PlannedMove> best_move() const override;
    [[nodiscard]] std::optional<Millis> deadline() const override;
    Outcome lapse() override;
    [[nodiscard]] std::optional<Millis> time_left(Millis at) const override;
    [[nodiscard]] double progress() const override;

    [[nodiscard]] const ClashPuzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] Phase phase() const { return phase_; }

    [[nodiscard]] int players() const { return count_of(typed_names_); }
    [[nodiscard]] const std::string& typed_name(int seat) const { return typed_names_[seat]; }
    [[nodiscard]] std::string name(int seat) const { return clash_name(typed_names_[seat], seat); }
    /// Whether another seat has the same name, which keeps the match from starting.
    [[nodiscard]] bool shares_name(int seat) const;

    [[nodiscard]] int round_index() const { return round_; }
    [[nodiscard]] const ClashRound& round() const { return rounds_[round_]; }
    [[nodiscard]] bool is_last_round() const { return round_ + 1 == count_of(rounds_); }
    /// How many players have had their turn in this round.
    [[nodiscard]] int turns_taken() const { return turns_; }
    /// Who has this round's turn of that number. Each round starts one seat further on.
    [[nodiscard]] int seat_of_turn(int turn) const { return (round_ + turn) % players(); }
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
    /// From this round's categories, as far as they are revealed.
    [[nodiscard]] int round_points(int seat) const;
    [[nodiscard]] int total(int seat) const { return banked_[seat] + round_points(seat); }
    /// The names with the top total, sorted.
    [[nodiscard]] std::vector<std::string> leaders() const;

private:
    Result<Event> make(const ClashMove& move, Millis at);
    Result<Event> seat_players(const ClashMove& move);
    Result<Event> write(int category, const std::string& text);
    Result<Event> strike(int seat);
    Result<Event> go_on(Millis at);
    Result<Event> go_back();
    void begin_round();
    void end_turn();
    Event reveal(int category);

    const ClashPuzzle& puzzle_;
    std::vector<ClashRound> rounds_;
    std::vector<std::string> typed_names_;
    std::vector<int> banked_; ///< By seat, from the rounds before this one.

    Phase phase_ = Phase::lobby;
    int round_ = 0;
    int turns_ = 0;
    int shown_ = -1;
    Millis ends_at_{0};
    Grid<ClashAnswer> answers_;
    Grid<ClashVerdict> verdicts_;
};

} // namespace wonderland
