#include "engine/marks/marked_result.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>

namespace wonderland {
namespace {

constexpr Millis longest_shown_pause{1000};

/// The play's clock stands still in a pause, so these acts play just as the history does.
std::vector<Act> acts_to_show(const Playthrough& play) {
    std::vector<Act> acts;
    Instant origin = play.started();
    for (Act act : play.history()) {
        if (act.kind == Act::Kind::resume) {
            const Millis pause = Instant{act.at - origin} - acts.back().at;
            origin += std::max(pause - longest_shown_pause, Millis{0});
        }
        act.at = Instant{act.at - origin};
        acts.push_back(std::move(act));
    }
    if (play.is_paused()) {
        acts.pop_back();
    }
    return acts;
}

MarkCell::Status status_of(const Playthrough& play) {
    if (!play.is_over()) {
        return MarkCell::Status::given_up;
    }
    return play.finish()->cleared || play.level().puzzle->is_endless() ? MarkCell::Status::done
                                                                       : MarkCell::Status::failed;
}

/// Plays the acts again, for what a finished play no longer tells: its misses, what each hint was
/// about, and where in the replay each question begins.
void follow_acts(MarkedPlay& marked, std::span<const QuestionEffort> efforts) {
    Playthrough play(marked.leg.level, marked.leg.seed, Instant{});
    const auto* lister = dynamic_cast<const ListsQuestions*>(&play.state());
    for (const Act& act : marked.acts) {
        const bool is_hint = act.kind == Act::Kind::nudge || act.kind == Act::Kind::hint;
        if (const auto helped =
                is_hint && lister != nullptr ? lister->question_to_help() : std::nullopt) {
            ++marked.questions[*helped].hints;
        }
        marked.mark.hints += is_help(act.kind) ? 1 : 0;
        const Outcome outcome = play.perform(act).value_or(Outcome{});
        marked.mark.misses +=
            static_cast<int>(std::ranges::count(outcome.events, Event::Kind::missed, &Event::kind));
        const Millis reached = play.play_time(act.at);
        for (int question = 0; question < count_of(efforts); ++question) {
            if (reached <= efforts[question].began) {
                marked.questions[question].replay_from = act.at.time_since_epoch();
            }
        }
    }
}

MarkedPlay mark_play(const Playthrough& play) {
    const GameState& state = play.state();
    MarkedPlay marked{
        .leg = {play.level(), play.seed()},
        .acts = acts_to_show(play),
        .mark = {.status = status_of(play),
                 .time = time_spent(play),
                 .score = play.level().puzzle->is_endless() ? state.score() : std::nullopt},
        .progress = state.progress(),
        .is_assisted = play.is_assisted()};
    std::vector<QuestionEffort> efforts;
    if (const auto* lister = dynamic_cast<const ListsQuestions*>(&state)) {
        efforts = lister->efforts();
    } else if (const auto* asker = dynamic_cast<const AsksSums*>(&state)) {
        marked.facts = asker->facts_tried();
    }
    marked.questions = map_to_vector(efforts, [&](const QuestionEffort& effort) {
        return MarkCell{effort.is_answered ? MarkCell::Status::done : marked.mark.status,
                        effort.time, effort.misses};
    });
    follow_acts(marked, efforts);
    return marked;
}

/// All but the last must be cleared.
Replay replay_of_plays(std::span<const MarkedPlay* const> plays, std::string_view title,
                       const std::string& player) {
    const Category category(
        plays.size() == 1 ? Category::Kind::level : Category::Kind::pack, title,
        map_to_vector(plays, [](const MarkedPlay* play) { return play->leg.level; }),
        Boards::casual);
    Run run({category, plays.front()->leg.seed, map_to_vector(plays, &MarkedPlay::leg)},
            {.countdown = Millis{0}}, Instant{});
    Millis start{0};
    for (const MarkedPlay* play : plays) {
        for (Act act : play->acts) {
            act.at += start;
            // A run refuses only the wait for an explanation, which changes nothing on the board.
            std::ignore = run.perform(std::move(act));
        }
        start = run.attempt().total().real + Run::transition;
    }
    return {player, run.course(), run.attempt(), run.acts()};
}

} // namespace

std::string_view name_of(MarkCell::Status status) {
    constexpr std::array<std::string_view, 4> names{"not reached", "given up", "failed", "done"};
    return names[static_cast<std::size_t>(status)];
}

bool MarkedResult::continues(const MarkedResult& other) const {
    const auto is_start_of = [](const MarkedPlay& start, const MarkedPlay& whole) {
        return std::ranges::mismatch(start.acts, whole.acts).in1 == start.acts.end();
    };
    return std::ranges::mismatch(other.plays, plays, is_start_of).in1 == other.plays.end();
}

MarkedResult mark_result(const ChallengeResult& result) {
    MarkedResult marked{
        result.challenge, result.challenge.id(), std::string(trim(printable(result.player))),
        result.entry,     result.attempt,        map_to_vector(result.plays, mark_play)};
    MarkCell& total = marked.total;
    int levels_over = 0;
    for (const MarkedPlay& play : marked.plays) {
        total.time += play.mark.time;
        total.misses += play.mark.misses;
        total.hints += play.mark.hints;
        if (play.mark.score) {
            total.score = total.score.value_or(0) + *play.mark.score;
        }
        marked.levels_done += play.mark.status == MarkCell::Status::done ? 1 : 0;
        levels_over += play.mark.status != MarkCell::Status::given_up ? 1 : 0;
    }
    total.status = levels_over == count_of(result.challenge.levels) ? MarkCell::Status::done
                                                                    : MarkCell::Status::given_up;
    return marked;
}

std::vector<ListedQuestion> questions_of(const Level& level) {
    const auto state = level.puzzle->start("");
    const auto* lister = dynamic_cast<const ListsQuestions*>(state.get());
    return lister != nullptr ? lister->questions() : std::vector<ListedQuestion>{};
}

Replay replay_of_level(const MarkedResult& result, int level) {
    const MarkedPlay& play = result.plays[level];
    return replay_of_plays(std::array{&play}, play.leg.level.title, result.player);
}

std::optional<Replay> replay_to_race(const MarkedResult& result) {
    std::vector<const MarkedPlay*> cleared;
    for (const MarkedPlay& play : result.plays) {
        if (play.mark.status == MarkCell::Status::done && play.leg.level.puzzle->is_timed()) {
            cleared.push_back(&play);
        }
    }
    return cleared.empty()
               ? std::nullopt
               : std::optional(replay_of_plays(cleared, result.challenge.title, result.player));
}

} // namespace wonderland
