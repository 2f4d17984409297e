#pragma once

#include "scenes/player_data.hpp"
#include "scenes/scene.hpp"
#include "scenes/statistics/findings.hpp"
#include "ui/widgets/menu.hpp"

#include <array>
#include <filesystem>
#include <optional>
#include <vector>

namespace wonderland {

/// Three charts of the player's play, each with a button to practice. With large text, each chart
/// has a page of its own.
class StatisticsScene final : public Scene {
public:
    explicit StatisticsScene(PlayerData player);

    [[nodiscard]] std::string_view name() const override { return "Statistics"; }
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    Transition update(Instant now) override;
    Transition fill(Form& form, Instant now) override;
    void reveal() override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;

private:
    static constexpr int chart_count = 3;

    struct Button {
        enum class Kind { practice, save, tab };

        Kind kind = Kind::practice;
        int chart = 0;
    };
    /// Where a chart is. One that is on another page has none.
    struct Panel {
        Rect box;
        Rect words;
        Rect plot;
    };

    void turn_to(int page);
    Transition press(Button button);
    void draw_chart(Canvas& canvas, int chart, Instant now) const;
    void draw_button_at(Canvas& canvas, int index) const;

    PlayerData player_;
    Findings findings_;
    /// What came of an export, for as long as that is being told.
    std::optional<Result<std::filesystem::path>> saved_;
    std::optional<Instant> shown_at_;

    bool is_paged_ = false;
    int page_ = 0;

    Rect heading_;
    std::array<std::optional<Panel>, chart_count> panels_;
    std::vector<Button> buttons_;
    Menu menu_;
};

} // namespace wonderland
