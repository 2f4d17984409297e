#pragma once

#include "engine/level/level.hpp"

#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>

namespace wonderland::test {

/// A level that must be well formed.
inline Level level_of(std::string_view text) {
    Diagnostics diagnostics;
    if (auto level = read_level(text, diagnostics)) {
        return *level;
    }
    throw std::runtime_error(render(diagnostics, "level", text) + std::string(text));
}

template <class GamePuzzle>
GamePuzzle puzzle_of(std::string_view text) {
    return dynamic_cast<const GamePuzzle&>(*level_of(text).puzzle);
}

/// What `check` would say, as lines of `line:column: severity: message`.
inline std::string problems_of(std::string_view text) {
    Diagnostics diagnostics;
    std::ignore = read_level(text, diagnostics, Strictness::playable);
    std::string lines;
    for (const auto& [severity, at, message] : diagnostics.list()) {
        lines += fmt::format("{}:{}: {}: {}\n", at.line, at.column,
                             severity == Severity::error ? "error" : "warning", message);
    }
    return lines;
}

} // namespace wonderland::test
