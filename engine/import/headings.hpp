#pragma once

#include "engine/games/search/alphabet.hpp"
#include "engine/import/source_line.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

/// The lines that say what they are, whatever stands around them.

namespace wonderland {

/// Gives each line its role. What follows a heading's colon becomes a line of its own. In a file
/// with a `grid:` line, a key that is no usual heading is a setting, known or not.
[[nodiscard]] std::vector<SourceLine> assign_roles(std::vector<SourceLine> lines);

/// A text's lines, with their roles.
[[nodiscard]] std::vector<SourceLine> read_lines(std::string_view text);

/// Whether it only tells where or how often a target is found: `(3,0)`, `x2`, `row 1, down`.
[[nodiscard]] bool is_place(std::string_view text);

/// Whether a line that holds no target reads as a sentence or a credit.
[[nodiscard]] bool is_remark(std::string_view text, Alphabet alphabet);

/// The line's numbers, if it states a size, or is only a few that could count rows or targets.
[[nodiscard]] std::vector<int> counts_on(const SourceLine& line);

/// A border or an underline, in ASCII or box-drawing characters.
[[nodiscard]] bool is_rule(std::string_view text);

/// Whether this is one of the settings of ours that someone else's layout may carry.
[[nodiscard]] bool is_setting(std::string_view key, std::string_view value);

/// What a name before a colon or `=` introduces, by the words it has: any kind of heading.
[[nodiscard]] Role role_of_name(std::string_view name);

/// The heading that a text is if it has nothing but the usual words of one: "Words to find".
[[nodiscard]] std::optional<Role> usual_heading(std::string_view text);

/// A title or heading without the stars, hashes or rules around it.
[[nodiscard]] std::string_view undecorated(std::string_view text);

} // namespace wonderland
