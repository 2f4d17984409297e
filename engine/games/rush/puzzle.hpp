#pragma once

#include "engine/games/game.hpp"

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

} // namespace wonderland
