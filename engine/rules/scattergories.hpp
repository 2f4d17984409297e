#pragma once

#include "engine/grid/grid.hpp"

#include <span>
#include <string>
#include <vector>

/// A table's first row is a header: "Player", then the categories. Each other row is a name and
/// that player's answers. An empty table throws `std::invalid_argument`.

namespace wonderland {

struct PlayerScore {
    std::string name;
    int score = 0;

    friend bool operator==(const PlayerScore&, const PlayerScore&) = default;
};

/// Each player's score, in the table's order. An answer scores 1 when no other player gave it in
/// the same category. Answers are compared exactly, and an empty one is an answer like any other.
[[nodiscard]] std::vector<PlayerScore> scattergories_scores(const Grid<std::string>& table);

/// The names with the top score, sorted by code point. A header alone gives none.
[[nodiscard]] std::vector<std::string> scattergories_winners(const Grid<std::string>& table);

namespace detail {

/// Whether each cell is the only one in its column with its text.
[[nodiscard]] Grid<bool> unique_in_column(const Grid<std::string>& answers);

/// The names with the top score, sorted.
[[nodiscard]] std::vector<std::string> top_scorers(std::span<const PlayerScore> scores);

} // namespace detail
} // namespace wonderland
