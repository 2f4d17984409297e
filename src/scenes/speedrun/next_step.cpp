#include "scenes/speedrun/next_step.hpp"

#include "engine/base/text.hpp"
#include "engine/speedrun/time_loss.hpp"
#include "scenes/speedrun/splits_panel.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// "12.4 s", or "1:02.4".
std::string gap_in_words(Millis time) {
    return format_lead(time).substr(1) + (time < std::chrono::minutes{1} ? " s" : "");
}

/// Empty if there were none.
std::string slips_in_words(const Slips& slips) {
    std::vector<std::string> parts;
    if (slips.misses > 0) {
        parts.push_back(plural(slips.misses, "miss", "misses"));
    }
    if (slips.hints > 0) {
        parts.push_back(plural(slips.hints, "hint"));
    }
    if (slips.undos > 0) {
        parts.push_back(plural(slips.undos, "undo"));
    }
    if (const auto stall = slips.stall) {
        parts.push_back(fmt::format("a stall of {} before {} {}", gap_in_words(stall->time),
                                    stall->is_find ? "find" : "move", stall->number));
    }
    return parts.empty() ? "" : fmt::format(" You had {}.", list_in_words(parts));
}

/// The runner's clean best, with this run.
std::optional<Millis> best_with(const Attempt& attempt, const Records& before) {
    return !attempt.marks.any() && is_personal_best(attempt, before) ? attempt.total().game
                                                                     : sum_of(before.personal_best);
}

NextStep practice_step(const go::RaceResults& results, int level, std::string headline,
                       std::string detail) {
    go::Race race = results.race;
    // A category of one level is its own practice, and that may as well count.
    const bool has_parts = results.course.legs.size() > 1;
    race.practice_from = has_parts ? std::optional(level) : std::nullopt;
    return {.headline = std::move(headline),
            .detail = std::move(detail),
            .verb = has_parts ? "Practice" : "Retry",
            .key = Action::hint,
            .key_label = has_parts ? "Practice" : "",
            .race = std::move(race)};
}

} // namespace

float NextStep::height(const Viewport& viewport) {
    return viewport.line(type::body) + 2 * viewport.roomy(type::caption + space::xs) + space::l;
}

void NextStep::draw(Canvas& canvas, Rect box, bool focused) const {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    draw_card(canvas, box, radius::panel, std::nullopt, focused);
    Rect rest = box.inset(space::m + space::xs, space::s + space::hair);
    // Large text needs the room, and the key bar has the verb too.
    if (!viewport.has_large_text()) {
        const Rect button =
            rest.cut_right(viewport.text_width(verb, type::label) + space::l, space::s);
        draw_button(canvas, button.at_most(button.w, extent::control), verb, Emphasis::plain,
                    false);
    }
    draw_text(canvas, headline, rest.cut_top(viewport.line(type::body)),
              {type::body, theme.brand, Align::left});
    draw_paragraph(canvas, detail, rest, {type::caption, theme.text, Align::left});
}

std::optional<NextStep> level_to_practice(const go::RaceResults& results, const Records& before,
                                          const RivalRuns& rivals) {
    const Attempt& attempt = results.attempt;
    const auto& legs = results.course.legs;
    if (const int lost = attempt.first_level + count_of(attempt.segments); lost < count_of(legs)) {
        return practice_step(results, lost, "It ended in " + legs[lost].level.title,
                             "That level was lost, so the run has no time.");
    }
    auto loss = before.best ? greatest_loss(attempt, before.golds) : std::nullopt;
    std::string against = "your gold";
    if (const auto rival = next_rival(rivals, best_with(attempt, before)); !loss && rival) {
        loss = greatest_loss(attempt, comparison_of(rival->attempt));
        against = rival->player;
    }
    if (!loss) {
        return std::nullopt;
    }
    return practice_step(
        results, loss->level,
        fmt::format("{} to be saved in {}", gap_in_words(loss->time),
                    legs[loss->level].level.title),
        fmt::format("Against {}.{}", against,
                    results.replay ? slips_in_words(slips_in(*results.replay, loss->level)) : ""));
}

std::optional<NextStep> rival_to_race(const go::RaceResults& results, const Records& before,
                                      const RivalRuns& rivals) {
    const auto best = best_with(results.attempt, before);
    const auto next = next_rival(rivals, best);
    const bool beat_one = next != next_rival(rivals, sum_of(before.personal_best));
    if (!next && !beat_one) {
        return std::nullopt;
    }
    NextStep step{.verb = "Race",
                  .key = Action::new_board,
                  .key_label = next ? "Race the rival" : "Race your best",
                  .race = {.category = results.race.category,
                           .compare = next ? Compare::rival : Compare::personal_best,
                           .rival = {next, !next}}};
    const Millis time = next ? next->attempt.total().game : Millis{0};
    const std::string lead = gap_in_words(best.value_or(time) - time);
    if (beat_one) {
        const auto& beaten = *std::prev(std::ranges::find(rivals, next));
        step.headline = fmt::format("You beat {}!", beaten->player);
        step.detail = next ? fmt::format("Next is {}, {} ahead of your best.", next->player, lead)
                           : "That was the fastest rival. Now race your own best.";
    } else {
        step.headline = "Next: " + next->player;
        step.detail = best ? fmt::format("It is {} ahead of your best.", lead)
                           : fmt::format("Its time is {}.", gap_in_words(time));
        step.detail += results.attempt.marks.any() ? " Only clean runs count." : "";
    }
    return step;
}

} // namespace wonderland
