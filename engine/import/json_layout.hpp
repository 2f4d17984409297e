#pragma once

#include "engine/format/document.hpp"

#include <optional>
#include <string_view>

namespace wonderland {

/// The member that marks our own JSON and gives its version. Every other member is a level's key.
inline constexpr std::string_view json_version_key = "wonderland";
inline constexpr int json_version = 1;

inline constexpr std::string_view ipuz_word_search = "http://ipuz.org/wordsearch";
/// The ipuz member that holds the settings and `clues` for which ipuz has no field.
inline constexpr std::string_view ipuz_extension = "wonderland.level";

/// The JSON object or flat list that the text is, without the `ipuz(...)` or code fence that may
/// wrap it.
[[nodiscard]] std::optional<std::string_view> json_in(std::string_view text);

/// Reads our own JSON, ipuz, or any object with a list, and perhaps a grid, under their usual
/// names.
[[nodiscard]] Document read_json_layout(std::string_view text, Diagnostics& diagnostics);

} // namespace wonderland
