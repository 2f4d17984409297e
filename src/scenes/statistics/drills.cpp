#include "scenes/statistics/drills.hpp"

#include "engine/games/search/puzzle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace wonderland {
namespace {

Level read_drill(std::string_view text) {
    Diagnostics diagnostics;
    if (auto level = read_level(text, diagnostics)) {
        return std::move(*level);
    }
    throw std::logic_error(render(diagnostics, "drill", text));
}

/// Such a target runs two ways at once.
bool is_palindrome(const Target& target) {
    return std::equal(target.series.begin(), target.series.end(), target.series.rbegin());
}

} // namespace

Level direction_drill(Direction direction, std::string_view seed) {
    for (int deal = 0;; ++deal) {
        Level level = read_drill(fmt::format("title: Practice: {0}\n"
                                             "tip: Every number here runs {0}.\n"
                                             "game: numbers-search\n"
                                             "seed: {1}-{2}\n"
                                             "size: 12x12\n"
                                             "targets: 10\n"
                                             "length: 4..5\n"
                                             "decoys: 1\n"
                                             "directions: {0}\n",
                                             name_of(direction), seed, deal));
        if (std::ranges::none_of(dynamic_cast<const SearchPuzzle&>(*level.puzzle).targets,
                                 is_palindrome)) {
            return level;
        }
    }
}

Level question_drill(QuestionKind kind) {
    return read_drill(fmt::format("title: Practice: {0}\n"
                                  "tip: Every question here is of one kind: {0}.\n"
                                  "game: memory-trail\n"
                                  "difficulty: medium\n"
                                  "questions: {0}\n"
                                  "rounds: 5\n"
                                  "lives: 5\n",
                                  name_of(kind)));
}

Level span_drill() {
    return read_drill("title: Practice: span\n"
                      "tip: Each trail that you get right makes the next one longer.\n"
                      "game: memory-trail\n"
                      "difficulty: medium\n"
                      "questions: order\n"
                      "length: 4\n"
                      "rounds: endless\n");
}

} // namespace wonderland
