#include "app/app.hpp"

#include "platform/exchange.hpp"
#include "scenes/not_saving.hpp"

#include <algorithm>
#include <iterator>
#include <span>

namespace wonderland {
namespace {

/// Every animation that an input sets off is over by then.
constexpr Millis settling_time{2500};
constexpr Millis winding_down{1000};
/// With no input for this long, nobody is waiting for a frame, and the store may wait for the disk.
constexpr Millis lull{500};
/// Of each frame, where jobs have no threads.
constexpr Millis slice_for_jobs{4};
constexpr float slide_distance = 70;

/// The top scene, and those that show through it.
std::span<const ScenePtr> shown(const std::vector<ScenePtr>& scenes) {
    auto first = scenes.end() - 1;
    while (first != scenes.begin() && (*first)->is_overlay()) {
        --first;
    }
    return {first, scenes.end()};
}

} // namespace

App::RenderResources::RenderResources(SDL_Renderer* renderer,
                                      const std::filesystem::path& fonts_folder, const Art& art,
                                      const Preferences& preferences)
    : theme(preferences.theme), tinted_theme(theme_of(theme)),
      dyslexic_font(preferences.dyslexic_font), fonts(fonts_folder, dyslexic_font),
      atlas(renderer, fonts, art), painter(renderer), canvas(triangles, atlas, tinted_theme),
      form(tinted_theme) {}

App::App(SDL_Renderer* renderer, const std::filesystem::path& resources, Router& router,
         Point pixel_size)
    : renderer_(renderer), router_(router), fonts_folder_(resources / "fonts"),
      art_(resources / "assets" / "art"), backdrops_(resources / "assets" / "backdrops"),
      input_mapper_(router.preferences().bindings), pixel_size_(pixel_size) {
    reload_resources();
}

void App::reload_resources() {
    const Form::Place place = resources_ ? resources_->form.place() : Form::Place{};
    resources_.emplace(renderer_, fonts_folder_, art_, router_.preferences());
    resources_->form.return_to(place);
    backdrop_ = nullptr;
    arrange();
}

void App::start(Route route, Instant now) {
    apply(push(std::move(route)), now);
    slid_at_.reset();
    cues_.clear();
    settle(now);
}

bool App::wants_text() const {
    return (top().typing() != Typing::nothing && top().typing() != Typing::any_key) ||
           resources_->form.has_fields();
}

Typing App::typing_on_top() const {
    return resources_->form.is_editing() ? resources_->form.typing() : top().typing();
}

Typing App::typing() const {
    const Typing typing =
        is_empty() || input_mapper_.covers_scene() ? Typing::nothing : typing_on_top();
    return typing == Typing::digits || typing == Typing::text ? typing : Typing::nothing;
}

std::vector<Rect> App::touch_targets() const {
    std::vector<Rect> targets = input_mapper_.touch_targets();
    if (!is_empty() && !input_mapper_.covers_scene()) {
        std::ranges::copy(top().touch_targets(), std::back_inserter(targets));
        std::ranges::copy(resources_->form.touch_targets(), std::back_inserter(targets));
    }
    return targets;
}

void App::resize(Point pixel_size) {
    if (std::exchange(pixel_size_, pixel_size) != pixel_size) {
        arrange();
    }
}

void App::handle(Input input) {
    if (is_empty()) {
        return;
    }
    active_at_ = input.at;
    meter_.note_input(input);
    if (input.is(WindowChange::textures_lost)) {
        reload_resources();
    } else if (input.is(WindowChange::exposed) || input.is(WindowChange::resized)) {
        resources_->painter.forget();
    }
    const Instant at = input.at;
    const auto meaning = input_mapper_.interpret(std::move(input));
    if (meaning.input && offer_to_narrator(*meaning.input)) {
        arrange();
        return;
    }
    if (const auto* pointer = meaning.input ? meaning.input->as<PointerInput>() : nullptr) {
        trail_.follow(pointer->at, at);
    }
    if (meaning.key) {
        resources_->form.feed({at, *meaning.key});
    }
    guarded(at, [&] { meaning.input ? deliver(*meaning.input) : arrange(); });
}

void App::deliver(const Input& input) {
    // A scene that is about to be left takes no more input, though the wait can be given up.
    if (input.is(Action::back) || input.is(WindowChange::close)) {
        postponed_ = {};
    } else if (!postponed_.stays()) {
        return;
    }
    if (input.is(Action::fullscreen)) {
        router_.preferences().fullscreen = !router_.preferences().fullscreen;
    }
    if (input.is(Action::frame_meter)) {
        meter_.toggle();
    }
    ask_system(input);
    const auto* action = input.as<ActionInput>();
    if (input.press() || (action != nullptr && action->down)) {
        slid_at_.reset();
    }
    if ((input.direction() || input.repeats(Action::next) || input.repeats(Action::previous)) &&
        top().typing() == Typing::nothing && !top().is_running()) {
        cues_.push_back({Sound::focus});
    }
    Transition transition = give_to_scene(input);
    if (input.is(WindowChange::close)) {
        scenes_.back()->handle({input.at, WindowChange::focus_lost});
        transition = top().close(input.at);
    }
    const bool stays = transition.stays();
    // The form of a scene that is about to open must not see the action that opened it.
    if ((stays || action == nullptr) && input.as<Key>() == nullptr &&
        input.as<Pasted>() == nullptr) {
        resources_->form.feed(input);
    }
    apply(std::move(transition), input.at);
    settle(input.at);
    router_.keep_preferences();
}

void App::notify(std::string notice, Instant now) {
    notice_ = std::move(notice);
    noticed_at_ = now;
}

void App::announce(Instant now) {
    if (is_empty() || top().is_running()) {
        announcement_.reset();
    } else if (auto news = router_.announce()) {
        cues_.push_back({news->sound});
        announcement_ = std::move(news);
        announced_at_ = now;
    }
}

void App::run_form(Instant now) {
    if (const Preferences& wanted = router_.preferences();
        wanted.theme != resources_->theme || wanted.dyslexic_font != resources_->dyslexic_font) {
        reload_resources();
    }
    if (!is_empty()) {
        Transition transition;
        const auto describe = [&] { transition = scenes_.back()->fill(resources_->form, now); };
        resources_->form.run(viewport_, now, std::cref(describe)); // A copy would go on the heap.
        apply(std::move(transition), now);
    }
}

/// ImGui takes a frame to act on an input, and up to two more to move its focus and size a panel.
/// A finger's tap is a press and a release at once, and may move the panel.
void App::settle(Instant now) {
    const int frames = input_mapper_.uses_finger() ? 7 : 4;
    arrange();
    for (int frame = 0; frame < frames; ++frame) {
        run_form(now);
    }
    arrange();
}

void App::apply(Transition transition, Instant now) {
    if (!is_empty()) {
        std::ranges::copy(scenes_.back()->take_cues(), std::back_inserter(cues_));
    }
    if (transition.stays()) {
        return;
    }
    postponed_ = {};
    if (transition.open && !router_.prepare(*transition.open) && !is_empty()) {
        postponed_ = std::move(transition);
        return;
    }
    transition = router_.vet(std::move(transition), count_of(scenes_));
    const bool was_overlay = !is_empty() && top().is_overlay();
    // The new scene is made first, so that if that fails the old one is still there.
    ScenePtr opened = transition.open ? router_.open(std::move(*transition.open), now) : nullptr;
    scenes_.resize(std::max(count_of(scenes_) - transition.leave, 0));
    if (opened) {
        scenes_.push_back(std::move(opened));
    } else if (!is_empty()) {
        scenes_.back()->reveal();
    }
    // A board whose clock is running must stand still from its first frame.
    const bool slides = !is_empty() && !top().is_running() && !top().is_overlay() &&
                        (transition.open || !was_overlay);
    slid_at_ = slides ? std::optional(now) : std::nullopt;
    notice_.clear();
    if (narrator_) {
        narrator_->forget_screen();
    }
    slide_from_ = transition.open ? 1 : -1;
    cues_.push_back({Sound::choose});
    if (transition.leave == Transition::everything || now - announced_at_ >= duration::notice) {
        announcement_.reset(); // It was for the player who has left, or is over.
    }
    announce(now);
    input_mapper_.put_keyboard_away();
    active_at_ = now;
    arrange();
}

Viewport App::wanted_viewport() const {
    const Preferences& preferences = router_.preferences();
    Viewport viewport =
        Viewport::of(pixel_size_, to_float(preferences.text_percent) / 100, resources_->fonts);
    viewport.reduced_motion = preferences.reduced_motion;
    viewport.outfit = router_.outfit();
    viewport.by_finger = input_mapper_.uses_finger();
    if (const Saves* saves = router_.saves()) {
        viewport.banner =
            not_saving_height(viewport, *saves, router_.has_guest(), storage_trouble_);
    }
    // Its room is kept until the next scene, so that nothing moves as it goes.
    viewport.banner += announcement_ ? announcement_->height(viewport) : 0;
    return viewport;
}

std::string_view App::game_id() const {
    const Game* game = nullptr;
    for (const auto& scene : is_empty() ? std::span<const ScenePtr>{} : shown(scenes_)) {
        game = scene->game() != nullptr ? scene->game() : game;
    }
    return game != nullptr ? game->id : "";
}

void App::choose_backdrop() {
    const Theme& plain = theme_of(resources_->theme);
    const Backdrop* wanted = &backdrops_.of(is_plain(plain) ? "" : game_id());
    if (std::exchange(backdrop_, wanted) != wanted) {
        resources_->tinted_theme = wanted->tint ? tinted(plain, *wanted->tint) : plain;
    }
}

void App::arrange() {
    choose_backdrop();
    viewport_ = wanted_viewport();
    if (is_empty()) {
        return;
    }
    for (const auto& scene : shown(scenes_)) {
        scene->arrange(viewport_);
    }
    std::vector<KeyHint> hints = top().key_hints();
    if (!can_reach_files() && resources_->form.is_editing()) {
        hints.push_back({Action::paste, "Paste"}); // A phone has no key for it.
    }
    input_mapper_.arrange(viewport_, std::move(hints), typing_on_top(),
                          resources_->form.has_controls() || !top().touch_targets().empty());
}

void App::guarded(Instant now, const std::function<void()>& step) {
    try {
        step();
    } catch (const StoreError& error) {
        Saves& saves = *router_.saves();
        saves.report(error);
        notify(
            fmt::format("That can't be done while {}.", reason_of(saves.trouble().value_or(error))),
            now);
        arrange();
    }
}

void App::maintain_store(Instant now) {
    Saves* saves = router_.saves();
    if (saves == nullptr || is_empty() || top().is_running() || now - active_at_ < lull) {
        return;
    }
    const bool had_trouble = saves->trouble().has_value();
    saves->maintain(now);
    if (had_trouble && !saves->trouble()) {
        notify(saves->waiting().count_at_risk() > 0 ? "Tickets can be issued again."
                                                    : "Saving again. Nothing was lost.",
               now);
    }
    // Not under the player's hands, where a key meant for something else would answer it.
    if (router_.wants_restoring() && now - active_at_ >= winding_down) {
        apply(push(go::Restore{}), now);
        settle(now);
    }
}

void App::watch_storage(Instant now) {
    storage_trouble_ = storage_trouble();
    if (storage_trouble_.empty() && std::exchange(has_told_of_storage_, false)) {
        notify("Saving again. Nothing was lost.", now);
    }
    if (!storage_trouble_.empty() && !has_told_of_storage_ && !is_empty() && postponed_.stays() &&
        !top().is_running() && now - active_at_ >= winding_down) {
        has_told_of_storage_ = true;
        apply(push(go::StorageTrouble{}), now);
        settle(now);
    }
}

void App::update(Instant now) {
    for (const auto end = std::chrono::steady_clock::now() + slice_for_jobs;
         std::chrono::steady_clock::now() < end && router_.jobs().take_step();) {
    }
    const bool was_running = !is_empty() && top().is_running();
    guarded(now, [&] {
        const bool is_waiting = is_empty() || !postponed_.stays();
        if (Transition transition = is_waiting ? postponed_ : scenes_.back()->update(now);
            !transition.stays()) {
            apply(std::move(transition), now);
            settle(now);
        }
        run_form(now);
        if ((!is_empty() && scenes_.back()->take_rearrange()) || wanted_viewport() != viewport_) {
            arrange();
        }
        router_.keep_preferences();
        maintain_store(now);
        watch_storage(now);
    });
    choose_backdrop();
    narrate(now);
    // A game that ends by itself has its ending to show, however long ago the last input was.
    if (was_running && !is_empty() && !top().is_running()) {
        active_at_ = now;
    }
}

bool App::frame(Instant now) {
    const auto began = std::chrono::steady_clock::now();
    update(now);
    if (is_empty()) {
        return false;
    }
    if (resources_->atlas.tidy()) {
        resources_->painter.forget();
    }
    draw(resources_->canvas, now);
    const auto listed = std::chrono::steady_clock::now();
    if (!resources_->painter.paint(resources_->triangles, pixel_size_)) {
        meter_.note_no_change();
        return false;
    }
    SDL_RenderPresent(renderer_);
    meter_.note_frame(now, listed - began, std::chrono::steady_clock::now() - began);
    return true;
}

void App::draw(Canvas& canvas, Instant now) const {
    const Instant shown_time = top().is_running() ? now : std::min(now, rest_time());
    canvas.begin(viewport_, progress(rest_time() - now, winding_down));
    draw_backdrop(canvas, *backdrop_, now);
    if (slid_at_) {
        canvas.slide(slide_from_ * slide_distance *
                     (1 - ease_out(canvas.motion(now - *slid_at_, duration::quick))));
    }
    for (const auto& scene : shown(scenes_)) {
        scene->draw(canvas, shown_time);
    }
    resources_->form.draw(canvas);
    canvas.slide(0);
    input_mapper_.draw(canvas);
    Point notice_place = viewport_.bounds.at(0.5F, 0);
    if (const Saves* saves = router_.saves()) {
        notice_place.y +=
            2 * draw_not_saving(canvas, *saves, router_.has_guest(), storage_trouble_);
    }
    if (announcement_ && !top().is_running() && now - announced_at_ < duration::notice) {
        announcement_->draw(canvas, notice_place.y / 2, now - announced_at_);
    }
    trail_.draw(canvas, now);
    if (!notice_.empty() && now - noticed_at_ < duration::notice) {
        draw_tag(canvas, notice_place, notice_);
    }
    meter_.draw(canvas);
}

Instant App::rest_time() const {
    const bool is_paused = std::ranges::any_of(shown(scenes_), &Scene::is_paused);
    return active_at_ + (is_paused ? duration::burst : duration::wakeful);
}

App::Activity App::activity(Instant now) const {
    if (top().is_running() || now < std::min(active_at_ + settling_time, rest_time())) {
        return Activity::busy;
    }
    return now < rest_time() ? Activity::ambient : Activity::resting;
}

} // namespace wonderland
