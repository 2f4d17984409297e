#include <engine/rules/memory.hpp>
#include <engine/rules/searching.hpp>
#include <engine/search/matcher.hpp>

#include <iostream>

int main() {
    using namespace wonderland;
    const auto digits = Matrix::from_rows({{9, 9, 3}, {9, 2, 9}, {1, 9, 9}});
    const Series target{1, 2, 3};
    std::vector<Line> places;
    Matcher(target).scan(digits, [&](const Match& match) { places.push_back(match.line); });

    // The memory rules need the libraries that the engine links to.
    const std::string median = memory_median(Series{7, 2, 4}).text();

    const bool is_right = places == std::vector{Line{{2, 0}, Direction::up_right, 3}} &&
                          search_diagonals(digits, target) && !search_rows(digits, target) &&
                          median == "4";
    std::cout << (is_right ? "right\n" : "wrong\n");
    return is_right ? 0 : 1;
}
