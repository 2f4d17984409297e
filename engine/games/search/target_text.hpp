#pragma once

#include "engine/games/search/puzzle.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace wonderland {

/// Reads one target, with no clue, in the spelling of the alphabet.
[[nodiscard]] std::optional<Target> read_target(const Snippet& snippet, Alphabet alphabet,
                                                Diagnostics& diagnostics);

/// Reads a `find:` entry: a target to a line, or several with commas between them. A line with
/// `=` is one target and its clue. A target listed again is dropped with a warning, after `respell`
/// has settled how each is spelled.
[[nodiscard]] std::vector<Target>
read_targets(const Entry& entry, Alphabet alphabet, Diagnostics& diagnostics,
             const std::function<void(std::span<Target>)>& respell = {});

/// The lines of a `find:` entry once `revise` has changed or removed the targets of each.
/// Whatever can't be read is kept, and so is the spelling of a line whose targets stay the same.
[[nodiscard]] std::vector<std::string>
revised_list(const Entry& entry, Alphabet alphabet,
             const std::function<void(std::vector<Target>&)>& revise);

[[nodiscard]] std::string write_target(const Target& target);

/// What a list of numbers is, with no grid to go by.
struct NumberList {
    Entry find;
    Alphabet alphabet = Alphabet::digits;
};

/// It is of wide cells if a target is like `26 63 78` or `-7`, and otherwise of digits, with
/// `1 250` made one number. Warns where the other reading was likely meant.
[[nodiscard]] NumberList read_number_list(const Entry& find, Diagnostics& diagnostics);

} // namespace wonderland
