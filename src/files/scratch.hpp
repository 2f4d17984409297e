#pragma once

#include "engine/base/result.hpp"

#include <filesystem>
#include <string_view>

/// Files that are only on their way in or out. They are kept out of the data folder, which a
/// browser would store for its next user, and last until the program ends.

namespace wonderland {

/// A path for a new folder, which the first write makes.
[[nodiscard]] std::filesystem::path scratch_folder();

/// Named after the title. `extension` has its dot.
[[nodiscard]] Result<std::filesystem::path>
write_scratch_file(std::string_view title, std::string_view extension, std::string_view bytes);

/// What to put an export's folder under: the data folder, if the player can reach it.
[[nodiscard]] std::filesystem::path exports_root(const std::filesystem::path& home);

} // namespace wonderland
