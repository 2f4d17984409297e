#include "engine/base/text.hpp"
#include "engine/games/memory_trail/puzzle.hpp"

namespace wonderland {
namespace {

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
