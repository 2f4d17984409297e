#pragma once

#include "engine/games/game.hpp"

#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace wonderland {

enum class Exit { success = 0, failure = 1, usage = 2 };

/// The streams that a command talks through.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    Colors colors = Colors::off; ///< For `out`.
    bool err_is_terminal = false;

    /// Reports an error, a warning or a note that belongs to no file.
    void report(std::string_view severity, std::string_view message) const;
    /// Reports an error, and gives back `status`.
    [[nodiscard]] Exit fail(std::string_view message, Exit status = Exit::failure) const;
    /// Writes a command's product to the file, or with none to `out`.
    [[nodiscard]] Exit deliver(std::string_view text, const std::optional<std::string>& file) const;
};

/// Runs the program with these arguments, which leave out its own name.
Exit run_command_line(std::vector<std::string> arguments, const Console& console);

} // namespace wonderland
