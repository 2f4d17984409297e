#include "engine/base/random.hpp"
#include "engine/games/fifteen/puzzle.hpp"
#include "engine/games/fifteen/state.hpp"
#include "engine/games/registry.hpp"

#include <array>

namespace wonderland {
namespace {

/// The strengths in their order, and then a second person.
constexpr std::array<std::string_view, 4> opponent_names{"easy", "medium", "hard", "human"};
constexpr int human = 3;
constexpr std::array<std::string_view, 2> side_names{"one", "two"};

/// Nothing is stronger than perfect play, so wacky is hard.
constexpr std::array presets{FifteenStrength::easy, FifteenStrength::medium, FifteenStrength::hard,
                             FifteenStrength::hard};

/// The person's side. A seed tosses for it.
FifteenSide read_side(Settings& settings) {
    const auto seed = settings.text("seed");
    const int tossed = seed ? Random(*seed).below(count_of(side_names)) : 0;
    return static_cast<FifteenSide>(settings.choice("side", side_names).value_or(tossed));
}

std::shared_ptr<const Puzzle> read_puzzle(Settings& settings) {
    const auto usual = static_cast<int>(read_preset(settings, presets));
    const int opponent = settings.choice("opponent", opponent_names).value_or(usual);
    const FifteenSide side = read_side(settings);
    if (const auto size = settings.size("size"); size && *size != FifteenPosition::size) {
        settings.error("size", "Fifteen is always played on 3x3: leave the size out");
    }
    settings.warn_unused({"medals"}, "here, since a match is not timed: remove it");
    if (settings.has("opponent")) {
        settings.warn_unused({"difficulty"}, "here, since 'opponent' is given: remove it");
    }

    auto puzzle = std::make_shared<FifteenPuzzle>();
    if (opponent == human) {
        settings.warn_unused({"side"}, "here, since people play both sides: remove it");
    } else {
        puzzle->computer = FifteenComputer{static_cast<FifteenStrength>(opponent), opposite(side)};
    }
    return puzzle;
}

} // namespace

void FifteenPuzzle::write(Writer& writer) const {
    writer.setting("opponent",
                   opponent_names[computer ? static_cast<int>(computer->strength) : human]);
    if (computer) {
        writer.setting("side", side_names[static_cast<std::size_t>(opposite(computer->side))]);
    }
}

std::unique_ptr<GameState> FifteenPuzzle::start(std::string_view seed) const {
    return std::make_unique<FifteenState>(computer, seed);
}

Rating FifteenPuzzle::rating() const {
    constexpr Millis usual_turn{4000};
    return {usual_turn * FifteenPosition::size.area(),
            computer ? static_cast<Difficulty>(computer->strength) : Difficulty::easy};
}

std::string FifteenPuzzle::summary() const {
    if (!computer) {
        return "Two players";
    }
    constexpr std::array<std::string_view, 3> strengths{"Easy", "Medium", "Hard"};
    return fmt::format("{}, {}", strengths[static_cast<std::size_t>(computer->strength)],
                       computer->side == FifteenSide::one ? "it starts" : "you start");
}

const Game fifteen{.id = "fifteen", .name = "Fifteen", .read = read_puzzle};

} // namespace wonderland
