#include "engine/games/memory_trail/question.hpp"

#include "engine/base/text.hpp"
#include "engine/games/memory_trail/working.hpp"
#include "engine/rules/memory.hpp"

namespace wonderland {

std::string prompt_of(const Question& question) {
    switch (question.kind) {
    case QuestionKind::median:
        return "What was the median?";
    case QuestionKind::order:
        return "In what order did the numbers first appear?";
    case QuestionKind::count:
        return fmt::format("How many times did each appear: {}?",
                           join_numbers(question.asked, ", "));
    case QuestionKind::fold:
        return "What does the trail fold into?";
    case QuestionKind::column:
        return fmt::format("How many times was {} in column {}?", question.asked.front(),
                           question.line + 1);
    case QuestionKind::swap:
        break;
    }
    return fmt::format("After Swap Around, what is row {}?", question.line + 1);
}

std::string answer_to(const Question& question, const Trail& trail) {
    return working_of(question, trail).answer;
}

Trail::Values swapped_row(const Trail& grid, int row) {
    return swap_around(grid.grid()).to_rows()[row];
}

} // namespace wonderland
