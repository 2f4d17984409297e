#pragma once

#include "engine/run/playthrough.hpp"
#include "store/accounts.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace wonderland {

/// A player's bests on one level. Plays with hints are ranked apart and win no medal.
struct Record {
    std::optional<Millis> best_time;
    std::optional<Millis> best_assisted_time;
    std::optional<int> best_score;

    [[nodiscard]] bool is_cleared() const { return best_time || best_assisted_time; }
    [[nodiscard]] Medal medal(const Medals& medals) const {
        return best_time ? medals.award(*best_time) : Medal::none;
    }

    friend bool operator==(const Record&, const Record&) = default;
};

/// One player's finished plays and preferences.
class Progress {
public:
    Progress(Database& database, AccountId account) : database_(database), account_(account) {}

    /// On disk by the time it returns.
    void add(const Level& level, const Finish& finish, WallTime now);

    /// By the level's `content_id`, so renaming or moving its file loses nothing.
    [[nodiscard]] Record record(std::string_view content_id) const;
    [[nodiscard]] std::optional<int> best_score(const Game& game) const;
    [[nodiscard]] bool has_played(const Game& game) const;

    [[nodiscard]] std::map<std::string, std::string> preferences() const;
    /// Keys that aren't among these keep their values.
    void save_preferences(const std::map<std::string, std::string>& preferences);

private:
    Database& database_;
    AccountId account_;
};

} // namespace wonderland
