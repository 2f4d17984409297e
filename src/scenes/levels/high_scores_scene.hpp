#pragma once

#include "scenes/player_data.hpp"
#include "scenes/scene.hpp"
#include "store/high_scores.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/pager.hpp"

#include <string>
#include <vector>

namespace wonderland {

/// The best plays of an endless level on this machine, each with its replay to watch or share.
class HighScoresScene final : public Scene {
public:
    HighScoresScene(Listing listing, PlayerData player);

    [[nodiscard]] std::string_view name() const override { return "High scores"; }
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    void reveal() override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;

private:
    struct Item {
        enum class Kind { play, more, watch, save };
        Kind kind = Kind::play;
        int row = 0;
    };
    struct Row {
        HighScore entry;
        std::string date;
    };

    Transition choose(Item item);
    [[nodiscard]] Result<Replay> replay_in(int row) const;
    void draw_row(Canvas& canvas, Rect box, const Row& row, bool focused) const;

    Listing listing_;
    PlayerData player_;
    std::vector<Row> rows_;
    std::string challenge_;
    Result<std::string> news_;
    Pager pager_;

    Rect heading_;
    Rect panel_;
    Rect news_box_;
    Rect host_;
    std::vector<Item> items_; ///< What each of the menu's boxes is.
    Menu menu_;
};

} // namespace wonderland
