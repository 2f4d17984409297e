#include "package/manual.hpp"

#include <fstream>
#include <iostream>

// Run by the build. It reads the manual page's frame from standard input, and writes the page and
// the completions into the working folder.

int main() {
    using namespace wonderland;
    const Outline program = outline_command_line();
    std::string page;
    for (std::string line; std::getline(std::cin, line);) {
        page += line + '\n';
        if (line == ".SH COMMANDS") {
            page += describe_commands(program);
        }
    }
    for (const auto& [name, text] : {std::pair{"wonderland.6", page},
                                     {"wonderland.bash", bash_completion(program)},
                                     {"_wonderland", zsh_completion(program)},
                                     {"wonderland.fish", fish_completion(program)}}) {
        if (!(std::ofstream(name) << text << std::flush)) {
            std::cerr << "can't write " << name << '\n';
            return 1;
        }
    }
}
