#include "play/driver.hpp"

namespace wonderland {
namespace {

std::unique_ptr<GameView> view_of(const Playthrough& play, Audience audience) {
    return attraction_of(*play.level().game).make_view(play.state(), audience);
}

/// A row of buttons shows only the first few, so those that work a cursor go last.
int finger_rank(const KeyHint& hint) {
    switch (hint.action) {
    case Action::hint:
        return 0;
    case Action::undo:
        return 1;
    case Action::select:
    case Action::next:
    case Action::pencil:
    case Action::page_down:
        return 3;
    default:
        return 2;
    }
}

/// A finger that lifts points at nothing, so the view is told that it has gone far away.
std::optional<Move> pass_to(GameView& view, const Input& input, Millis play_time) {
    constexpr Point nowhere{-1e4F, -1e4F};
    auto move = view.handle(input, play_time);
    if (const auto* pointer = input.as<PointerInput>();
        pointer != nullptr && pointer->is_finger && !pointer->held) {
        view.handle({input.at, PointerInput{.at = nowhere, .is_finger = true}}, play_time);
    }
    return move;
}

} // namespace

PlayDriver::PlayDriver(Playthrough play, Audience audience, Instant now)
    : owned_(std::make_shared<Playthrough>(std::move(play))), play_(owned_.get()),
      perform_(std::bind_front(&Playthrough::perform, owned_.get())),
      view_(view_of(*play_, audience)), remarks_(now) {}

PlayDriver::PlayDriver(Run& run, Instant now)
    : play_(run.play()), perform_(std::bind_front(&Run::perform, &run)),
      view_(view_of(*play_, Audience::runner)), remarks_(now), celebration_(true) {}

PlayDriver::PlayDriver(const Playthrough& watched)
    : play_(&watched), view_(view_of(watched, Audience::spectator)), remarks_(Instant{}) {}

void PlayDriver::arrange(const Viewport& viewport, Rect board) {
    view_->arrange(viewport, board);
    celebration_.arrange(board);
    board_ = board;
    has_few_keys_ = viewport.is_upright() || viewport.by_finger;
    coaching_ = advice_.coaching(*play_, *view_);
}

void PlayDriver::catch_up(Instant now) {
    while (const auto lapse = play_->due(now)) {
        perform(*lapse);
    }
    const Millis play_time = play_->play_time(now);
    has_changed_ = view_->follow_clock(play_time) || has_changed_;
    if (!play_->is_over()) {
        std::ranges::copy(ticker_.follow(view_->held_cells(), play_->state().time_left(play_time)),
                          std::back_inserter(cues_));
    }
}

void PlayDriver::handle(const Input& input) {
    if (input.is(Action::back)) {
        if (play_->is_paused() || !view_->cancel()) {
            perform({play_->is_paused() ? Act::Kind::resume : Act::Kind::pause, input.at});
        }
    } else if (play_->is_paused()) {
        return;
    } else if (input.is(Action::hint) && view_->is_showing_the_move()) {
        remarks_.say(Mood::wink, "No need! I'm showing you this one.", input.at);
    } else if (const auto kind = act_asked_for(*play_, input)) {
        if (kind == Act::Kind::undo || kind == Act::Kind::redo) {
            view_->cancel();
        } else if (auto move = input.is(Action::hint) ? view_->time_to_read() : std::nullopt) {
            perform({Act::Kind::move, input.at, std::move(*move)});
        }
        perform({*kind, input.at});
    } else if (auto move = pass_to(*view_, input, play_->play_time(input.earliest()))) {
        perform({Act::Kind::move, input.at, std::move(*move)});
    }
}

void PlayDriver::perform(const Act& act) {
    const auto outcome = perform_(act);
    show(act, outcome);
    if (act.kind == Act::Kind::hint && !outcome) {
        remarks_.say(Mood::think, "That's all I can tell you!", act.at);
    }
    for (const Event event : outcome.value_or(Outcome{}).events) {
        remarks_.react(event, act.at);
    }
    if (outcome && play_->is_over()) {
        ended_at_ = act.at;
        if (std::string ending = play_->state().ending(); !ending.empty()) {
            remarks_.say(play_->finish()->cleared ? Mood::cheer : Mood::oops, std::move(ending),
                         act.at);
        }
    }
}

void PlayDriver::show(const Act& act, const Result<Outcome>& outcome) {
    if (act.kind != Act::Kind::read) {
        view_->react(act, outcome);
        last_act_ = act;
        last_outcome_ = outcome;
        ++acts_shown_;
    }
    const Fanfare fanfare = celebration_.react(act, outcome, *play_, *view_);
    std::ranges::copy(cues_of(act, outcome, fanfare), std::back_inserter(cues_));
    advice_.follow(*play_, *view_, act, outcome.has_value());
    has_changed_ = true;
}

std::string PlayDriver::rules() const {
    const std::string more = view_->board_rules();
    return fmt::format("{}{}{}", attraction_of(*play_->level().game).how_to_play,
                       more.empty() ? "" : " ", more);
}

void PlayDriver::recall(std::string_view notes, Instant now) {
    if (auto move = view_->recall(notes)) {
        perform({Act::Kind::move, now, std::move(*move)});
    }
}

bool PlayDriver::has_played_out(Instant now) const {
    return play_->is_over() && now - ended_at_ >= view_->finale();
}

bool PlayDriver::asks_to_go_on(const Input& input) {
    // Not `select`, which made the last find and may well be pressed once too often.
    return input.is(Action::confirm) || input.is(Action::back) || (input.press() && !lingers()) ||
           view_->handle(input, play_->play_time(input.at));
}

void PlayDriver::draw(Canvas& canvas, Instant now, Instant play_now) const {
    view_->draw(canvas, {now, play_->play_time(play_now)});
    advice_.draw(canvas, *play_, *view_);
    celebration_.draw(canvas, now);
}

void PlayDriver::draw_host(Canvas& canvas, Rect box, std::string_view standing, Instant now) const {
    remarks_.draw(canvas, box, coaching_.empty() ? standing : coaching_, now);
}

std::vector<KeyHint> PlayDriver::key_hints() const {
    if (play_->is_over()) {
        return {{Action::confirm, "Continue"}};
    }
    if (play_->is_paused()) {
        return {{Action::confirm, "Choose"}, {Action::back, "Resume"}};
    }
    const auto priced = [&](std::string_view label, Millis cost) {
        return play_->level().puzzle->is_timed()
                   ? fmt::format("{} +{} s", label, cost / std::chrono::seconds{1})
                   : std::string(label);
    };
    std::vector<KeyHint> hints = view_->key_hints();
    if (play_->state().offers_hints() && !view_->is_showing_the_move()) {
        const char* last = play_->level().puzzle->is_timed() ? "The move (no medal)" : "The move";
        hints.push_back(
            {Action::hint, play_->advice_steps() == 2 ? last : priced("Hint", help::nudge_cost)});
    }
    if (play_->state().offers_checks()) {
        hints.push_back({Action::check, priced("Right so far?", help::check_cost)});
    }
    if (play_->state().offers_undo()) {
        hints.push_back({Action::undo, "Undo"});
        hints.push_back({Action::redo, "Redo"});
    }
    if (has_few_keys_) {
        // As a button it would act on a cursor that a finger never placed.
        std::erase_if(hints, [](const KeyHint& hint) { return hint.action == Action::select; });
        std::ranges::stable_sort(hints, {}, finger_rank);
    }
    hints.push_back({Action::restart, "Restart (hold)"});
    hints.push_back({Action::back, "Pause"});
    return hints;
}

Typing PlayDriver::typing() const {
    return play_->is_paused() ? Typing::nothing : view_->typing();
}

} // namespace wonderland
