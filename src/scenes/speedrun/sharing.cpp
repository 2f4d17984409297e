#include "scenes/speedrun/sharing.hpp"

#include "engine/speedrun/share_code.hpp"
#include "files/run_files.hpp"
#include "platform/clipboard.hpp"

namespace wonderland {

Result<std::string> copy_code(const Course& course) {
    const std::string code = share_code(course);
    return fmt::format("{} {}. It gives a friend the same run.",
                       copy_to_clipboard(code) ? "Copied" : "The code is", code);
}

Result<std::string> export_lss(const PlayerData& player, const Category& category,
                               Ranking ranking) {
    return export_splits(player.home(), player.name(), player.history(category), ranking)
        .map([](const std::filesystem::path& file) {
            return fmt::format("Saved for LiveSplit as {}", file.string());
        });
}

} // namespace wonderland
