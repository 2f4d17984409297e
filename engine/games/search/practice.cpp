#include "engine/games/search/practice.hpp"

#include "engine/base/random.hpp"
#include "engine/games/drill_search.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/search/advice.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// The settings of a level that needs a technique, and what the host says of it.
struct Lesson {
    std::string_view technique;
    std::string_view tip;
    std::string_view settings;
    std::string_view for_words = settings;
};

constexpr auto search_lessons = std::to_array<Lesson>({
    {search_technique::rare_symbol, "Look first for each target's rarest cell.", "size: 10"},
    {search_technique::twin_cells, "Every target has a double. Look for that first.",
     "size: 10\nfind: 4417, 2993, 6805500, 3177, 88246, 50661",
     "size: 10\nfind: BALLOON, PUZZLE, TOFFEE, PARROT, TUNNEL, WHEEL"},
    {search_technique::first_symbol, "Solve a clue, then look for its first cell.",
     "size: 8\nfind:\n365 = Days in a year\n1440 = Minutes in a day\n168 = Hours in a week\n"
     "3600 = Seconds in an hour",
     "size: 9\nfind:\nZEBRA = A striped horse\nCLOWN = Has a red nose\nLEMON = A sour fruit\n"
     "TICKET = It gets you in"},
    {search_technique::neighbors, "Each target bends. Try the four sides of each cell.",
     "winding: yes\ntiled: no"},
    {search_technique::tight_corner, "Every cell is used, so start in a corner.",
     "winding: yes\ntiled: yes\nsize: 6"},
    {search_technique::split_the_sum, "Do each sum in two easy parts.", "size: 8\nfind:"},
    {search_technique::break_the_run, "Skip a line at the first cell that breaks the rule.",
     "size: 7\nfind: five that rise, four that are all even, three that count up"},
    {search_technique::middle_out, "Find the middle first, and check outward.",
     "size: 8\nfind: five that read the same both ways, four that read the same both ways"},
    {search_technique::running_total, "Slide along: add the next cell, and drop the last.",
     "size: 6\nfind: three that sum to 20, three that sum to 6, four that sum to 31"},
    {search_technique::factors, "Only a factor can be in the line.",
     "size: 6\nfind: three that multiply to 24, three that multiply to 35, four that multiply to "
     "90"},
    {search_technique::divisibility, "A multiple's last digits give it away.",
     "size: 6\nfind: a three-digit multiple of 55, a four-digit multiple of 125"},
    {search_technique::known_numbers, "List the few that it could be, then look for those.",
     "size: 6\nfind: a three-digit square, a four-digit cube, a four-digit power of 2"},
});

std::string sums_to_split(Random random) {
    constexpr int count = 5;
    std::string lines;
    // Each is in a range of its own, so that none repeats, and none is another backward.
    std::vector<std::string> backward;
    while (count_of(backward) < count) {
        const int sum = count_of(backward);
        const auto left = std::int64_t{100} * (sum + 1) + random.within({1, 49});
        const auto right = random.within({11, 49});
        const std::string total = std::to_string(left + right);
        if (std::ranges::count(backward, total) == 0) {
            backward.emplace_back(total.rbegin(), total.rend());
            lines += fmt::format("{} = {} + {}\n", total, left, right);
        }
    }
    return lines;
}

std::string drill_text(const Game& game, std::string_view topic, const std::string& seed) {
    const auto lesson = std::ranges::find(search_lessons, topic, &Lesson::technique);
    const bool words = &game == &word_search_game;
    if (lesson == search_lessons.end()) {
        return fmt::format("title: Practice: {0}\ntip: Every {1} here runs {0}.\ngame: {2}\n"
                           "seed: {3}\nsize: 12x12\ntargets: 10\nlength: 4..5\ndecoys: 1\n"
                           "directions: {0}\n",
                           topic, words ? "word" : "number", game.id, seed);
    }
    return fmt::format("title: Practice: {}\ntip: {}\ngame: {}\nseed: {}\n{}\n{}", topic,
                       lesson->tip, game.id, seed, words ? lesson->for_words : lesson->settings,
                       topic == search_technique::split_the_sum ? sums_to_split(Random(seed)) : "");
}

/// A technique must be that of the first hint. In a drill of one direction no target may be a
/// palindrome, which runs two ways at once.
bool practices(const Puzzle& puzzle, std::string_view topic) {
    if (std::ranges::count(search_technique::all, topic) > 0) {
        return puzzle.start("")->advice().value_or(Advice{}).technique == topic;
    }
    return std::ranges::none_of(dynamic_cast<const SearchPuzzle&>(puzzle).targets, reads_both_ways,
                                &Target::series);
}

} // namespace

std::string drill_search(const Game& game, std::string_view topic, std::string_view seed) {
    return search_for_drill(
        game, seed, [&](const std::string& own) { return drill_text(game, topic, own); },
        [&](const Puzzle& puzzle) { return practices(puzzle, topic); });
}

} // namespace wonderland
