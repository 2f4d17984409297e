#pragma once

#include "engine/games/game.hpp"

#include <iosfwd>
#include <string_view>

namespace wonderland {

enum class Exit { success = 0, failure = 1, usage = 2 };

/// The streams that a command talks through.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    Colors colors = Colors::off; ///< For `out`.
    bool err_is_terminal = false;

    /// Reports an error that belongs to no file, and gives back `status`.
    [[nodiscard]] Exit fail(std::string_view message, Exit status = Exit::failure) const;
};

} // namespace wonderland
