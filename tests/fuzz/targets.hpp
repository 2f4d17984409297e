#pragma once

#include <string_view>

/// Each target hands any bytes to one of our parsers, and throws `std::logic_error` if what comes
/// back breaks a promise. `scripts/fuzz` runs them under libFuzzer.
namespace wonderland::fuzz {

/// A challenge or a result.
void challenges(std::string_view bytes);
void levels(std::string_view bytes);
void layouts(std::string_view bytes);
void links(std::string_view bytes);
/// A replay, or else a level with a bookmark below it.
void replays(std::string_view bytes);
void share_codes(std::string_view bytes);
void tickets(std::string_view bytes);

} // namespace wonderland::fuzz
