#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Lists of words or numbers that have no grid yet.

namespace wonderland {

struct BareList {
    std::string title;
    std::vector<std::string> targets; ///< Each is fit to be a line under `find:`.
    bool may_be_grid = false;         ///< Enough of its lines are of one length.

    /// The id of the game that hides such targets.
    [[nodiscard]] std::string_view game() const;
    /// The text of a level that generates a grid around it.
    [[nodiscard]] std::string as_level() const;
};

/// The items of a text that is known to be a list. It may be bulleted, numbered, in columns, on one
/// line or under a heading. A text too large for a level has none.
[[nodiscard]] std::vector<std::string> split_pasted_list(std::string_view text);

/// The same for a file, which may also have a title or be JSON.
[[nodiscard]] BareList read_list_file(std::string_view text);

/// The list, if the text has no grid to be sure of and every item of it can be a target.
[[nodiscard]] std::optional<BareList> bare_list_in(std::string_view text);

/// Whether each line is an answer with its sum, such as `56 = 7 × 8`. A new level of those is made
/// to check itself.
[[nodiscard]] bool are_all_sums(std::span<const std::string> targets);

} // namespace wonderland
