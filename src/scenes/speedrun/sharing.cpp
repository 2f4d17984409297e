#include "scenes/speedrun/sharing.hpp"

#include "engine/speedrun/share_code.hpp"
#include "files/run_files.hpp"
#include "files/scratch.hpp"
#include "platform/clipboard.hpp"
#include "scenes/overlay.hpp"
#include "scenes/speedrun/timed_daily.hpp"

namespace wonderland {

std::string result_of(const Replay& replay) {
    if (const auto score = replay.score()) {
        return fmt::format("{}{}{}: {}", replay.player, replay.player.empty() ? "" : " · ",
                           replay.course.legs.front().level.game->score_name, *score);
    }
    return fmt::format("{} in {}", replay.player.empty() ? "Cleared" : replay.player,
                       format_time(replay.attempt.total().game));
}

Result<std::string> copy_code(const Course& course) {
    const std::string code = share_code(course);
    return fmt::format("{} {}. It gives a friend the same run.",
                       copy_to_clipboard(code) ? "Copied" : "The code is", code);
}

Result<std::string> export_lss(const PlayerData& player, const Category& category,
                               Ranking ranking) {
    return export_splits(exports_root(player.home()), player.name(), player.history(category),
                         ranking)
        .map([](const auto& file) { return deliver_saved_file(file) + ", for LiveSplit"; });
}

Result<go::Race> race_of_code(std::string_view code, std::span<const Category> installed) {
    const auto course = read_share_code(code, installed);
    if (!course) {
        return tl::unexpected(course.error());
    }
    // A Daily's title is its date, in an order that sorts.
    if (course->category.kind() == Category::Kind::daily &&
        course->category.title() > format_day(timed_daily_date())) {
        return failure("That Timed Daily opens on {}, UTC.", course->category.title());
    }
    return go::Race{
        .category = course->category, .seed = course->seed, .rival = {.is_own_best = true}};
}

} // namespace wonderland
