#include "engine/games/graded.hpp"

#include <limits>

namespace wonderland {

int generator_of(Settings& settings) {
    return settings.integer("generator", {1, std::numeric_limits<int>::max()}).value_or(1);
}

std::shared_ptr<const Puzzle> deal_graded(Settings& settings, std::string_view seed, int tries,
                                          const Deal& deal) {
    const auto wanted =
        generator_of(settings) > 1 ? settings.choice("difficulty", difficulty_names) : std::nullopt;
    if (!wanted) {
        return deal(seed);
    }
    std::shared_ptr<const Puzzle> nearest;
    int least_gap = count_of(difficulty_names);
    for (int tried = 0; tried < tries && least_gap > 0; ++tried) {
        auto puzzle = deal(tried == 0 ? std::string(seed) : fmt::format("{} try {}", seed, tried));
        const int gap =
            puzzle ? std::abs(static_cast<int>(puzzle->rating().difficulty) - *wanted) : least_gap;
        if (gap < least_gap) {
            nearest = std::move(puzzle);
            least_gap = gap;
        }
    }
    if (nearest && least_gap > 0) {
        settings.warn("difficulty",
                      "no {} board was found with this size and these settings, so this one is {}",
                      difficulty_names[*wanted], name_of(nearest->rating().difficulty));
    }
    return nearest;
}

} // namespace wonderland
