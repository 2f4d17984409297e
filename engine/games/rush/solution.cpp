#include "engine/base/text.hpp"
#include "engine/games/rush/round.hpp"

namespace wonderland {
namespace {

constexpr int boards_told = 20;

/// Whether the play's seed picks the round's twists.
bool is_drawn(const RushRound& round) {
    return !round.twists.empty() && !round.has_new_twist;
}

} // namespace

Result<void> RushPuzzle::write_solution_json(std::ostream& out) const {
    std::vector<JsonText> boards;
    for (int number = 1; number <= boards_told; ++number) {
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
    return write_json(out, {{"endless", true}, {"boards", boards}});
}

std::string RushPuzzle::solution_text(Colors /*colors*/) const {
    constexpr std::string_view row =
        "{:>5}  {:>4}  {:>7}  {:>10}  {:>6}  {:>6}  {:>5}  {:>5}  {}\n";
    std::string text = "Every play draws new boards. This is what the first ones ask, and what a "
                       "find on each pays.\n\n";
    text += fmt::format(row, "BOARD", "SIDE", "TARGETS", "DIRECTIONS", "DECOYS", "POINTS", "BONUS",
                        "COMBO", "TWISTS");
    for (int number = 1; number <= boards_told; ++number) {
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
