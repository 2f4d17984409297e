#pragma once

#include "support/catch.hpp"

#include <string>

namespace wonderland::test {

/// Matches a text that has `part` in it. Catch2's versions name this differently.
inline auto mentions(const std::string& part) {
    return Catch::Matchers::Predicate<std::string>(
        [part](const std::string& text) { return text.find(part) != std::string::npos; },
        "mentions: " + part);
}

} // namespace wonderland::test
