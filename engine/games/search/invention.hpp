#pragma once

#include "engine/base/result.hpp"
#include "engine/games/search/layout.hpp"

#include <vector>

/// Makes up the targets of a level that lists none. No target is another, or lies inside another,
/// either way round. As with `lay_out`, what a seed gives here is a stored format.

namespace wonderland {

inline constexpr int shortest_word = 3;

struct TargetOrder {
    int count = 0;
    Range length;
    /// The count is only the preset's, so fewer will do if the word list runs out.
    bool or_fewer = false;

    friend bool operator==(TargetOrder, TargetOrder) = default;
};

/// Series of numbers from `cells`.
[[nodiscard]] Result<std::vector<Series>> invent_numbers(TargetOrder order, Range cells,
                                                         Random random);

/// English words from a built-in list.
[[nodiscard]] Result<std::vector<Series>> invent_words(TargetOrder order, Random random);

} // namespace wonderland
