#pragma once

#include "engine/format/grid_text.hpp"
#include "engine/games/fill/rules.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace wonderland {

/// A level of Four Colors or Latin Square. It is solved once, when it is made.
class FillPuzzle final : public Puzzle {
public:
    /// For trial and error, which begins where reasoning stops.
    static constexpr std::int64_t trial_budget = 8'000'000;

    /// How many answers there are. It is `unknown` if the budget ran out.
    enum class Answers { one, none, several, unknown };

    FillPuzzle(const FillRules& rules, FillProblem problem, GridSource source = {});

    [[nodiscard]] const FillRules& rules() const { return rules_; }
    [[nodiscard]] const FillRivals& rivals() const { return rivals_; }
    [[nodiscard]] const FillClues& clues() const { return rivals_.clues(); }
    [[nodiscard]] const FillBoard& givens() const { return givens_; }
    [[nodiscard]] int blank_count() const { return blank_count_; }
    [[nodiscard]] Answers answers() const { return answers_; }
    /// The hardest that reasoning took. Empty if it took none.
    [[nodiscard]] std::string_view hardest_technique() const {
        return survey_.hardest < 0 ? "" : rules_.ladder[survey_.hardest].name;
    }
    /// The first that was found, or null.
    [[nodiscard]] const FillBoard* answer() const {
        return found_.empty() ? nullptr : &found_.front();
    }

    /// What to do next on a board of this puzzle, and why. A wrong entry comes before all else.
    /// Empty if the board is complete, or the puzzle hasn't exactly one answer.
    [[nodiscard]] FillLesson lesson(const FillBoard& board, Cell near) const;

    void write(Writer& writer) const override;
    void check(Diagnostics& diagnostics) const override;
    [[nodiscard]] std::unique_ptr<GameState> start(std::string_view seed) const override;
    [[nodiscard]] std::shared_ptr<const Puzzle> reseeded(std::string_view seed) const override;
    [[nodiscard]] Rating rating() const override;
    [[nodiscard]] std::string summary() const override;
    Result<void> write_solution_json(std::ostream& out) const override;
    [[nodiscard]] std::string solution_text(Colors colors) const override;
    [[nodiscard]] std::optional<Paper> on_paper(const PrintedWords& words) const override;

private:
    /// Something that `check` reports, and the cell that it is about.
    struct Flaw {
        Cell cell;
        std::string message;
        Severity severity = Severity::error;
    };

    [[nodiscard]] std::vector<Flaw> clashing_givens() const;
    [[nodiscard]] std::vector<Flaw> flaws() const;
    [[nodiscard]] bool needs_guess() const;
    [[nodiscard]] std::shared_ptr<const Puzzle> generate_twin(Random& random) const;
    /// Every step from the givens to the answer.
    [[nodiscard]] std::vector<FillStep> walkthrough() const;

    const FillRules& rules_;
    FillBoard givens_;
    GridSource source_;
    FillRivals rivals_;
    int blank_count_;
    FillSurvey survey_;
    std::vector<FillBoard> found_; ///< At most two answers.
    Answers answers_ = Answers::none;
};

/// A filling game's `Game::read`. A level that names no variant and writes no clues is of the
/// first, unless it is dealt by generator 2 or for a technique: then it is of `dealt`.
[[nodiscard]] std::shared_ptr<const Puzzle>
read_fill_puzzle(std::span<const FillRules* const> variants, const FillRules& dealt,
                 Settings& settings);

/// A level that is generated to need the technique, for `Game::drill`.
[[nodiscard]] std::string fill_drill(std::string_view game, const FillRules& rules,
                                     std::string_view technique, std::string_view seed);

} // namespace wonderland
