#include "engine/games/memory_trail/game.hpp"

#include "engine/base/text.hpp"
#include "engine/games/memory_trail/puzzle.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

struct TrailPreset {
    Range length;
    Millis pace;
    bool one_at_a_time;
    int questions; ///< How many of median, order and count.
};

constexpr std::array<TrailPreset, 4> presets{{
    {{3, 4}, 1200ms, false, 1},
    {{5, 6}, 1000ms, false, 2},
    {{7, 8}, 900ms, true, 3},
    {{9, 11}, 700ms, true, 3},
}};

constexpr std::array<std::string_view, 2> show_names{"all", "one"};
constexpr Range rounds_allowed{1, 99};
constexpr Range asked_allowed{1, 8};

std::optional<Trail> read_numbers(const Snippet& line, Range count_allowed,
                                  Diagnostics& diagnostics) {
    constexpr Range allowed = TrailPuzzle::numbers_allowed;
    Trail numbers;
    for (const std::string_view word : split(line.text, " \t,;")) {
        const auto number = parse_integer(word);
        if (!number || !allowed.contains(*number)) {
            diagnostics.error(line.position_of(word),
                              "{} can't be on a trail: write whole numbers from {} to {}, with "
                              "spaces between them",
                              quote(word), allowed.low, allowed.high);
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    if (!count_allowed.contains(count_of(numbers))) {
        diagnostics.error(line.at, "this line has {}: write from {} to {}",
                          plural(count_of(numbers), "number"), count_allowed.low,
                          count_allowed.high);
        return std::nullopt;
    }
    return numbers;
}

std::vector<Trail> read_trails(Settings& settings) {
    const Entry* one = settings.block("trail");
    const Entry* many = settings.block("trails");
    std::vector<Trail> trails;
    for (const Entry* entry : {one, many}) {
        if (entry == nullptr) {
            continue;
        }
        if (!rounds_allowed.contains(count_of(entry->lines) + count_of(trails))) {
            settings.diagnostics().error(
                entry->at, "write from 1 to {} trails here, one on each line", rounds_allowed.high);
            continue;
        }
        for (const Snippet& line : entry->lines) {
            if (auto trail =
                    read_numbers(line, TrailPuzzle::lengths_allowed, settings.diagnostics())) {
                trails.push_back(std::move(*trail));
            }
        }
    }
    return trails;
}

/// The trails dealt after a wrong answer are like the written ones, unless the level says
/// otherwise.
void read_dealing(TrailPuzzle& puzzle, Settings& settings, const TrailPreset& preset) {
    puzzle.length = preset.length;
    puzzle.numbers = {1, 9};
    if (!puzzle.trails.empty()) {
        const auto [shortest, longest] = std::ranges::minmax(puzzle.trails, {}, &Trail::size);
        puzzle.length = {count_of(shortest), count_of(longest)};
    }
    for (const Trail& trail : puzzle.trails) {
        puzzle.numbers = {std::min(puzzle.numbers.low, std::ranges::min(trail)),
                          std::max(puzzle.numbers.high, std::ranges::max(trail))};
    }
    puzzle.length = settings.range("length", TrailPuzzle::lengths_allowed).value_or(puzzle.length);
    puzzle.numbers =
        settings.range("numbers", TrailPuzzle::numbers_allowed).value_or(puzzle.numbers);
}

void read_questions(TrailPuzzle& puzzle, Settings& settings, const TrailPreset& preset) {
    std::vector<int> usual{0, 1, 2};
    usual.resize(preset.questions);
    for (const int index : settings.choices("questions", question_names).value_or(usual)) {
        puzzle.questions.push_back(static_cast<QuestionKind>(index));
    }
    puzzle.ask = settings.integer("ask", asked_allowed).value_or(3);
    if (const Snippet* line = settings.value("ask-about")) {
        puzzle.ask_about =
            read_numbers(*line, asked_allowed, settings.diagnostics()).value_or(Trail{});
    }
    for (const std::string_view key : {"ask", "ask-about"}) {
        if (settings.has(key) && std::ranges::count(puzzle.questions, QuestionKind::count) == 0) {
            settings.diagnostics().warn(settings.position_of(key),
                                        "'{}' does nothing here: add count to 'questions'", key);
        }
    }
}

std::optional<int> read_rounds(Settings& settings, int written_trails) {
    // `targets` is what `wonderland generate --targets` sets in every game.
    const int usual = settings.integer("targets", rounds_allowed)
                          .value_or(written_trails > 0 ? written_trails : 3);
    const Snippet* rounds = settings.value("rounds");
    if (rounds == nullptr) {
        return usual;
    }
    if (ascii_lower(rounds->text) == "endless") {
        return std::nullopt;
    }
    return settings.integer("rounds", rounds_allowed).value_or(usual);
}

std::shared_ptr<const Puzzle> read_puzzle(Settings& settings) {
    const TrailPreset& preset = read_preset(settings, presets);
    auto puzzle = std::make_shared<TrailPuzzle>();
    puzzle->trails = read_trails(settings);
    read_dealing(*puzzle, settings, preset);
    read_questions(*puzzle, settings, preset);
    puzzle->pace = settings.time("pace", 100ms, 30s).value_or(preset.pace);
    puzzle->hold = settings.time("hold", 0s, 60s).value_or(500ms);
    puzzle->one_at_a_time =
        settings.choice("show", show_names).value_or(preset.one_at_a_time ? 1 : 0) == 1;
    puzzle->rounds = read_rounds(settings, count_of(puzzle->trails));
    puzzle->lives = settings.integer("lives", {1, 9}).value_or(3);

    if (const auto seed = settings.text("seed")) {
        Random random(*seed);
        while (count_of(puzzle->trails) < puzzle->rounds.value_or(0)) {
            puzzle->trails.push_back(
                puzzle->deal(static_cast<int>(random.within(puzzle->length)), random));
        }
    }
    return puzzle;
}

bool has_trails(const Document& document) {
    return document.find("trail") != nullptr || document.find("trails") != nullptr;
}

} // namespace

void TrailPuzzle::write(Writer& writer) const {
    writer.setting("rounds", rounds ? std::to_string(*rounds) : "endless");
    writer.setting("lives", std::to_string(lives));
    writer.setting("length", length);
    writer.setting("numbers", numbers);
    writer.setting("pace", format_seconds(pace));
    writer.setting("hold", format_seconds(hold));
    writer.setting("show", show_names[one_at_a_time ? 1 : 0]);

    std::vector<std::string> names;
    names.reserve(questions.size());
    for (const QuestionKind kind : questions) {
        names.emplace_back(name_of(kind));
    }
    writer.setting("questions", join(names, " "));
    if (std::ranges::count(questions, QuestionKind::count) > 0) {
        writer.setting(ask_about.empty() ? "ask" : "ask-about",
                       ask_about.empty() ? std::to_string(ask) : join_numbers(ask_about, " "));
    }

    if (!trails.empty()) {
        std::vector<std::string> lines;
        std::ranges::transform(trails, std::back_inserter(lines),
                               [](const Trail& trail) { return join_numbers(trail, " "); });
        writer.block("trails", lines);
    }
}

const Game memory_trail{.id = "memory-trail",
                        .name = "Memory Trail",
                        .score_name = "Longest trail",
                        .read = read_puzzle,
                        .claims = has_trails};

} // namespace wonderland
