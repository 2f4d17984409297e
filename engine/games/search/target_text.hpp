#pragma once

#include "engine/games/search/puzzle.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// Reads one target, with no clue, in the spelling of the alphabet.
[[nodiscard]] std::optional<Target> read_target(const Snippet& snippet, Alphabet alphabet,
                                                Diagnostics& diagnostics);

/// Reads a `find:` entry: a target to a line, or several with commas between them. A line with
/// `=` is one target and its clue. A target listed again is dropped with a warning.
[[nodiscard]] std::vector<Target> read_targets(const Entry& entry, Alphabet alphabet,
                                               Diagnostics& diagnostics);

/// The lines of a `find:` entry once `revise` has changed or removed the targets of each.
/// Whatever can't be read is kept, and so is the spelling of a line whose targets stay the same.
[[nodiscard]] std::vector<std::string>
revised_list(const Entry& entry, Alphabet alphabet,
             const std::function<void(std::vector<Target>&)>& revise);

/// With no grid to go by: `numbers` if a target is like `26 63 78` or `-7`, and otherwise `digits`.
/// `4009 0078` is two targets of digits, since a cell would not keep those zeros.
[[nodiscard]] Alphabet alphabet_of_number_targets(const Entry& entry);

/// `25,931`, which is one number or two.
[[nodiscard]] bool has_thousands(std::string_view text);

[[nodiscard]] std::string write_target(const Target& target);

} // namespace wonderland
