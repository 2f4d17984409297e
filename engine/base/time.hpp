#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace wonderland {

using Millis = std::chrono::milliseconds;

/// A moment on a clock that never runs backward. The engine is told the time and never asks.
using Instant = std::chrono::time_point<struct InputClock, Millis>;

/// `M:SS.mmm`. Minutes go on past 59.
[[nodiscard]] std::string format_time(Millis time);

/// `M:SS`, with a fraction only when there is one.
[[nodiscard]] std::string format_short_time(Millis time);

/// Seconds with only the decimals they need: `2`, `0.75`.
[[nodiscard]] std::string format_seconds(Millis time);

/// Reads `M:SS` or plain seconds, either with up to three decimals and a closing `s`.
[[nodiscard]] std::optional<Millis> parse_time(std::string_view text);

} // namespace wonderland
