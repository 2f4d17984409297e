#include "engine/speedrun/ghost.hpp"
#include "engine/speedrun/rivals.hpp"
#include "engine/speedrun/splits.hpp"
#include "files/run_files.hpp"
#include "files/scratch.hpp"
#include "platform/entropy.hpp"
#include "platform/livesplit.hpp"
#include "play/driver.hpp"
#include "play/play_layout.hpp"
#include "play/restart_hold.hpp"
#include "scenes/player_data.hpp"
#include "scenes/speedrun/scenes.hpp"
#include "scenes/speedrun/splits_panel.hpp"
#include "scenes/speedrun/timed_daily.hpp"
#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/text/description.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/host.hpp"

namespace wonderland {
namespace {

using namespace std::chrono_literals;

/// A press this soon after the window regains the focus is the click that brought it back.
constexpr Millis refocus_click = 120ms;
constexpr float countdown_size = 200;
constexpr float advice_share = 0.25F;
constexpr float upright_race_share = 0.3F;

Run start_run(const go::Race& race, Instant now) {
    return {deal(race.category, race.seed.value_or(fresh_seed())),
            {.practice_from = race.practice_from, .known_seed = race.seed.has_value()},
            now};
}

class RunScene final : public Scene {
public:
    RunScene(go::Race race, PlayerData player, LiveSplit livesplit, Jobs& jobs, Instant now)
        : race_(std::move(race)), player_(std::move(player)), run_(start_run(race_, now)),
          before_(player_.records(race_.category)), livesplit_(std::move(livesplit)), latest_(now) {
        choose_rival();
        if (race_.rival.is_own_best && !race_.rival.replay && !before_.best) {
            making_rivals_ =
                Task<RivalRuns>::of(jobs, std::bind_front(make_rivals, race_.category));
        }
    }

    RunScene(const RunScene&) = delete;
    RunScene& operator=(const RunScene&) = delete;

    ~RunScene() override {
        run_.abandon(latest_);
        livesplit_.follow(run_, latest_);
    }

    [[nodiscard]] std::string_view name() const override {
        if (run_.phase() == Run::Phase::countdown) {
            return "Get ready";
        }
        return is_paused() ? "Paused" : std::string_view(name_);
    }
    [[nodiscard]] const Game* game() const override {
        return driver_ ? driver_->game() : run_.course().legs[run_.level_index()].level.game;
    }

    void arrange(const Viewport& viewport) override {
        viewport_ = viewport;
        layout_ = PlayLayout::of(viewport);
        if (driver_) {
            driver_->arrange(viewport, layout_.board);
        }
        title_ = title();
        marks_ = run_.attempt().marks.text();
        splits_.follow(run_, latest_, before_, comparison_);
    }

    Transition handle(const Input& input) override {
        catch_up(input.at);
        restart_.handle(input);
        if (follow_focus(input)) {
            return {};
        }
        if (run_.is_over()) {
            return input.is(Action::confirm) || input.is(Action::back) ? show_results()
                                                                       : Transition{};
        }
        if (run_.phase() == Run::Phase::countdown && input.is(Action::back)) {
            return pop();
        }
        // Input that waited out a stall may have been made before the clock started.
        if (run_.phase() == Run::Phase::playing && input.earliest() >= run_.play()->started()) {
            driver_->handle(input);
            catch_up(input.at);
        }
        return {};
    }

    Transition update(Instant now) override {
        catch_up(now);
        if (restart_.is_complete(now) && !is_paused()) {
            return replace(race_);
        }
        return has_ended_ && driver_->has_played_out(now) ? show_results() : Transition{};
    }

    Transition fill(Form& form, Instant now) override {
        if (!is_paused()) {
            return {};
        }
        restart_.cancel();
        form.begin_dialog(name());
        form.text("A run with a pause is marked, and ranked apart.", Tone::muted);
        if (form.button("Resume", Emphasis::primary)) {
            driver_->perform({Act::Kind::resume, now});
        }
        if (form.button("Reset")) {
            return replace(race_);
        }
        return form.button("Leave the run") ? pop() : Transition{};
    }

    void draw(Canvas& canvas, Instant now) const override {
        layout_.draw_title(canvas, title_);
        if (is_paused()) {
            return;
        }
        canvas.viewport().is_upright() ? draw_above_board(canvas, now)
                                       : draw_beside_board(canvas, now);
        draw_board(canvas, now);
        restart_.draw(canvas, now);
    }

