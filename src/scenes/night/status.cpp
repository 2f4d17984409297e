#include "scenes/night/status.hpp"

#include "engine/night/level.hpp"
#include "files/bookmark.hpp"

namespace wonderland {

NightStatus night_status(const Progress& progress, const std::filesystem::path& bookmarks) {
    NightStatus status{.is_under_way = night_under_way(bookmarks).has_value()};
    for (const TaggedPlay& play : progress.tagged(night_tag)) {
        const auto name = std::ranges::find(difficulty_names, play.tag.substr(night_tag.size()));
        status.has_played = true;
        if (play.finish.cleared && name != difficulty_names.end()) {
            status.won =
                std::max(status.won, static_cast<int>(name - difficulty_names.begin()) + 1);
        }
    }
    return status;
}

std::optional<BoardKind> night_under_way(const std::filesystem::path& bookmarks) {
    std::map<std::string, BoardKind> kinds;
    for (int difficulty = 0; difficulty < count_of(difficulty_names); ++difficulty) {
        for (const bool is_untimed : {false, true}) {
            const BoardKind kind = night_kind(static_cast<Difficulty>(difficulty), is_untimed);
            kinds.emplace(content_id(night_level(kind)), kind);
        }
    }
    for (const std::string& id : Bookmark::list(bookmarks)) {
        if (const auto found = kinds.find(id); found != kinds.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

} // namespace wonderland
