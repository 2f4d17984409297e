#pragma once

#include "engine/speedrun/playback.hpp"
#include "engine/speedrun/splits.hpp"
#include "play/driver.hpp"
#include "play/play_layout.hpp"
#include "scenes/scene.hpp"

#include <array>
#include <optional>

namespace wonderland {

/// Shows a replay, with pause, speed and seeking.
class ReplayScene final : public Scene {
public:
    ReplayScene(const Replay& replay, Instant now);

    [[nodiscard]] std::string_view name() const override {
        return is_running() ? "Replay" : "Replay (stopped)";
    }
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    Transition update(Instant now) override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;
    [[nodiscard]] bool is_running() const override {
        return !stopped_ && playback_.position() < playback_.length();
    }

private:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
    static constexpr int normal_speed = 2;

    /// Shows that position, and goes on from it.
    void jump(Millis position, Instant now);
    void show(Millis position, Instant now);
    void follow_splits();
    void draw_score_panel(Canvas& canvas, int final_score) const;
    void draw_track(Canvas& canvas) const;

    Playback playback_;
    std::optional<int> final_score_; ///< Of an endless level.
    std::optional<PlayDriver> driver_;
    /// The position is worked out from these, so that frames add no drift.
    Millis anchor_{0};
    Instant anchored_at_;
    int speed_ = normal_speed; ///< An index into `speeds`.
    bool stopped_ = false;
    bool scrubbing_ = false;

    Splits splits_;
    std::string marks_;
    Viewport viewport_;
    PlayLayout layout_;
    Rect track_;
    Rect readout_;
};

} // namespace wonderland
