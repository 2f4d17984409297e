#include "engine/games/memory_trail/question.hpp"

#include "engine/base/text.hpp"
#include "engine/rules/memory.hpp"

namespace wonderland {
namespace {

std::string folded_text(const Trail& trail) {
    auto items = trail.items();
    fold_type_run(items);
    std::vector<std::string> pieces;
    pieces.reserve(items.size());
    for (const TrailItem& item : items) {
        pieces.push_back(std::visit([](const auto& run) { return fmt::format("{}", run); }, item));
    }
    return join(pieces, " ");
}

} // namespace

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
    switch (question.kind) {
    case QuestionKind::median:
        return memory_median(trail).text();
    case QuestionKind::order:
        return join_numbers(memory_sequence(trail), " ");
    case QuestionKind::count:
        return join_numbers(memory_count(trail, question.asked), " ");
    case QuestionKind::fold:
        return folded_text(trail);
    case QuestionKind::column:
        return std::to_string(col_count(trail.grid(), question.line, question.asked.front()));
    case QuestionKind::swap:
        break;
    }
    return join_numbers(swapped_row(trail, question.line), " ");
}

Trail::Values swapped_row(const Trail& grid, int row) {
    return swap_around(grid.grid()).to_rows()[row];
}

} // namespace wonderland
