#pragma once

#include "engine/base/time.hpp"

#include <string>
#include <vector>

namespace wonderland {

/// Any longer, and the player was likely away.
inline constexpr Millis longest_fact_time{60'000};

/// How one sum of a play went.
struct FactTry {
    std::string fact; ///< As a `Sum` names it.
    bool hit = false; ///< It was answered with no wrong try and no hint.
    Millis time{0};

    friend bool operator==(const FactTry&, const FactTry&) = default;
};

/// A `GameState` that may ask sums is one of these too.
class AsksSums {
public:
    virtual ~AsksSums() = default;

    /// Those that have been answered or missed so far.
    [[nodiscard]] virtual std::vector<FactTry> facts_tried() const = 0;
};

} // namespace wonderland
