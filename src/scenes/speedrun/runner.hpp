#pragma once

#include "engine/speedrun/records.hpp"
#include "store/runs.hpp"

#include <filesystem>

namespace wonderland {

/// The player who is signed in, with the places where their runs are kept.
struct Runner {
    Database& database;
    Account account;
    std::filesystem::path home;

    [[nodiscard]] Runs runs() const { return Runs(database); }
    [[nodiscard]] Records records(const Category& category, Ranking ranking = Ranking::clean,
                                  std::optional<AttemptId> before = {}) const {
        return runs().records(account.id, category, ranking, before);
    }
    [[nodiscard]] std::optional<AttemptId> first_attempt(const Category& category) const {
        return runs().first(account.id, category);
    }
    /// It reads every attempt, so it is for exports and not for opening a scene.
    [[nodiscard]] History history(const Category& category) const {
        return runs().history(account.id, category);
    }
};

} // namespace wonderland
