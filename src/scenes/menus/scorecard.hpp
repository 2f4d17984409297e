#pragma once

#include "store/progress.hpp"

namespace wonderland {

/// A player's progress, read at once, for a menu that asks about every level.
class Scorecard {
public:
    explicit Scorecard(const Progress& progress)
        : records_(progress.records()), games_(progress.games()) {}

    [[nodiscard]] Record record(std::string_view content_id) const {
        const auto found = records_.find(content_id);
        return found != records_.end() ? found->second : Record{};
    }
    [[nodiscard]] bool has_played(const Game& game) const { return games_.contains(game.id); }
    [[nodiscard]] std::optional<int> best_score(const Game& game) const {
        return has_played(game) ? games_.find(game.id)->second : std::nullopt;
    }

private:
    LevelRecords records_;
    GamesPlayed games_;
};

} // namespace wonderland
