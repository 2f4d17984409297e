#include "scenes/links/visitor.hpp"

#include "engine/base/text.hpp"

#include <utility>

namespace wonderland {
namespace {

/// A visitor's replays have no name in them yet.
void sign_replay(std::string& text, const std::string& name) {
    Diagnostics ignored;
    if (auto replay = text.empty() ? std::nullopt : read_replay(text, ignored)) {
        replay->player = name;
        text = write_replay(*replay);
    }
}

void save_for(const PlayerData& player, Profile records) {
    for (StoredPlay& play : records.plays) {
        sign_replay(play.replay, player.name());
    }
    for (CategoryRuns& category : records.categories) {
        for (StoredRun& run : category.runs) {
            sign_replay(run.replay, player.name());
        }
    }
    player.save(std::move(records));
}

} // namespace

std::shared_ptr<ResultQueue> Visitor::begin_visit() {
    auto held = results_.expired() ? std::make_shared<ResultQueue>() : results();
    results_ = held;
    return held;
}

void Visitor::keep(std::shared_ptr<LinkVisit> visit) {
    kept_results_ = results();
    kept_visits_.push_back(std::move(visit));
}

std::string Visitor::hand_over(const PlayerData& player, const Drafts& drafts, Catalog& catalog) {
    const Visitor left = std::exchange(*this, {});
    std::vector<std::string> news;
    if (left.kept_results_ && !left.kept_results_->changes().empty()) {
        for (const ResultQueue::Change& change : left.kept_results_->changes()) {
            save_for(player, change.records);
        }
        news.emplace_back("Your results are kept.");
    }
    for (const auto& visit : left.kept_visits_) {
        if (visit->has_new_levels(catalog)) {
            const auto pack = visit->keep_levels(drafts);
            news.push_back(pack ? fmt::format("The levels are in {}.", quote(*pack))
                                : "The levels were not kept: " + pack.error());
            catalog.refresh();
        }
    }
    return join(news, " ");
}

} // namespace wonderland