    void describe(Description& words, Instant now) const override {
        words.title.words = title_;
        if (run_.phase() == Run::Phase::countdown) {
            const auto left = std::chrono::ceil<std::chrono::seconds>(run_.wait_left(now));
            words.events.push_back({std::to_string(left.count())});
        } else if (driver_ && !hidden_) {
            words.title.id = run_.level_index() + 1;
            driver_->describe(words, {}, now);
        }
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        if (run_.phase() == Run::Phase::transition) {
            return {{Action::restart, "Restart (hold)"}};
        }
        return driver_ ? driver_->key_hints() : std::vector<KeyHint>{{Action::back, "Leave"}};
    }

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

    /// It saves when the first board appears, a level is cleared or a mark is made, so that a crash
    /// loses only the level in hand. A reset in the countdown is no attempt.
    void save_run() {
        const Attempt& attempt = run_.attempt();
        const int cleared = count_of(attempt.segments);
        if (run_.play() == nullptr ||
            (saved_.id != 0 && cleared == saved_.levels && attempt.marks == saved_.marks)) {
            return;
        }
        const WallTime now = wall_time_now();
        if (saved_.id == 0) {
            saved_ = {player_.new_attempt_id(), now};
        }
        Profile change{
            .categories = {CategoryRuns::of(run_, player_.name(), saved_.id, saved_.started)}};
        if (cleared > saved_.levels) {
            const Level& level = race_.category.levels()[run_.level_index() - 1];
            change.plays = {StoredPlay::of(level, {true, attempt.segments.back().time.game}, now)};
            change.plays[0].ranked = false;
        }
        player_.save(std::move(change));
        saved_.levels = cleared;
        saved_.marks = attempt.marks;
    }

    void choose_rival() {
        Rival& rival = race_.rival;
        if (rival.is_own_best && before_.best && rival.attempt != before_.best->id) {
            if (auto replay = player_.runs().replay(before_.best->id)) {
                rival = {std::make_shared<const Replay>(std::move(*replay)), true,
                         before_.best->id};
            }
        }
        if (rival.replay) {
            ghost_.emplace(*rival.replay, race_.practice_from.value_or(0));
        }
        const Comparison rivals =
            rival.replay ? comparison_of(rival.replay->attempt) : before_.personal_best;
        const std::array comparisons{before_.best ? before_.personal_best : rivals, before_.golds,
                                     before_.average, rivals};
        comparison_ = comparisons[static_cast<std::size_t>(race_.compare)];
    }

    /// Empty for the runner's own ghost.
    [[nodiscard]] std::string_view rival_name() const {
        return race_.rival.attempt ? std::string_view{} : race_.rival.replay->player;
    }

    /// Brings the view, the store and LiveSplit up to date with the run.
    void catch_up(Instant now) {
        latest_ = std::max(latest_, now);
        // The slowest of the computer's rivals stands in for a best that is yet to be set.
        if (const auto rivals = making_rivals_.take()) {
            race_.rival.replay = next_rival(*rivals, std::nullopt);
            choose_rival();
        }
        run_.advance(now);
        if (run_.play() != nullptr && (!driver_ || &driver_->play() != run_.play())) {
            driver_.emplace(run_, now).arrange(viewport_, layout_.board);
            name_ = fmt::format("Speedrun: {}", run_.play()->level().title);
            cue({Sound::start});
        }
        if (driver_) {
            driver_->catch_up(now);
            pass_on_cues(now);
            if (driver_->take_change()) {
                rearrange();
            }
        } else {
            cue(countdown_.follow(0, run_.wait_left(now)));
        }
        splits_.follow(run_, now, before_, comparison_);
        livesplit_.follow(run_, now);
        save_run();
        if (run_.is_over() && !std::exchange(has_ended_, true)) {
            if (auto replay = replay_of(run_, player_.name())) {
                replay_ = std::make_shared<const Replay>(std::move(*replay));
                replay_file_ = save_replay(exports_root(player_.home()), *replay_);
            }
        }
    }

    /// Follows the window's focus, and says whether the input only served to bring it back.
    bool follow_focus(const Input& input) {
        if (input.is(WindowChange::focus_lost)) {
            hidden_ = true;
            if (driver_) {
                driver_->cancel();
            }
        } else if (hidden_ &&
                   (input.is(WindowChange::focus_gained) || input.press() ||
                    (input.as<ActionInput>() != nullptr && input.as<ActionInput>()->down))) {
            hidden_ = false;
            refocused_at_ = input.at;
        }
        return hidden_ ||
               (input.press() && refocused_at_ && input.at - *refocused_at_ < refocus_click);
    }

