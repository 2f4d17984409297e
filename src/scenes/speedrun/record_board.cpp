#include "scenes/speedrun/record_board.hpp"

#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/chart.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr float axis_width = 86;
constexpr float standing_height = 30;
/// The leaderboard has room for the runner and the computer's rivals before the chart has any.
constexpr float least_standings = 4;
constexpr float standings_trim = 58;
constexpr float least_chart_height = 120;

} // namespace

RecordBoard RecordBoard::of(const PlayerData& player, const Category& category, Ranking ranking) {
    return {player.records(category, ranking),
            map_to_vector(player.runs().leaderboard(category, ranking),
                          [](const Standing& standing) { return BoardEntry{standing}; }),
            player.id(), ranking};
}

void RecordBoard::add_rivals(const RivalRuns& rivals) {
    awaits_rivals = false;
    const auto time_of = [](const BoardEntry& entry) {
        return entry.standing.attempt.total().game;
    };
    for (const auto& rival : rivals) {
        BoardEntry entry{{.player = rival->player, .attempt = rival->attempt}, rival};
        // It leads whoever only ties with it.
        const auto place = std::ranges::lower_bound(entries, time_of(entry), {}, time_of);
        entries.insert(place, std::move(entry));
    }
}

void RecordBoard::draw_summary(Canvas& canvas, Rect box) const {
    const auto or_dash = [](std::optional<Millis> time) { return time ? format_time(*time) : "–"; };
    const std::array<std::pair<std::string_view, std::string>, 3> figures{{
        {records.best && records.best->unverified ? "Best, unverified" : "Personal best",
         or_dash(sum_of(records.personal_best))},
        {"Sum of best", or_dash(sum_of(records.golds))},
        {"Attempts", std::to_string(records.attempts)},
    }};
    if (canvas.viewport().has_large_text() || canvas.viewport().is_upright()) {
        draw_panel(canvas, box);
        for (int index = 0; index < count_of(figures); ++index) {
            Rect row = box.inset(space::m + space::xs, space::s).row(index, count_of(figures), 0);
            draw_text(canvas, figures[index].first, row.cut_left(row.w / 2),
                      {type::caption, canvas.theme().muted, Align::left});
            draw_text(canvas, figures[index].second, row,
                      {type::caption, canvas.theme().text, Align::right, Face::timer});
        }
        return;
    }
    for (int index = 0; index < count_of(figures); ++index) {
        const Rect inside = draw_panel(canvas, box.column(index, count_of(figures), space::m),
                                       figures[index].first);
        draw_text(canvas, figures[index].second, inside,
                  {type::heading, index == 0 ? canvas.theme().brand : canvas.theme().text,
                   Align::left, Face::timer});
    }
}

void RecordBoard::draw_history(Canvas& canvas, Rect box) const {
    const Viewport& viewport = canvas.viewport();
    const float for_standings = viewport.roomy(standings_trim + least_standings * standing_height);
    const float for_chart = std::min(box.h / 2, box.h - for_standings) - space::m;
    if (records.improvements.size() > 1 && for_chart >= viewport.roomy(least_chart_height)) {
        draw_chart(canvas, box.cut_top(for_chart, space::m));
    }
    draw_leaderboard(canvas, box);
}

void RecordBoard::draw_chart(Canvas& canvas, Rect box) const {
    const Theme& theme = canvas.theme();
    const Rect inside =
        draw_panel(canvas, box,
                   ranking == Ranking::marked ? "Your best marked run, attempt by attempt"
                                              : "Your best, attempt by attempt");
    const Improvement first = records.improvements.front();
    const Improvement best = records.improvements.back();
    const ChartAxes axes = ChartAxes::in(canvas.viewport(), inside, axis_width);
    axes.draw_ends(canvas, phrase("Attempt {}", first.attempt),
                   records.attempts > first.attempt ? std::to_string(records.attempts) : "");

    const auto place = [&](int attempt, Millis time) {
        const float down = first.time == best.time ? 0.5F
                                                   : to_float((first.time - time).count()) /
                                                         to_float((first.time - best.time).count());
        return axes.plot.at(to_float(attempt - first.attempt) /
                                to_float(std::max(records.attempts - first.attempt, 1)),
                            down);
    };
    for (const Millis time : {first.time, best.time}) {
        axes.draw_rule(canvas, place(first.attempt, time).y, format_time(time));
    }
    for (std::size_t index = 0; index < records.improvements.size(); ++index) {
        const auto [attempt, time] = records.improvements[index];
        const Improvement next = index + 1 < records.improvements.size()
                                     ? records.improvements[index + 1]
                                     : Improvement{records.attempts, time};
        canvas.capsule(place(attempt, time), place(next.attempt, time), stroke::bold / 2,
                       theme.accent(Accent::teal));
        canvas.capsule(place(next.attempt, time), place(next.attempt, next.time), stroke::bold / 2,
                       theme.accent(Accent::teal));
    }
    for (const auto& [attempt, time] : records.improvements) {
        canvas.disc(place(attempt, time), space::xs + 1, theme.brand);
    }
}

void RecordBoard::draw_leaderboard(Canvas& canvas, Rect box) const {
    const Theme& theme = canvas.theme();
    constexpr std::array captions{"Fastest on this machine", "Fastest marked runs on this machine",
                                  "Fastest first attempts on this machine"};
    Rect rest = draw_panel(canvas, box, captions[static_cast<std::size_t>(ranking)]);
    if (entries.empty() && !awaits_rivals) {
        draw_paragraph(canvas, "Nobody has finished it yet. Be the first!", rest,
                       {type::body, theme.muted});
        return;
    }
    const float height = canvas.viewport().roomy(standing_height);
    const int shown = std::min(static_cast<int>(rest.h / height), count_of(entries));
    const auto own = static_cast<int>(
        std::ranges::find_if(entries,
                             [&](const BoardEntry& entry) { return entry.is_of(runner); }) -
        entries.begin());
    for (int row = 0; row < shown; ++row) {
        // The runner's own place takes the last row if it would fall off the end.
        const int index = row + 1 == shown && own > row && own < count_of(entries) ? own : row;
        const auto& [standing, computer] = entries[index];
        Rect line = rest.cut_top(height);
        if (index == own) {
            canvas.box(line.inset(-space::s, space::hair), radius::key, theme.raised);
        }
        draw_text(canvas, std::to_string(index + 1), line.cut_left(space::l + space::s),
                  {type::body, theme.muted, Align::left});
        draw_text(canvas, format_time(standing.attempt.total().game),
                  line.cut_right(line.w * 0.34F, space::xs),
                  {type::body, index == 0 ? theme.brand : theme.text, Align::right, Face::timer});
        draw_text(canvas, standing.player, line,
                  {type::body, computer ? theme.muted : theme.text, Align::left});
    }
}

} // namespace wonderland
