#include "engine/games/memory_trail/question_text.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

std::string_view described(TrailKind kind) {
    constexpr std::array<std::string_view, 3> words{"a trail of numbers",
                                                    "a trail of digits and letters", "a grid"};
    return words[static_cast<std::size_t>(kind)];
}

std::vector<QuestionKind> questions_about(TrailKind kind) {
    std::vector<QuestionKind> questions;
    for (int index = 0; index < count_of(question_names); ++index) {
        if (const auto question = static_cast<QuestionKind>(index);
            trail_kind_for(question) == kind) {
            questions.push_back(question);
        }
    }
    return questions;
}

bool writes_trails(const Settings& settings) {
    return settings.has("trail") || settings.has("trails");
}

/// What is written out has the first word, and then the questions in their order.
TrailKind kind_of_level(const Settings& settings, const std::vector<QuestionKind>& questions) {
    if (settings.has("grid") || settings.has("grids")) {
        return TrailKind::grid;
    }
    for (const QuestionKind question : questions) {
        if (trail_kind_for(question) != TrailKind::grid || !writes_trails(settings)) {
            return trail_kind_for(question);
        }
    }
    return TrailKind::numbers;
}

void report_misfit(Settings& settings, QuestionKind question, TrailKind kind) {
    const Snippet& line = settings.block("questions")->lines.front();
    const std::string_view name = name_of(question);
    const std::string_view word =
        std::string_view(line.text).substr(ascii_lower(line.text).find(name));

    settings.diagnostics().error(
        line.position_of(word),
        "'{}' asks about {}, and this level shows {}: ask {} here, and '{}' in another level", name,
        described(trail_kind_for(question)), described(kind),
        list_choices(names_in(questions_about(kind))), name);
}

} // namespace

std::vector<QuestionKind> read_trail_questions(Settings& settings, int usual) {
    const auto written =
        map_to_vector(settings.choices("questions", question_names).value_or(std::vector<int>{}),
                      [](int index) { return static_cast<QuestionKind>(index); });
    const TrailKind kind = kind_of_level(settings, written);

    std::vector<QuestionKind> questions;
    for (const QuestionKind question : written) {
        if (trail_kind_for(question) == kind) {
            questions.push_back(question);
        } else {
            report_misfit(settings, question, kind);
        }
    }
    if (questions.empty()) {
        questions = questions_about(kind);
        questions.resize(std::min(usual, count_of(questions)));
    }
    return questions;
}

} // namespace wonderland
