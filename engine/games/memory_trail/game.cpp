#include "engine/base/text.hpp"
#include "engine/games/memory_trail/puzzle.hpp"
#include "engine/games/memory_trail/trail_text.hpp"
#include "engine/games/registry.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

struct TrailPreset {
    Range length;
    Millis pace;
    bool one_at_a_time; ///< A grid stays up whole in every preset.
    int questions;      ///< How many of those that fit the kind of trail.
    Range digits;       ///< Of a mixed trail.
    Size size;          ///< Of a grid.
    Range cells;        ///< Of a grid: few enough to repeat in a column.
};

constexpr std::array<TrailPreset, 4> presets{{
    {{3, 4}, 1200ms, false, 1, {1, 9}, {3, 2}, {1, 3}},
    {{5, 6}, 1000ms, false, 2, {0, 9}, {4, 2}, {1, 4}},
    {{7, 8}, 900ms, true, 3, {0, 9}, {3, 4}, {1, 4}},
    {{9, 11}, 700ms, true, 3, {0, 9}, {5, 3}, {1, 5}},
}};

constexpr std::array<std::string_view, 2> show_names{"all", "one"};
constexpr std::string_view own_pace = "own";
constexpr std::u32string_view usual_letters = U"ABCDEF";
constexpr Range asked_allowed{1, 8};

void warn_if_given(Settings& settings, std::string_view key, std::string_view remedy) {
    settings.block(key); // So that it is not also reported as unknown.
    settings.warn_unused({key}, fmt::format("here: {}", remedy));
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
    const bool is_mixed = puzzle.kind() == TrailKind::mixed;
    Range usual{1, 9};
    if (puzzle.kind() == TrailKind::grid) {
        usual =
            puzzle.trails.empty() ? preset.cells : Range{puzzle.trails[0][0], puzzle.trails[0][0]};
    } else if (is_mixed && puzzle.trails.empty()) {
        usual = preset.digits;
    }
    puzzle.numbers =
        settings.range("numbers", is_mixed ? Range{0, 9} : TrailPuzzle::numbers_allowed)
            .value_or(widened(usual, puzzle.trails));
}

void read_length(TrailPuzzle& puzzle, Settings& settings, const TrailPreset& preset) {
    Range usual = preset.length;
    if (!puzzle.trails.empty()) {
        const auto [shortest, longest] = std::ranges::minmax(puzzle.trails, {}, &Trail::size);
        usual = {count_of(shortest), count_of(longest)};
    }
    puzzle.length =
        settings.range("length", TrailPuzzle::lengths_allowed(puzzle.kind())).value_or(usual);
    if (settings.block("size") != nullptr) {
        settings.error("size", "'size' is unknown in Memory Trail without a grid: use "
                               "'length', or set 'questions' to column or swap");
    }
}

void read_size(TrailPuzzle& puzzle, Settings& settings, const TrailPreset& preset) {
    constexpr Range sides = TrailPuzzle::sides_allowed;
    puzzle.size = puzzle.trails.empty() ? preset.size : puzzle.trails.back().shape();
    const Size size = settings.size("size").value_or(puzzle.size);
    if (sides.contains(size.rows) && sides.contains(size.cols)) {
        puzzle.size = size;
    } else {
        settings.error("size",
                       "a grid to remember has from {} to {} rows and columns: "
                       "write a size such as 3x4",
                       sides.low, sides.high);
    }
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

void read_showing(TrailPuzzle& puzzle, Settings& settings, const TrailPreset& preset) {
    const bool is_grid = puzzle.kind() == TrailKind::grid;
    puzzle.one_at_a_time =
        settings.choice("show", show_names).value_or(preset.one_at_a_time && !is_grid ? 1 : 0) == 1;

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

std::shared_ptr<const Puzzle> read_puzzle(Settings& settings) {
    const TrailPreset& preset = read_preset(settings, presets);
    auto puzzle = std::make_shared<TrailPuzzle>();
    for (const std::string_view key : {"trail", "trails", "grid", "grids"}) {
        settings.block(key); // So that a misspelling of any is told which was meant.
    }
    puzzle->questions = read_trail_questions(settings, preset.questions);
    puzzle->trails = read_written_trails(settings, puzzle->kind());
    (puzzle->kind() == TrailKind::grid ? read_size : read_length)(*puzzle, settings, preset);
    read_numbers(*puzzle, settings, preset);
    read_letters(*puzzle, settings);
    read_asking(*puzzle, settings);
    read_showing(*puzzle, settings, preset);
    puzzle->rounds = read_rounds(settings, count_of(puzzle->trails));
    puzzle->lives = settings.integer("lives", {1, 9}).value_or(3);

    if (const auto seed = settings.text("seed")) {
        Random random(*seed);
        while (count_of(puzzle->trails) < puzzle->rounds.value_or(0)) {
            const Size shape = puzzle->any_shape(random);
            puzzle->trails.push_back(puzzle->deal(shape, random));
        }
    }
    return puzzle;
}

bool has_trails(const Document& document) {
    return document.find("trail") != nullptr || document.find("trails") != nullptr ||
           document.find("grids") != nullptr;
}

/// Each play deals its own trails, so it needs no seed.
std::string drill_question(std::string_view question, std::string_view /*seed*/) {
    if (question.empty()) {
        return "title: Practice: span\n"
               "tip: Each trail that you get right makes the next one longer.\n"
               "game: memory-trail\n"
               "difficulty: medium\n"
               "questions: order\n"
               "length: 4\n"
               "rounds: endless\n";
    }
    return fmt::format("title: Practice: {0}\n"
                       "tip: Every question here is of one kind: {0}.\n"
                       "game: memory-trail\n"
                       "difficulty: medium\n"
                       "questions: {0}\n"
                       "rounds: 5\n"
                       "lives: 5\n",
                       question);
}

} // namespace

void TrailPuzzle::write(Writer& writer) const {
    const bool is_grid = kind() == TrailKind::grid;
    writer.setting("rounds", rounds ? std::to_string(*rounds) : "endless");
    writer.setting("lives", std::to_string(lives));
    if (is_grid) {
        writer.setting("size", fmt::format("{}x{}", size.rows, size.cols));
    } else {
        writer.setting("length", length);
    }
    writer.setting("numbers", numbers);
    if (!letters.empty()) {
        writer.setting("letters", Trail::mixed({letters.begin(), letters.end()}).text());
    }
    if (pace) {
        writer.setting("pace", format_seconds(*pace));
        writer.setting("hold", format_seconds(hold));
    } else {
        writer.setting("pace", own_pace);
    }
    writer.setting("show", show_names[one_at_a_time ? 1 : 0]);

    writer.setting("questions", join(names_in(questions), " "));
    if (!ask_about.empty() && (asks(QuestionKind::count) || asks(QuestionKind::column))) {
        writer.setting("ask-about", join_numbers(ask_about, " "));
    } else if (asks(QuestionKind::count)) {
        writer.setting("ask", std::to_string(ask));
    }

    if (!trails.empty()) {
        writer.block(is_grid ? "grids" : "trails", map_to_vector(trails, &Trail::text));
    }
}

const Game memory_trail{.id = "memory-trail",
                        .name = "Memory Trail",
                        .score_name = "Longest trail",
                        .read = read_puzzle,
                        .claims = has_trails,
                        .topics = question_names,
                        .scores_span = true,
                        .drill = drill_question};

} // namespace wonderland
