#pragma once

#include "engine/print/paper.hpp"

namespace wonderland::print {

/// For young readers: the letters of a search's grid, and the words that it lists. Clues and notes
/// stay as they were written.
void use_small_letters(Paper& paper, std::string_view language);

} // namespace wonderland::print
