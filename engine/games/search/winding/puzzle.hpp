#pragma once

#include "engine/games/search/puzzle.hpp"
#include "engine/search/winding.hpp"

#include <vector>

namespace wonderland {

/// A level of Numbers Search or Word Search whose targets bend.
class WindingPuzzle final : public Puzzle {
public:
    Board board;
    Alphabet alphabet = Alphabet::digits;
    std::vector<Target> targets;
    /// Every cell is in exactly one target.
    bool is_tiled = false;

    void write(Writer& writer) const override;
    void check(Diagnostics& diagnostics) const override;
    [[nodiscard]] std::unique_ptr<GameState> start(std::string_view seed) const override;
    [[nodiscard]] std::shared_ptr<const Puzzle> reseeded(std::string_view seed) const override;
    [[nodiscard]] Size screen_size() const override { return board.size(); }
    [[nodiscard]] Rating rating() const override;
    [[nodiscard]] std::string summary() const override;
    Result<void> write_solution_json(std::ostream& out) const override;
    [[nodiscard]] std::string solution_text(Colors colors) const override;
    [[nodiscard]] std::optional<Paper> on_paper(const PrintedWords& words) const override;

    /// Up to `most` paths of each target.
    [[nodiscard]] std::vector<FoundPaths> places(int most) const;
};

/// "row 3, column 6, then left, up, up".
[[nodiscard]] std::string describe(const WindingPath& path);

} // namespace wonderland
