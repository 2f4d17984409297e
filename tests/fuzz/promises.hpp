#pragma once

#include "engine/level/level.hpp"
#include "fuzz/expect.hpp"

#include <string_view>

/// What the targets that read levels have in common.
namespace wonderland::fuzz {

/// Whether the text asks for a board so large that making it would take seconds, which a fuzzer
/// spends better on a thousand small ones.
[[nodiscard]] bool orders_much(std::string_view text);

/// Nothing in it but line ends can steer a terminal.
void expect_plain(std::string_view output);

/// A text is refused exactly when there is an error, and each problem has a place in the text.
void expect_explained(bool is_read, const Diagnostics& diagnostics, std::string_view text);

/// Its written form reads back as the same level.
void expect_round_trip(const Level& level);

} // namespace wonderland::fuzz
