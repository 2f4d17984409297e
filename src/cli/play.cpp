#include "app/game_loop.hpp"
#include "cli/commands.hpp"
#include "engine/speedrun/replay.hpp"
#include "files/level_file.hpp"
#include "files/text_file.hpp"

#include <ostream>

namespace wonderland {

Exit run(const OpenCommand& /*command*/, const Console& console) {
    Exit status = Exit::success;
    run_park([&](const std::string& reason) { status = console.fail(reason); });
    return status;
}

Exit run(const PlayCommand& command, const Console& console) {
    if (std::error_code absent;
        command.record && std::filesystem::equivalent(*command.record, command.file, absent)) {
        return console.fail("--record would overwrite the level: name another file", Exit::usage);
    }
    LevelFile file = load_level(command.file, Strictness::playable);
    console.err << file.report();
    // The window offers to make a puzzle of a bare list.
    if (!file.level && !file.bare_list) {
        return Exit::failure;
    }
    Exit status = Exit::success;
    run_trial(list_level(std::move(file)), [&](const Playthrough& play) {
        // The replay comes first, so that whoever waits for the line finds it written.
        if (command.record) {
            const auto written = replay_of(play, "").and_then([&](const Replay& replay) {
                return write_file_atomically(*command.record, write_replay(replay));
            });
            status = written ? status : console.fail(written.error());
        }
        const Finish finish = *play.finish();
        console.out << (finish.cleared ? fmt::format("cleared {}\n", format_time(finish.time))
                                       : fmt::format("scored {}\n", finish.score.value_or(0)))
                    << std::flush;
    });
    return status;
}

} // namespace wonderland
