#pragma once

#include "engine/games/game.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

enum class RushTwist { shapes, swap_around, spot, flash, clues };

inline constexpr std::array<std::string_view, 5> rush_twist_names{"shapes", "swap-around", "spot",
                                                                  "flash", "clues"};

[[nodiscard]] constexpr std::string_view name_of(RushTwist twist) {
    return rush_twist_names[static_cast<std::size_t>(twist)];
}

/// The sides that a board has as it grows. A shaped one is a little wider.
inline constexpr Range rush_sides{5, 12};

/// What a level can tune.
struct RushRules {
    Millis clock{0};     ///< At the start.
    Millis bonus{0};     ///< For a find on the first board. It shrinks from there.
    Millis penalty{0};   ///< For a miss, and for another look in Flash.
    Millis combo{0};     ///< How long a combo waits for a find on the smallest plain board.
    int first_side = 0;  ///< Within `rush_sides`.
    int grow_every = 1;  ///< In boards.
    int twist_every = 1; ///< In boards.
    std::vector<RushTwist> twists; ///< In the order in which they first come.
    std::vector<SumTopic> sums; ///< With any, every board asks these, and has an answer to a cell.

    /// The most that the clock holds, so that the easy boards can't pay for all the hard ones.
    [[nodiscard]] Millis full_clock() const { return 2 * clock; }
};

/// A level of Rush. It holds no board: each play draws its own.
class RushPuzzle final : public Puzzle {
public:
    RushRules rules;

    void write(Writer& writer) const override;
    [[nodiscard]] std::unique_ptr<GameState> start(std::string_view seed) const override;
    [[nodiscard]] Goal goal() const override { return Goal::score; }
    [[nodiscard]] Rating rating() const override;
    [[nodiscard]] std::string summary() const override;
    /// There is no one solution, so these two tell what the first boards ask and pay.
    Result<void> write_solution_json(std::ostream& out) const override;
    [[nodiscard]] std::string solution_text(Colors colors) const override;
};

// How the boards grow harder. Replays hold only the seed, so all that comes out of here is a stored
// format.

/// No person gets near it. It bounds the score, and the work of verifying a replay.
inline constexpr int rush_last_board = 500;

/// What one board asks and pays.
struct RushRound {
    int number = 1;
    int side = 0;
    int targets = 0;
    Range length;
    std::vector<Direction> directions;
    int decoys = 0;
    std::vector<RushTwist> twists;
    std::vector<SumTopic> sums;
    bool has_new_twist = false;
    bool has_new_directions = false;

    int points = 0;  ///< For a find, before the combo multiplies it.
    Millis bonus{0}; ///< For a find.
    Millis combo{0}; ///< How long a combo waits for a find.

    [[nodiscard]] bool has(RushTwist twist) const { return std::ranges::count(twists, twist) > 0; }
};

/// Boards are numbered from 1. The seed only picks twists, once each has had a board to itself.
[[nodiscard]] RushRound rush_round(const RushRules& rules, std::string_view seed, int number);

/// A board of the round's sums, unless their answers don't fit in cells.
[[nodiscard]] std::optional<SearchPuzzle> deal_rush_sums(const RushRound& round,
                                                         std::string_view seed);

/// The round's board. It never fails.
[[nodiscard]] SearchPuzzle deal_rush_board(const RushRound& round, std::string_view seed);

} // namespace wonderland
