#pragma once

#include "files/catalog.hpp"
#include "store/progress.hpp"

namespace wonderland {

/// A player's progress, read at once, for a menu that asks about every level.
class Scorecard {
public:
    Scorecard(const Progress& progress, const Catalog& catalog);

    [[nodiscard]] const Bests& bests() const { return bests_; }
    [[nodiscard]] const Record& record(const Listing& listing) const;
    /// The best that was won on one of the catalog's own listings.
    [[nodiscard]] Medal medal(const Listing& listing) const;
    [[nodiscard]] bool has_played(const Game& game) const { return bests_.games.contains(game.id); }
    [[nodiscard]] std::optional<int> best_score(const Game& game) const {
        return has_played(game) ? bests_.games.find(game.id)->second : std::nullopt;
    }

private:
    Bests bests_;
    std::map<const Listing*, Medal> medals_;
    Record unplayed_;
};

} // namespace wonderland
