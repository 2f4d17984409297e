#include "cli/commands.hpp"

namespace wonderland {

Exit run(const OpenCommand& /*command*/, const Console& console) {
    return console.fail("this build has no window");
}

Exit run(const PlayCommand& /*command*/, const Console& console) {
    return console.fail("this build has no window");
}

} // namespace wonderland
