#pragma once

#include "engine/base/random.hpp"
#include "engine/games/difficulty.hpp"

#include <span>
#include <string>
#include <vector>

namespace wonderland {

/// What rivals of these strengths answer in one category, from the listed answers that start with
/// the letter, the most obvious first. A blank is empty. They never see a person's answer.
/// A stored format.
[[nodiscard]] std::vector<std::string> clash_rival_answers(std::span<const Difficulty> strengths,
                                                           std::span<const std::string> listed,
                                                           Random& random);

} // namespace wonderland
