#pragma once

#include "engine/games/search/fact_log.hpp"
#include "engine/games/search/winding/puzzle.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// Selects a path: `trace ROW COL ROW COL ...`, with every cell from one end to the other.
[[nodiscard]] Move trace_move(const WindingPath& path);

/// The rules of a search whose targets bend.
class WindingState final : public GameState, public AsksSums, public ListsQuestions {
public:
    explicit WindingState(const WindingPuzzle& puzzle);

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

    [[nodiscard]] const WindingPuzzle& puzzle() const { return puzzle_; }
    /// Where each target was found, from its first symbol on. Empty until it is.
    [[nodiscard]] const std::vector<WindingPath>& finds() const { return finds_; }
    /// Whether a path may go here. On a tiled board, a find uses up its cells.
    [[nodiscard]] bool is_open(Cell cell) const { return open_.contains(cell) && open_[cell]; }
    /// The open cells that hold the target's first symbol. None while a clue hides that.
    [[nodiscard]] std::vector<Cell> possible_starts(int target) const;

    /// The target that a hint has given away, until it is found.
    [[nodiscard]] std::optional<int> hinted_target() const { return hinted_; }
    /// A path of the target, or an empty one if the board has none.
    [[nodiscard]] const WindingPath& place_of(int target) const { return places_[target]; }

private:
    /// The target that help leads to, and on a tiled board its cell with the fewest ways out.
    struct Lead {
        int target = 0;
        Cell cell;
        int ways_out = 0;
    };
    [[nodiscard]] std::optional<Lead> lead() const;
    [[nodiscard]] int found_count() const;

    const WindingPuzzle& puzzle_;
    Board open_;
    std::vector<WindingPath> places_;
    std::vector<WindingPath> finds_;
    std::optional<int> hinted_;
    FactLog facts_{puzzle_.targets, puzzle_.alphabet};
};

} // namespace wonderland
