#include "engine/games/memory_trail/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/memory_trail/state.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// The trail's most frequent value and others of its values, with at least one it doesn't hold.
std::vector<std::int64_t> choose_asked(const Trail& trail, Range numbers, int count) {
    Random random(join_numbers(trail, " "));
    auto asked = memory_sequence(trail);
    random.shuffle(asked);
    std::ranges::iter_swap(asked.begin(), std::ranges::max_element(asked, {}, [&](auto value) {
                               return std::ranges::count(trail, value);
                           }));
    const int absent = count > 3 && random.chance(50) ? 2 : 1;
    asked.resize(std::clamp(count - absent, 1, count_of(asked)));

    // Walking up from a random start finds an absent value even when the trail uses all its range.
    std::int64_t value = random.within(numbers);
    for (std::int64_t walked = 0; count_of(asked) < count; ++walked) {
        if (std::ranges::count(trail, value) == 0 && std::ranges::count(asked, value) == 0) {
            asked.push_back(value);
        }
        const bool wraps = value == numbers.high && walked <= numbers.high - numbers.low;
        value = wraps ? numbers.low : value + 1;
    }
    std::ranges::sort(asked);
    return asked;
}

} // namespace

std::unique_ptr<GameState> TrailPuzzle::start(std::string_view seed) const {
    return std::make_unique<TrailState>(*this, seed);
}

std::shared_ptr<const Puzzle> TrailPuzzle::reseeded(std::string_view seed) const {
    // Written trails keep their lengths. Those dealt during play follow the play's own seed.
    auto fresh = std::make_shared<TrailPuzzle>(*this);
    Random random(fmt::format("trails {}", seed));
    for (Trail& trail : fresh->trails) {
        trail = deal(count_of(trail), random);
    }
    return fresh;
}

Trail TrailPuzzle::deal(int count, Random& random) const {
    Trail trail(count);
    std::ranges::generate(trail, [&] { return random.within(numbers); });
    const bool wants_repeat = std::ranges::any_of(
        questions, [](QuestionKind kind) { return kind != QuestionKind::median; });
    if (wants_repeat && count >= 3 && memory_sequence(trail).size() == trail.size()) {
        const int later = 1 + random.below(count - 1);
        trail[later] = trail[random.below(later)];
    }
    return trail;
}

std::vector<Question> TrailPuzzle::questions_for(const Trail& trail) const {
    std::vector<Question> asked;
    for (const QuestionKind kind : questions) {
        asked.push_back({kind});
        if (kind == QuestionKind::count) {
            asked.back().asked = ask_about.empty() ? choose_asked(trail, numbers, ask) : ask_about;
        }
    }
    return asked;
}

Rating TrailPuzzle::rating() const {
    // The model's player watches each trail, thinks and types for a time that grows with it, and
    // skips the working. The costs are chosen to be plausible and were not measured.
    constexpr Millis per_question{2000};
    constexpr Millis per_number_and_question{500};
    constexpr Millis per_review{1000};
    // A trail's load is its length, with more for a quick pace, vanishing numbers and questions.
    constexpr std::array<double, 3> ceilings{6, 9, 12};

    const auto usual = static_cast<int>((length.low + length.high + 1) / 2);
    Millis par{0};
    for (int round = 0; round < rounds.value_or(1); ++round) {
        const int count = round < count_of(trails) ? count_of(trails[round]) : usual;
        par += showing_time(count) +
               (per_question + per_number_and_question * count) * count_of(questions) + per_review;
    }
    const int load =
        usual + (count_of(questions) - 1) + (one_at_a_time ? 1 : 0) + (pace < Millis{800} ? 1 : 0);
    return {par, grade(load, ceilings)};
}

std::string TrailPuzzle::summary() const {
    if (!rounds) {
        return fmt::format("From {}, endless", plural(length.low, "number"));
    }
    const std::string count = length.low == length.high
                                  ? std::to_string(length.low)
                                  : fmt::format("{}–{}", length.low, length.high);
    return fmt::format("{} of {}", plural(*rounds, "trail"), count);
}

} // namespace wonderland
