#pragma once

#include "files/bookmark.hpp"
#include "play/driver.hpp"
#include "play/play_layout.hpp"
#include "play/restart_hold.hpp"
#include "scenes/levels/level_watch.hpp"
#include "scenes/scene.hpp"

#include <functional>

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
        std::function<void(const Playthrough&, const PlayResult&)> record_finish;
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
    [[nodiscard]] Typing typing() const override { return driver_.typing(); }
    [[nodiscard]] bool is_running() const override;
    [[nodiscard]] bool is_paused() const override { return play().is_paused(); }

private:
    [[nodiscard]] const Playthrough& play() const { return driver_.play(); }
    [[nodiscard]] PlayDriver open_play(Instant now);
    /// Brings the driver up to the time, and the bookmark and the store up to the play.
    void catch_up(Instant now);
    Transition restart();
    [[nodiscard]] Transition show_results() const {
        return replace(go::Results{request_, result_});
    }

    go::Play request_;
    LevelWatch watch_;
    Setup setup_;
    PlayResult result_;
    bool is_learning_ = false;
    PlayDriver driver_;
    Medals medals_;
    std::string standing_words_; ///< What the host says when nothing else is to be said.
    bool is_recorded_ = false;
    RestartHold restart_;

    PlayLayout layout_;
    Rect timer_;
    Rect host_;
};

} // namespace wonderland
