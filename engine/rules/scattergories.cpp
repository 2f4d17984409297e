#include "engine/rules/scattergories.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <string_view>

namespace wonderland {

std::vector<PlayerScore> scattergories_scores(const Grid<std::string>& table) {
    if (table.size().area() == 0) {
        throw std::invalid_argument("the table is empty: it needs a header row");
    }
    const auto answers = make_grid({table.rows() - 1, table.cols() - 1},
                                   [&](Cell cell) { return table[{cell.row + 1, cell.col + 1}]; });
    const Grid<bool> unique = detail::unique_in_column(answers);

    std::vector<PlayerScore> scores(answers.rows());
    for (int player = 0; player < answers.rows(); ++player) {
        scores[player].name = table[{player + 1, 0}];
    }
    for (const Cell cell : unique.cells()) {
        scores[cell.row].score += unique[cell] ? 1 : 0;
    }
    return scores;
}

std::vector<std::string> scattergories_winners(const Grid<std::string>& table) {
    return detail::top_scorers(scattergories_scores(table));
}

namespace detail {

Grid<bool> unique_in_column(const Grid<std::string>& answers) {
    Grid<bool> unique(answers.size());
    for (int col = 0; col < answers.cols(); ++col) {
        std::map<std::string_view, int> given;
        for (int row = 0; row < answers.rows(); ++row) {
            ++given[answers[{row, col}]];
        }
        for (int row = 0; row < answers.rows(); ++row) {
            unique[{row, col}] = given[answers[{row, col}]] == 1;
        }
    }
    return unique;
}

std::vector<std::string> top_scorers(std::span<const PlayerScore> scores) {
    const auto best = std::ranges::max_element(scores, {}, &PlayerScore::score);
    std::vector<std::string> names;
    for (const PlayerScore& player : scores) {
        if (player.score == best->score) {
            names.push_back(player.name);
        }
    }
    std::ranges::sort(names);
    return names;
}

} // namespace detail
} // namespace wonderland