    /// The driver's sounds, with a split's in place of a level's ending.
    void pass_on_cues(Instant now) {
        std::vector<Cue> cues = driver_->take_cues();
        if (const auto cleared = std::ranges::find(cues, Cue{Sound::cleared});
            cleared != cues.end()) {
            const int level = run_.level_index() - 1;
            if (splits_of(run_, now, before_, comparison_).rows[level].pace == Pace::gold) {
                *cleared = {Sound::gold_split};
            } else if (!run_.is_over()) {
                *cleared = {Sound::split};
            }
        }
        cue(cues);
    }

    [[nodiscard]] Transition show_results() const {
        go::RaceResults results{.race = race_,
                                .course = run_.course(),
                                .attempt = run_.attempt(),
                                .replay = replay_,
                                .replay_file = replay_file_};
        results.attempt.id = saved_.id;
        return replace(std::move(results));
    }

    [[nodiscard]] std::string title() const {
        if (run_.phase() == Run::Phase::transition) {
            return fmt::format("Next: {}", run_.course().legs[run_.level_index()].level.title);
        }
        return driver_ ? driver_->play().level().title : shown_name(race_.category);
    }

    [[nodiscard]] bool has_advice() const {
        return driver_ && !driver_->coaching().empty() && !hidden_;
    }

    void draw_beside_board(Canvas& canvas, Instant now) const {
        Rect side = layout_.side;
        // A run has no host, so her advice takes room from the splits.
        if (has_advice()) {
            side.cut_bottom(draw_bubble(canvas, Rect(side).cut_bottom(side.h * advice_share),
                                        driver_->coaching())
                                .h,
                            space::s);
        }
        const float race = ghost_ ? race_height(canvas.viewport(), rival_name()) : 0;
        side.cut_bottom(race, ghost_ ? space::m : 0);
        const Rect below = draw_splits(canvas, side, run_, splits_, marks_, now);
        if (ghost_) {
            draw_race(canvas, {below.x, below.y, below.w, race}, run_.progress(),
                      ghost_->progress(run_.time(now).game), rival_name());
        }
    }

    void draw_above_board(Canvas& canvas, Instant now) const {
        draw_run_clock(canvas, layout_.side, run_, splits_, marks_, now);
        Rect strip = layout_.strip;
        if (has_advice()) {
            draw_host_strip(canvas, strip, Mood::think, driver_->coaching());
            return;
        }
        if (ghost_) {
            draw_race(canvas, strip.cut_right(strip.w * upright_race_share, space::xs),
                      run_.progress(), ghost_->progress(run_.time(now).game), rival_name());
        }
        draw_latest_splits(canvas, strip, run_, splits_);
    }

    void draw_board(Canvas& canvas, Instant now) const {
        const Theme& theme = canvas.theme();

        if (run_.phase() == Run::Phase::countdown || hidden_) {
            draw_panel(canvas, layout_.board);
            Rect rest = layout_.board.at_most(layout_.board.w - space::xl, countdown_size * 1.5F);
            if (run_.phase() != Run::Phase::countdown) {
                draw_paragraph(
                    canvas,
                    "The board is hidden while you're away, and the clock is running. Press "
                    "here to come back.",
                    rest.inset(space::xl), {type::label, theme.muted});
                return;
            }
            const Millis left = run_.wait_left(now);
            const auto seconds = std::chrono::ceil<std::chrono::seconds>(left);
            draw_text(canvas,
                      phrase("First up: {}", run_.course().legs[run_.level_index()].level.title),
                      rest.cut_bottom(extent::control), {type::label, theme.muted});
            draw_symbol(canvas, std::to_string(seconds.count()), rest, theme.brand,
                        overshoot(canvas.motion(seconds - left, duration::quick)));
            return;
        }
        driver_->draw(canvas, now, now);
    }

    go::Race race_;
    PlayerData player_;
    Run run_;
    Records before_;
    Comparison comparison_;
    std::optional<Ghost> ghost_;
    Task<RivalRuns> making_rivals_;
    Saved saved_;
    LiveSplit livesplit_;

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

} // namespace

ScenePtr run_scene(go::Race race, PlayerData player, LiveSplit livesplit, Jobs& jobs, Instant now) {
    return std::make_unique<RunScene>(std::move(race), std::move(player), std::move(livesplit),
                                      jobs, now);
}

} // namespace wonderland
