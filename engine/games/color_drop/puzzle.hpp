#pragma once

#include "engine/format/grid_text.hpp"
#include "engine/games/color_drop/solver.hpp"
#include "engine/games/game.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// A level of Color Drop.
class DropPuzzle final : public Puzzle {
public:
    /// Each swap takes at least one run off the board.
    static constexpr int most_moves = largest_drop_board.area() / shortest_vertical_run;

    /// Where things stand in the level's text, for `check`.
    struct Places {
        GridSource grid;
        Position goal;
        Position moves;

        std::vector<Position> solution;
    };

    /// In an endless level only its board counts, and each play fills the blanks in its own way.
    DropTask task;
    /// What an endless level's clock starts at, and the most it holds. The others have none.
    std::optional<Millis> clock;
    /// The swaps that the author or the generator says will win. There may be none.
    std::vector<DropSwap> solution;
    /// What `prove` found.
    DropVerdict verdict;
    Places places;

    /// Finds the verdict: from the solution if that wins, and otherwise by a search.
    void prove();

    void write(Writer& writer) const override;
    void check(Diagnostics& diagnostics) const override;
    [[nodiscard]] std::unique_ptr<GameState> start(std::string_view seed) const override;
    [[nodiscard]] std::shared_ptr<const Puzzle> reseeded(std::string_view seed) const override;
    [[nodiscard]] Goal goal() const override { return clock ? Goal::score : Goal::time; }
    [[nodiscard]] Rating rating() const override;
    [[nodiscard]] std::string summary() const override;
    Result<void> write_solution_json(std::ostream& out) const override;
    [[nodiscard]] std::string solution_text(Colors colors) const override;
    [[nodiscard]] std::optional<Paper> on_paper(const PrintedWords& words) const override;

    /// "clear the board in 3 moves", "score 400 in 5 moves".
    [[nodiscard]] std::string aim() const;
};

/// The rows of a board as a level writes them.
[[nodiscard]] std::vector<std::string> write_drop_board(const DropBoard& board);

} // namespace wonderland
