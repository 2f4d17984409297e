#pragma once

#include "engine/format/grid_text.hpp"
#include "engine/games/game.hpp"
#include "engine/rules/zero_rects.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace wonderland {

using ZeroBoard = Grid<std::int64_t>;

/// What a level gives away, and what a guess costs.
struct ZeroAids {
    bool running_sum = false; ///< A selection shows its sum.
    bool sizes = false;       ///< The list shows the size of each rectangle still to find.
    Millis penalty{0};        ///< For a miss.
};

/// A board on which every rectangle that sums to the total is to be found.
class ZeroPuzzle final : public Puzzle {
public:
    // What can be read and solved.
    static constexpr int longest_solved_side = 200;
    static constexpr int most_listed = 10'000;
    // What can be played. `check` refuses more.
    static constexpr int longest_side = 20;
    static constexpr int most_rects = 60;
    static constexpr Range cells_allowed{-9999, 9999};
    static constexpr Range totals_allowed = cells_allowed;

    /// What `check` needs to know of the level's text.
    struct Source {
        GridSource grid;
        std::optional<int> targets;
        Position targets_at;
    };

    ZeroPuzzle(ZeroBoard board, int total, ZeroAids aids, Source source);

    [[nodiscard]] const ZeroBoard& board() const { return board_; }
    [[nodiscard]] int total() const { return total_; }
    /// As a person reads it.
    [[nodiscard]] std::string total_text() const;
    [[nodiscard]] const ZeroAids& aids() const { return aids_; }
    [[nodiscard]] std::int64_t count() const { return count_; }
    /// The smallest first, and those of one size together. No more than `most_listed`.
    [[nodiscard]] const std::vector<SubRect>& rects() const { return rects_; }
    /// Whether it is within the limits of play, and has something to find.
    [[nodiscard]] bool is_playable() const;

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
    void check_limits(Diagnostics& diagnostics) const;

    ZeroBoard board_;
    int total_;
    ZeroAids aids_;
    Source source_;
    std::int64_t count_ = 0;
    std::vector<SubRect> rects_;
};

} // namespace wonderland
