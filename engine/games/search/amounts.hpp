#pragma once

#include "engine/games/search/puzzle.hpp"

#include <optional>
#include <string>
#include <string_view>

/// Targets that are more than plain digits: `3.75`, `3,75`, `3/4`, `−12`, `£4.50`, `25%`, `1,250`.
///
/// A board holds an amount's *figures*: its digits and its *marks*, which are a minus, a decimal
/// point or comma, and a slash. Units and the marks between thousands are only in the list.

namespace wonderland {

/// The cell for a mark, or for up to nine figures with a mark among them. The matcher knows only
/// integers, so it is one from a far corner of their range.
[[nodiscard]] std::optional<Symbol> marked_symbol(std::string_view figures);
/// The reverse. Empty for any other symbol.
[[nodiscard]] std::string figures_of(Symbol symbol);
[[nodiscard]] bool is_marked(Symbol symbol);
[[nodiscard]] bool has_marks(const Target& target);
[[nodiscard]] bool has_lone_marks(const Board& board);

/// A cell in a grid's text, where `.` is a hole and `,` parts cells, so `·` and `‚` stand for them.
[[nodiscard]] std::optional<Symbol> read_marked_cell(std::string_view cell);
[[nodiscard]] std::string write_marked_cell(Symbol symbol);

struct Amount {
    std::string figures; ///< `-1250.50` for `−£1,250.50`.
    bool has_unit = false;

    /// A cell for each figure, or with `Alphabet::numbers` one for them all, if it can hold them.
    [[nodiscard]] std::optional<Series> cells(Alphabet alphabet) const;
};

/// One number, however it is spelled. Whether the mark of `1.250` or `1,250` is for decimals goes
/// by the clue if that is a sum, and by `point_is_decimal` if not.
[[nodiscard]] std::optional<Amount> read_amount(std::string_view text, std::string_view clue = {},
                                                bool point_is_decimal = true);

/// Whether a `find:` entry has a decimal, a fraction or a unit. Among wide cells, `3,75` is two of
/// them unless its clue is a sum.
[[nodiscard]] bool lists_amounts(const Entry& find, Alphabet alphabet);
[[nodiscard]] bool lists_negatives(const Entry& find);

/// The target, if the snippet is an amount and not plain cells. `among_amounts` is what
/// `lists_amounts` says of its list.
[[nodiscard]] std::optional<Target> read_amount_target(const Snippet& snippet,
                                                       std::string_view clue, Alphabet alphabet,
                                                       bool among_amounts);

/// Whether its text says more than its cells do.
[[nodiscard]] bool has_own_spelling(const Target& target);

/// Reports the targets that have a mark which the board has nowhere.
void report_missing_marks(const SearchPuzzle& puzzle, Diagnostics& diagnostics);

} // namespace wonderland
