#include "cli/commands.hpp"
#include "files/run_files.hpp"

namespace wonderland {
namespace {

void print_splits(const Replay& replay, std::ostream& out) {
    out << fmt::format("{:>4}  {:>10}  {:>10}  {}\n", "", "SEGMENT", "SPLIT", "LEVEL");
    int level = replay.attempt.first_level;
    Millis split{0};
    for (const Segment& segment : replay.attempt.segments) {
        split += segment.time.game;
        out << fmt::format("{:>4}  {:>10}  {:>10}  {}\n", level + 1, format_time(segment.time.game),
                           format_time(split), replay.course.legs[level].level.title);
        ++level;
    }
}

Exit run_verify(const Arguments& given, const Console& console) {
    const ReplayFile file = load_replay(given.text("REPLAY"));
    console.err << file.report();
    if (!file.replay) {
        return Exit::failure;
    }
    const Replay& replay = *file.replay;
    const auto field = [&](std::string_view name, const std::string& value) {
        if (!value.empty()) {
            console.out << fmt::format("{:<10} {}\n", name, value);
        }
    };
    const Category& category = replay.course.category;
    field("category", fmt::format("{} ({})", category.name(), category.tag()));
    field("seed", replay.course.seed);
    field("player", replay.player);
    field("marks", replay.attempt.marks.text());
    print_splits(replay, console.out);
    if (replay.course.legs.back().level.puzzle->is_endless()) {
        const Run run = replay.played();
        field("ending", run.play()->state().ending());
        field("score", std::to_string(run.play()->state().score().value_or(0)));
    }
    field("real time", format_time(replay.attempt.total().real));
    console.out << "verified " << format_time(replay.attempt.total().game) << '\n';
    return Exit::success;
}

} // namespace

Command verify_command() {
    return {"verify",
            "Play a replay without a display, and print its splits and time",
            run_verify,
            {operand("REPLAY", "The replay")}};
}

} // namespace wonderland
