#include "scenes/levels/verdict.hpp"

#include "engine/base/text.hpp"

namespace wonderland {
namespace {

/// A medal that was missed by more than this, or than a third of its time, was not nearly won.
constexpr Millis within_reach{15'000};

Verdict endless_verdict(const Level& level, const PlayResult& result) {
    const int score = result.finish.score.value_or(0);
    const int best = result.before.best_score.value_or(0);
    return {.headline = std::string(level.game->score_name),
            .figure = std::to_string(score),
            .standing = score > best ? "A new best!" : fmt::format("Your best is {}.", best),
            .goal = score + best > 0 ? fmt::format("Can you beat {}?", std::max(score, best))
                                     : "Get one right, and you are on the board.",
            .is_record = score > best};
}

Verdict timed_verdict(const Level& level, const PlayResult& result) {
    const Millis time = result.finish.time;
    const auto& best = result.before.best_time;
    Verdict verdict{.headline = "Cleared!", .figure = format_time(time)};
    if (result.finish.assisted) {
        verdict.standing = "Assisted: you were shown a move.";
        verdict.goal = "Find every move yourself to win a medal.";
        return verdict;
    }
    verdict.medal = level.medals().award(time);
    verdict.is_record = !best || time < *best;
    if (!best) {
        verdict.standing = result.before.is_cleared() ? "Your first record for this level."
                                                      : "Your first clear of this level.";
    } else if (verdict.is_record) {
        verdict.standing = fmt::format("A new best, by {} s!", format_seconds(*best - time));
    } else {
        verdict.standing = fmt::format("{} s behind your best of {}.", format_seconds(time - *best),
                                       format_time(*best));
    }
    if (verdict.medal != Medal::none) {
        verdict.headline = fmt::format("{} medal!", name_of(verdict.medal));
    }
    if (verdict.medal != Medal::gold) {
        const auto next = static_cast<Medal>(static_cast<int>(verdict.medal) + 1);
        const Millis needed = level.medals().time_for(next);
        verdict.goal =
            time - needed <= std::min(needed / 3, within_reach)
                ? fmt::format("{} is just {} s away.", name_of(next), format_seconds(time - needed))
                : fmt::format("For {}, finish in {}.", ascii_lower(name_of(next)),
                              format_short_time(needed));
    }
    return verdict;
}

/// The same play, but relaxed, resumed or on a known board.
Verdict unranked(Verdict verdict, const Level& level, const PlayResult& result) {
    verdict.medal = Medal::none;
    verdict.is_record = false;
    verdict.standing =
        result.resumed ? "A resumed play sets no record." : "A known board sets no record.";
    if (result.relaxed) {
        verdict.standing = "Relaxed play sets no record.";
    }
    if (level.puzzle->is_timed() && result.relaxed) {
        verdict.figure.clear();
    }
    if (level.puzzle->is_timed() && result.finish.cleared) {
        verdict.headline = "Cleared!";
        verdict.goal = result.resumed ? "Clear it in one sitting to win a medal."
                                      : "Medals are won on unseen boards.";
        verdict.goal = result.relaxed ? "Nicely done, and no hurry." : verdict.goal;
    }
    return verdict;
}

} // namespace

Verdict verdict_on(const Level& level, const PlayResult& result, PlayMode mode) {
    Verdict verdict{.headline = result.ending,
                    .figure = format_time(result.finish.time),
                    .goal = "Have another go. It gets easier!"};
    if (level.puzzle->is_endless()) {
        verdict = endless_verdict(level, result);
    } else if (level.puzzle->goal() == Goal::match) {
        verdict = {.headline = result.ending,
                   .goal = result.finish.cleared ? "Well played! One more?"
                                                 : "The computer takes this one. A rematch?"};
    } else if (result.finish.cleared) {
        verdict = timed_verdict(level, result);
    }
    if (!result.is_ranked() && level.puzzle->goal() != Goal::match) {
        verdict = unranked(std::move(verdict), level, result);
    }
    if (mode == PlayMode::free && verdict.is_record && level.puzzle->is_timed() &&
        !result.before.best_time) {
        verdict.standing = "Your first record for this kind of board.";
    }
    if (!is_saved(mode)) {
        verdict.standing = "A test play: nothing is saved.";
        verdict.is_record = false;
    }
    return verdict;
}

} // namespace wonderland
