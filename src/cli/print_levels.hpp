#pragma once

#include "cli/commands.hpp"
#include "files/print/outputs.hpp"

/// The part of `wonderland print` that takes levels, lists and topics, and not a recipe.

namespace wonderland {

inline constexpr std::string_view errors_above = "nothing was printed, because of the errors above";

/// Draws a progress bar over the last line of a terminal. Elsewhere it shows nothing.
void show_progress(const Console& console, std::string_view doing, int done, int total);
void clear_progress(const Console& console);

[[nodiscard]] bool is_class_set(const Arguments& given);

/// The options must go together. Says what it wrote.
[[nodiscard]] Result<std::string> print_levels(const Arguments& given, const Console& console,
                                               PrintOptions options);

} // namespace wonderland
