#pragma once

#include "engine/run/playthrough.hpp"

#include <string>
#include <utility>

namespace wonderland {

[[nodiscard]] std::string_view name_of(Act::Kind kind);

/// As replays and bookmarks hold it, with its time counted from `start`: `0:02.500 move peek`.
[[nodiscard]] std::string write_act(const Act& act, Instant start = {});

/// Reads exactly what `write_act` writes, or says what is wrong with the line and where.
[[nodiscard]] tl::expected<Act, Diagnostic> read_act(const Snippet& line, Instant start = {});

/// The first word, and all after the space that ends it.
[[nodiscard]] std::pair<Snippet, Snippet> cut_word(const Snippet& line);

} // namespace wonderland
