#pragma once

#include "files/catalog.hpp"
#include "scenes/route.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// What a link holds, ready to be played: levels, a board, a run or a replay.
class LinkVisit : public std::enable_shared_from_this<LinkVisit> {
public:
    Shared shared;
    std::string title;
    std::vector<Listing> levels;
    std::optional<FreeBoard> board;
    std::optional<go::Race> race;
    std::shared_ptr<const Replay> replay;

    /// `level` is the place in a pack to start from.
    [[nodiscard]] Route start(int level);
    /// The level of the pack that follows this one.
    [[nodiscard]] std::optional<Listing> after(const Listing& played) const;

    /// Whether it has a level that the catalog lacks.
    [[nodiscard]] bool has_new_levels(const Catalog& catalog) const;
    /// Writes its levels among the player's own, and gives the title of the pack that has them.
    [[nodiscard]] Result<std::string> keep_levels(const Drafts& drafts) const;
};

} // namespace wonderland
