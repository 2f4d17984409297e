#include "engine/speedrun/replay.hpp"

#include "engine/speedrun/replay_format.hpp"

namespace wonderland {
namespace {

using namespace keyed_lines;
using namespace replay_format;

std::string times_line(std::string_view key, Times times) {
    return line(key, format_time(times.game) + " " + format_time(times.real));
}

std::string write_heading(const Replay& replay) {
    const Category& category = replay.course.category;
    return line(first_key, std::to_string(replay_version)) + line("player", replay.player) +
           line("category", category.title()) + line("kind", kind_name(category)) +
           line("boards", boards_names[static_cast<std::size_t>(category.boards())]) +
           line("hash", hash_of(category)) + line("seed", replay.course.seed) +
           line("marks", replay.attempt.marks.text()) +
           line("from", std::to_string(replay.attempt.first_level + 1));
}

std::string write_levels(const Course& course) {
    std::string text;
    for (int index = 0; index < count_of(course.legs); ++index) {
        const Level& level = course.category.levels()[index];
        text += "\n" + line("level", std::to_string(index + 1)) +
                line("rules", std::to_string(level.game->rules_version)) +
                line("dealt", hash_of(course.legs[index]));
        text += behind_margin(write_level({level.game, level.puzzle, level.title}));
    }
    return text;
}

std::string write_acts(const Replay& replay) {
    std::string text = "\n";
    Run run = replay.start();
    for (const Act& act : replay.acts) {
        text += write_act(act) + "\n";
        if (run.perform(act) && run.play()->is_over()) {
            text += times_line("split", run.attempt().total());
        }
    }
    return text;
}

} // namespace

Run Replay::start() const {
    return {course,
            {.countdown = Millis{0},
             .practice_from =
                 attempt.marks.practice ? std::optional(attempt.first_level) : std::nullopt,
             .known_seed = attempt.marks.known_seed},
            Instant{}};
}

Run Replay::played() const {
    Run run = start();
    for (const Act& act : acts) {
        run.perform(act).value();
    }
    return run;
}

std::optional<int> Replay::score() const {
    return course.legs.back().level.puzzle->is_endless() ? played().play()->state().score()
                                                         : std::nullopt;
}

Result<Replay> replay_of(const Run& run, std::string_view player) {
    if (run.phase() != Run::Phase::finished) {
        return failure("only a finished run has a replay");
    }
    return Replay{std::string(player), run.course(), run.attempt(), run.acts()};
}

Result<Replay> replay_of(const Playthrough& play, std::string_view player) {
    if (!play.is_over() || (!play.finish()->cleared && !play.level().puzzle->is_endless())) {
        return failure("only a cleared level has a replay");
    }
    const Category category(Category::Kind::level, play.level().title, {play.level()},
                            Boards::casual);
    Run run(deal(category, play.seed()), {.countdown = Millis{0}}, play.started());
    for (const Act& act : play.history()) {
        if (const auto outcome = run.perform(act); !outcome) {
            return tl::unexpected(outcome.error());
        }
    }
    return replay_of(run, player);
}

std::string write_replay(const Replay& replay) {
    return write_heading(replay) + write_levels(replay.course) + write_acts(replay) + "\n" +
           times_line("time", replay.attempt.total()) + line(last_line, "");
}

} // namespace wonderland
