#include "engine/speedrun/playback.hpp"
#include "engine/speedrun/splits.hpp"
#include "play/driver.hpp"
#include "play/play_layout.hpp"
#include "scenes/speedrun/replay_pointer.hpp"
#include "scenes/speedrun/scenes.hpp"
#include "scenes/speedrun/splits_panel.hpp"
#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"

#include <array>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

constexpr Millis skip = 5s;
constexpr float track_height = 36;
constexpr float readout_width = 290;
constexpr float figure_height = 54;

class ReplayScene final : public Scene {
public:
    ReplayScene(const Replay& replay, Instant now, Millis from)
        : playback_(replay), final_score_(replay.score()), anchor_(from), anchored_at_(now) {
        playback_.seek(from);
        driver_.emplace(playback_.play());
    }

    [[nodiscard]] std::string_view name() const override {
        return is_running() ? "Replay" : "Replay (stopped)";
    }
    [[nodiscard]] const Game* game() const override { return driver_->game(); }

    void arrange(const Viewport& viewport) override {
        viewport_ = viewport;
        layout_ = PlayLayout::of(viewport);
        if (viewport.is_upright()) {
            readout_ = Rect(layout_.strip).cut_top(track_height);
            grip_ = layout_.strip;
            track_ = Rect(grip_).cut_bottom(grip_.h - track_height).inset(space::m, 0);
        } else {
            grip_ = layout_.board.cut_bottom(track_height, space::s);
            track_ = grip_.inset(space::m, 0);
            readout_ = layout_.side.cut_bottom(track_height, space::s)
                           .at_most(viewport.roomy(readout_width), track_height);
        }
        driver_->arrange(viewport, layout_.board);
        pointer_.arrange(playback_, *driver_, layout_.board);
        marks_ = playback_.run().attempt().marks.text();
        follow_splits();
    }

    Transition handle(const Input& input) override {
        const Millis position = playback_.position();
        if (const auto* pointer = input.as<PointerInput>()) {
            scrubbing_ =
                pointer->held && (scrubbing_ || (input.press() && grip_.contains(pointer->at)));
            if (scrubbing_) {
                jump(std::chrono::round<Millis>(playback_.length() *
                                                double{(pointer->at.x - track_.x) / track_.w}),
                     input.at);
            }
        } else if (input.picks()) {
            const bool at_end = position == playback_.length();
            stopped_ = !stopped_ && !at_end;
            jump(at_end ? 0ms : position, input.at);
        } else if (input.repeats(Action::left) || input.repeats(Action::right)) {
            jump(position + (input.repeats(Action::left) ? -skip : skip), input.at);
        } else if (input.is(Action::up) || input.is(Action::down)) {
            speed_ = std::clamp(speed_ + (input.is(Action::up) ? 1 : -1), 0, count_of(speeds) - 1);
            jump(position, input.at);
        } else if (input.is(Action::restart)) {
            jump(0ms, input.at);
        }
        return input.is(Action::back) ? pop() : Transition{};
    }

    Transition update(Instant now) override {
        if (is_running() && !scrubbing_) {
            show(anchor_ +
                     std::chrono::floor<Millis>(std::max(now - anchored_at_, 0ms) * speeds[speed_]),
                 now);
        } else {
            anchor_ = playback_.position();
            anchored_at_ = now;
        }
        return {};
    }

    void draw(Canvas& canvas, Instant now) const override {
        const Replay& replay = playback_.replay();
        const Playthrough& play = playback_.play();
        layout_.draw_title(canvas, replay.player.empty()
                                       ? Phrase(play.level().title)
                                       : phrase("{} plays {}", replay.player, play.level().title));

        if (final_score_) {
            draw_score_panel(canvas, *final_score_);
        } else if (viewport_.is_upright()) {
            draw_run_clock(canvas, layout_.side, playback_.run(), splits_, marks_, playback_.now());
        } else {
            draw_splits(canvas, layout_.side, playback_.run(), splits_, marks_, playback_.now());
        }
        driver_->draw(canvas, now, playback_.now());
        pointer_.draw(canvas, playback_.now());
        if (play.is_paused()) {
            draw_tag(canvas, layout_.board.center(), "The runner paused here");
        }
        draw_track(canvas);
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::select, is_running() ? "Stop" : "Play"},
                {Action::left, "Back 5 s"},
                {Action::right, "On 5 s"},
                {Action::down, "Slower"},
                {Action::up, "Faster"},
                {Action::back, "Leave"}};
    }

    [[nodiscard]] bool is_running() const override {
        return !stopped_ && playback_.position() < playback_.length();
    }

private:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
    static constexpr int normal_speed = 2;

    /// Shows that position, and goes on from it.
    void jump(Millis position, Instant now) {
        show(position, now);
        anchor_ = playback_.position();
        anchored_at_ = now;
    }

    void show(Millis position, Instant now) {
        const bool was_running = is_running();
        const auto change = playback_.seek(position);
        follow_splits();
        if (!change.new_board && change.steps.empty() && is_running() == was_running) {
            return;
        }
        if (change.new_board) {
            driver_.emplace(playback_.play());
        }
        arrange(viewport_);
        if (!change.steps.empty()) {
            const auto& [act, outcome] = change.steps.back();
            driver_->show({act.kind, now, act.move}, outcome);
            cue(driver_->take_cues());
        }
        rearrange();
    }

    void follow_splits() {
        splits_.follow(playback_.run(), playback_.now(), {}, {});
        splits_.attempts = 0; // A spectator has none to count.
    }

    void draw_score_panel(Canvas& canvas, int final_score) const {
        const Theme& theme = canvas.theme();
        const Playthrough& play = playback_.play();
        const Millis play_time = play.play_time(playback_.now());
        const auto left = play.state().time_left(play_time);
        const std::array<std::pair<std::string_view, std::string>, 3> figures{{
            {left ? "Time left" : "Time", format_time(left.value_or(play_time))},
            {play.level().game->score_name, std::to_string(play.state().score().value_or(0))},
            {"In the end", std::to_string(final_score)},
        }};
        if (viewport_.is_upright()) {
            draw_small_clock(
                canvas, layout_.side, figures[0].second, theme.text,
                phrase("{} {} of {}", figures[1].first, figures[1].second, final_score));
            return;
        }
        const float caption = viewport_.line(type::caption);
        Rect rest = Rect(layout_.side)
                        .cut_top(to_float(figures.size()) * (caption + figure_height + space::m) +
                                 space::m);
        draw_panel(canvas, rest);
        rest = rest.inset(space::m);
        for (const auto& [label, value] : figures) {
            draw_text(canvas, label, rest.cut_top(caption), {type::caption, theme.muted});
            draw_text(canvas, value, rest.cut_top(figure_height, space::m),
                      {type::title, theme.text, Align::center, Face::timer});
        }
    }

    void draw_track(Canvas& canvas) const {
        const Theme& theme = canvas.theme();
        const Millis length = std::max(playback_.length(), 1ms);
        const float share = progress(playback_.position(), length);
        draw_bar(canvas, track_.at_most(track_.w, extent::bar), share, theme.brand);
        Millis split{0};
        for (const Segment& segment : playback_.replay().attempt.segments) {
            split += segment.time.real;
            canvas.box(
                Rect::around(track_.at(progress(split, length), 0.5F), stroke::thin, space::m), 1,
                theme.muted);
        }
        canvas.disc(track_.at(share, 0.5F), space::s + space::hair, theme.text);
        draw_panel(canvas, readout_);
        draw_text(canvas,
                  phrase("{} / {}  {}×", format_time(playback_.position()),
                         format_time(playback_.length()), speeds[speed_]),
                  readout_.inset(space::s, 0),
                  {type::body, theme.text, Align::center, Face::timer});
    }

    Playback playback_;
    std::optional<int> final_score_; ///< Of an endless level.
    std::optional<PlayDriver> driver_;
    ReplayPointer pointer_;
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
    Rect grip_; ///< Where a press takes hold of the track.
    Rect readout_;
};

} // namespace

ScenePtr replay_scene(const Replay& replay, Instant now, Millis from) {
    return std::make_unique<ReplayScene>(replay, now, from);
}

} // namespace wonderland
