#include "engine/base/text.hpp"
#include "engine/games/memory_trail/puzzle.hpp"

#include <nlohmann/json.hpp>

namespace wonderland {

nlohmann::ordered_json TrailPuzzle::solution_json() const {
    using Json = nlohmann::ordered_json;
    Json solved = Json::array();
    for (const Trail& trail : trails) {
        Json answers = Json::array();
        for (const Question& question : questions_for(trail)) {
            Json answer{{"question", name_of(question.kind)}};
            if (question.kind == QuestionKind::count) {
                answer["asked"] = question.asked;
            }
            answer["answer"] = answer_to(question, trail);
            answers.push_back(std::move(answer));
        }
        solved.push_back({{"numbers", trail}, {"answers", std::move(answers)}});
    }
    return {{"trails", std::move(solved)}};
}

std::string TrailPuzzle::solution_text(Colors /*colors*/) const {
    std::string text;
    for (int index = 0; index < count_of(trails); ++index) {
        text += fmt::format("Trail {}: {}\n", index + 1, join_numbers(trails[index], " "));
        for (const Question& question : questions_for(trails[index])) {
            text +=
                fmt::format("  {}  {}\n", prompt_of(question), answer_to(question, trails[index]));
        }
    }
    if (!rounds || *rounds > count_of(trails)) {
        text += fmt::format("{} dealt afresh in each play. To fix them, add 'seed:' or list them "
                            "under 'trails:'.\n",
                            trails.empty() ? "This level's trails are" : "The later trails are");
    }
    return text;
}

} // namespace wonderland
