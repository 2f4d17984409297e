#pragma once

#include "engine/base/result.hpp"
#include "engine/level/level.hpp"

#include <string>
#include <vector>

/// A level in the forms that other programs read. `read_any_level` reads each of them back.

namespace wonderland {

struct Export {
    std::string text;
    /// What the form has no place for, as sentences for a person.
    std::vector<std::string> notes;
};

/// For a spreadsheet: a cell of the grid to a cell. Fails for a level with no grid and list.
[[nodiscard]] Result<Export> export_csv(const Level& level);

/// Our own JSON, which holds all of a level of any game.
[[nodiscard]] Result<Export> export_json(const Level& level);

/// The ipuz word search kind. Fails for a level with no grid and list.
[[nodiscard]] Result<Export> export_ipuz(const Level& level);

} // namespace wonderland
