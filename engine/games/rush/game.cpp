#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/games/graded.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/rush/puzzle.hpp"
#include "engine/games/search/sums/sheet.hpp"
#include "engine/sums/choices.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view no_twists = "none";
constexpr Range intervals{1, 20};

std::array<RushRules, 4> presets() {
    using enum RushTwist;
    const std::vector all{shapes, swap_around, spot, flash, clues};
    // Clock, bonus, penalty, combo, first side, grow every, twist every, twists.
    return {{
        {40s, 5s, 1s, 7s, 5, 4, 3, {shapes, spot, swap_around}},
        {30s, 4s, 2s, 4s, 5, 2, 2, all},
        {30s, 4s, 3s, 3500ms, 6, 2, 2, all},
        {30s, 4500ms, 3s, 3500ms, 7, 2, 1, all},
    }};
}

void read_size(Settings& settings, RushRules& rules) {
    const auto size = settings.size("size");
    if (size && size->rows == size->cols && rush_sides.contains(size->rows)) {
        rules.first_side = size->rows;
    } else if (size) {
        settings.error("size", "Rush starts on a square from {0}x{0} to {1}x{1}, not {2}x{3}",
                       rush_sides.low, rush_sides.high, size->rows, size->cols);
    }
}

void read_sums(Settings& settings, RushRules& rules) {
    const Entry* entry = settings.block("sums");
    if (entry == nullptr) {
        return;
    }
    rules.sums = read_sum_topics(*entry, settings.diagnostics());
    // Every board has clues already, and a flash is too short to work one out in.
    std::erase(rules.twists, RushTwist::clues);
    std::erase(rules.twists, RushTwist::flash);
    if (!settings.diagnostics().has_errors() && !deal_rush_sums(rush_round(rules, "", 1), "")) {
        settings.error("sums", "these answers don't fit in a cell each: use smaller numbers");
    }
}

/// Those that the level lists, or else the preset's, which a seed shuffles.
void read_twists(Settings& settings, RushRules& rules) {
    if (const auto seed = settings.text("seed")) {
        Random(*seed).shuffle(rules.twists);
    }
    std::vector<std::string_view> names(rush_twist_names.begin(), rush_twist_names.end());
    names.push_back(no_twists);
    const auto listed = settings.choices("twists", names);
    if (!listed) {
        return;
    }
    rules.twists.clear();
    for (const int index : *listed) {
        if (names[index] != no_twists) {
            rules.twists.push_back(static_cast<RushTwist>(index));
        } else if (listed->size() > 1) {
            settings.error("twists", "'twists' lists some and also 'none': keep one or the "
                                     "other");
        }
    }
}

std::shared_ptr<const Puzzle> read_puzzle(Settings& settings) {
    auto puzzle = std::make_shared<RushPuzzle>();
    RushRules& rules = puzzle->rules;
    rules = read_preset(settings, presets());
    rules.clock = settings.time("clock", 5s, 600s).value_or(rules.clock);
    rules.bonus = settings.time("bonus", 100ms, 60s).value_or(rules.bonus);
    rules.penalty = settings.time("penalty", 0s, 600s).value_or(rules.penalty);
    rules.combo = settings.time("combo", 1s, 60s).value_or(rules.combo);
    rules.grow_every = settings.integer("grow-every", intervals).value_or(rules.grow_every);
    rules.twist_every = settings.integer("twist-every", intervals).value_or(rules.twist_every);
    read_size(settings, rules);
    read_sums(settings, rules);
    read_twists(settings, rules);
    if (!rules.sums.empty() && std::erase(rules.twists, RushTwist::clues) > 0) {
        settings.warn("twists",
                      "'clues' does nothing with 'sums', which always have them: remove it");
    }

    settings.warn_unused({"medals"}, "in Rush, which is played for a score: remove it");
    if (rules.twists.empty()) {
        settings.warn_unused({"twist-every"}, "with no twists: remove it");
    }
    // Its grade follows from its rules alone, so there is nothing to try again.
    return settings.diagnostics().has_errors()
               ? puzzle
               : deal_graded(settings, "", 1, [&](std::string_view) { return puzzle; });
}

constexpr auto rush_starts = std::to_array<DealChoice>(
    {{"5×5", "size: 5"}, {"7×7", "size: 7"}, {"9×9", "size: 9"}, {"12×12", "size: 12"}});
constexpr auto rush_twist_choices =
    std::to_array<DealChoice>({{"None", "twists: none"},
                               {"Shapes", "twists: shapes"},
                               {"Swap Around", "twists: swap-around"},
                               {"Spot", "twists: spot"},
                               {"Flash", "twists: flash"},
                               {"Clues", "twists: clues"}});
constexpr auto rush_clocks =
    std::to_array<DealChoice>({{"15 s", "clock: 15"}, {"60 s", "clock: 60"}});
constexpr auto rush_options = std::to_array<DealOption>({{"First board", rush_starts},
                                                         {"Twist", rush_twist_choices},
                                                         {"Clock", rush_clocks},
                                                         sums_option});

} // namespace

void RushPuzzle::write(Writer& writer) const {
    writer.setting("clock", format_seconds(rules.clock));
    writer.setting("bonus", format_seconds(rules.bonus));
    writer.setting("penalty", format_seconds(rules.penalty));
    writer.setting("combo", format_seconds(rules.combo));
    writer.setting("size", fmt::format("{0}x{0}", rules.first_side));
    writer.setting("grow-every", std::to_string(rules.grow_every));
    if (rules.twists.empty()) {
        writer.setting("twists", no_twists);
    } else {
        writer.setting("twists", join(names_in(rules.twists), " "));
        writer.setting("twist-every", std::to_string(rules.twist_every));
    }
    if (!rules.sums.empty()) {
        writer.block("sums", map_to_vector(rules.sums, &SumTopic::line));
    }
}

const Game rush{.id = "rush",
                .name = "Rush",
                .score_name = "Score",
                .read = read_puzzle,
                .deal_options = rush_options};

} // namespace wonderland
