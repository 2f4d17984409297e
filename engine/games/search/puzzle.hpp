#pragma once

#include "engine/games/game.hpp"
#include "engine/games/search/alphabet.hpp"
#include "engine/grid/line.hpp"
#include "engine/search/riddle.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace wonderland {

struct Target {
    Series series;
    std::string text;    ///< As it is listed: "007", "26 63 78", "£4.50", "ROCKY ROAD".
    std::string clue;    ///< Shown in place of the text, unless empty.
    Position at;         ///< Where the level lists it.
    std::string written; ///< As its author typed it, which `spelling.hpp` goes by.
    /// The rule that the clue puts in words. The series is then its one answer on the board.
    std::optional<Riddle> riddle;

    [[nodiscard]] const std::string& label() const { return clue.empty() ? text : clue; }
};

struct Twists {
    /// The ways that targets are promised to run, in the order of `all_directions`.
    std::vector<Direction> directions{all_directions.begin(), all_directions.end()};
    /// The board transposes after each find.
    bool swap_around = false;
    /// One click on any cell of the current target finds it.
    bool spot = false;
    /// The current target is shown this long and then hidden.
    std::optional<Millis> flash;
    /// The cost of a missed click in Spot, and of another look in Flash.
    Millis penalty = default_penalty;

    static constexpr Millis default_penalty{3000};

    [[nodiscard]] bool allows(Direction way) const {
        return std::ranges::count(directions, way) > 0;
    }
    [[nodiscard]] bool one_at_a_time() const { return spot || flash; }
};

/// A level of Numbers Search or Word Search.
class SearchPuzzle final : public Puzzle {
public:
    Board board;
    Alphabet alphabet = Alphabet::digits;
    std::vector<Target> targets;
    Twists twists;
    /// A message in the cells outside every target. It takes every `secret_step`th of them, in
    /// reading order.
    std::optional<Target> secret;
    int secret_step = 1;
    /// The likely slips of its sums are kept off the board, and off those of its twins.
    bool is_self_checking = false;

    void write(Writer& writer) const override;
    void check(Diagnostics& diagnostics) const override;
    [[nodiscard]] std::unique_ptr<GameState> start(std::string_view seed) const override;
    [[nodiscard]] std::shared_ptr<const Puzzle> reseeded(std::string_view seed) const override;
    /// Without Flash, and with no penalties.
    [[nodiscard]] std::shared_ptr<const Puzzle> relaxed() const override;
    [[nodiscard]] Size screen_size() const override { return board.size(); }
    [[nodiscard]] Rating rating() const override;
    [[nodiscard]] std::string summary() const override;
    Result<void> write_solution_json(std::ostream& out) const override;

    [[nodiscard]] std::string solution_text(Colors colors) const override;
    /// Swap Around, Spot and Flash need a screen, so on paper they are left out.
    [[nodiscard]] std::optional<Paper> paper() const override;

    /// The cells that no occurrence of any target covers, in reading order.
    [[nodiscard]] std::vector<Cell> leftover_cells() const;
    /// Those of them that should spell the secret.
    [[nodiscard]] std::vector<Cell> secret_cells() const;
    /// Sets the longest step that the leftover cells have room for.
    void spread_secret();

    [[nodiscard]] bool has_riddles() const;
};

[[nodiscard]] inline std::vector<Series> series_of(std::span<const Target> targets) {
    return map_to_vector(targets, &Target::series);
}

/// Reports a board or a list beyond what riddles and winding targets allow. `kind` says which.
bool is_small_enough_for(std::string_view kind, Size board, std::span<const Target> targets,
                         Diagnostics& diagnostics);

/// "row 3, column 6, going left", counted from 1.
[[nodiscard]] std::string describe(Line line);

} // namespace wonderland
