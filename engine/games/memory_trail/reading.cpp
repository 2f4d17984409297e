#include "engine/base/text.hpp"
#include "engine/games/graded.hpp"
#include "engine/games/memory_trail/journey.hpp"
#include "engine/games/memory_trail/trail_text.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

struct TrailPreset {
    Difficulty difficulty;
    Range length;
    Millis pace;
    bool one_at_a_time; ///< A grid stays up whole in every preset.
    int questions;      ///< How many of those that fit the kind of trail.
    Range digits;       ///< Of a mixed trail.
    Size size;          ///< Of a grid.
    Range cells;        ///< Of a grid: few enough to repeat in a column.
    Range terms;        ///< Of a total that is the only question.
    int swaps;          ///< Where a stone is sought.
    int back;
};

constexpr std::array<TrailPreset, 4> presets{{
    {Difficulty::easy, {3, 4}, 1200ms, false, 1, {1, 9}, {3, 2}, {1, 3}, {1, 5}, 1, 1},
    {Difficulty::medium, {5, 6}, 1000ms, false, 2, {0, 9}, {4, 2}, {1, 4}, {1, 9}, 2, 2},
    {Difficulty::hard, {7, 8}, 900ms, true, 3, {0, 9}, {3, 4}, {1, 4}, {-9, 9}, 3, 3},
    {Difficulty::wacky, {9, 11}, 700ms, true, 3, {0, 9}, {5, 3}, {1, 5}, {-9, 15}, 5, 4},
}};

/// Where the lengths of the later kinds start, before they are fitted to the difficulty.
constexpr Range shortest_usual{3, 4};
constexpr std::array<std::string_view, 2> announce_names{"before", "after"};
constexpr std::array<std::string_view, 2> show_names{"all", "one"};
constexpr std::string_view own_pace = "own";
constexpr std::u32string_view usual_letters = U"ABCDEF";
constexpr Range asked_allowed{1, 8};

void warn_if_given(Settings& settings, std::string_view key, std::string_view remedy) {
    settings.block(key); // So that it is not also reported as unknown.
    settings.warn_unused({key}, fmt::format("here: {}", remedy));
}

/// Whether the level uses only what generator 1 had, and so must keep that one's presets.
bool is_of_first_generator(const TrailPuzzle& puzzle) {
    return !puzzle.is_journey && !puzzle.is_surprise &&
           std::ranges::max(puzzle.questions) <= QuestionKind::swap;
}

Range widened(Range numbers, const std::vector<Trail>& trails) {
    for (const Trail& trail : trails) {
        for (const std::int64_t value : trail) {
            if (!trail.is_letter(value)) {
                numbers = {std::min(numbers.low, value), std::max(numbers.high, value)};
            }
        }
    }
    return numbers;
}

// The trails dealt after a wrong answer are like the written ones, unless the level says otherwise.

void read_numbers(TrailPuzzle& puzzle, Settings& settings, const TrailPreset& preset) {
    if (puzzle.kind() == TrailKind::walk) {
        warn_if_given(settings, "numbers", "a walk takes 'size'");
        return;
    }
    const bool is_mixed = puzzle.kind() == TrailKind::mixed;
    Range usual{1, 9};
    if (puzzle.kind() == TrailKind::grid) {
        usual =
            puzzle.trails.empty() ? preset.cells : Range{puzzle.trails[0][0], puzzle.trails[0][0]};
    } else if (is_mixed && puzzle.trails.empty()) {
        usual = preset.digits;
    } else if (puzzle.asks_only(QuestionKind::total) && puzzle.trails.empty()) {
        usual = preset.terms;
    }
    puzzle.numbers =
        settings.range("numbers", is_mixed ? Range{0, 9} : TrailPuzzle::numbers_allowed)
            .value_or(widened(usual, puzzle.trails));
}

void read_length(TrailPuzzle& puzzle, Settings& settings, const TrailPreset& preset) {
    constexpr int usual_comparisons = 7;
    Range usual = is_of_first_generator(puzzle) ? preset.length : shortest_usual;
    if (!puzzle.trails.empty()) {
        const auto [shortest, longest] = std::ranges::minmax(puzzle.trails, {}, &Trail::size);
        usual = {count_of(shortest), count_of(longest)};
    } else if (puzzle.kind() == TrailKind::stream) {
        usual = {puzzle.back + usual_comparisons, puzzle.back + usual_comparisons};
    }
    puzzle.length = settings.range("length", puzzle.lengths_possible()).value_or(usual);
    if (puzzle.kind() != TrailKind::walk && settings.block("size") != nullptr) {
        settings.error("size", "'size' is unknown in Memory Trail without a grid or a walk: use "
                               "'length', or set 'questions' to column or swap");
    }
}

