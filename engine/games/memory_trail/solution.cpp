#include "engine/base/text.hpp"
#include "engine/games/memory_trail/puzzle.hpp"

#include <nlohmann/json.hpp>

namespace wonderland {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Trail& trail) {
    if (trail.kind() == TrailKind::grid) {
        return {{"grid", trail.grid().to_rows()}};
    }
    Json items = Json::array();
    for (const TrailItem& item : trail.items()) {
        std::visit([&](const auto& value) { items.push_back(value); }, item);
    }
    return {{trail.kind() == TrailKind::mixed ? "items" : "numbers", std::move(items)}};
}

Json json_of(const Question& question, const Trail& trail) {
    Json json{{"question", name_of(question.kind)}};
    if (question.kind == QuestionKind::count) {
        json["asked"] = question.asked;
    } else if (question.kind == QuestionKind::column) {
        json["col"] = question.line;
        json["value"] = question.asked.front();
    } else if (question.kind == QuestionKind::swap) {
        json["row"] = question.line;
    }
    json["answer"] = answer_to(question, trail);
    return json;
}

} // namespace

nlohmann::ordered_json TrailPuzzle::solution_json() const {
    Json solved = Json::array();
    for (const Trail& trail : trails) {
        Json entry = json_of(trail);
        for (const Question& question : questions_for(trail)) {
            entry["answers"].push_back(json_of(question, trail));
        }
        solved.push_back(std::move(entry));
    }
    return {{"trails", std::move(solved)}};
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
