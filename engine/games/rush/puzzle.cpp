#include "engine/games/rush/puzzle.hpp"

#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/games/rush/state.hpp"
#include "engine/games/search/generator.hpp"
#include "engine/games/search/layout.hpp"
#include "engine/games/search/sums/sheet.hpp"

#include <span>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

/// The targets, directions and decoys for one size of board.
struct Tier {
    int targets = 0;
    Range length;
    int directions = 0; ///< The first so many of `directions_by_tier`.
    int decoys = 0;
};

constexpr std::array<Tier, rush_sides.high - rush_sides.low + 1> tiers{{
    {3, {3, 3}, 2, 0},
    {3, {3, 4}, 3, 0},
    {4, {4, 4}, 5, 0},
    {4, {4, 4}, 6, 1},
    {4, {4, 5}, 8, 1},
    {5, {5, 5}, 8, 2},
    {5, {5, 6}, 8, 2},
    {5, {5, 6}, 8, 3},
}};

constexpr std::array directions_by_tier{
    Direction::right, Direction::down,     Direction::down_right, Direction::left,
    Direction::up,    Direction::up_right, Direction::down_left,  Direction::up_left};

constexpr std::array shapes{Shape::circle, Shape::diamond, Shape::triangle,
                            Shape::cross,  Shape::ring,    Shape::heart};
/// A shape has holes, so it is this much wider.
constexpr int shape_margin = 2;

constexpr int points_per_side = 10;
constexpr int points_per_twist = 30;
constexpr Millis combo_per_tier = 600ms;
constexpr Millis combo_per_twist = 1500ms;
constexpr Millis usual_flash = 2s;
constexpr Millis first_flash = 4s;

int tier_of(const RushRules& rules, int number) {
    const int first = rules.first_side - static_cast<int>(rush_sides.low);
    return std::min(first + (number - 1) / rules.grow_every, count_of(tiers) - 1);
}

/// It shrinks until nobody can keep up, which is what ends every run.
Millis bonus_on(const RushRules& rules, int number) {
    constexpr int percent_kept = 93;
    constexpr Millis tenth = 100ms;
    Millis bonus = rules.bonus;
    for (int board = 1; board < number && bonus > tenth; ++board) {
        bonus = bonus * percent_kept / 100;
    }
    return std::max((bonus + tenth / 2) / tenth * tenth, tenth);
}

void add_twists(RushRound& round, const RushRules& rules, std::string_view seed) {
    if (rules.twists.empty() || round.number == 1 || round.number % rules.twist_every != 0) {
        return;
    }
    const int earlier = round.number / rules.twist_every - (rules.twist_every == 1 ? 2 : 1);
    round.has_new_twist = earlier < count_of(rules.twists);
    if (round.has_new_twist) {
        round.twists = {rules.twists[earlier]};
        return;
    }
    Random random(fmt::format("twists {} {}", round.number, seed));
    round.twists = {random.pick(rules.twists)};
    if (const RushTwist second = random.pick(rules.twists); !round.has(second)) {
        round.twists.push_back(second);
    }
    // A flash is too short to work out a sum in.
    if (round.has(RushTwist::flash) && round.has(RushTwist::clues)) {
        round.twists.pop_back();
    }
}

/// A sum that is quick to do in the head: `347 + 5`, `412 − 60`.
std::string clue_for(const std::string& digits, Random& random) {
    std::int64_t term = random.within({2, 9});
    term *= random.chance(50) ? 10 : 1;
    const std::string step = fmt::format("{} {}", random.chance(50) ? "+" : "−", term);
    const auto start = work_out(fmt::format("? {} = {}", step, parse_integer(digits).value_or(0)));
    return fmt::format("{} {}", to_string(start.value()), step);
}

Twists twists_of(const RushRound& round) {
    Twists twists{.directions = round.directions,
                  .swap_around = round.has(RushTwist::swap_around),
                  .spot = round.has(RushTwist::spot)};
    if (round.has(RushTwist::flash)) {
        twists.flash = round.has_new_twist ? first_flash : usual_flash;
    }
    return twists;
}

/// Gives the puzzle its board and targets, and says whether they fitted.
bool try_layout(SearchPuzzle& puzzle, const RushRound& round, Shape shape,
                const std::string& seed) {
    constexpr std::int64_t brief_effort = 50'000;
    constexpr int overlap = 30;
    Plan plan;
    plan.mask = mask_of(shape, {round.side, round.side});
    plan.directions = round.directions;
    plan.overlap = overlap;
    plan.decoys = round.decoys;
    auto targets = random_number_targets({round.targets, round.length}, plan.filler.range,
                                         Random("targets " + seed));
    if (!targets) {
        return false;
    }
    plan.targets = std::move(*targets);
    auto board = lay_out(plan, Random(seed), brief_effort);
    if (!board) {
        return false;
    }
    puzzle.board = std::move(*board);
    for (const Series& series : plan.targets) {
        puzzle.targets.push_back({.series = series, .text = spell(series, puzzle.alphabet)});
    }
    return true;
}

constexpr int boards_listed = 20;

/// Whether the play's seed picks the round's twists.
bool is_drawn(const RushRound& round) {
    return !round.twists.empty() && !round.has_new_twist;
}

} // namespace

