#pragma once

#include "scenes/scene.hpp"
#include "scenes/speedrun/analysis_panel.hpp"
#include "scenes/speedrun/record_board.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/pager.hpp"

namespace wonderland {

/// After a run: where time was won and lost, and how it stands among the others.
class RaceResultsScene final : public Scene {
public:
    RaceResultsScene(go::RaceResults results, PlayerData player, Instant now);

    [[nodiscard]] std::string_view name() const override { return headline_; }
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;

private:
    enum class Button { again, watch, copy_code, export_splits, back };

    Transition press(Button button);
    [[nodiscard]] std::string remarks() const;

    go::RaceResults results_;
    PlayerData player_;
    Instant shown_at_;
    Ranking ranking_;
    RecordBoard board_;
    bool is_best_ = false;
    bool is_first_ = false;
    std::string headline_;
    std::string remarks_;
    std::string measured_against_;
    std::optional<Millis> margin_;
    std::vector<AnalysisRow> rows_;
    Pager pager_;
    Result<std::string> news_;

    Rect heading_;
    Rect time_;
    Rect analysis_;
    Rect records_;
    Rect news_box_;
    Menu menu_;
};

} // namespace wonderland