Size read_sides(Settings& settings, std::string_view thing, Size usual) {
    constexpr Range sides = TrailPuzzle::sides_allowed;
    const Size size = settings.size("size").value_or(usual);
    if (sides.contains(size.rows) && sides.contains(size.cols)) {
        return size;
    }
    settings.error("size", "{} has from {} to {} rows and columns: write a size such as 3x4", thing,
                   sides.low, sides.high);
    return usual;
}

void read_size(TrailPuzzle& puzzle, Settings& settings, const TrailPreset& preset) {
    puzzle.size = read_sides(settings, "a grid to remember",
                             puzzle.trails.empty() ? preset.size : puzzle.trails.back().shape());
    warn_if_given(settings, "length", "a grid takes 'size'");
    for (const std::string_view key : {"trail", "trails"}) {
        if (settings.block(key) != nullptr) {
            settings.error(key,
                           "a level shows trails or grids, not both: move these to another level");
        }
    }
}

void read_letters(TrailPuzzle& puzzle, Settings& settings) {
    if (puzzle.kind() != TrailKind::mixed) {
        warn_if_given(settings, "letters", "it is for 'questions: fold'");
        return;
    }
    const Snippet* line = settings.value("letters");
    const auto listed =
        line != nullptr ? read_trail_letters(*line, settings.diagnostics()) : std::nullopt;
    puzzle.letters = listed.value_or(std::u32string(puzzle.trails.empty() ? usual_letters : U""));
    const std::u32string alphabet = puzzle.alphabet();
    puzzle.letters = listed.value_or(alphabet);
    if (count_of(alphabet) > TrailPuzzle::most_letters) {
        settings.error(settings.has("trails") ? "trails" : "trail",
                       "this level has {} different letters, and the keypad holds {}: use fewer",
                       alphabet.size(), TrailPuzzle::most_letters);
    }
}

void read_asking(TrailPuzzle& puzzle, Settings& settings) {
    const bool counts = puzzle.asks(QuestionKind::count);
    puzzle.ask = settings.integer("ask", asked_allowed).value_or(3);
    if (const Snippet* line = settings.value("ask-about")) {
        puzzle.ask_about = read_trail_numbers(*line, asked_allowed, settings.diagnostics())
                               .value_or(Trail::Values{});
    }
    const std::string_view remedy =
        puzzle.kind() == TrailKind::numbers ? "add count to 'questions'" : "remove it";
    if (!counts) {
        warn_if_given(settings, "ask", remedy);
    }
    if (!counts && !puzzle.asks(QuestionKind::column)) {
        warn_if_given(settings, "ask-about", remedy);
    }
}

void read_twists(TrailPuzzle& puzzle, Settings& settings, const TrailPreset& preset) {
    if (std::ranges::any_of(puzzle.questions, follows_swaps)) {
        puzzle.swaps = settings.integer("swaps", {0, 20})
                           .value_or(puzzle.asks(QuestionKind::where) ? preset.swaps : 0);
    } else {
        warn_if_given(settings, "swaps", "it is for the questions walk, reverse, recall and where");
    }
    if (puzzle.kind() == TrailKind::stream) {
        puzzle.back = settings.integer("back", {1, 9}).value_or(preset.back);
    } else {
        warn_if_given(settings, "back", "it is for 'questions: n-back'");
    }
    if (puzzle.questions.size() > 1) {
        puzzle.is_surprise = settings.choice("announce", announce_names) == 1;
    } else {
        warn_if_given(settings, "announce", "a surprise needs two or more 'questions'");
    }
}

void read_showing(TrailPuzzle& puzzle, Settings& settings, const TrailPreset& preset) {
    const bool is_grid = puzzle.kind() == TrailKind::grid;
    const bool is_stream = puzzle.asks_only(QuestionKind::n_back);
    const bool is_usually_one =
        is_stream || puzzle.asks_only(QuestionKind::total) || (preset.one_at_a_time && !is_grid);
    puzzle.one_at_a_time =
        settings.choice("show", show_names).value_or(is_usually_one ? 1 : 0) == 1;
    if (is_stream && !std::exchange(puzzle.one_at_a_time, true)) {
        warn_if_given(settings, "show", "n-back shows one stone at a time");
    }

    const Entry* pace = settings.block("pace");
    if (pace != nullptr && pace->lines.size() == 1 && !parse_time(pace->lines[0].text)) {
        if (const Snippet& word = pace->lines[0]; ascii_lower(word.text) != own_pace) {
            settings.diagnostics().error(word.at, "'pace' takes seconds or '{}', not {}", own_pace,
                                         quote(word.text));
            settings.block("hold");
        } else {
            warn_if_given(settings, "hold", "the player sets the pace");
        }
        return;
    }
    puzzle.pace = settings.time("pace", 100ms, 30s).value_or(preset.pace);
    puzzle.hold = settings.time("hold", 0s, 60s).value_or(is_grid ? 2000ms : 500ms);
}

