#include "engine/games/search/coverage.hpp"

namespace wonderland {

Grid<std::optional<int>> owners_of_cells(const Board& board, const Matcher& matcher) {
    std::vector<Match> longest;
    matcher.scan(board, [&](const Match& match) {
        const bool runs_back = match.line.last() < match.line.start;
        longest.push_back({match.target, runs_back ? match.line.reversed() : match.line});
        return Then::skip_those_inside;
    });
    // Going back along each line, what is covered already is the end of the match in hand.
    std::ranges::reverse(longest);
    Grid<std::optional<int>> owners(board.size());
    std::optional<Line> covered;
    for (const auto& [target, line] : longest) {
        const bool meets =
            covered && covered->direction == line.direction && covered->covers(line.last());
        if (meets && covered->covers(line.start)) {
            continue;
        }
        for (int index = 0; index < line.length && !(meets && line.at(index) == covered->start);
             ++index) {
            owners[line.at(index)] = target;
        }
        covered = line;
    }
    return owners;
}

} // namespace wonderland
