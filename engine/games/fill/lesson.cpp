#include "engine/games/fill/lesson.hpp"

#include <algorithm>

namespace wonderland {
namespace {

bool share_a_note(const std::vector<FillNote>& some, const std::vector<FillNote>& others) {
    return std::ranges::find_first_of(some, others) != some.end();
}

template <class T>
void append_all(std::vector<T>& items, const std::vector<T>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

} // namespace

bool fill_strikes_any(const FillLesson& steps, const std::vector<FillNote>& notes) {
    return std::ranges::any_of(
        steps, [&](const FillStep& step) { return share_a_note(step.struck, notes); });
}

FillLesson fill_pruned(FillLesson lesson) {
    std::vector<FillNote> needed;
    for (int index = count_of(lesson) - 1; index >= 0; --index) {
        if (lesson[index].entry || share_a_note(lesson[index].struck, needed)) {
            append_all(needed, lesson[index].premises);
        } else {
            lesson.erase(lesson.begin() + index);
        }
    }
    return lesson;
}

FillStep fill_in_one_step(const FillLesson& lesson) {
    FillStep whole = lesson.back();
    if (lesson.size() == 1) {
        return whole;
    }
    // Of equally hard steps, the last is the nearest to the entry.
    const FillStep& hardest =
        *std::ranges::max_element(lesson.rbegin(), lesson.rend(), {}, &FillStep::rung);
    whole.advice = hardest.advice;
    whole.reason = "The struck marks are ruled out. " + whole.reason;
    append_all(whole.kept, hardest.kept);
    for (const FillStep& step : lesson) {
        append_all(whole.evidence, step.evidence);
        append_all(whole.struck, step.struck);
        append_all(whole.premises, step.premises);
    }
    std::erase_if(whole.struck,
                  [&](FillNote note) { return !share_a_note({note}, whole.premises); });
    std::erase_if(whole.kept, [&](FillNote note) { return share_a_note({note}, whole.struck); });
    return whole;
}

} // namespace wonderland