std::optional<int> read_rounds(Settings& settings, int written_trails) {
    // `targets` is what `wonderland generate --targets` sets in every game.
    const int usual = settings.integer("targets", TrailPuzzle::rounds_allowed)
                          .value_or(written_trails > 0 ? written_trails : 3);
    const Snippet* rounds = settings.value("rounds");
    if (rounds == nullptr) {
        return usual;
    }
    if (ascii_lower(rounds->text) == "endless") {
        return std::nullopt;
    }
    return settings.integer("rounds", TrailPuzzle::rounds_allowed).value_or(usual);
}

/// Everything about a level's trails and questions, unless it is a journey.
void read_trails(TrailPuzzle& puzzle, Settings& settings, const TrailPreset& preset) {
    for (const std::string_view key : {"trail", "trails", "grid", "grids"}) {
        settings.block(key); // So that a misspelling of any is told which was meant.
    }
    puzzle.questions = read_trail_questions(settings, preset.questions);
    read_twists(puzzle, settings, preset);
    if (puzzle.kind() == TrailKind::walk) {
        const bool is_written = settings.has("trail") || settings.has("trails");
        puzzle.size = read_sides(settings, "a field", is_written ? Size{3, 3} : Size{6, 6});
    }
    puzzle.trails = read_written_trails(settings, puzzle);
    (puzzle.kind() == TrailKind::grid ? read_size : read_length)(puzzle, settings, preset);
    read_numbers(puzzle, settings, preset);
    read_letters(puzzle, settings);
    read_asking(puzzle, settings);
    puzzle.rounds = read_rounds(settings, count_of(puzzle.trails));
}

void read_journey(TrailPuzzle& puzzle, Settings& settings) {
    puzzle.questions = read_journey_questions(settings);
    const std::int64_t start =
        settings.range("length", Journey::spans).value_or(shortest_usual).low;
    puzzle.length = {start, start};
    for (const std::string_view key :
         {"trail", "trails", "grid", "grids", "rounds", "targets", "size", "numbers", "letters",
          "ask", "ask-about", "swaps", "back", "announce"}) {
        warn_if_given(settings, key, "a journey is endless, and chooses its own trails");
    }
}

/// The rating doesn't depend on the seed, so the length is fitted, where other games deal again.
void honor_difficulty(TrailPuzzle& puzzle, Settings& settings, Difficulty wanted) {
    const bool has_size = settings.has(puzzle.kind() == TrailKind::grid ? "size" : "length");
    if (!has_size && puzzle.trails.empty()) {
        fit_to_difficulty(puzzle, wanted);
    }
    if (const Difficulty rated = puzzle.rating().difficulty;
        rated != wanted && settings.has("difficulty")) {
        settings.warn(
            "difficulty",
            "no {} trail can be dealt with this size and these settings, so this one is {}",
            name_of(wanted), name_of(rated));
    }
}

} // namespace

std::shared_ptr<const Puzzle> read_trail_puzzle(Settings& settings) {
    const TrailPreset& preset = read_preset(settings, presets);
    auto puzzle = std::make_shared<TrailPuzzle>();
    puzzle->is_journey = settings.flag("journey").value_or(false);
    puzzle->is_journey ? read_journey(*puzzle, settings) : read_trails(*puzzle, settings, preset);
    read_showing(*puzzle, settings, preset);
    puzzle->lives = settings.integer("lives", {1, 9}).value_or(3);

    if (generator_of(settings) > 1 || !is_of_first_generator(*puzzle)) {
        honor_difficulty(*puzzle, settings, preset.difficulty);
    }
    if (puzzle->kind() == TrailKind::walk && puzzle->trails.empty() && !settings.has("size")) {
        // An endless walk needs room to grow.
        puzzle->size = TrailPuzzle::field_for(puzzle->length.high * (puzzle->rounds ? 1 : 3));
    }
    if (const auto seed = settings.text("seed")) {
        Random random(*seed);
        while (count_of(puzzle->trails) < puzzle->rounds.value_or(0)) {
            const Size shape = puzzle->any_shape(random);
            puzzle->trails.push_back(puzzle->deal(shape, random));
        }
    }
    return puzzle;
}

} // namespace wonderland
