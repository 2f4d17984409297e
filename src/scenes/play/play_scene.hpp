#pragma once

#include "scenes/play/game_view.hpp"
#include "scenes/play/level_watch.hpp"
#include "scenes/play/patter.hpp"
#include "scenes/play/play_layout.hpp"
#include "scenes/play/restart_hold.hpp"
#include "scenes/scene.hpp"

#include <functional>
#include <memory>

namespace wonderland {

/// A level of any game being played: its view, with the timer, the host, pausing, hints and
/// restarting around it.
class PlayScene final : public Scene {
public:
    /// Called once, the moment that the play ends.
    using Recorder = std::function<void(const Playthrough&)>;

    /// The listing must have a level. The clock starts at `now`. A newcomer to the game is told its
    /// rules.
    PlayScene(go::Play request, Record record, bool is_newcomer, Recorder recorder, Instant now);

    [[nodiscard]] std::string name() const override;
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    Transition update(Instant now) override;
    Transition fill(Form& form, Instant now) override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;
    [[nodiscard]] Typing typing() const override {
        return play_.is_paused() ? Typing::nothing : view_->typing();
    }
    [[nodiscard]] bool is_running() const override {
        return !play_.is_paused() && !play_.is_over();
    }

private:
    Transition handle_ending(const Input& input);
    void catch_up(Instant now);
    void perform(const Act& act);
    [[nodiscard]] Transition restart() const {
        return replace(go::Play{request_.listing, request_.mode});
    }
    [[nodiscard]] Transition show_results() const { return replace(go::Results{request_, tally_}); }

    go::Play request_;
    LevelWatch watch_;
    Recorder recorder_;
    Playthrough play_;
    std::unique_ptr<GameView> view_;
    Patter patter_;
    Tally tally_;
    std::string standing_words_; ///< What the host says when nothing else is to be said.
    Instant ended_at_;
    RestartHold restart_;

    PlayLayout layout_;
    Rect timer_;
    Rect host_;
};

} // namespace wonderland
