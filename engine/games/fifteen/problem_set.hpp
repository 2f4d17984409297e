#pragma once

#include "engine/games/fifteen/problem.hpp"

#include <vector>

namespace wonderland {

/// A level of "win in N" puzzles, solved in order against the clock.
struct FifteenProblemSet final : Puzzle {
    static constexpr int most_problems = 12;

    std::vector<FifteenProblem> problems;

    void write(Writer& writer) const override;
    [[nodiscard]] std::unique_ptr<GameState> start(std::string_view seed) const override;
    /// For each puzzle, another with the same technique and as many numbers placed.
    [[nodiscard]] std::shared_ptr<const Puzzle> reseeded(std::string_view seed) const override;
    [[nodiscard]] Rating rating() const override;
    [[nodiscard]] std::string summary() const override;
    Result<void> write_solution_json(std::ostream& out) const override;
    [[nodiscard]] std::string solution_text(Colors colors) const override;
    [[nodiscard]] std::optional<Paper> on_paper(const PrintedWords& words) const override;
};

/// The grade of a puzzle that needs this technique.
[[nodiscard]] Difficulty difficulty_of(FifteenTechnique technique);

/// Whether a level has any of the keys of puzzles. If not, it is a match.
[[nodiscard]] bool asks_for_fifteen_problems(Settings& settings);
/// Gives null only after reporting an error.
[[nodiscard]] std::shared_ptr<const Puzzle> read_fifteen_problems(Settings& settings);

} // namespace wonderland
