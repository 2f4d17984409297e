#include "cli/commands.hpp"

namespace wonderland {

Exit run(const PrintCommand& /*command*/, const Console& console) {
    return console.fail("this build can't print");
}

} // namespace wonderland
