#pragma once

#include "app/park.hpp"
#include "engine/base/text.hpp"
#include "engine/search/matcher.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace wonderland::test {

/// A square board of Rush as a player reads it off the screen, since each play draws its own.
struct SeenRush {
    Grid<Point> centers;
    std::vector<Line> targets;

    [[nodiscard]] static SeenRush in(Park& park, int side) {
        SeenRush seen{Grid<Point>({side, side})};
        Board board({side, side});
        std::vector<Series> listed;
        int cells = 0;
        const auto all = park.read();
        // The list and then the board are drawn after this heading.
        for (auto words = std::ranges::find(all, "Find", &Park::Words::text); words != all.end();
             ++words) {
            if (!is_digits(words->text)) {
                continue;
            }
            if (words->text.size() > 1) {
                Series& series = listed.emplace_back();
                for (const char digit : words->text) {
                    series.push_back(digit - '0');
                }
            } else if (cells < board.size().area()) {
                const Cell cell = board.size().cell_at(cells++);
                board[cell] = words->text.front() - '0';
                seen.centers[cell] = words->lettering.pixels.center();
            }
        }
        for (const auto& places : find_all(board, listed)) {
            seen.targets.push_back(places.at(0));
        }
        return seen;
    }

    void drag(Park& park, Line line) const {
        park.move_to(centers[line.start]);
        park.hold_button();
        park.move_to(centers[line.last()]);
        park.release_button();
    }
};

} // namespace wonderland::test
