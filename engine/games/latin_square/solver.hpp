#pragma once

#include "engine/games/latin_square/cube.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

/// The one solver that proves, grades and explains every kind of square.

namespace wonderland {

/// The places on `latin_ladder`.
struct LatinRung {
    enum : std::uint8_t {
        naked_single,
        sign_limit,
        last_in_cage,
        cage_pair,
        hidden_single,
        cage_combinations,
        double_sign,
        cage_claim,
        naked_pair,
        hidden_pair,
        x_wing,
        naked_triple,
        hidden_triple,
        swordfish,
    };
};

inline constexpr std::array<FillTechnique, 14> latin_ladder{{
    {"naked single", Difficulty::easy, Millis{550}},
    {"sign limit", Difficulty::easy, Millis{300}},
    {"last in cage", Difficulty::easy, Millis{300}},
    {"cage pair", Difficulty::easy, Millis{700}},
    {"hidden single", Difficulty::medium, Millis{1200}},
    {"cage combinations", Difficulty::medium, Millis{1500}},
    {"double sign", Difficulty::hard, Millis{2500}},
    {"cage claim", Difficulty::hard, Millis{3000}},
    {"naked pair", Difficulty::hard, Millis{4000}},
    {"hidden pair", Difficulty::hard, Millis{5000}},
    {"x-wing", Difficulty::wacky, Millis{7000}},
    {"naked triple", Difficulty::wacky, Millis{7000}},
    {"hidden triple", Difficulty::wacky, Millis{9000}},
    {"swordfish", Difficulty::wacky, Millis{12'000}},
}};

/// One use of a technique: a pattern, or else what a clue rules out.
struct LatinFinding {
    int rung = 0;
    std::optional<LatinPattern> pattern;
    /// The cells of a cage, or the cell that signs limit and then those that limit it.
    std::vector<Cell> cells;
    std::vector<FillNote> struck;
};

/// What all the ways to fill a cage have in common.
struct LatinCageWays {
    int count = 0;
    std::array<FillSet, FillCage::most_cells> used{}; ///< By some way, in each of its cells.
    /// By every way, in the row and in the column of each of its cells.
    std::array<std::array<FillSet, 2>, FillCage::most_cells> claimed{};
};

class LatinSolver {
public:
    /// The clues must outlive it.
    LatinSolver(const FillBoard& board, const FillClues& clues);

    [[nodiscard]] const LatinCube& cube() const { return cube_; }
    [[nodiscard]] const FillClues& clues() const { return clues_; }
    /// A blank's options, or the one value of another cell.
    [[nodiscard]] FillSet values(Cell cell) const {
        const int value = cube_.board()[cell];
        return value == 0 ? cube_.options(cell) : FillSet::of(value);
    }
    [[nodiscard]] LatinCageWays ways_to_fill(const FillCage& cage) const;

    /// The plainest finding, from no higher a rung than this.
    [[nodiscard]] std::optional<LatinFinding> find(int highest);
    void apply(const LatinFinding& finding);
    /// Applies findings until there is none.
    [[nodiscard]] FillSurvey survey(int highest);

private:
    /// The ways to fill a cage are listed again only when the values of its cells have changed.
    struct KnownWays {
        std::uint64_t values = 0;
        LatinCageWays ways;
    };

    [[nodiscard]] std::optional<LatinFinding> find_on(int rung);
    [[nodiscard]] std::optional<LatinFinding> find_sign_limit() const;
    [[nodiscard]] std::optional<LatinFinding> find_double_sign() const;
    [[nodiscard]] std::optional<LatinFinding> find_in_cages(int rung, Range blanks);
    [[nodiscard]] std::optional<LatinFinding> find_cage_claim();
    [[nodiscard]] const LatinCageWays& known_ways(int cage);

    LatinCube cube_;
    const FillClues& clues_;
    std::vector<KnownWays> known_;
};

[[nodiscard]] FillSurvey latin_survey(const FillRivals& rivals, const FillBoard& givens);

/// The next entry, after just those eliminations that it rests on.
[[nodiscard]] FillLesson latin_lesson(const FillRivals& rivals, const FillBoard& board, Cell near);

/// Puts a finding about signs or a cage into words, before it is applied.
[[nodiscard]] FillStep latin_clue_step(const LatinSolver& solver, const LatinFinding& finding);

} // namespace wonderland
