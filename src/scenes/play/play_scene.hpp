#pragma once

#include "files/bookmark.hpp"
#include "scenes/play/game_view.hpp"
#include "scenes/play/level_watch.hpp"
#include "scenes/play/patter.hpp"
#include "scenes/play/play_layout.hpp"
#include "scenes/play/play_sounds.hpp"
#include "scenes/play/restart_hold.hpp"
#include "scenes/scene.hpp"

#include <functional>
#include <memory>

namespace wonderland {

/// A level of any game being played: its view, with the timer, the host, pausing, hints and
/// restarting around it.
class PlayScene final : public Scene {
public:
    struct Setup {
        std::string seed; ///< Unless the bookmark has one.
        Record record;
        bool is_newcomer = false; ///< To the game, and so is told its rules.
        bool relaxed = false;     ///< If the level can be.
        std::optional<Bookmark> bookmark;
        /// Called once, the moment that the play ends.
        std::function<void(const Playthrough&, const Tally&)> record_finish;
    };

    /// The listing must have a level. The clock starts at `now`, unless the bookmark has a play.
    PlayScene(go::Play request, Setup setup, Instant now);

    [[nodiscard]] std::string_view name() const override;
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    Transition update(Instant now) override;
    Transition fill(Form& form, Instant now) override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;
    [[nodiscard]] Typing typing() const override {
        return play_.is_paused() ? Typing::nothing : view_->typing();
    }
    [[nodiscard]] bool is_running() const override;
    [[nodiscard]] bool is_paused() const override { return play_.is_paused(); }

private:
    [[nodiscard]] Playthrough open_play(Instant now);
    Transition handle_ending(const Input& input);
    void catch_up(Instant now);
    void perform(const Act& act);
    void finish(Instant at);
    Transition restart();
    [[nodiscard]] Transition show_results() const { return replace(go::Results{request_, tally_}); }

    go::Play request_;
    LevelWatch watch_;
    Setup setup_;
    Tally tally_;
    Playthrough play_;
    std::unique_ptr<GameView> view_;
    Medals medals_;
    Patter patter_;
    Ticker ticker_;
    bool is_learning_ = false;
    std::string coaching_;
    std::string standing_words_; ///< What the host says when nothing else is to be said.
    Instant ended_at_;
    RestartHold restart_;

    PlayLayout layout_;
    Rect timer_;
    Rect host_;
};

} // namespace wonderland
