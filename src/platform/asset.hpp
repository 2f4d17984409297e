#pragma once

#include "engine/format/settings.hpp"

#include <filesystem>
#include <functional>

namespace wonderland {

/// Gives `read` the settings of a shipped file, which has the grammar of a level. Throws if the
/// file can't be loaded, and with every error's line if it has any, or a key that wasn't asked for.
void read_asset(const std::filesystem::path& file, const std::function<void(Settings&)>& read);

/// The lines of a block, or none if it is absent.
[[nodiscard]] std::span<const Snippet> block_lines(Settings& settings, std::string_view key);

} // namespace wonderland
