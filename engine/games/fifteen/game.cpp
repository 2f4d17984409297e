#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/fifteen/feat.hpp"
#include "engine/games/fifteen/night.hpp"
#include "engine/games/fifteen/problem_set.hpp"
#include "engine/games/fifteen/state.hpp"
#include "engine/games/graded.hpp"
#include "engine/games/registry.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace wonderland {
namespace {

struct PerfectGame {
    std::vector<FifteenAdvice> moves;
    FifteenPosition end;
};

PerfectGame perfect_game() {
    PerfectGame game;
    while (!game.end.is_over()) {
        game.moves.push_back(fifteen_advice(game.end));
        game.end = game.end.after(game.moves.back().cell);
    }
    return game;
}

std::string_view result_of(const FifteenPosition& position) {
    const auto winner = fifteen_forced_winner(position);
    return winner ? name_of(*winner) : "draw";
}

/// The strengths in their order, and then a second person.
constexpr std::array<std::string_view, 5> opponent_names{"easy", "medium", "hard", "wacky",
                                                         "human"};
constexpr int human = 4;
constexpr std::array<std::string_view, 2> side_names{"one", "two"};

constexpr std::array presets{FifteenStrength::easy, FifteenStrength::medium, FifteenStrength::hard,
                             FifteenStrength::wacky};

/// Every game starts from the same grid, and every opening is a draw, so a level is only who plays.
struct FifteenPuzzle final : Puzzle {
    /// Nothing for two players.
    std::optional<FifteenComputer> computer;

    [[nodiscard]] Goal goal() const override { return Goal::match; }

    void write(Writer& writer) const override {
        writer.setting("opponent",
                       opponent_names[computer ? static_cast<int>(computer->strength) : human]);
        if (computer) {
            writer.setting("side", side_names[static_cast<std::size_t>(opposite(computer->side))]);
        }
    }

    [[nodiscard]] std::unique_ptr<GameState> start(std::string_view seed) const override {
        return std::make_unique<FifteenState>(computer, seed);
    }

    [[nodiscard]] Rating rating() const override {
        constexpr Millis usual_turn{4000};
        return {usual_turn * FifteenPosition::size.area(),
                computer ? static_cast<Difficulty>(computer->strength) : Difficulty::easy};
    }

    [[nodiscard]] std::string summary() const override {
        if (!computer) {
            return "Two players";
        }
        constexpr std::array<std::string_view, 4> strengths{"Easy", "Medium", "Hard", "Wacky"};
        return fmt::format("{}, {}", strengths[static_cast<std::size_t>(computer->strength)],
                           computer->side == FifteenSide::one ? "it starts" : "you start");
    }

    Result<void> write_solution_json(std::ostream& out) const override {
        const FifteenPosition start;
        std::vector<JsonText> openings;
        for (const Cell cell : CellsOf{FifteenPosition::size}) {
            openings.push_back(
                {{"row", cell.row}, {"col", cell.col}, {"result", result_of(start.after(cell))}});
        }
        const PerfectGame game = perfect_game();
        const auto moves = map_to_vector(game.moves, [&](const FifteenAdvice& move) -> JsonText {
            return {
                {"number", game.end[move.cell]}, {"row", move.cell.row}, {"col", move.cell.col}};
        });
        return write_json(out,
                          {{"result", result_of(start)}, {"openings", openings}, {"moves", moves}});
    }

    [[nodiscard]] std::string solution_text(Colors /*colors*/) const override {
        const PerfectGame game = perfect_game();
        std::string text = fmt::format("With best play on both sides: {}. One such game:\n\n",
                                       result_of(game.end));
        Grid<std::string> grid(FifteenPosition::size, "0");
        for (const auto& [cell, reason, line] : game.moves) {
            const int number = game.end[cell];
            grid[cell] = std::to_string(number);
            text += fmt::format("{}: {} in {}{}\n", name_of(fifteen_owner_of(number)), number,
                                cell_in_words(cell),
                                reason == FifteenAdvice::Reason::block ? ", to block" : "");
        }
        return fmt::format("{}\n{}\n", text, join(write_cells(grid), "\n"));
    }
};

/// The person's side. A seed tosses for it.
FifteenSide read_side(Settings& settings) {
    const auto seed = settings.text("seed");
    const int tossed = seed ? Random(*seed).below(count_of(side_names)) : 0;
    return static_cast<FifteenSide>(settings.choice("side", side_names).value_or(tossed));
}

std::shared_ptr<const Puzzle> read_puzzle(Settings& settings) {
    const auto named = settings.choice("opponent", opponent_names);
    const FifteenSide side = read_side(settings);
    if (const auto size = settings.size("size"); size && *size != FifteenPosition::size) {
        settings.error("size", "Fifteen is always played on 3x3: leave the size out");
    }
    if (asks_for_fifteen_problems(settings)) {
        settings.warn_unused({"opponent", "side"}, "in a level of puzzles: remove it");
        return read_fifteen_problems(settings);
    }
    const auto strongest =
        generator_of(settings) > 1 ? FifteenStrength::wacky : FifteenStrength::hard;
    const auto usual = static_cast<int>(std::min(read_preset(settings, presets), strongest));
    const int opponent = named.value_or(usual);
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

/// No puzzle is won by a safe move, so that is practiced against the trickiest computer.
std::string fifteen_drill(std::string_view technique, std::string_view seed) {
    const bool has_puzzles = std::ranges::count(fifteen_technique_names, technique) > 0 &&
                             technique != name_of(FifteenTechnique::safe_move);
    return fmt::format("title: Fifteen Practice\ngame: fifteen\nseed: {}\n{}\n", seed,
                       has_puzzles ? fmt::format("technique: {}\npuzzles: 4", technique)
                                   : "opponent: wacky\nside: two");
}

constexpr std::array<DealChoice, 2> kind_choices{{{"Match", ""}, {"Win in N", "puzzles: 5"}}};
constexpr std::array<DealChoice, 2> side_choices{
    {{"You start", "side: one"}, {"It starts", "side: two"}}};
constexpr std::array<DealOption, 2> fifteen_options{
    {{"Kind", kind_choices}, {"In a match", side_choices}}};

} // namespace

const Game fifteen{.id = "fifteen",
                   .name = "Fifteen",
                   .read = read_puzzle,
                   .drill = fifteen_drill,
                   .techniques = fifteen_technique_names,
                   .deal_options = fifteen_options,
                   .feats = {&champion_held_feat, 1},
                   .night = &fifteen_night};

} // namespace wonderland
