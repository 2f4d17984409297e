#pragma once

#include "app/router.hpp"

#include <memory>
#include <vector>

namespace wonderland {

/// The stack of scenes, and the path from an input to a frame. It is told the time and the size
/// and draws on any renderer, so a test can run it without a display or a clock.
class Stage {
public:
    /// Throws if a font or a picture is missing from `resources`.
    Stage(SDL_Renderer* renderer, const std::filesystem::path& resources, Router& router,
          Point pixel_size);

    /// Opens the first scene. A level's clock starts at `now`.
    void start(Route route, Instant now);

    void resize(Point pixel_size);
    /// Takes the input as the window gives it. Any transition is made before this returns.
    void handle(Input input);
    void draw(Instant now);

    [[nodiscard]] bool is_empty() const { return scenes_.empty(); }
    [[nodiscard]] const Scene& top() const { return *scenes_.back(); }
    [[nodiscard]] bool wants_text() const {
        return top().typing() != Typing::nothing || form_->has_fields();
    }
    /// Whether nothing is moving but the lights, so that a few frames a second will do.
    [[nodiscard]] bool is_resting(Instant now) const;
    [[nodiscard]] const Art& art() const { return art_; }

private:
    void deliver(const Input& input);
    Transition open_dropped(const std::filesystem::path& path, Instant now);
    void notify(std::string notice, Instant now);
    void run_form(Instant now);
    void settle(Instant now);
    void apply(Transition transition, Instant now);
    void arrange();
    /// Runs a step, and shows a notice if the saved data fails it.
    void guarded(Instant now, const std::function<void()>& step);

    SDL_Renderer* renderer_;
    Router& router_;
    Fonts fonts_;
    Art art_;
    std::optional<Canvas> canvas_;
    std::optional<Form> form_;
    KeyBar key_bar_;
    Point pixel_size_;
    Viewport viewport_;

    std::vector<std::unique_ptr<Scene>> scenes_;
    Instant stirred_at_;
    std::string notice_;
    Instant noticed_at_;
};

} // namespace wonderland
