#include "cli/commands.hpp"
#include "cli/share.hpp"
#include "cli/window_loop.hpp"
#include "engine/speedrun/replay.hpp"
#include "files/challenge_visit.hpp"
#include "files/level_file.hpp"
#include "files/text_file.hpp"
#include "platform/desktop/thread_jobs.hpp"
#include "platform/folders.hpp"
#include "store/store.hpp"

#include <ostream>

namespace wonderland {
namespace {

Exit open_game_at(Route first, bool speaks, const Console& console) {
    // The router comes first, so that the levels are read while the window is opening.
    ThreadJobs jobs;
    Router router(home_folder(), resource_folder(), jobs, fresh_seed);
    Window window;
    const auto& trouble = router.saves()->trouble();
    const Exit status = trouble && trouble->kind() == StoreError::Kind::refused
                            ? console.fail(explain(*trouble, home_folder()))
                            : Exit::success;
    router.preferences().speaks = router.preferences().speaks || speaks;
    run_window(window, router, std::move(first));
    return status;
}

Exit play_challenge_file(const std::filesystem::path& path, const Console& console) {
    SourceFile file = read_source(path);
    auto challenge = challenge_in(file);
    console.err << file.report();
    if (!challenge) {
        return Exit::failure;
    }
    const auto visit =
        std::make_shared<ChallengeVisit>(std::move(*challenge), home_folder(), fresh_seed);
    return open_game_at(go::PlayChallenge{visit}, false, console);
}

Exit run_play(const Arguments& given, const Console& console) {
    const auto& record = given.texts.at("--record");
    if (auto link = link_in_operand(given.text("FILE"))) {
        if (record) {
            return console.fail("--record takes a level's file, and not a link", Exit::usage);
        }
        const auto shared = read_link(*link);
        return shared ? open_game_at(go::Link{std::move(*link)}, false, console)
                      : console.fail(shared.error());
    }
    if (is_challenge_file(given.text("FILE"))) {
        return record
                   ? console.fail("--record takes a level's file, and not a challenge", Exit::usage)
                   : play_challenge_file(given.text("FILE"), console);
    }
    if (std::error_code absent;
        record && std::filesystem::equivalent(*record, given.text("FILE"), absent)) {
        return console.fail("--record would overwrite the level: name another file", Exit::usage);
    }
    LevelFile file = load_level(given.text("FILE"), Strictness::playable);
    console.err << file.report();
    // The window offers to make a puzzle of a bare list.
    if (!file.level && !file.bare_list) {
        return Exit::failure;
    }
    Exit status = Exit::success;
    ThreadJobs jobs;
    Window window;
    Router router(jobs, [&](const Playthrough& play) {
        // The replay comes first, so that whoever waits for the line finds it written.
        if (record) {
            const auto written = replay_of(play, "").and_then([&](const Replay& replay) {
                return write_file_atomically(*record, write_replay(replay));
            });
            status = written ? status : console.fail(written.error());
        }
        const Finish finish = *play.finish();
        console.out << (finish.cleared ? fmt::format("cleared {}\n", format_time(finish.time))
                                       : fmt::format("scored {}\n", finish.score.value_or(0)))
                    << std::flush;
    });
    run_window(window, router, go::Play{list_level(std::move(file)), PlayMode::trial});
    return status;
}

} // namespace

Exit open_game(const Arguments& given, const Console& console) {
    return open_game_at(go::Login{}, given.flags.at("--speak"), console);
}

Command play_command() {
    return {"play",
            "Test-play a level: no login, and nothing saved",
            run_play,
            {operand("FILE",
                     "The level. A link, a page or a challenge opens in the whole game instead"),
             {.name = "--record",
              .help = "Write the replay when the level is cleared",
              .value_name = "OUT"}}};
}

} // namespace wonderland
