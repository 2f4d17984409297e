#include "scenes/statistics/export.hpp"

#include "files/export/csv_text.hpp"
#include "files/file_name.hpp"
#include "files/text_file.hpp"

#include <fmt/core.h>

#include <string>
#include <vector>

namespace wonderland {

Result<std::filesystem::path> export_statistics(const std::filesystem::path& home,
                                                std::string_view player,
                                                const Statistics& statistics) {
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
    const auto path =
        unused_path(home / "statistics", fmt::format("{} statistics", player), ".csv");
    return write_file_atomically(path, csv_file(rows)).map([&] {
        return std::filesystem::path(path);
    });
}

} // namespace wonderland
