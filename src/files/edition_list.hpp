#pragma once

#include "engine/speedrun/category.hpp"

#include <string>
#include <string_view>
#include <vector>

/// The text that fixes the shipped categories. docs/speedrunning.md has its form.

namespace wonderland {

/// It lies in the folder of the shipped levels.
inline constexpr std::string_view edition_list_name = "editions.list";

struct ListedEdition {
    Category::Kind kind = Category::Kind::tour;
    int number = 1;
    std::string of; ///< A pack's folder or a game's id. Empty for the tour.
    /// The `level_tag` of each level, in the order of the run.
    std::vector<std::string> levels;
    int line = 1;
};

/// Names a level by what is played, so that its file can be renamed or moved.
[[nodiscard]] std::string level_tag(std::string_view content_id);

/// An edition whose heading is wrong is reported and left out.
[[nodiscard]] std::vector<ListedEdition> read_edition_list(std::string_view text,
                                                           Diagnostics& diagnostics);
[[nodiscard]] std::string write_edition(const ListedEdition& edition);

} // namespace wonderland
