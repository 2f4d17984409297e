#include "engine/share/levels.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/level/pack_info.hpp"
#include "engine/level/screen_limit.hpp"
#include "engine/share/limits.hpp"

#include <utility>

namespace wonderland {
namespace {

constexpr std::string_view level_divider = "\n# level\n";

} // namespace

Shared share_levels(const SharedLevels& shared) {
    if (shared.levels.size() == 1 && shared.title.empty()) {
        return {Shared::Kind::levels, write_level(shared.levels.front())};
    }
    Writer pack;
    if (!shared.title.empty()) {
        pack.setting("title", shared.title);
    }
    std::string text = pack.text();
    for (const Level& level : shared.levels) {
        text.append(level_divider).append(write_level(level));
    }
    return {Shared::Kind::levels, text};
}

SharedLevelsReader::SharedLevelsReader(std::string_view text) {
    // Beyond the limit, only that there are too many matters.
    for (std::size_t end = 0;
         end != std::string_view::npos && count_of(texts_) <= limits::link_levels + 1;) {
        end = text.find(level_divider);
        texts_.emplace_back(text.substr(0, end));
        text.remove_prefix(end != std::string_view::npos ? end + level_divider.size() : 0);
    }
    if (texts_.size() > 1) {
        Diagnostics ignored; // The levels are good without a title.
        read_.title = read_pack_info(texts_.front(), ignored).title;
        texts_.erase(texts_.begin());
    }
}

std::optional<Result<SharedLevels>> SharedLevelsReader::step() {
    if (count_of(texts_) > limits::link_levels) {
        return failure("this link is too large: it has more than {} levels", limits::link_levels);
    }
    const std::size_t index = read_.levels.size();
    Diagnostics diagnostics;
    auto level = read_level(texts_.at(index), diagnostics, Strictness::playable);
    if (!level) {
        return failure("level {} of this link can't be played: {}", index + 1,
                       printable(diagnostics.first_error().message));
    }
    if (const auto fit = fit_screen(*level); !fit) {
        return failure("level {} of this link {}", index + 1, fit.error());
    }
    if (level->title.empty()) {
        level->title = level->game->name;
    }
    read_.levels.push_back(std::move(*level));
    if (read_.levels.size() < texts_.size()) {
        return std::nullopt;
    }
    if (read_.title.empty()) {
        read_.title = index == 0 ? read_.levels.front().title : "Shared levels";
    }
    return read_;
}

Result<SharedLevels> read_shared_levels(std::string_view text) {
    SharedLevelsReader reader(text);
    while (true) {
        if (auto read = reader.step()) {
            return std::move(*read);
        }
    }
}

} // namespace wonderland
