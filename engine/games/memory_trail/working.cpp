#include "engine/base/text.hpp"
#include "engine/games/memory_trail/question.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>

namespace wonderland {
namespace {

using Mark = WorkingStep::Mark;

std::string times(std::int64_t count) {
    constexpr std::array<std::string_view, 3> few{"never", "once", "twice"};
    return count < count_of(few) ? std::string(few[count]) : plural(count, "time");
}

/// The values in order, with the wanted ones picked.
std::vector<WorkingStep> picking(std::span<const std::int64_t> values,
                                 std::span<const std::int64_t> wanted) {
    return map_to_vector(values, [&](std::int64_t value) {
        return WorkingStep{value,
                           std::ranges::count(wanted, value) > 0 ? Mark::picked : Mark::none};
    });
}

Working median_working(Trail::Values trail) {
    const std::string median = memory_median(trail).text();
    std::ranges::sort(trail);
    const std::size_t low = (trail.size() - 1) / 2;
    const std::size_t high = trail.size() / 2;
    auto steps = picking(trail, {});
    steps[low].mark = steps[high].mark = Mark::picked;
    return {steps,
            low == high ? fmt::format("Sorted, the middle number is {}.", median)
                        : fmt::format("Sorted, halfway between {} and {} is {}.", trail[low],
                                      trail[high], median),
            median};
}

Working order_working(const Trail& trail) {
    std::set<std::int64_t> seen;
    const auto steps = map_to_vector(trail, [&](std::int64_t number) {
        return WorkingStep{number, seen.insert(number).second ? Mark::picked : Mark::struck};
    });
    const std::string answer = join_numbers(memory_sequence(trail), " ");
    return {steps, fmt::format("Without the repeats: {}.", answer), answer};
}

Working count_working(const Question& question, const Trail& trail) {
    const auto counts = memory_count(trail, question.asked);
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (std::size_t index = 0; index < counts.size(); ++index) {
        parts.push_back(fmt::format("{} {}", question.asked[index], times(counts[index])));
    }
    return {picking(trail, question.asked), fmt::format("Counted: {}.", join(parts, ", ")),
            join_numbers(counts, " ")};
}

Working fold_working(const Trail& trail) {
    auto runs = trail.items();
    fold_type_run(runs);
    const auto spell = [](const TrailItem& run) {
        return std::visit([](const auto& value) { return fmt::to_string(value); }, run);
    };
    Working working{.answer = join(map_to_vector(runs, spell), " ")};
    for (int index = 0; index < count_of(trail); ++index) {
        const bool joins = trail.continues_run(index) && working.steps.back().mark != Mark::struck;
        const bool falls_away = !joins && trail[index] == 0 && trail.continues_run(index + 1);
        const Mark kept = joins ? Mark::joined : Mark::picked;
        working.steps.push_back({trail[index], falls_away ? Mark::struck : kept});
    }
    const bool lost_zeros = std::ranges::count(working.steps, Mark::struck, &WorkingStep::mark) > 0;
    working.explanation =
        fmt::format("Each run joins up{}: {}.", lost_zeros ? ", and zeros in front fall away" : "",
                    working.answer);
    return working;
}

Working column_working(const Question& question, const Trail& trail) {
    const std::int64_t value = question.asked.front();
    const auto count = col_count(trail.grid(), question.line, value);
    return {picking(swapped_row(trail, question.line), question.asked),
            count == 0
                ? fmt::format("Column {} has no {}, so the count is 0.", question.line + 1, value)
                : fmt::format("Down column {}, the number {} comes {}.", question.line + 1, value,
                              times(count)),
            std::to_string(count)};
}

Working swap_working(const Question& question, const Trail& trail) {
    const auto row = swapped_row(trail, question.line);
    return {picking(row, row),
            fmt::format("Row {0} is the old column {0}, read downward: {1}.", question.line + 1,
                        join_numbers(row, ", ")),
            join_numbers(row, " ")};
}

std::string_view after_swaps(const Question& question) {
    if (question.swaps.empty()) {
        return "";
    }
    return question.swaps.size() == 1 ? " after the swap" : " after the swaps";
}

Working walk_working(const Question& question, const Trail& lying) {
    const bool is_forward = question.kind == QuestionKind::walk;
    return {{},
            fmt::format("The numbers show the way{}, from {} to {}.", after_swaps(question),
                        is_forward ? 1 : lying.size(), is_forward ? lying.size() : 1),
            std::to_string(lying[question.line])};
}

Working total_working(const Trail& trail) {
    Trail::Values totals(trail.size());
    std::partial_sum(trail.begin(), trail.end(), totals.begin());
    auto steps = picking(totals, {});
    steps.back().mark = Mark::picked;
    return {steps, fmt::format("Stone by stone, the total comes to {}.", totals.back()),
            std::to_string(totals.back())};
}

Working n_back_working(const Question& question, const Trail& trail) {
    const int earlier = question.line - question.back;
    const bool is_same = trail[earlier] == trail[question.line];
    auto steps = picking(trail, {});
    steps.resize(question.line + 1);
    steps[earlier].mark = steps.back().mark = Mark::picked;
    const std::string_view answer = is_same ? "yes" : "no";
    return {
        steps,
        fmt::format("Stone {} is {}. Stone {}, {}, is {}. They {}, so {}.", question.line + 1,
                    trail[question.line], earlier + 1,
                    question.back == 1 ? "the one before" : fmt::format("{} back", question.back),
                    trail[earlier], is_same ? "match" : "differ", answer),
        std::string(answer)};
}

Working recall_working(const Question& question, const Trail& lying) {
    const std::string answer = join_numbers(lying, " ");
    return {picking(lying, lying),
            fmt::format("From first to last{}: {}.", after_swaps(question), answer), answer};
}

Working where_working(const Question& question, const Trail& lying) {
    const auto stone = std::ranges::find(lying, question.asked.front()) - lying.begin() + 1;
    // Its places, from the last back to the first.
    std::vector<std::int64_t> way{stone};
    for (const StoneSwap swap : std::views::reverse(question.swaps)) {
        if (way.back() == swap.one + 1 || way.back() == swap.other + 1) {
            way.push_back(swap.one + swap.other + 2 - way.back());
        }
    }
    std::ranges::reverse(way);
    std::string words =
        fmt::format("The {} began on stone {}, and ", question.asked.front(), way.front());
    way.erase(way.begin());
    words += way.empty() ? "stayed there."
                         : fmt::format("was swapped to stone {}.", join_numbers(way, ", then to "));
    return {{}, std::move(words), std::to_string(stone)};
}

} // namespace

std::string answer_to(const Question& question, const Trail& trail) {
    return working_of(question, trail).answer;
}

Trail::Values swapped_row(const Trail& grid, int row) {
    return swap_around(grid.grid()).to_rows()[row];
}

Working working_of(const Question& question, const Trail& trail) {
    switch (question.kind) {
    case QuestionKind::median:
        return median_working({trail.begin(), trail.end()});
    case QuestionKind::order:
        return order_working(trail);
    case QuestionKind::count:
        return count_working(question, trail);
    case QuestionKind::fold:
        return fold_working(trail);
    case QuestionKind::column:
        return column_working(question, trail);
    case QuestionKind::walk:
    case QuestionKind::reverse:
        return walk_working(question, trail.after(question.swaps));
    case QuestionKind::total:
        return total_working(trail);
    case QuestionKind::n_back:
        return n_back_working(question, trail);
    case QuestionKind::recall:
        return recall_working(question, trail.after(question.swaps));
    case QuestionKind::where:
        return where_working(question, trail.after(question.swaps));
    case QuestionKind::swap:
        break;
    }
    return swap_working(question, trail);
}

} // namespace wonderland
