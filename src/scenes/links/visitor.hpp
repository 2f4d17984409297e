#pragma once

#include "scenes/links/visit.hpp"
#include "scenes/player_data.hpp"

#include <memory>
#include <string>
#include <vector>

namespace wonderland {

/// Somebody who came by a link and hasn't signed in. Their results are only in memory, and last
/// while a visit is on the screen or waits for a sign-in.
class Visitor {
public:
    /// Null when there is no such visit.
    [[nodiscard]] std::shared_ptr<ResultQueue> results() const { return results_.lock(); }
    /// The same, for a visit that begins and must hold on to them.
    [[nodiscard]] std::shared_ptr<ResultQueue> begin_visit();

    /// Has the results, and this visit's levels, wait for whoever signs in next.
    void keep(std::shared_ptr<LinkVisit> visit);
    /// Gives them to that player, and says so. Empty if nothing was waiting.
    [[nodiscard]] std::string hand_over(const PlayerData& player, const Drafts& drafts,
                                        Catalog& catalog);

private:
    std::weak_ptr<ResultQueue> results_;
    std::shared_ptr<ResultQueue> kept_results_;
    std::vector<std::shared_ptr<LinkVisit>> kept_visits_;
};

} // namespace wonderland
