#pragma once

#include "scenes/attractions.hpp"
#include "scenes/scene.hpp"
#include "ui/menu.hpp"

namespace wonderland {

/// The midway: a booth for each attraction.
class HubScene final : public Scene {
public:
    HubScene(Catalog& catalog, const Progress& progress, const Workbench& workbench,
             std::string player_name);

    [[nodiscard]] std::string name() const override { return "Pick an attraction"; }
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    void reveal() override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;

private:
    struct Booth {
        std::string_view name;
        std::string_view sign;
        std::string_view blurb;
        Accent accent = Accent::pink;
        std::string status;
        std::optional<float> share_cleared;
        Route route;
    };

    /// Also adds the game's medals to the count.
    Booth booth_for(const Attraction& attraction);
    void draw_booth(Canvas& canvas, int index, Instant now) const;
    void draw_player(Canvas& canvas) const;

    Catalog& catalog_;
    const Progress& progress_;
    const Workbench& workbench_;
    std::string player_name_;
    std::vector<Booth> booths_;
    int medals_ = 0;

    Rect heading_;
    Rect player_;
    Menu menu_; ///< The booths, and then the player.
};

} // namespace wonderland
