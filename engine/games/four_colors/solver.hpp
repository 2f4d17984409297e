#pragma once

#include "engine/games/fill/rules.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

/// The reasoning of Four Colors on a map, where a region is known by its seat.
///
/// Beyond the first step there is one pattern: a chain of touching regions that have two options
/// each, such that if the first is not some color, the last must be. Then nothing that touches both
/// ends has that color. The techniques are that chain, from the plainest to the hardest to see.

namespace wonderland {

/// The places on `map_ladder`.
struct MapRung {
    enum : std::uint8_t { three_neighbors, touching_pair, pincer, two_color_chain, forcing_chain };
};

inline constexpr std::array<FillTechnique, 5> map_ladder{{
    {"three neighbors", Difficulty::easy, Millis{3000}},
    {"touching pair", Difficulty::medium, Millis{12'000}},
    {"pincer", Difficulty::hard, Millis{25'000}},
    {"two-color chain", Difficulty::hard, Millis{25'000}},
    {"forcing chain", Difficulty::wacky, Millis{45'000}},
}};

struct MapFinding {
    int rung = 0;
    std::vector<Cell> chain; ///< From end to end. One region alone takes its only option.
    FillSet colors;          ///< That option, or what the chain rules out.
    std::vector<FillNote> struck;
};

class MapSolver {
public:
    /// The rivals must outlive it.
    MapSolver(const FillRivals& rivals, FillBoard board);

    [[nodiscard]] const FillBoard& board() const { return board_; }
    [[nodiscard]] const std::vector<Cell>& blanks() const { return blanks_; }
    /// None, once a region is painted.
    [[nodiscard]] FillSet options(Cell seat) const { return options_[seat]; }

    /// The plainest finding, from no higher a rung than this.
    [[nodiscard]] std::optional<MapFinding> find(int highest) const;
    void apply(const MapFinding& finding);
    /// Applies findings until there is none.
    [[nodiscard]] FillSurvey survey(int highest);

private:
    [[nodiscard]] std::optional<MapFinding> find_chain(int rung, Cell start, int color) const;
    [[nodiscard]] std::vector<FillNote> between(Cell one, Cell other, FillSet colors) const;

    const FillRivals& rivals_;
    FillBoard board_;
    std::vector<Cell> blanks_;
    Grid<FillSet> options_;
};

[[nodiscard]] FillSurvey map_survey(const FillRivals& rivals, const FillBoard& givens);

/// The next entry on a map or a grid, after just those eliminations that it rests on.
[[nodiscard]] FillLesson four_colors_lesson(const FillRivals& rivals, const FillBoard& board,
                                            Cell near);

} // namespace wonderland
