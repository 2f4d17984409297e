#pragma once

#include "engine/run/playthrough.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace wonderland {

/// In the order of `Act::Kind`.
inline constexpr std::array<std::string_view, 7> act_names{"move", "hint", "pause", "resume",
                                                           "undo", "redo", "lapse"};

/// As replays and bookmarks hold it, with its time counted from `start`: `0:02.500 move peek`.
[[nodiscard]] std::string write_act(const Act& act, Instant start = {});

[[nodiscard]] std::optional<Act> parse_act(std::string_view line, Instant start = {});

} // namespace wonderland
