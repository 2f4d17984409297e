#pragma once

#include "cli/outline.hpp"

#include <string>
#include <vector>

namespace wonderland {

/// The part of the manual page that covers the commands, in roff.
[[nodiscard]] std::string describe_commands(const Outline& program);

[[nodiscard]] std::string bash_completion(const Outline& program);
[[nodiscard]] std::string zsh_completion(const Outline& program);
[[nodiscard]] std::string fish_completion(const Outline& program);

/// The command, and then all that are under it.
[[nodiscard]] inline std::vector<const Outline*> flatten(const Outline& command) {
    std::vector<const Outline*> all{&command};
    for (const Outline& subcommand : command.subcommands) {
        const auto below = flatten(subcommand);
        all.insert(all.end(), below.begin(), below.end());
    }
    return all;
}

} // namespace wonderland
