#include "engine/base/unicode.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/search/matcher.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace wonderland {
namespace {

std::string painted(const std::string& text, int target, Colors colors) {
    // Black on the terminal's six bright backgrounds.
    return colors == Colors::on ? fmt::format("\x1b[30;{}m{}\x1b[0m", 101 + target % 6, text)
                                : text;
}

/// The board with only the targets' cells showing, or with colors, those cells highlighted.
std::string draw_board(const SearchPuzzle& puzzle, const Grid<std::optional<int>>& owners,
                       Colors colors) {
    int width = 1;
    for (const auto& symbol : puzzle.board) {
        width = std::max(width, symbol ? display_width(spell(*symbol, puzzle.alphabet)) : 0);
    }
    std::string text;
    for (const Cell cell : puzzle.board.cells()) {
        std::string face;
        if (const auto& symbol = puzzle.board[cell]) {
            face = owners[cell] || colors == Colors::on ? spell(*symbol, puzzle.alphabet) : "·";
        }
        face.insert(0, std::max(width - display_width(face), 0), ' ');
        text += owners[cell] ? painted(face, *owners[cell], colors) : face;
        text += cell.col + 1 < puzzle.board.cols() ? ' ' : '\n';
    }
    return text;
}

} // namespace

nlohmann::ordered_json SearchPuzzle::solution_json() const {
    using Json = nlohmann::ordered_json;
    const auto places = find_all(board, series_of(targets));
    Json listed = Json::array();
    for (std::size_t index = 0; index < targets.size(); ++index) {
        Json matches = Json::array();
        for (const Line line : places[index]) {
            matches.push_back({{"row", line.start.row},
                               {"col", line.start.col},
                               {"direction", name_of(line.direction)}});
        }
        listed.push_back({{"text", targets[index].text}, {"matches", std::move(matches)}});
    }
    return {{"rows", board.rows()}, {"cols", board.cols()}, {"targets", std::move(listed)}};
}

std::string SearchPuzzle::solution_text(Colors colors) const {
    const auto places = find_all(board, series_of(targets));
    Grid<std::optional<int>> owners(board.size());
    int width = 0;
    for (const Target& target : targets) {
        width = std::max(width, display_width(target.text));
    }
    std::string list;
    for (int index = 0; index < count_of(targets); ++index) {
        const std::string& text = targets[index].text;
        const std::string label =
            painted(text, index, colors) + std::string(width - display_width(text), ' ');
        if (places[index].empty()) {
            list += fmt::format("{}  not in the grid\n", label);
        }
        for (const Line line : places[index]) {
            list += fmt::format("{}  {}\n", label, describe(line));
            for (int step = 0; step < line.length; ++step) {
                owners[line.at(step)] = index;
            }
        }
    }
    if (secret) {
        list += fmt::format("\nThe leftover cells spell: {}\n", secret->text);
    }
    return fmt::format("{}\n{}", draw_board(*this, owners, colors), list);
}

} // namespace wonderland
