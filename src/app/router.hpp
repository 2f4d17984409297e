#pragma once

#include "files/bookmark.hpp"
#include "files/catalog.hpp"
#include "files/text_file.hpp"
#include "platform/entropy.hpp"
#include "scenes/links/visitor.hpp"
#include "scenes/player_data.hpp"
#include "scenes/preferences.hpp"
#include "scenes/rewards/announcer.hpp"
#include "scenes/scene.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

namespace wonderland {

/// Owns what outlasts a scene, and makes each scene with just the parts that it needs.
class Router {
public:
    /// The whole game. The store is in `home`, and `draw_seed` gives each play its seed.
    Router(const std::filesystem::path& home, const std::filesystem::path& resources, Jobs& jobs,
           std::function<std::string()> draw_seed);
    /// For test plays alone, which touch no saved data. `on_cleared` is told of each that is
    /// cleared, or is endless and over.
    Router(Jobs& jobs, std::function<void(const Playthrough&)> on_cleared)
        : jobs_(jobs), on_cleared_(std::move(on_cleared)) {}

    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;

    /// Does what must come before the route opens, and says whether that is done: its levels are
    /// read, or its board is dealt. Until it is, ask again with the same route.
    [[nodiscard]] bool prepare(Route& route);
    [[nodiscard]] ScenePtr open(Route route, Instant now);
    /// Where a file or folder that was dropped on the window leads.
    [[nodiscard]] Result<Route> route_for(const std::filesystem::path& dropped);
    /// The same for pasted text with no link in it: a code, or what a file might hold.
    [[nodiscard]] Result<Route> route_for_text(std::string_view pasted);

    [[nodiscard]] Preferences& preferences() { return preferences_; }
    /// Saves the preferences if they have changed.
    void keep_preferences();

    /// The prizes that the preferences name.
    [[nodiscard]] Outfit outfit() const;
    /// What the player has won since they were last told, if anything.
    [[nodiscard]] std::optional<Announcement> announce();

    [[nodiscard]] Jobs& jobs() { return jobs_; }
    /// Null in a test play.
    [[nodiscard]] Saves* saves() { return saves_ ? &*saves_ : nullptr; }
    [[nodiscard]] bool has_guest() const { return player_ && player_->id == nobody; }
    /// Whether the store has trouble that the player has yet to be asked about.
    [[nodiscard]] bool wants_restoring();
    /// What happens in place of a scene's transition: a question before quitting would lose
    /// results, the login where there is no quitting or once the player's ticket no longer works,
    /// and the ending on their way back to the hub once they have reached it.
    [[nodiscard]] Transition vet(Transition wanted, int scenes);

private:
    [[nodiscard]] bool is_locked_out();
    [[nodiscard]] Result<Route> route_for_code(std::string_view code);
    [[nodiscard]] std::filesystem::path bookmarks() const;
    void load_preferences();
    ScenePtr show_login(std::string notice, Instant now);
    ScenePtr offer_restore(Transition onward);
    ScenePtr sign_in(Account player);
    ScenePtr show_prizes();
    [[nodiscard]] Result<Route> route_for_challenge(SourceFile file);
    [[nodiscard]] ScenePtr show_challenge(std::shared_ptr<ChallengeVisit> visit) const;
    ScenePtr show_marks(go::Marks request);
    ScenePtr show_finale(const go::Finale& finale, Instant now);
    void choose_board(go::Play& request);
    [[nodiscard]] std::optional<Bookmark> bookmark_for(const go::Play& request) const;
    void save_play(const go::Play& request, const Playthrough& play, const PlayResult& result);
    ScenePtr play(go::Play request, Instant now);
    [[nodiscard]] PlayerData player_data() {
        return {*saves_, player_.value_or(Account{}), player_ ? nullptr : visitor_.results()};
    }
    ScenePtr open_link(const std::string& text, Instant now);
    ScenePtr show_visit(std::shared_ptr<LinkVisit> visit);
    ScenePtr race(go::Race race, Instant now);
    ScenePtr edit(const std::filesystem::path& path);
    ScenePtr show_results(go::Results results, Instant now);

    Jobs& jobs_;
    std::function<void(const Playthrough&)> on_cleared_;
    std::function<std::string()> draw_seed_ = fresh_seed;
    std::filesystem::path home_;
    std::filesystem::path shipped_levels_;
    Drafts drafts_{home_, jobs_};
    std::optional<Saves> saves_;
    bool has_offered_restoring_ = false;
    std::optional<Accounts> accounts_;
    Catalog catalog_;

    std::optional<Account> player_;
    Visitor visitor_;
    std::string kept_news_; ///< What a visitor kept by signing in, until they are told.
    Announcer announcer_;
    std::shared_ptr<MarkBook> marks_; ///< The last one, until someone signs out.
    std::filesystem::path latest_level_;
    Preferences preferences_;
    Preferences kept_preferences_;
};

} // namespace wonderland
