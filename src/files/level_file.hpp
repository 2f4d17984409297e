#pragma once

#include "engine/import/bare_list.hpp"
#include "engine/level/level.hpp"
#include "files/text_file.hpp"

#include <optional>

namespace wonderland {

/// A level file, whether or not it could be read.
struct LevelFile : SourceFile {
    /// Absent if there are errors. Without a `title:`, it takes one from the file's name.
    std::optional<Level> level;
    /// What it lists, if it was refused for being a list with no grid.
    std::optional<BareList> bare_list;
};

[[nodiscard]] LevelFile load_level(const std::filesystem::path& path, Strictness strictness);

/// "Front gate" for `01-front-gate.txt`.
[[nodiscard]] std::string title_from_name(const std::filesystem::path& name);

} // namespace wonderland
