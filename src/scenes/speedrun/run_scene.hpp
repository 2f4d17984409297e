#pragma once

#include "engine/speedrun/ghost.hpp"
#include "engine/speedrun/splits.hpp"
#include "platform/livesplit.hpp"
#include "play/driver.hpp"
#include "play/play_layout.hpp"
#include "play/restart_hold.hpp"
#include "scenes/player_data.hpp"
#include "scenes/scene.hpp"

#include <memory>

namespace wonderland {

/// A speedrun: the countdown, then level after level beside the splits.
class RunScene final : public Scene {
public:
    /// With a port, it also drives a LiveSplit Server on this machine.
    RunScene(go::Race race, PlayerData player, std::optional<std::uint16_t> livesplit_port,
             Instant now);
    RunScene(const RunScene&) = delete;
    RunScene& operator=(const RunScene&) = delete;
    ~RunScene() override;

    [[nodiscard]] std::string_view name() const override;
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    Transition update(Instant now) override;
    Transition fill(Form& form, Instant now) override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;
    [[nodiscard]] Typing typing() const override {
        return driver_ ? driver_->typing() : Typing::nothing;
    }
    [[nodiscard]] bool is_running() const override { return !is_paused(); }
    [[nodiscard]] bool is_paused() const override {
        return run_.play() != nullptr && run_.play()->is_paused();
    }

private:
    /// How much of the attempt has been saved.
    struct Saved {
        AttemptId id = 0;
        WallTime started;
        int levels = 0;
        Marks marks;
    };

    void save_run();
    void choose_rival();
    /// Brings the view, the store and LiveSplit up to date with the run.
    void catch_up(Instant now);
    /// Follows the window's focus, and says whether the input only served to bring it back.
    bool follow_focus(const Input& input);
    void sound_out(Instant now);
    [[nodiscard]] Transition show_results() const;

    [[nodiscard]] std::string title() const;
    void draw_board(Canvas& canvas, Instant now) const;

    go::Race race_;
    PlayerData player_;
    Run run_;
    Records before_;
    Comparison comparison_;
    std::optional<Ghost> ghost_;
    Saved saved_;
    std::optional<LiveSplit> livesplit_;

    std::optional<PlayDriver> driver_; ///< Of the level begun last.
    RestartHold restart_;
    Ticker countdown_;
    bool hidden_ = false;
    std::optional<Instant> refocused_at_;
    Instant latest_;
    bool has_ended_ = false;
    std::shared_ptr<const Replay> replay_;
    Result<std::filesystem::path> replay_file_;

    Splits splits_;
    std::string name_; ///< While a level is being played.
    std::string title_;
    std::string marks_;
    Viewport viewport_;
    PlayLayout layout_;
};

} // namespace wonderland
