#pragma once

#include "engine/night/night.hpp"

/// How a Night's gains and prizes are put, wherever they are shown.

namespace wonderland {

/// "+12 s", "−3 s".
[[nodiscard]] std::string signed_seconds(Millis time);
/// "+8 tokens, +2 s: Slant, Even Keel". Empty if it comes to nothing and no rule had a part.
[[nodiscard]] std::string words_of(const NightPay& pay);
/// "12 tokens", "15 s" or "the Slant charm".
[[nodiscard]] std::string words_of(const NightBooth::Prize& prize);
/// "Slant: A diagonal find pays double."
[[nodiscard]] std::string words_of(const NightRule& rule);
/// A sentence. Empty before the first find.
[[nodiscard]] std::string best_moment_of(const Night& night);

} // namespace wonderland
