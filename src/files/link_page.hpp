#pragma once

#include "engine/base/result.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

/// A page is the whole game in one HTML file, which plays a link as soon as it is opened.

namespace wonderland {

/// Only the link's fragment goes in, and that has nothing but letters, digits and hyphens, so no
/// author's text can become part of the HTML.
[[nodiscard]] Result<std::string> page_of_link(std::string_view link);

/// Writes it into the folder, under a name made of the title that no file has yet.
[[nodiscard]] Result<std::filesystem::path>
save_page(const std::filesystem::path& folder, std::string_view title, std::string_view link);

/// The link that a page plays, whether or not it can be read. Nothing for any other file.
[[nodiscard]] std::optional<std::string> link_in_page(const std::filesystem::path& file);

} // namespace wonderland
