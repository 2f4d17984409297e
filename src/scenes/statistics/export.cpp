#include "files/export/csv_text.hpp"
#include "files/file_name.hpp"
#include "files/scratch.hpp"
#include "files/text_file.hpp"
#include "scenes/overlay.hpp"
#include "scenes/statistics/scenes.hpp"

namespace wonderland {
namespace {

constexpr float dialog_width = 560;

std::string csv_of(std::string_view player, const Statistics& statistics) {
    std::vector rows{csv_row({"player", "measure", "topic", "value", "samples", "weakest"})};
    const auto add = [&](std::string_view measure, std::string_view topic, std::string_view value,
                         int samples, bool is_weakest) {
        rows.push_back(csv_row({player, measure, topic, samples > 0 ? value : "",
                                std::to_string(samples), is_weakest ? "yes" : "no"}));
    };
    for (const auto& [day, stones, plays] : statistics.daily_spans()) {
        add("memory span", day, std::to_string(stones), plays, false);
    }
    for (const Accuracy& accuracy : statistics.questions) {
        add("percent right", accuracy.question, std::to_string(accuracy.percent()), accuracy.tries,
            statistics.weakest_question() == accuracy.question);
    }
    for (const Direction direction : all_directions) {
        const FindTime time = statistics.directions[static_cast<std::size_t>(direction)];
        add("seconds per find", name_of(direction), format_seconds(time.median), time.tries,
            statistics.weakest_direction() == direction);
    }
    for (const FactFigure& figure : statistics.facts) {
        add("seconds per sum", figure.fact, format_seconds(figure.median), figure.tries,
            figure.is_weak());
        add("misses", figure.fact, std::to_string(figure.misses), figure.tries, figure.is_weak());
    }
    for (const auto& [game, technique, count] : statistics.hints) {
        add("hints", fmt::format("{}: {}", game->name, technique), std::to_string(count), count,
            technique == statistics.hints.front().technique &&
                game == statistics.hints.front().game);
    }
    return csv_file(rows);
}

} // namespace

ScenePtr statistics_export(const PlayerData& player) {
    const auto path = unused_path(exports_root(player.home()) / "statistics",
                                  player.name() + " statistics", ".csv");
    const auto written =
        write_file_atomically(path, csv_of(player.name(), player.progress().statistics()));
    const auto fill = [=](Form& form) {
        if (written) {
            form.text("Your statistics are in a CSV file, for any spreadsheet.");
            show_saved_file(form, path);
        } else {
            form.note(printable_phrase(written.error()), Tone::bad);
        }
        return form.button("Done", Emphasis::primary) ? pop() : Transition{};
    };
    return dialog("Export", fill, dialog_width);
}

} // namespace wonderland
