#include "app/game_loop.hpp"
#include "cli/commands.hpp"
#include "files/level_file.hpp"

#include <ostream>

namespace wonderland {

Exit run(const OpenCommand& /*command*/, const Console& /*console*/) {
    run_park();
    return Exit::success;
}

Exit run(const PlayCommand& command, const Console& console) {
    LevelFile file = load_level(command.file, Strictness::playable);
    console.err << file.report();
    if (!file.level) {
        return Exit::failure;
    }
    Listing listing = list_level(std::move(*file.level));
    listing.path = file.path;
    run_trial(std::move(listing), [&](Millis time) {
        console.out << "cleared " << format_time(time) << '\n' << std::flush;
    });
    return Exit::success;
}

} // namespace wonderland
