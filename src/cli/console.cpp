#include "cli/console.hpp"

#include "engine/base/unicode.hpp"

#include <ostream>

namespace wonderland {

Exit Console::fail(std::string_view message, Exit status) const {
    err << "wonderland: error: " << printable(message) << '\n';
    return status;
}

} // namespace wonderland