RushRound rush_round(const RushRules& rules, std::string_view seed, int number) {
    const int height = tier_of(rules, number);
    const Tier& tier = tiers[height];
    const auto directions = std::span(directions_by_tier).first(tier.directions);
    RushRound round{
        .number = number,
        .side = static_cast<int>(rush_sides.low) + height,
        .targets = tier.targets,
        .length = tier.length,
        .directions = {directions.begin(), directions.end()},
        .decoys = tier.decoys,
        .sums = rules.sums,
        .has_new_directions = rules.sums.empty() && number > 1 &&
                              tier.directions > tiers[tier_of(rules, number - 1)].directions,
        .bonus = bonus_on(rules, number),
    };
    std::ranges::sort(round.directions);
    round.decoys = rules.sums.empty() ? round.decoys : 0;
    add_twists(round, rules, seed);
    round.points = points_per_side * round.side + points_per_twist * count_of(round.twists);
    round.combo = rules.combo + combo_per_tier * height + combo_per_twist * count_of(round.twists);
    round.side += round.has(RushTwist::shapes) ? shape_margin : 0;
    return round;
}

std::optional<SearchPuzzle> deal_rush_sums(const RushRound& round, std::string_view seed) {
    Random random(fmt::format("sums {} {}", round.number, seed));
    SearchPuzzle blank;
    blank.twists = twists_of(round);
    blank.is_self_checking = true;
    const Recipe recipe{.seed = std::to_string(random.next()),
                        .size = Size{round.side, round.side},
                        .shape =
                            round.has(RushTwist::shapes) ? random.pick(shapes) : Shape::rectangle,
                        .target_count = round.targets};
    // A board may have fewer targets than there are topics, and the first topics come first.
    SumsRecipe sums{round.sums, Hiding::numbers, true};
    random.shuffle(sums.topics);
    const Document no_text;
    Diagnostics ignored;
    Settings settings(no_text, ignored);
    const auto dealt = deal_sums(blank, sums, recipe, settings);
    return dealt ? std::optional(dynamic_cast<const SearchPuzzle&>(*dealt)) : std::nullopt;
}

SearchPuzzle deal_rush_board(const RushRound& round, std::string_view seed) {
    if (auto sums = round.sums.empty() ? std::nullopt : deal_rush_sums(round, seed)) {
        return std::move(*sums);
    }
    Random random(fmt::format("board {} {}", round.number, seed));
    SearchPuzzle puzzle;
    puzzle.twists = twists_of(round);
    // Targets cover well under half of any board, so a second try is rare.
    for (bool fits = false; !fits;) {
        const Shape shape = round.has(RushTwist::shapes) ? random.pick(shapes) : Shape::rectangle;
        fits = try_layout(puzzle, round, shape, std::to_string(random.next()));
    }
    if (round.has(RushTwist::clues)) {
        for (Target& target : puzzle.targets) {
            target.clue = clue_for(target.text, random);
        }
    }
    return puzzle;
}

std::unique_ptr<GameState> RushPuzzle::start(std::string_view seed) const {
    return std::make_unique<RushState>(rules, seed);
}

Rating RushPuzzle::rating() const {
    // The cells to search on the ninth board, twists aside, for each second of the level's bonus.
    constexpr int rated_board = 9;
    constexpr std::array<double, 3> ceilings{15, 23, 26};
    RushRules plain = rules;
    plain.twists.clear();
    const int side = rush_round(plain, "", rated_board).side;
    return {rules.clock,
            grade(side * side / std::chrono::duration<double>(rules.bonus).count(), ceilings)};
}

std::string RushPuzzle::summary() const {
    return fmt::format("{0} s, from {1}×{1}, {2}", format_seconds(rules.clock), rules.first_side,
                       rules.sums.empty() ? plural(count_of(rules.twists), "twist") : "sums");
}

Result<void> RushPuzzle::write_solution_json(std::ostream& out) const {
    std::vector<JsonText> boards;
    for (int number = 1; number <= boards_listed; ++number) {
        const RushRound round = rush_round(rules, "", number);
        boards.push_back({{"board", number},
                          {"side", round.side},
                          {"targets", round.targets},
                          {"directions", round.directions.size()},
                          {"decoys", round.decoys},
                          {"points", round.points},
                          {"bonus_ms", round.bonus.count()},
                          {"combo_ms", round.combo.count()},
                          {"twists", names_in(round.twists)},
                          {"varies", is_drawn(round)}});
    }
    JsonText json{{"endless", true}, {"boards", boards}};
    if (!rules.sums.empty()) {
        json.add("sums", map_to_vector(rules.sums, &SumTopic::line));
    }
    return write_json(out, json);
}

std::string RushPuzzle::solution_text(Colors /*colors*/) const {
    constexpr std::string_view row =
        "{:>5}  {:>4}  {:>7}  {:>10}  {:>6}  {:>6}  {:>5}  {:>5}  {}\n";
    std::string text = "Every play draws new boards. This is what the first ones ask, and what a "
                       "find on each pays.\n\n";
    if (!rules.sums.empty()) {
        text += fmt::format("Each target is one cell, the answer to a sum: {}.\n\n",
                            join(map_to_vector(rules.sums, &SumTopic::line), "; "));
    }
    text += fmt::format(row, "BOARD", "SIDE", "TARGETS", "DIRECTIONS", "DECOYS", "POINTS", "BONUS",
                        "COMBO", "TWISTS");
    for (int number = 1; number <= boards_listed; ++number) {
        const RushRound round = rush_round(rules, "", number);
        const std::string twists =
            round.twists.empty() ? "none" : join(names_in(round.twists), " and ");
        text +=
            fmt::format(row, number, round.side, round.targets, round.directions.size(),
                        round.decoys, round.points, format_seconds(round.bonus),
                        format_seconds(round.combo), (is_drawn(round) ? "such as " : "") + twists);
    }
    return text;
}

} // namespace wonderland
