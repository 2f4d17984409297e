#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "engine/speedrun/replay.hpp"
#include "engine/speedrun/replay_format.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using namespace keyed_lines;
using namespace replay_format;

/// A level as the category has it, and the claimed hash of its board as it was played.
struct ListedLevel {
    Level level;
    Snippet dealt;
};

ListedLevel read_listed_level(Lines& lines, int number) {
    take_numbered(lines, "level", number);
    const Snippet rules = lines.take("rules");
    const Snippet dealt = lines.take("dealt");
    return {take_level(lines, rules, "replay").level, dealt};
}

bool is_true_daily(const Category& category) {
    const auto day = parse_day(category.title());
    return day && daily_category(*day).id() == category.id();
}

/// Reads all that comes before the acts, and checks the boards against what is claimed of them.
Replay read_setup(Lines& lines) {
    const Snippet player = lines.take("player");
    const Snippet title = lines.take("category");
    const auto kind = read_choice<Category::Kind>(lines.take("kind"), Category::kind_names);
    const auto boards = read_choice<Boards>(lines.take("boards"), boards_names);
    const Snippet hash = lines.take("hash");
    const Snippet seed = lines.take("seed");
    const Snippet marks = lines.take("marks");
    const Snippet from = lines.take("from");
    std::vector<Level> levels;
    std::vector<Snippet> dealt;
    while (levels.empty() || lines.is_at("level")) {
        ListedLevel listed = read_listed_level(lines, count_of(levels) + 1);
        levels.push_back(std::move(listed.level));
        dealt.push_back(std::move(listed.dealt));
    }

    const bool is_one_play = levels.size() == 1 && boards == Boards::casual;
    if (!is_one_play &&
        !std::ranges::all_of(levels, [](const Level& level) { return level.puzzle->is_timed(); })) {
        refuse(title.at, "an endless level or a match can't be run");
    }
    const Category category(kind, title.text, std::move(levels), boards);
    if (hash.text != hash_of(category) ||
        (kind == Category::Kind::daily && !is_true_daily(category))) {
        refuse(hash.at, "these boards aren't those of the claimed category, {}", quote(title.text));
    }
    Replay replay{printable(player.text), deal(category, seed.text), {}, {}};
    if (replay.course.seed != seed.text) {
        refuse(seed.at, "these boards can't come from the seed {}", quote(seed.text));
    }
    for (int index = 0; index < count_of(dealt); ++index) {
        if (dealt[index].text != hash_of(replay.course.legs[index])) {
            refuse(dealt[index].at, "this board isn't the one that the claimed seed, {}, gives",
                   quote(seed.text));
        }
    }

    const auto claimed = Marks::parse(marks.text);
    if (!claimed) {
        refuse(marks.at, "{} is not a list of marks", quote(marks.text));
    }
    replay.attempt = {.first_level = read_number(from) - 1, .marks = *claimed};
    if (replay.start().attempt().first_level != replay.attempt.first_level) {
        refuse(from.at, "this run can't start from level {}", from.text);
    }
    return replay;
}

void check_times(const Snippet& claim, Times actual) {
    const auto check = [](const Snippet& claimed, Millis time, std::string_view name) {
        if (claimed.text != format_time(time)) {
            refuse(claimed.at, "the claimed {} time is {}, but the moves give {}", name,
                   quote(claimed.text), format_time(time));
        }
    };
    const auto [game, real] = cut_word(claim);
    check(game, actual.game, "game");
    check(real, actual.real, "real");
}

void play_acts(Lines& lines, Run& run) {
    Instant latest{};
    for (int acts = 1; !run.is_over(); ++acts) {
        if (acts > limits::acts) {
            refuse(lines.here(), "a replay has at most {} acts", limits::acts);
        }
        if (lines.is_at("split") || lines.is_at("time") || lines.is_at(last_line)) {
            refuse(lines.here(), "the moves so far don't clear level {}", run.level_index() + 1);
        }
        const Position at = lines.here();
        take_act(lines, latest, [&](const Act& act) {
            return run.perform(act).map(
                [&](const Outcome&) { return run.play()->history().back().at; });
        });
        if (run.phase() == Run::Phase::failed) {
            refuse(at, "this move loses level {}", run.level_index() + 1);
        }
        if (run.play()->is_over()) {
            check_times(lines.take("split"), run.attempt().total());
        }
    }
}

Replay read_verified(Lines& lines) {
    lines.take_version("replay", replay_version);
    Replay replay = read_setup(lines);
    Run run = replay.start();
    play_acts(lines, run);
    const Snippet time = lines.take("time");
    check_times(time, run.attempt().total());
    if (run.attempt().marks != replay.attempt.marks) {
        refuse(time.at, "the claimed marks are '{}', but the moves give '{}'",
               replay.attempt.marks.text(), run.attempt().marks.text());
    }
    lines.take_end();
    replay.attempt = run.attempt();
    replay.acts = run.acts();
    return replay;
}

} // namespace

std::optional<Replay> read_replay(std::string_view text, Diagnostics& diagnostics) {
    return read_guarded(text, diagnostics, read_verified);
}

} // namespace wonderland
