#include "engine/games/memory_trail/advice.hpp"

#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>
#include <numeric>

namespace wonderland {
namespace {

/// The cells of those places, counted in reading order, that pass the test.
std::vector<Cell> places_where(const Trail& trail, auto passes) {
    std::vector<Cell> cells;
    for (int place = 0; place < trail.places().area(); ++place) {
        if (passes(place)) {
            cells.push_back(trail.places().cell_at(place));
        }
    }
    return cells;
}

std::vector<Cell> first_places(const Trail& trail, int count) {
    return places_where(trail, [&](int place) { return place < count; });
}

Advice median_advice(const Trail& trail) {
    const auto [least, most] = std::ranges::minmax(trail);
    const Median median = memory_median(trail);
    const bool is_safe = trail.size() > 2 && least < median.floor && median.floor < most;
    return {.where = "The marked stones had the smallest and the largest numbers.",
            .area = places_where(
                trail, [&](int index) { return trail[index] == least || trail[index] == most; }),
            .how = fmt::format("Drop the smallest and the largest{}, and go on in pairs until only "
                               "the middle is left.",
                               is_safe ? fmt::format(", here {} and {}", least, most) : "")};
}

Advice order_advice(const Trail& trail) {
    const auto area = places_where(trail, [&](int index) {
        return std::ranges::find(trail, trail[index]) == trail.begin() + index;
    });
    return {.where = "Only the marked stones had a number that was new.",
            .area = area,
            .how = fmt::format("Chant the new numbers, and let repeats go by. This chant has {}.",
                               plural(count_of(area), "number"))};
}

Advice count_advice(const Question& question, const Trail& trail) {
    Advice advice{.where = "Go over the trail once for each number that is asked about.",
                  .area = first_places(trail, count_of(trail)),
                  .how = "Give each number a finger, and tap it when it comes."};
    auto counted = places_where(
        trail, [&](int index) { return std::ranges::count(question.asked, trail[index]) > 0; });
    if (question.asked.size() > 1 && !counted.empty()) {
        advice.how += " Only the marked stones count here.";
        advice.cells = std::move(counted);
    }
    return advice;
}

Advice fold_advice(const Trail& trail) {
    const auto starts = places_where(trail, [&](int index) { return !trail.continues_run(index); });
    return {.where = "A new number or word starts at each marked stone.",
            .area = starts,
            .how = fmt::format("Say each run as one thing, such as forty-two. This trail has {}, "
                               "and a {} comes first.",
                               plural(count_of(starts), "run"),
                               trail.is_letter(trail[0]) ? "word" : "number")};
}

Advice grid_advice(const Question& question, const Trail& trail) {
    return {.where = fmt::format("Only column {} of the grid matters.", question.line + 1),
            .area = places_where(
                trail, [&](int index) { return index % trail.shape().cols == question.line; }),
            .how = fmt::format("Learn each column as one number, from the top. This one starts "
                               "with {}.",
                               trail[question.line])};
}

Advice total_advice(const Trail& trail) {
    const int half = count_of(trail) / 2;
    const auto sum = [&](int count) {
        return std::accumulate(trail.begin(), trail.begin() + count, std::int64_t{0});
    };
    Advice advice{.where = "Add up the marked stones first, and go on from there.",
                  .area = first_places(trail, std::max(half, 1)),
                  .how = "Keep only the sum so far, and forget each stone."};
    if (half > 0 && sum(half) != sum(count_of(trail))) {
        advice.how += fmt::format(" After the marked ones it was {}.", sum(half));
    }
    return advice;
}

Advice recall_advice(const Trail& lying) {
    const int chunk = std::min(3, count_of(lying) / 2);
    Advice advice{.where = "Start with the marked stones, as one group.",
                  .area = first_places(lying, std::max(chunk, 1)),
                  .how = "Say the numbers in small groups, like a phone number."};
    if (chunk > 0) {
        advice.how += fmt::format(" The first group is {}.",
                                  join_numbers(std::span(lying).first(chunk), " "));
    }
    return advice;
}

Advice n_back_advice(const Question& question, const Trail& trail) {
    const int earlier = question.line - question.back;
    return {.where = "Think back to the marked stone.",
            .area = {trail.places().cell_at(earlier)},
            .how = fmt::format("Hold only the last {}. Compare the new one with the oldest, and "
                               "then drop the oldest.",
                               question.back == 1 ? "number" : plural(question.back, "number")),
            .cells = places_where(
                trail, [&](int index) { return index >= earlier && index < question.line; })};
}

/// Narrows the stones that could be picked down to four, and then to two.
Advice stone_advice(const Question& question, const Trail& trail) {
    const Trail lying = trail.after(question.swaps);
    const auto right = static_cast<int>(parse_integer(answer_to(question, trail)).value()) - 1;
    std::vector<int> others(trail.places().area());
    std::iota(others.begin(), others.end(), 0);
    std::erase(others, right);
    for (int index = 0; index < count_of(lying); ++index) {
        if (question.has_passed(index)) {
            std::erase(others, lying[index] - 1);
        }
    }
    Random(fmt::format("advice {} {}", question.line, trail.text())).shuffle(others);
    const auto with_decoys = [&](int count) {
        const auto decoys = std::span(others).first(std::min(count, count_of(others)));
        return places_where(trail, [&](int place) {
            return place == right || std::ranges::count(decoys, place) > 0;
        });
    };
    return {.where = "It is one of the marked stones.",
            .area = with_decoys(3),
            .how = question.kind == QuestionKind::where
                       ? "Say the numbers in a row, and trade two of them at each swap. It is one "
                         "of these."
                       : "Join the stones into one shape, and remember the shape. It goes through "
                         "one of these.",
            .cells = with_decoys(1)};
}

Advice cue_for(const Question& question, const Trail& trail) {
    switch (question.kind) {
    case QuestionKind::median:
        return median_advice(trail);
    case QuestionKind::order:
        return order_advice(trail);
    case QuestionKind::count:
        return count_advice(question, trail);
    case QuestionKind::fold:
        return fold_advice(trail);
    case QuestionKind::column:
    case QuestionKind::swap:
        return grid_advice(question, trail);
    case QuestionKind::total:
        return total_advice(trail);
    case QuestionKind::recall:
        return recall_advice(trail.after(question.swaps));
    case QuestionKind::n_back:
        return n_back_advice(question, trail);
    default:
        return stone_advice(question, trail);
    }
}

} // namespace

std::string_view technique_for(QuestionKind kind) {
    // In the order of `QuestionKind`.
    constexpr std::array<std::string_view, question_names.size()> techniques{
        "trimming", "first sightings", "tallying",       "chunking", "reading down", "reading down",
        "tracing",  "running total",   "sliding window", "tracing",  "chunking",     "tracking"};
    return techniques[static_cast<std::size_t>(kind)];
}

Advice advice_on(const Question& question, const Trail& trail) {
    Advice advice = cue_for(question, trail);
    advice.technique = technique_for(question.kind);
    return advice;
}

Advice advice_on_surprise(const Trail& trail, const Trail& lying) {
    Advice advice = recall_advice(trail);
    advice.technique = technique_for(QuestionKind::recall);
    if (trail.kind() == TrailKind::walk) {
        advice.technique = technique_for(QuestionKind::walk);
        advice.how =
            "Join the marked stones into one shape, which can be followed from either end.";
        advice.cells = places_where(
            trail, [&](int place) { return std::ranges::count(lying, place + 1) > 0; });
    } else {
        advice.cells = advice.area;
    }
    advice.where = "Whatever the question, hold on to the whole trail, and work from that.";
    advice.area = first_places(trail, trail.places().area());
    return advice;
}

} // namespace wonderland
