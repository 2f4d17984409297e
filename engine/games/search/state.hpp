#pragma once

#include "engine/games/search/fact_log.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/search/matcher.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// Selects the cells of a line: `drag ROW COL ROW COL`, from one end to the other.
[[nodiscard]] Move drag_move(Line line);
/// Points at one cell, in a Spot level: `spot ROW COL`.
[[nodiscard]] Move spot_move(Cell cell);
/// Shows the hidden target again, in a Flash level: `peek`.
[[nodiscard]] Move peek_move();

/// The cells that a drag or a spot names.
[[nodiscard]] std::optional<Line> line_of(std::string_view move);

/// A target that has been given away.
struct Hint {
    int target = 0;
    Line line;
};

/// The rules of Numbers Search and Word Search. Cells and lines are always those of the board as
/// it now lies, so with Swap Around they all turn after each find.
class SearchState final : public GameState, public AsksSums, public ListsQuestions {
public:
    explicit SearchState(const SearchPuzzle& puzzle);

    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::optional<PlannedMove> best_move() const override;
    [[nodiscard]] double progress() const override;
    [[nodiscard]] bool offers_hints() const override { return true; }
    [[nodiscard]] std::optional<Advice> advice() const override;
    bool hint() override;
    [[nodiscard]] std::vector<FactTry> facts_tried() const override { return facts_.tries(); }
    [[nodiscard]] std::vector<ListedQuestion> questions() const override {
        return facts_.questions();
    }
    [[nodiscard]] std::vector<QuestionEffort> efforts() const override { return facts_.efforts(); }
    [[nodiscard]] std::optional<int> question_to_help() const override;

    [[nodiscard]] const SearchPuzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] bool is_swapped() const { return swapped_; }
    [[nodiscard]] std::vector<Direction> directions() const;

    /// Where each target was found, if it has been.
    [[nodiscard]] const std::vector<std::optional<Line>>& finds() const { return finds_; }
    [[nodiscard]] int found_count() const { return found_count_; }
    /// The first target not yet found, or their number when all are.
    [[nodiscard]] int current_target() const { return current_; }
    [[nodiscard]] const std::optional<Hint>& shown_hint() const { return hint_; }

    /// The cells from which a target has room to run a promised way, and which hold its first
    /// symbol, or for a riddle one that isn't plainly wrong. None while a clue hides that symbol.
    [[nodiscard]] std::vector<Cell> possible_starts(int target) const;

    /// Whether the list may show this target now. Spot and Flash keep back the later ones.
    [[nodiscard]] bool is_shown(int target, Millis at) const;
    /// How much longer Flash shows the current target.
    [[nodiscard]] Millis flash_left(Millis at) const;

private:
    Result<Outcome> drag(Cell from, Cell to, Millis at);
    Result<Outcome> spot(Cell cell, Millis at);
    Result<Outcome> peek(Millis at);
    Outcome find(Match match, Millis at);
    [[nodiscard]] std::optional<Line> place_of_current() const;

    const SearchPuzzle& puzzle_;
    Matcher matcher_;
    Board board_;
    Board turned_board_; ///< As it will lie after the next find, with Swap Around.
    bool swapped_ = false;
    /// A place of each target on the unswapped board, for hints and the solver.
    std::vector<std::optional<Line>> places_;
    std::vector<std::optional<Line>> finds_;
    int found_count_ = 0;
    int current_ = 0;
    Millis flashed_at_{0};
    std::optional<Hint> hint_;
    FactLog facts_{puzzle_.targets, puzzle_.alphabet};
};

} // namespace wonderland
