#pragma once

#include "scenes/levels/level_watch.hpp"
#include "scenes/levels/verdict.hpp"
#include "scenes/scene.hpp"
#include "ui/widgets/menu.hpp"

namespace wonderland {

/// The time, the medal, and the way to the next round.
class ResultsScene final : public Scene {
public:
    /// `place` is that of the player's latest play among the level's high scores.
    ResultsScene(go::Results results, std::optional<Listing> next, Instant now,
                 std::optional<int> place = std::nullopt);

    [[nodiscard]] std::string_view name() const override { return "Results"; }
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    Transition update(Instant now) override { return watch_.poll(now); }
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;

private:
    struct Choice {
        std::string label;
        Transition transition;
    };

    [[nodiscard]] const Level& level() const { return *results_.play.listing.level; }
    [[nodiscard]] Transition retry() const {
        return replace(go::Play{results_.play.listing, results_.play.mode});
    }
    [[nodiscard]] bool has_high_scores() const {
        return level().puzzle->is_endless() && results_.play.mode == PlayMode::ranked;
    }
    [[nodiscard]] Transition high_scores() const {
        return replace(go::HighScores{results_.play.listing});
    }
    void draw_prize(Canvas& canvas, Rect box, Instant now) const;

    go::Results results_;
    Verdict verdict_;
    Medals medals_;
    LevelWatch watch_;
    std::optional<Listing> next_;
    Instant shown_at_;
    std::vector<Choice> choices_;

    Rect panel_;
    Rect host_;
    Menu menu_;
};

} // namespace wonderland
