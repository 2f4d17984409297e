#pragma once

#include "engine/games/search/layout.hpp"
#include "engine/search/matcher.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// A board being filled in. It refuses any writing that would spell a target by accident.
class Draft {
public:
    /// `matcher` holds the targets. Every cell looked at is added to `work`.
    Draft(const Mask& mask, const Matcher& matcher, std::int64_t& work);

    /// How many of the line's cells already hold the series' symbols, or nothing if the line
    /// leaves the shape or meets another symbol.
    [[nodiscard]] std::optional<int> overlap(const Series& series, Line line) const {
        ++work_;
        const Cell offset = offset_of(line.direction);
        const auto at = [&](int index) {
            return Cell{line.start.row + index * offset.row, line.start.col + index * offset.col};
        };
        if (!board_.contains(line.start) || !board_.contains(at(line.length - 1))) {
            return std::nullopt;
        }
        work_ += line.length / 8;
        int shared = 0;
        for (int index = 0; index < line.length; ++index) {
            const Cell cell = at(index);
            if (board_[cell] ? *board_[cell] != series[index] : !mask_[cell]) {
                return std::nullopt;
            }
            shared += board_[cell] ? 1 : 0;
        }
        return shared;
    }

    /// Each writes on a line that `overlap` allows, and says whether it could. A target may spell
    /// itself and those inside it; anything else may spell none.
    bool write_target(const Series& series, Line line) { return write(series, line, true); }
    bool write_other(const Series& series, Line line) { return write(series, line, false); }

    [[nodiscard]] bool is_free(Cell cell) const { return mask_[cell] && !board_[cell]; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const std::vector<Cell>& written_cells() const { return written_; }

    /// The board with its free cells filled, or the target that no filler could avoid.
    [[nodiscard]] tl::expected<Board, int> filled(const Filler& filler, Random& random) const;

private:
    bool write(const Series& series, Line line, bool is_target);
    [[nodiscard]] bool is_in_a_match(const Board& board, Cell cell) const;
    bool break_up(Board& board, Line stray, const Filler& filler, Random& random) const;

    const Mask& mask_;
    const Matcher& matcher_;
    std::int64_t& work_;
    Board board_;
    std::vector<Cell> written_;
};

} // namespace wonderland
