#include "engine/base/text.hpp"
#include "engine/night/words.hpp"
#include "games/advice_marks.hpp"
#include "games/night/choices.hpp"
#include "games/state_view.hpp"
#include "ui/render/text.hpp"
#include "ui/text/description.hpp"

namespace wonderland {
namespace {

using Phase = Night::Phase;

/// A press this soon after the cards come up was meant for the board before them.
constexpr Millis too_soon{350};
constexpr Point banner_size{460, 96};

/// The status strip over either the choices, or the view of a booth's own game.
class NightView final : public StateView<NightState> {
public:
    NightView(const NightState& state, Audience audience) : StateView(state, audience) {
        keep_up();
    }

    void arrange(const Viewport& viewport, Rect area) override {
        keep_up();
        strip_.arrange(viewport, area);
        area_ = area;
        if (choices_) {
            choices_->arrange(viewport, area, strip_.badges());
        } else {
            board_->arrange(viewport, area);
        }
    }

    std::optional<Move> handle(const Input& input, Millis play_time) override {
        if (!is_playing()) {
            return std::nullopt;
        }
        if (choices_) {
            const bool is_hasty =
                input.at - changed_at_ < too_soon && (input.picks() || input.press());
            return is_hasty ? std::nullopt : choices_->handle(input);
        }
        if (night().phase() == Phase::paid) {
            return input.is(Action::confirm) && input.at - changed_at_ >= too_soon
                       ? std::optional(Move(night_on_move))
                       : std::nullopt;
        }
        return handle_booth(input, play_time);
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (night().phase() != phase_) {
            changed_at_ = act.at;
        }
        keep_up();
        strip_.follow(act.at);
        is_giving_up_ = false;
        const Act::Kind kind = act.kind == Act::Kind::move ? night_act_of(act.move) : act.kind;
        const Act inner{kind, act.at, kind == Act::Kind::move ? act.move : ""};
        if (board_ && (outcome ? was_just_made(inner) : phase_ == Phase::booth)) {
            board_->react(inner, outcome);
            advice_.follow(*play_, *board_, inner, outcome.has_value());
        }
    }

    bool follow_clock(Millis play_time) override {
        return board_ && board_->follow_clock(booth_time(play_time));
    }
    bool cancel() override {
        return std::exchange(is_giving_up_, false) || (board_ && board_->cancel());
    }

    void draw(Canvas& canvas, Moment moment) const override {
        strip_.draw(canvas, moment.now);
        if (choices_) {
            choices_->draw(canvas, takes_moves());
            return;
        }
        board_->draw(canvas, {moment.now, booth_time(moment.play_time)});
        phase_ == Phase::booth ? advice_.draw(canvas, *play_, *board_)
                               : draw_banner(canvas, moment.now);
    }

    void describe(Description& words, Moment moment) const override {
        if (phase_ == Phase::booth) {
            words.title = {fmt::format("{} booth", play_->level().game->name),
                           count_of(night().route())};
            board_->describe(words, {moment.now, booth_time(moment.play_time)});
            advice_.describe(words, *play_);
        } else if (!choices_) {
            words.events.push_back(
                {night().route().back().is_cleared ? "Booth cleared" : "Booth lost"});
            words.focus = {"Continue, button"};
        }
    }

    [[nodiscard]] std::vector<Point> pointer_path(std::string_view move) const override {
        return choices_ ? choices_->pointer_path(move) : board_->pointer_path(move);
    }
    [[nodiscard]] const Game* inner_game() const override {
        return board_ ? play_->level().game : nullptr;
    }

    [[nodiscard]] std::string board_rules() const override {
        std::string words =
            night().settings().is_untimed
                ? "Tonight the clock doesn't run, and each booth takes a fee instead. "
                : "";
        if (board_) {
            const NightBooth& booth = *night().route().back().booth;
            words += fmt::format("At this booth: {} A find is {}.", booth.board->rule,
                                 booth.game->night->find);
        }
        return std::string(trim(words));
    }

    [[nodiscard]] std::string coaching() const override {
        if (choices_) {
            return choices_->coaching();
        }
        if (phase_ != Phase::booth) {
            const Night::Visit& visit = night().route().back();
            const bool must_retry =
                phase_ == Phase::paid && !visit.is_cleared && visit.booth->boss != nullptr;
            if (!is_playing()) {
                return state_.ending();
            }
            return must_retry ? "There is no way round a boss. Try another board!" : "On we go!";
        }
        if (is_giving_up_) {
            return fmt::format("Give up this booth? You lose its prize and {} s.",
                               format_seconds(Night::forfeit_cost));
        }
        if (pointed_at_ != nullptr) {
            return words_of(*pointed_at_);
        }
        if (std::string words = advice_.coaching(*play_, *board_); !words.empty()) {
            return words;
        }
        std::string words(night().route().back().booth->board->rule);
        for (const NightRule* hazard : night().hazards()) {
            words += fmt::format(" {}", hazard->words);
        }
        return words;
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        if (phase_ != Phase::booth) {
            return choices_ ? choices_->key_hints()
                            : std::vector<KeyHint>{{Action::confirm, "Continue"}};
        }
        std::vector<KeyHint> hints = board_->key_hints();
        const auto add_priced = [&](Action action, std::string_view label, Millis cost) {
            hints.push_back(
                {action, fmt::format("{} {}", label, signed_seconds(-night().hint_cost(cost)))});
        };
        if (play_->state().offers_hints()) {
            play_->advice_steps() == 2 ? add_priced(Action::hint, "The move", NightState::move_cost)
                                       : add_priced(Action::hint, "Hint", help::nudge_cost);
        }
        if (play_->state().offers_checks()) {
            add_priced(Action::check, "Right so far?", help::check_cost);
        }
        if (play_->state().offers_undo()) {
            hints.push_back({Action::undo, "Undo"});
        }
        hints.push_back({Action::new_board, is_giving_up_ ? "Yes, give up" : "Give up"});
        return hints;
    }

