#include "cli/command_line.hpp"
#include "platform/disk.hpp"
#include "platform/process.hpp"

#include <cstdlib>
#include <iostream>

int main(int argc, char** argv) {
    using namespace wonderland;
    survive_file_size_limit();
    const bool wants_colors = is_terminal(stdout) && std::getenv("NO_COLOR") == nullptr;
    const Console console{std::cin, std::cout, std::cerr, wants_colors ? Colors::on : Colors::off,
                          is_terminal(stderr)};
    return static_cast<int>(run_command_line({argv + 1, argv + argc}, console));
}
