#pragma once

#include "store/high_scores.hpp"
#include "store/progress.hpp"
#include "store/runs.hpp"
#include "store/saves.hpp"

#include <memory>

namespace wonderland {

/// The player who is signed in, and the queries that scenes may make of their records.
class PlayerData {
public:
    /// With `held`, results go there and not to the store, for somebody who has yet to sign in.
    PlayerData(Saves& saves, Account account, std::shared_ptr<ResultQueue> held = nullptr)
        : saves_(saves), account_(std::move(account)), held_(std::move(held)) {}

    [[nodiscard]] AccountId id() const { return account_.id; }
    [[nodiscard]] const std::string& name() const { return account_.name; }
    [[nodiscard]] const std::filesystem::path& home() const { return saves_.home(); }
    [[nodiscard]] const std::optional<StoreError>& trouble() const { return saves_.trouble(); }

    void save(Profile records) const {
        held_&& records.preferences.empty() ? held_->push(id(), std::move(records))
                                            : saves_.save(account_, std::move(records));
    }
    [[nodiscard]] AttemptId new_attempt_id() const { return saves_.new_id(); }
    void delete_attempt(const Category& category, AttemptId attempt) const {
        delete_run(saves_.database(), {id(), category.id()}, attempt);
    }

    [[nodiscard]] Progress progress() const { return {saves_.database(), id(), waiting()}; }
    [[nodiscard]] HighScores high_scores() const { return HighScores(saves_.database()); }
    [[nodiscard]] Runs runs() const { return Runs(saves_.database(), waiting()); }
    [[nodiscard]] Records records(const Category& category, Ranking ranking = Ranking::clean,
                                  std::optional<AttemptId> before = {}) const {
        return runs().records(id(), category, ranking, before);
    }
    [[nodiscard]] std::optional<AttemptId> first_attempt(const Category& category) const {
        return runs().first(id(), category);
    }
    /// It reads every attempt, so a menu should ask for `records` instead.
    [[nodiscard]] History history(const Category& category) const {
        return runs().history(id(), category);
    }

private:
    [[nodiscard]] const ResultQueue* waiting() const {
        return held_ ? held_.get() : &saves_.waiting();
    }

    Saves& saves_;
    Account account_;
    std::shared_ptr<ResultQueue> held_;
};

} // namespace wonderland
