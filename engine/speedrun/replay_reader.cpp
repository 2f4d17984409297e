#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/extent.hpp"
#include "engine/format/limits.hpp"
#include "engine/speedrun/replay.hpp"
#include "engine/speedrun/replay_format.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using namespace replay_format;

/// The first thing wrong with a replay, after which nothing in it can be trusted. It only carries
/// the reader out to `read_replay`.
struct Fault {
    Position at;
    std::string message;
};

template <class... Args>
[[noreturn]] void refuse(Position at, fmt::format_string<Args...> format, Args&&... args) {
    throw Fault{at, fmt::format(format, std::forward<Args>(args)...)};
}

/// The lines that aren't blank, each a key and a value, to be taken in order.
class Lines {
public:
    explicit Lines(std::string_view text) : lines_(split_lines(text)) {
        // Mail and chat programs leave spaces at the ends of lines.
        for (std::string_view& line : lines_) {
            line = line.substr(0, line.find_last_not_of(" \t") + 1);
        }
        while (!lines_.empty() && lines_.back().empty()) {
            lines_.pop_back();
        }
        skip_blanks();
    }

    [[nodiscard]] bool is_done() const { return next_ >= count_of(lines_); }
    [[nodiscard]] Position here() const { return {next_ + 1, 1}; }
    [[nodiscard]] Snippet last() const {
        return {std::string(lines_.back()), {count_of(lines_), 1}};
    }

    [[nodiscard]] bool is_at(std::string_view key) const {
        return !is_done() && lines_[next_].substr(0, lines_[next_].find(' ')) == key;
    }

    Snippet take_line() {
        Snippet line{std::string(is_done() ? "" : lines_[next_]), here()};
        ++next_;
        skip_blanks();
        return line;
    }

    /// The value of the next line, which must have this key.
    Snippet take(std::string_view key) {
        const auto [found, value] = cut_word(take_line());
        if (found.text != key) {
            refuse(found.at, "a line that starts with '{}' belongs here, not {}", key,
                   quote(found.text));
        }
        return value;
    }

private:
    void skip_blanks() {
        while (!is_done() && lines_[next_].empty()) {
            ++next_;
        }
    }

    std::vector<std::string_view> lines_;
    int next_ = 0;
};

int read_number(const Snippet& value) {
    constexpr std::size_t most_digits = 6;
    if (!is_digits(value.text) || value.text.size() > most_digits || value.text[0] == '0') {
        refuse(value.at, "{} is not a number from 1 to 999999", quote(value.text));
    }
    return static_cast<int>(*parse_integer(value.text));
}

template <class Enum>
Enum read_choice(const Snippet& value, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, value.text);
    if (found == names.end()) {
        refuse(value.at, "{} is not one of {}", quote(value.text), list_choices(names));
    }
    return static_cast<Enum>(found - names.begin());
}

void check_frame(Lines& lines) {
    if (!lines.is_at(first_key)) {
        refuse({}, "this is not a replay: one starts with '{}'", first_key);
    }
    const Snippet version = lines.take(first_key);
    if (is_digits(version.text) && read_number(version) > replay_version) {
        refuse(version.at,
               "this replay is of version {}, and this program knows only up to {}: update Wacky "
               "Wonderland",
               version.text, replay_version);
    }
    if (const Snippet last = lines.last(); last.text != last_line) {
        refuse(last.at, "the replay is cut off: its last line is not '{}'", last_line);
    }
    read_number(version);
}

/// A level as the category has it, and the claimed hash of its board as it was played.
struct ListedLevel {
    Level level;
    Snippet dealt;
};

ListedLevel read_listed_level(Lines& lines, int number) {
    const Snippet heading = lines.take("level");
    if (read_number(heading) != number) {
        refuse(heading.at, "level {} belongs here", number);
    }
    const Snippet rules = lines.take("rules");
    const Snippet dealt = lines.take("dealt");
    std::string text;
    std::vector<Position> origins;
    while (origins.empty() || lines.is_at(margin)) {
        const Snippet row = lines.take(margin);
        text += row.text + "\n";
        origins.push_back(row.at);
    }
    Diagnostics diagnostics;
    const auto level = read_level(text, diagnostics, Strictness::playable);
    if (!level) {
        const Diagnostic& error = diagnostics.first_error();
        const Position origin = origins[std::clamp(error.at.line, 1, count_of(origins)) - 1];
        refuse({origin.line, origin.column + error.at.column - 1}, "{}", error.message);
    }
    // Otherwise a few short lines could each ask for the time and memory of the largest board.
    if (constexpr std::size_t slack = 4096; write_level(*level).size() > 2 * text.size() + slack) {
        refuse(origins.front(), "a replay holds its boards written out, and this one is generated");
    }
    if (read_number(rules) != level->game->rules_version) {
        refuse(rules.at,
               "this was played under version {} of the rules of {}, and this program has "
               "version {}",
               rules.text, level->game->name, level->game->rules_version);
    }
    return {*level, dealt};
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
        const Snippet line = lines.take_line();
        const auto act = read_act(line);
        if (!act) {
            refuse(act.error().at, "{}", act.error().message);
        }
        if (act->at < latest) {
            refuse(line.at, "time runs backward here: the act before was at {}",
                   format_time(latest.time_since_epoch()));
        }
        latest = act->at;
        if (const auto outcome = run.perform(*act); !outcome) {
            refuse(line.at, "illegal move: {}", outcome.error());
        }
        if (const Instant counted = run.play()->history().back().at; counted != act->at) {
            refuse(line.at, "this move comes faster than anyone plays: it can't be before {}",
                   format_time(counted.time_since_epoch()));
        }
        if (run.phase() == Run::Phase::failed) {
            refuse(line.at, "this move loses level {}", run.level_index() + 1);
        }
        if (run.play()->is_over()) {
            check_times(lines.take("split"), run.attempt().total());
        }
    }
}

Replay read_verified(std::string_view text) {
    Lines lines(text);
    check_frame(lines);
    Replay replay = read_setup(lines);
    Run run = replay.start();
    play_acts(lines, run);
    const Snippet time = lines.take("time");
    check_times(time, run.attempt().total());
    if (run.attempt().marks != replay.attempt.marks) {
        refuse(time.at, "the claimed marks are '{}', but the moves give '{}'",
               replay.attempt.marks.text(), run.attempt().marks.text());
    }
    lines.take(last_line);
    if (!lines.is_done()) {
        refuse(lines.here(), "nothing belongs after '{}'", last_line);
    }
    replay.attempt = run.attempt();
    replay.acts = run.acts();
    return replay;
}

} // namespace

std::optional<Replay> read_replay(std::string_view text, Diagnostics& diagnostics) {
    if (!check_extent(text, limits::replay_lines, diagnostics)) {
        return std::nullopt;
    }
    try {
        return read_verified(text);
    } catch (const Fault& fault) {
        diagnostics.error(fault.at, "{}", fault.message);
        return std::nullopt;
    }
}

} // namespace wonderland
