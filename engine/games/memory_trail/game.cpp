#include "engine/games/memory_trail/advice.hpp"
#include "engine/games/memory_trail/feat.hpp"
#include "engine/games/memory_trail/night.hpp"
#include "engine/games/memory_trail/puzzle.hpp"
#include "engine/games/registry.hpp"

namespace wonderland {
namespace {

bool has_trails(const Document& document) {
    return document.find("trail") != nullptr || document.find("trails") != nullptr ||
           document.find("grids") != nullptr;
}

/// The question that a topic is, or the first that a technique helps with.
std::string_view question_to_drill(std::string_view topic) {
    for (int index = 0; index < count_of(question_names); ++index) {
        if (technique_for(static_cast<QuestionKind>(index)) == topic) {
            return question_names[index];
        }
    }
    return topic;
}

/// Each play deals its own trails, so it needs no seed.
std::string drill_question(std::string_view topic, std::string_view /*seed*/) {
    if (topic.empty()) {
        return "title: Practice: span\n"
               "tip: Each trail that you get right makes the next one longer.\n"
               "game: memory-trail\n"
               "difficulty: medium\n"
               "questions: order\n"
               "length: 4\n"
               "rounds: endless\n";
    }
    return fmt::format("title: Practice: {0}\n"
                       "tip: Every question here is of one kind: {1}.\n"
                       "game: memory-trail\n"
                       "difficulty: medium\n"
                       "questions: {1}\n"
                       "rounds: 5\n"
                       "lives: 5\n",
                       topic, question_to_drill(topic));
}

constexpr std::array<DealChoice, 10> trail_kinds{{
    {"Walk", "questions: walk"},
    {"Reverse walk", "questions: reverse"},
    {"Shell game", "questions: where"},
    {"Recall", "questions: recall"},
    {"Surprise", "questions: median order count total recall\nannounce: after"},
    {"Running total", "questions: total"},
    {"N-back", "questions: n-back"},
    {"Fold", "questions: fold"},
    {"Grid", "questions: column swap"},
    {"Journey", "journey: yes"},
}};
constexpr std::array<DealChoice, 3> trail_rounds{
    {{"1 trail", "rounds: 1"}, {"5 trails", "rounds: 5"}, {"10 trails", "rounds: 10"}}};
constexpr std::array<DealChoice, 2> trail_showings{
    {{"Stay up", "show: all"}, {"One at a time", "show: one"}}};
constexpr std::array<DealChoice, 3> trail_swaps{
    {{"No swaps", "swaps: 0"}, {"1 swap", "swaps: 1"}, {"3 swaps", "swaps: 3"}}};
constexpr std::array<DealOption, 4> trail_options{{{"Kind", trail_kinds},
                                                   {"Trails", trail_rounds},
                                                   {"Stones", trail_showings},
                                                   {"Swaps", trail_swaps}}};

} // namespace

const Game memory_trail{.id = "memory-trail",
                        .name = "Memory Trail",
                        .score_name = "Longest trail",
                        .read = read_trail_puzzle,
                        .claims = has_trails,
                        .topics = question_topics,
                        .scores_span = true,
                        .drill = drill_question,
                        .techniques = trail_techniques,
                        .deal_options = trail_options,
                        .feats = {&long_trail_feat, 1},
                        .star_scores = {4, 6, 8},
                        .night = &trail_night};

} // namespace wonderland
