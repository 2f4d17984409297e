#include "engine/games/category_clash/rivals.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

struct RivalHabits {
    int answer_percent;
    int reach;    ///< How far down the list it thinks.
    bool is_wily; ///< It avoids the most obvious answer and the other rivals', where it can.
};

constexpr std::array<RivalHabits, 4> rival_habits{
    {{60, 2, false}, {75, 4, false}, {85, 12, false}, {100, 40, true}}};

} // namespace

std::vector<std::string> clash_rival_answers(std::span<const Difficulty> strengths,
                                             std::span<const std::string> listed, Random& random) {
    std::vector<std::string> answers;
    for (const Difficulty strength : strengths) {
        const RivalHabits& habits = rival_habits[static_cast<std::size_t>(strength)];
        auto choices = listed.first(std::min(habits.reach, count_of(listed)));
        const auto unusual = filter_to_vector(choices, [&](const std::string& word) {
            return word != listed.front() && std::ranges::count(answers, word) == 0;
        });
        if (habits.is_wily && !unusual.empty()) {
            choices = unusual;
        }
        const bool has_answer = random.chance(habits.answer_percent) && !choices.empty();
        answers.push_back(has_answer ? random.pick(choices) : "");
    }
    return answers;
}

} // namespace wonderland
