#pragma once

#include "store/high_scores.hpp"
#include "store/progress.hpp"
#include "store/runs.hpp"
#include "store/saves.hpp"

namespace wonderland {

/// The player who is signed in, and the way to their records.
struct PlayerData {
    Saves& saves;
    Account account;

    void save(Profile records) const { saves.save(account, std::move(records)); }

    [[nodiscard]] const std::filesystem::path& home() const { return saves.home(); }
    [[nodiscard]] Progress progress() const {
        return {saves.database(), account.id, &saves.waiting()};
    }
    [[nodiscard]] HighScores high_scores() const { return HighScores(saves.database()); }
    [[nodiscard]] Runs runs() const { return Runs(saves.database(), &saves.waiting()); }
    [[nodiscard]] Records records(const Category& category, Ranking ranking = Ranking::clean,
                                  std::optional<AttemptId> before = {}) const {
        return runs().records(account.id, category, ranking, before);
    }
    [[nodiscard]] std::optional<AttemptId> first_attempt(const Category& category) const {
        return runs().first(account.id, category);
    }
    /// It reads every attempt, so a menu should ask for `records` instead.
    [[nodiscard]] History history(const Category& category) const {
        return runs().history(account.id, category);
    }
};

} // namespace wonderland
