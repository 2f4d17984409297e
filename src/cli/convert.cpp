#include "cli/commands.hpp"

namespace wonderland {

Exit run(const ConvertCommand& /*command*/, const Console& console) {
    return console.fail("this build can't convert");
}

} // namespace wonderland
