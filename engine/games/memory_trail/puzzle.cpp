#include "engine/games/memory_trail/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/memory_trail/state.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

std::string grid_summary(const TrailPuzzle& puzzle) {
    if (!puzzle.rounds) {
        return fmt::format("From {}×{}, endless", puzzle.size.rows, puzzle.size.cols);
    }
    std::vector<Size> shapes(*puzzle.rounds, puzzle.size);
    for (int round = 0; round < std::min(*puzzle.rounds, count_of(puzzle.trails)); ++round) {
        shapes[round] = puzzle.trails[round].shape();
    }
    const Size largest = std::ranges::max(shapes, {}, &Size::area);
    return fmt::format("{} {} {}×{}", plural(*puzzle.rounds, "grid"),
                       std::ranges::count(shapes, largest) == *puzzle.rounds ? "of" : "up to",
                       largest.rows, largest.cols);
}

JsonText json_of(const Question& question, const Trail& trail) {
    JsonText json{{"question", name_of(question.kind)}};
    if (question.kind == QuestionKind::count) {
        json.add("asked", question.asked);
    } else if (question.kind == QuestionKind::column) {
        json.add("col", question.line);
        json.add("value", question.asked.front());
    } else if (question.kind == QuestionKind::swap) {
        json.add("row", question.line);
    }
    json.add("answer", answer_to(question, trail));
    return json;
}

JsonText json_of(const Trail& trail) {
    if (trail.kind() == TrailKind::grid) {
        return {{"grid", trail.grid().to_rows()}};
    }
    const auto stones = map_to_vector(trail, [&](std::int64_t value) {
        return trail.is_letter(value) ? JsonText(trail.spell(value)) : JsonText(value);
    });
    return {{trail.kind() == TrailKind::mixed ? "items" : "numbers", stones}};
}

} // namespace

std::unique_ptr<GameState> TrailPuzzle::start(std::string_view seed) const {
    return std::make_unique<TrailState>(*this, seed);
}

std::shared_ptr<const Puzzle> TrailPuzzle::reseeded(std::string_view seed) const {
    // Written trails keep their shapes. Those dealt during play follow the play's own seed.
    auto fresh = std::make_shared<TrailPuzzle>(*this);
    Random random(fmt::format("trails {}", seed));
    for (Trail& trail : fresh->trails) {
        trail = deal(trail.shape(), random);
    }
    return fresh;
}

std::shared_ptr<const Puzzle> TrailPuzzle::relaxed() const {
    auto unhurried = std::make_shared<TrailPuzzle>(*this);
    unhurried->pace.reset();
    unhurried->hold = {};
    return unhurried;
}

bool TrailPuzzle::asks(QuestionKind question) const {
    return std::ranges::find(questions, question) != questions.end();
}

std::u32string TrailPuzzle::alphabet() const {
    std::set<char32_t> all(letters.begin(), letters.end());
    for (const Trail& trail : trails) {
        for (const std::int64_t value : trail) {
            if (trail.is_letter(value)) {
                all.insert(static_cast<char32_t>(value));
            }
        }
    }
    return {all.begin(), all.end()};
}

Rating TrailPuzzle::rating() const {
    // The model's player watches each trail, thinks and types for a time that grows with it, and
    // skips the working. The costs are chosen to be plausible and were not measured.
    constexpr Millis per_stone_at_own_pace{1000};
    constexpr Millis per_question{2000};
    constexpr Millis per_number_and_question{500};
    constexpr Millis per_review{1000};
    // A trail's load is its length, with more for a quick pace, vanishing numbers and questions.
    constexpr std::array<double, 3> ceilings{6, 9, 12};

    const bool is_grid = kind() == TrailKind::grid;
    const Size usual =
        is_grid ? size : Size{1, static_cast<int>((length.low + length.high + 1) / 2)};
    Millis par{0};
    for (int round = 0; round < rounds.value_or(1); ++round) {
        const Size shape = round < count_of(trails) ? trails[round].shape() : usual;
        // A question about a grid turns on one column.
        const int recalled = is_grid ? shape.rows : shape.cols;
        par += pace ? showing_time(shape.area()) : per_stone_at_own_pace * shape.area();
        par +=
            (per_question + per_number_and_question * recalled) * count_of(questions) + per_review;
    }
    // Rows and columns make a grid's numbers easier to remember.
    const int stones = is_grid ? usual.area() * 2 / 3 : usual.area();
    const bool is_quick = pace && *pace < Millis{800};
    const int load =
        stones + (count_of(questions) - 1) + (one_at_a_time ? 1 : 0) + (is_quick ? 1 : 0);
    return {par, grade(load, ceilings)};
}

std::string TrailPuzzle::summary() const {
    if (kind() == TrailKind::grid) {
        return grid_summary(*this);
    }
    const bool is_mixed = kind() == TrailKind::mixed;
    if (!rounds) {
        return fmt::format("From {}, endless", plural(length.low, is_mixed ? "stone" : "number"));
    }
    const std::string count = length.low == length.high
                                  ? std::to_string(length.low)
                                  : fmt::format("{}–{}", length.low, length.high);
    return fmt::format("{} of {}", plural(*rounds, is_mixed ? "mixed trail" : "trail"), count);
}

Result<void> TrailPuzzle::write_solution_json(std::ostream& out) const {
    std::vector<JsonText> solved;
    for (const Trail& trail : trails) {
        const auto answer = [&](const Question& question) { return json_of(question, trail); };
        solved.emplace_back(json_of(trail))
            .add("answers", map_to_vector(questions_for(trail), answer));
    }
    return write_json(out, {{"trails", solved}});
}

std::string TrailPuzzle::solution_text(Colors /*colors*/) const {
    const bool is_grid = kind() == TrailKind::grid;
    std::string text;
    for (int index = 0; index < count_of(trails); ++index) {
        text +=
            fmt::format("{} {}: {}\n", is_grid ? "Grid" : "Trail", index + 1, trails[index].text());
        for (const Question& question : questions_for(trails[index])) {
            text +=
                fmt::format("  {}  {}\n", prompt_of(question), answer_to(question, trails[index]));
        }
    }
    if (!rounds || *rounds > count_of(trails)) {
        text += fmt::format("{0} {1} are dealt afresh in each play. To fix them, add 'seed:' or "
                            "list them under '{1}:'.\n",
                            trails.empty() ? "This level's" : "The later",
                            is_grid ? "grids" : "trails");
    }
    return text;
}

} // namespace wonderland
