#pragma once

#include "engine/level/level.hpp"
#include "files/print/layout.hpp"

#include <optional>
#include <string>

namespace wonderland::print {

/// In the words and the case that the options ask for. Nothing if it has no paper form.
[[nodiscard]] std::optional<Paper> paper_of(const Level& level, const PrintOptions& options);

/// Whether it is only the game's name and a number, as `generate` writes it.
[[nodiscard]] bool has_stock_title(const Level& level);

/// A stock title is translated.
[[nodiscard]] std::string printed_title(const Level& level, const PrintOptions& options);

} // namespace wonderland::print
