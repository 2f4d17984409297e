#include "engine/night/level.hpp"

#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/night/state.hpp"

namespace wonderland {
namespace {

constexpr std::string_view no_solution = "A Night has no solution: each play deals its own boards";

class NightPuzzle final : public Puzzle {
public:
    explicit NightPuzzle(NightSettings settings) : settings_(std::move(settings)) {}

    [[nodiscard]] const NightSettings& settings() const { return settings_; }

    void write(Writer& writer) const override {
        writer.setting("difficulty", name_of(settings_.difficulty));
        writer.setting("untimed", settings_.is_untimed ? "yes" : "no");
        writer.setting("attractions", join(map_to_vector(settings_.games, &Game::id), " "));
    }
    [[nodiscard]] std::unique_ptr<GameState> start(std::string_view seed) const override {
        return std::make_unique<NightState>(settings_, seed);
    }
    [[nodiscard]] Goal goal() const override { return Goal::score; }
    [[nodiscard]] Rating rating() const override { return {.difficulty = settings_.difficulty}; }
    [[nodiscard]] std::string summary() const override {
        return fmt::format("{}{}, {}", terms_of(settings_.difficulty).name,
                           settings_.is_untimed ? ", untimed" : "",
                           plural(count_of(settings_.games), "attraction"));
    }
    Result<void> write_solution_json(std::ostream& /*out*/) const override {
        return failure("{}", no_solution);
    }
    [[nodiscard]] std::string solution_text(Colors /*colors*/) const override {
        return fmt::format("{}.\n", no_solution);
    }

private:
    NightSettings settings_;
};

std::vector<const Game*> games_that_take_part() {
    return filter_to_vector(all_games(), [](const Game* game) { return game->night != nullptr; });
}

std::shared_ptr<const Puzzle> read_night(Settings& settings) {
    const auto games = games_that_take_part();
    NightSettings night{
        static_cast<Difficulty>(settings.choice("difficulty", difficulty_names).value_or(0)),
        settings.flag("untimed").value_or(false), games};
    if (const auto listed = settings.choices("attractions", map_to_vector(games, &Game::id))) {
        night.games = map_to_vector(*listed, [&](int index) { return games[index]; });
    }
    if (night.games.empty()) {
        settings.error("attractions", "'attractions' needs at least one game");
        return nullptr;
    }
    return std::make_shared<NightPuzzle>(std::move(night));
}

constexpr auto night_clocks = std::to_array<DealChoice>({{"Untimed", ""}});
constexpr auto night_options = std::to_array<DealOption>({{"Clock", night_clocks}});

} // namespace

const Game night_game{.id = "night",
                      .name = "A Night at the Fair",
                      .score_name = "Score",
                      .read = read_night,
                      .deal_options = night_options,
                      .feats = night_feats};

BoardKind night_kind(Difficulty difficulty, bool is_untimed) {
    return {&night_game, difficulty, {is_untimed ? 1 : 0}};
}

Level night_level(const BoardKind& kind) {
    const bool is_untimed = kind.choices.front() > 0;
    return {&night_game,
            std::make_shared<NightPuzzle>(
                NightSettings{kind.difficulty, is_untimed, games_that_take_part()}),
            fmt::format("The {}{}", terms_of(kind.difficulty).name, is_untimed ? ", untimed" : "")};
}

NightSettings night_settings_of(const Level& level) {
    return dynamic_cast<const NightPuzzle&>(*level.puzzle).settings();
}

} // namespace wonderland
