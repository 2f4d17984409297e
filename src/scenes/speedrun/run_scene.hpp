#pragma once

#include "engine/speedrun/ghost.hpp"
#include "engine/speedrun/splits.hpp"
#include "platform/livesplit.hpp"
#include "scenes/play/game_view.hpp"
#include "scenes/play/play_layout.hpp"
#include "scenes/play/play_sounds.hpp"
#include "scenes/play/restart_hold.hpp"
#include "scenes/scene.hpp"
#include "scenes/speedrun/runner.hpp"

#include <memory>

namespace wonderland {

/// A speedrun: the countdown, then level after level beside the splits.
class RunScene final : public Scene {
public:
    /// With a port, it also drives a LiveSplit Server on this machine.
    RunScene(go::Race race, Runner runner, std::optional<std::uint16_t> livesplit_port,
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
        return view_ && !is_paused() ? view_->typing() : Typing::nothing;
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
    void perform(const Act& act);
    [[nodiscard]] Transition show_results() const;

    [[nodiscard]] std::string title() const;
    void draw_board(Canvas& canvas, Instant now) const;

    go::Race race_;
    Runner runner_;
    Run run_;
    Records before_;
    Comparison comparison_;
    std::optional<Ghost> ghost_;
    Saved saved_;
    std::optional<LiveSplit> livesplit_;

    const Playthrough* viewed_ = nullptr;
    std::unique_ptr<GameView> view_;
    RestartHold restart_;
    Ticker ticker_;
    bool hidden_ = false;
    std::optional<Instant> refocused_at_;
    Instant latest_;
    std::optional<Instant> ended_at_;
    std::shared_ptr<const Replay> replay_;
    Result<std::filesystem::path> replay_file_;

    Splits splits_;
    std::string name_; ///< While a level is being played.
    std::string title_;
    std::string marks_;
    std::string coaching_;
    Viewport viewport_;
    PlayLayout layout_;
};

} // namespace wonderland