    [[nodiscard]] Typing typing() const override {
        return phase_ == Phase::booth ? board_->typing() : Typing::nothing;
    }
    [[nodiscard]] int held_cells() const override { return board_ ? board_->held_cells() : 0; }
    [[nodiscard]] Millis finale() const override { return NightState::paying_time; }

private:
    [[nodiscard]] const Night& night() const { return state_.night(); }
    [[nodiscard]] Millis booth_time(Millis play_time) const {
        return play_->play_time(Instant{play_time});
    }

    /// Whether it is the board's latest act, or the one before a hint that a charm gave. It may be
    /// a choice instead, or in a replay, an act on a board that has gone.
    [[nodiscard]] bool was_just_made(const Act& act) const {
        const std::span acts = play_->history();
        return std::ranges::any_of(
            acts.last(std::min<std::size_t>(acts.size(), 2)),
            [&](const Act& made) { return made.kind == act.kind && made.move == act.move; });
    }

    /// Makes the part that the state now calls for. In a replay it may have gone several steps on.
    void keep_up() {
        const bool is_choosing =
            night().phase() == Phase::shop || night().phase() == Phase::choosing;
        if (is_choosing &&
            (phase_ != night().phase() || play_ != state_.booth_play() || !choices_)) {
            board_.reset();
            choices_.emplace(state_);
        } else if (!is_choosing && (!board_ || play_ != state_.booth_play())) {
            const auto play = state_.booth_play();
            choices_.reset();
            board_ = attraction_of(*play->level().game)
                         .make_view(play->state(), is_spectator() ? audience_ : Audience::player);
            advice_ = {};
            pointed_at_ = nullptr;
        }
        play_ = state_.booth_play();
        phase_ = night().phase();
    }

    std::optional<Move> handle_booth(const Input& input, Millis play_time) {
        // What a finger has tapped is told of until its next tap.
        if (const auto* pointer = input.as<PointerInput>();
            pointer != nullptr && (!pointer->is_finger || input.press())) {
            const auto badge = std::ranges::find_if(
                strip_.badges(), [&](const auto& any) { return any.box.contains(pointer->at); });
            pointed_at_ = badge != strip_.badges().end() ? badge->rule : nullptr;
        }
        if (input.is(Action::new_board)) {
            return std::exchange(is_giving_up_, true) ? std::optional(Move(night_give_up_move))
                                                      : std::nullopt;
        }
        if (const auto kind = act_asked_for(*play_, input)) {
            board_->cancel();
            return night_act_move(*kind);
        }
        return board_->handle(input, booth_time(play_time));
    }

    void draw_banner(Canvas& canvas, Instant now) const {
        const Theme& theme = canvas.theme();
        const bool is_cleared = night().route().back().is_cleared;
        const Millis age = now - changed_at_ - (is_cleared ? duration::burst : Millis{0});
        if (age < Millis{0}) {
            return;
        }
        const Rect box = area_.at_most(canvas.viewport().roomy(banner_size.x), banner_size.y);
        const float zoom = overshoot(canvas.motion(age, duration::quick));
        const Color fill = is_cleared ? theme.highlight() : theme.bad;
        canvas.box(box.scaled(zoom), radius::panel, fill);
        const char* good = phase_ == Phase::won ? "The Night is yours!" : "Booth cleared!";
        const char* bad = phase_ == Phase::lost ? "Out of time" : "Booth lost";
        draw_text(canvas, is_cleared ? good : bad, box.inset(space::m),
                  {.size = type::title, .color = theme.on(fill), .zoom = zoom});
    }

    NightStrip strip_{state_.night()};
    Phase phase_ = Phase::shop;
    Instant changed_at_;
    Rect area_;
    /// One or the other.
    std::optional<NightChoices> choices_;
    std::shared_ptr<const Playthrough> play_; ///< What `board_` looks at.
    std::unique_ptr<GameView> board_;
    AdviceMarks advice_;
    const NightRule* pointed_at_ = nullptr;
    bool is_giving_up_ = false;
};

} // namespace

extern const Attraction night_attraction;
const Attraction night_attraction{
    .game = &night_game,
    .accent = Accent::violet,
    .blurb = "Twelve booths, one clock, and charms to bend the rules",
    .how_to_play = "Clear twelve booths before your clock runs out. Each booth adds time, and what "
                   "you save is kept. Finds and prizes pay tokens, which buy charms and more time.",
    .make_view = make_view<NightView>,
};

} // namespace wonderland
