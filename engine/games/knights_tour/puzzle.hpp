#pragma once

#include "engine/format/grid_text.hpp"
#include "engine/games/game.hpp"
#include "engine/games/knights_tour/reasoning.hpp"
#include "engine/games/knights_tour/solver.hpp"

namespace wonderland {

/// A level of Knight's Tour. It is solved once, as it is made.
class TourPuzzle final : public Puzzle {
public:
    /// A board with no more waypoints than this makes no promise that reasons settle each step.
    static constexpr int most_waypoints_when_open = 3;

    TourPuzzle(TourBoard board, GridSource source);

    [[nodiscard]] const TourBoard& board() const { return board_; }
    [[nodiscard]] const TourSearch& solution() const { return solution_; }
    /// All zero if there is no solution.
    [[nodiscard]] const TourSurvey& survey() const { return survey_; }
    /// Whether it is played by judgment, since its few waypoints leave steps unsettled.
    [[nodiscard]] bool is_open() const {
        return board_.waypoint_count() <= most_waypoints_when_open && survey_.unsettled_steps > 0;
    }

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
    /// Reports what rules out a tour without any search.
    void check_layout(Diagnostics& diagnostics) const;

    TourBoard board_;
    GridSource source_;
    TourSearch solution_;
    TourSurvey survey_;
};

} // namespace wonderland
