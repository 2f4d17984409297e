#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace wonderland {

using Millis = std::chrono::milliseconds;

/// A moment on a clock that never runs backward. The engine is told the time and never asks.
using Instant = std::chrono::time_point<struct InputClock, Millis>;

/// A time of day. It dates things, and never times a level.
using WallTime = std::chrono::sys_time<Millis>;

/// `M:SS.mmm`. Minutes go on past 59.
[[nodiscard]] std::string format_time(Millis time);

/// A difference, always with its sign: `+1.250`, `-1:02.000`.
[[nodiscard]] std::string format_delta(Millis delta);

/// `2026-03-09`.
[[nodiscard]] std::string format_day(std::chrono::sys_days day);
/// Reads exactly what `format_day` writes.
[[nodiscard]] std::optional<std::chrono::sys_days> parse_day(std::string_view text);

/// `M:SS`, with a fraction only when there is one.
[[nodiscard]] std::string format_short_time(Millis time);

/// Seconds with only the decimals they need: `2`, `0.75`.
[[nodiscard]] std::string format_seconds(Millis time);

/// Reads `M:SS` or plain seconds, either with up to three decimals and a closing `s`.
[[nodiscard]] std::optional<Millis> parse_time(std::string_view text);

} // namespace wonderland
