#pragma once

#include "cli/command_line.hpp"

#include <sstream>
#include <string>
#include <vector>

namespace wonderland::test {

struct CommandResult {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the command line in this process.
inline CommandResult run_command(std::vector<std::string> arguments,
                                 const std::string& input = {}) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const Exit status = run_command_line(std::move(arguments), {in, out, err});
    return {static_cast<int>(status), out.str(), err.str()};
}

} // namespace wonderland::test
