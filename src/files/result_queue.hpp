#pragma once

#include "engine/player/profile.hpp"

#include <deque>
#include <filesystem>
#include <functional>

namespace wonderland {

/// Changes that wait to be written to the store, oldest first. Each is a small `Profile`, with at
/// most one play and one run, and can be put in a file for a later launch to pick up.
class ResultQueue {
public:
    struct Change {
        std::int64_t id = 0; ///< Its play has the same.
        AccountId account = nobody;
        Profile records;
        std::filesystem::path file; ///< Empty while it is only in memory.
    };

    /// Loads what earlier launches left in a store's folder, and drops any other store's changes.
    /// New ids will be above `last_id`.
    void open(const std::filesystem::path& folder, std::int64_t last_id);

    /// Higher than any before it, and by its random low bits unlike any of another program's.
    [[nodiscard]] std::int64_t new_id();
    void push(AccountId account, Profile records);
    /// Gives a guest's results to a player.
    void hand_over(std::string_view guest, AccountId player);
    /// The name of the latest guest who has results, or "".
    [[nodiscard]] std::string guest() const;

    /// Gives each change but a guest's results to `write`, and drops it once that has returned. A
    /// change can come twice: after a kill, or when another program has read the same file.
    void drain(const std::function<void(const Change&)>& write);
    /// Stops at the first that can't be written.
    void write_to_files();

    [[nodiscard]] const std::deque<Change>& changes() const { return changes_; }
    /// How many plays are only in memory.
    [[nodiscard]] int count_at_risk() const;

private:
    std::filesystem::path folder_;
    std::deque<Change> changes_;
    std::int64_t last_id_ = 0;
};

/// Those of one player, or of all. There are none if there is no queue.
[[nodiscard]] std::vector<const Profile*> changes_of(const ResultQueue* queue,
                                                     std::optional<AccountId> account = {});

} // namespace wonderland
