#include "engine/daily/page.hpp"

#include "engine/base/random.hpp"
#include "engine/games/registry.hpp"

namespace wonderland {
namespace {

/// A kind of board, at the sizes that keep it short.
struct DailyKind {
    const Game* game = nullptr;
    std::string_view name;
    std::string_view settings;
    std::array<std::string_view, 3> by_grade; ///< More settings, from easy to hard.
};

constexpr auto daily_kinds = std::to_array<DailyKind>({
    {&numbers_search,
     "Lines",
     "",
     {"size: 9x9\ntargets: 8", "size: 10x10\ntargets: 9", "size: 12x12\ntargets: 9"}},
    {&numbers_search,
     "Riddles",
     "riddles: yes\ntip: A riddle is a rule. Drag along the one line that obeys it!",
     {"size: 6x6\ntargets: 5", "size: 7x7\ntargets: 3", "size: 7x7\ntargets: 3"}},
    {&numbers_search,
     "Bends",
     "winding: yes\ntip: These numbers bend! Drag through each cell in turn.",
     {"size: 6x6\ntargets: 6", "size: 7x7\ntargets: 7", "size: 8x8"}},
    {&word_search_game,
     "Bends",
     "winding: yes\ntip: These words bend! Drag through each letter in turn.",
     {"size: 7x7\ntargets: 6", "targets: 8", ""}},
    {&word_search_game,
     "Lines",
     "",
     {"size: 9x9\ntargets: 9", "targets: 10", "size: 14x14\ntargets: 10"}},
    {&word_search_game,
     "Shapes",
     "",
     {"shape: heart\nsize: 11x11\ntargets: 8", "shape: diamond\nsize: 15x15\ntargets: 9",
      "shape: circle\nsize: 15x15\ntargets: 10"}},
    {&zero_hunt, "Rectangles", "", {"size: 5x5", "targets: 7", ""}},
    {&fifteen,
     "Forced wins",
     "tip: In each grid, just one cell forces a line of 15. Zeros count!",
     {"puzzles: 6", "puzzles: 4", "puzzles: 5"}},
    {&knights_tour, "Waypoints", "", {"size: 5x6", "size: 6x6", "size: 7x7"}},
    {&color_drop, "Clear it", "goal: clear", {"size: 7x3", "", ""}},
    {&color_drop, "Score", "goal: score", {"size: 7x3", "", ""}},
    {&latin_square, "Plain", "variant: plain", {"size: 6", "size: 6", "size: 7"}},
    {&latin_square, "Unequal", "variant: unequal", {"size: 5", "size: 5", "size: 5"}},
    {&latin_square,
     "Cages",
     "variant: cages\nsize: 5",
     {"arithmetic: sums", "arithmetic: both", "arithmetic: both"}},
    {&four_colors, "Map", "variant: map", {"size: 11x15", "size: 11x15", "size: 11x15"}},
    {&four_colors, "Grid", "variant: grid", {"size: 8x8", "size: 9x9", "size: 10x10"}},
});

/// A place on the page. In each pair of days, its two games have a day each.
struct DailyPlace {
    std::array<const Game*, 2> games;
    std::string_view grades; ///< From Monday, with 0 for easy.
    std::chrono::seconds longest_par;
};

constexpr std::array<DailyPlace, daily_puzzles> daily_places{{
    {{&numbers_search, &word_search_game}, "0001112", std::chrono::seconds{140}},
    {{&zero_hunt, &fifteen}, "0011112", std::chrono::seconds{140}},
    {{&knights_tour, &color_drop}, "0111122", std::chrono::seconds{140}},
    {{&latin_square, &four_colors}, "0111222", std::chrono::seconds{180}},
}};

/// A board that is too long, or not of its grade, is dealt again up to this often.
constexpr int most_daily_deals = 32;

} // namespace

std::array<DailyPuzzle, daily_puzzles> daily_page(std::chrono::sys_days day) {
    using namespace std::chrono;
    // From before any date that can be written, so that it is never negative.
    const auto count = (day - sys_days{year{0} / January / 1}).count();
    const auto pair = count / 2;
    Random random(fmt::format("daily pair {}", pair));
    std::array<DailyPuzzle, daily_puzzles> page;
    for (int index = 0; index < daily_puzzles; ++index) {
        const DailyPlace& place = daily_places[index];
        const Game* game = place.games[(count + random.below(2)) % 2];
        const auto kinds =
            filter_to_vector(daily_kinds, [&](const DailyKind& kind) { return kind.game == game; });
        const DailyKind& kind = kinds[pair % count_of(kinds)];
        const int level = place.grades[(weekday{day} - Monday).count()] - '0';
        page[index] = {day,
                       index + 1,
                       game,
                       kind.name,
                       static_cast<Difficulty>(level),
                       fmt::format("{}\n{}", kind.settings, kind.by_grade[level])};
    }
    return page;
}

Result<Level> DailyPuzzle::deal() const {
    const std::string date = format_day(day);
    for (int attempt = 1; attempt <= most_daily_deals; ++attempt) {
        Diagnostics ignored;
        auto level = read_level(
            fmt::format("game: {}\ngenerator: 2\ndifficulty: {}\nseed: daily {} {} {}\n{}\n",
                        game->id, name_of(difficulty), date, number, attempt, settings),
            ignored, Strictness::playable);
        if (!level) {
            continue;
        }
        if (const Rating rating = level->puzzle->rating();
            rating.difficulty == difficulty && rating.par <= daily_places[number - 1].longest_par) {
            level->title = fmt::format("{}: Daily {}", game->name, date);
            level->written_medals = Medals::from_par(rating.par);
            return std::move(*level);
        }
    }
    return failure("no board was found for puzzle {} of {}", number, date);
}

Result<std::vector<Level>> deal_daily_page(std::chrono::sys_days day) {
    std::vector<Level> levels;
    for (const DailyPuzzle& puzzle : daily_page(day)) {
        auto level = puzzle.deal();
        if (!level) {
            return tl::unexpected(level.error());
        }
        levels.push_back(std::move(*level));
    }
    return levels;
}

} // namespace wonderland
