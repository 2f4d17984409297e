#pragma once

#include "games/registry.hpp"
#include "scenes/park/booth.hpp"
#include "scenes/park/suggestion.hpp"
#include "scenes/player_data.hpp"
#include "scenes/scene.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/pager.hpp"

namespace wonderland {

/// The midway: what to play next, the Daily, and a booth for each attraction.
class HubScene final : public Scene {
public:
    HubScene(Catalog& catalog, PlayerData player, const Drafts& drafts,
             std::filesystem::path bookmarks);

    [[nodiscard]] std::string_view name() const override { return "Pick an attraction"; }
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    Transition update(Instant now) override;
    void reveal() override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;

private:
    /// What follows the booths in the menu. `more` is there only if they have pages.
    enum class Extra { suggestion, daily, player, more };

    [[nodiscard]] int box_of(Extra extra) const { return pager_.shown() + static_cast<int>(extra); }
    /// Also adds the game's medals to the count.
    Booth booth_for(const Attraction& attraction, const Scorecard& card);
    void take_stock();
    void read_daily();
    Transition choose(int box);
    [[nodiscard]] Transition run_daily() const;
    void draw_card(Canvas& canvas, Extra extra, std::string_view lead, std::string_view rest) const;
    void draw_player(Canvas& canvas) const;

    Catalog& catalog_;
    PlayerData player_;
    Progress progress_;
    const Drafts& drafts_;
    std::filesystem::path bookmarks_;
    std::string initial_; ///< Of the player's name.

    std::vector<Booth> booths_;
    int medals_ = 0;
    bool has_unsaved_work_ = false;
    std::optional<Suggestion> suggestion_;
    std::chrono::sys_days today_;
    bool daily_is_done_ = false;
    int streak_ = 0;

    Rect heading_;
    Pager pager_;
    Menu menu_;
    std::optional<Extra> wanted_focus_;
};

} // namespace wonderland
