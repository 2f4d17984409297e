#include "app/stage.hpp"

#include "ui/backdrop.hpp"

namespace wonderland {
namespace {

/// Every animation that an input sets off is over by then.
constexpr Millis settling_time{2500};

} // namespace

Stage::Stage(SDL_Renderer* renderer, const std::filesystem::path& resources, Router& router,
             Point pixel_size)
    : renderer_(renderer), router_(router), fonts_(resources / "fonts"),
      art_(resources / "assets" / "art"),
      canvas_(std::in_place, renderer, fonts_, art_, night_theme()),
      form_(std::in_place, renderer, night_theme()), pixel_size_(pixel_size) {
    // The slow first steps are taken now, before any clock starts.
    arrange();
    form_->run(viewport_, {}, [] {});
    canvas_->begin(viewport_);
    draw_backdrop(*canvas_, {});
    canvas_->flush();
}

void Stage::start(Route route, Instant now) {
    apply(push(std::move(route)), now);
    settle(now);
}

void Stage::resize(Point pixel_size) {
    if (std::exchange(pixel_size_, pixel_size) != pixel_size) {
        arrange();
    }
}

void Stage::handle(Input input) {
    if (is_empty() || input.is(WindowChange::close)) {
        scenes_.clear();
        return;
    }
    stirred_at_ = input.at;
    if (input.is(WindowChange::textures_lost)) {
        canvas_.emplace(renderer_, fonts_, art_, night_theme());
        form_.emplace(renderer_, night_theme());
    }

    std::optional<ActionInput> action;
    if (auto* pointer = std::get_if<PointerInput>(&input.what)) {
        pointer->at = pointer->at * (1 / viewport_.pixels_per_unit);
        action = key_bar_.handle(*pointer);
    } else if (const auto* key = input.as<Key>()) {
        form_->feed(input);
        if (const auto named =
                action_of(*key, form_->is_editing() ? Typing::text : top().typing())) {
            action = {*named, key->down, key->repeat};
        }
    }
    if (action) {
        input.what = *action;
    }
    guarded(input.at, [&] { deliver(input); });
}

void Stage::deliver(const Input& input) {
    if (input.is(Action::fullscreen)) {
        router_.preferences().fullscreen = !router_.preferences().fullscreen;
    }
    Transition transition = scenes_.back()->handle(input);
    if (const auto* dropped = input.as<FileDropped>(); dropped != nullptr && transition.stays()) {
        transition = open_dropped(dropped->path, input.at);
    }
    const bool stays = transition.stays();
    // The form of a scene that is about to open must not see the action that opened it.
    if ((stays || input.as<ActionInput>() == nullptr) && input.as<Key>() == nullptr) {
        form_->feed(input);
    }
    apply(std::move(transition), input.at);
    settle(input.at);
    router_.keep_preferences();
}

Transition Stage::open_dropped(const std::filesystem::path& path, Instant now) {
    auto route = router_.route_for(path);
    if (!route) {
        notify(route.error(), now);
        return {};
    }
    scenes_.back()->handle({now, WindowChange::focus_lost});
    return push(std::move(*route));
}

void Stage::notify(std::string notice, Instant now) {
    notice_ = std::move(notice);
    noticed_at_ = now;
}

void Stage::run_form(Instant now) {
    if (!is_empty()) {
        Transition transition;
        form_->run(viewport_, now, [&] { transition = scenes_.back()->fill(*form_, now); });
        apply(std::move(transition), now);
    }
}

/// ImGui takes a frame to act on an input, and up to two more to move its focus and size a panel.
void Stage::settle(Instant now) {
    constexpr int frames = 4;
    arrange();
    for (int frame = 0; frame < frames; ++frame) {
        run_form(now);
    }
    arrange();
}

void Stage::apply(Transition transition, Instant now) {
    if (transition.stays()) {
        return;
    }
    // The new scene is made first, so that if that fails the old one is still there.
    std::unique_ptr<Scene> opened =
        transition.open ? router_.open(std::move(*transition.open), now) : nullptr;
    scenes_.resize(std::max(count_of(scenes_) - transition.leave, 0));
    if (opened) {
        scenes_.push_back(std::move(opened));
    } else if (!is_empty()) {
        scenes_.back()->reveal();
    }
    stirred_at_ = now;
    arrange();
}

void Stage::arrange() {
    viewport_ =
        Viewport::of(pixel_size_, to_float(router_.preferences().text_percent) / 100, fonts_);
    for (const auto& scene : scenes_) {
        scene->arrange(viewport_);
    }
    key_bar_.arrange(viewport_, is_empty() ? std::vector<KeyHint>{} : top().key_hints());
}

void Stage::guarded(Instant now, const std::function<void()>& step) {
    try {
        step();
    } catch (const StoreError& error) {
        notify(fmt::format("The saved data can't be reached: {}", error.what()), now);
    }
}

void Stage::draw(Instant now) {
    guarded(now, [&] {
        if (Transition transition = is_empty() ? Transition{} : scenes_.back()->update(now);
            !transition.stays()) {
            apply(std::move(transition), now);
            settle(now);
        }
        run_form(now);
        arrange();
    });
    if (is_empty()) {
        return;
    }
    canvas_->begin(viewport_);
    draw_backdrop(*canvas_, now);
    auto first = scenes_.end() - 1;
    while (first != scenes_.begin() && (*first)->is_overlay()) {
        --first;
    }
    for (; first != scenes_.end(); ++first) {
        (*first)->draw(*canvas_, now);
    }
    key_bar_.draw(*canvas_);
    canvas_->flush();
    form_->render();
    if (!notice_.empty() && now - noticed_at_ < duration::notice) {
        draw_tag(*canvas_, viewport_.bounds.at(0.5F, 0), notice_);
        canvas_->flush();
    }
}

bool Stage::is_resting(Instant now) const {
    return !top().is_running() && now - stirred_at_ > settling_time;
}

} // namespace wonderland
