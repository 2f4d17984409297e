#pragma once

#include "cli/console.hpp"

#include <string>
#include <vector>

namespace wonderland {

/// Runs the program with these arguments, which leave out its own name.
Exit run_command_line(std::vector<std::string> arguments, const Console& console);

} // namespace wonderland
