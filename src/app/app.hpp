#pragma once

#include "app/frame_meter.hpp"
#include "app/input_mapper.hpp"
#include "app/narrator.hpp"
#include "app/router.hpp"
#include "ui/render/atlas.hpp"
#include "ui/render/painter.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/outfit.hpp"

#include <memory>
#include <vector>

namespace wonderland {

/// The stack of scenes, and the path from an input to a frame. It is told the time and the size,
/// draws on any renderer, and never waits.
class App {
public:
    /// Throws if a font, the pictures or the backdrops are missing from `resources`.
    App(SDL_Renderer* renderer, const std::filesystem::path& resources, Router& router,
        Point pixel_size);

    /// Opens a scene, with no slide. A level's clock starts at `now`.
    void start(Route route, Instant now);

    void resize(Point pixel_size);
    /// Takes the input as the window gives it. Any transition is made before this returns.
    void handle(Input input);
    /// Updates, draws and presents. Says whether it presented, which is only if the picture
    /// changed.
    bool frame(Instant now);
    /// The first part of a frame: jobs take their turn, and the scene acts on the passing of time.
    void update(Instant now);
    /// The second part, which changes nothing.
    void draw(Canvas& canvas, Instant now) const;

    enum class Activity {
        busy,    ///< It needs every frame.
        ambient, ///< Only the backdrop moves, so a few frames a second will do.
        resting, ///< Nothing moves.
    };
    [[nodiscard]] Activity activity(Instant now) const;

    [[nodiscard]] bool is_empty() const { return scenes_.empty(); }
    [[nodiscard]] const Scene& top() const { return *scenes_.back(); }
    [[nodiscard]] bool wants_text() const;
    /// What a phone's own keyboard should be up for: nothing, digits or text.
    [[nodiscard]] Typing typing() const;
    /// The boxes of the menu, the form and the bar that take a press, in layout units.
    [[nodiscard]] std::vector<Rect> touch_targets() const;
    /// The sounds that have been asked for since the last call.
    [[nodiscard]] std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }
    /// Whether anyone hears the screen read. Until they do, nothing is put into words. The key that
    /// reads the screen turns this on, and the preference `speaks` with it.
    void listen(bool is_heard);
    /// What there has been to announce since the last call.
    [[nodiscard]] std::vector<Utterance> take_utterances();
    /// Shows one line over the scene for a few seconds.
    void notify(std::string notice, Instant now);
    [[nodiscard]] const Art& art() const { return art_; }
    /// Of the game whose backdrop and tune go with what is shown. Empty for the park's own.
    [[nodiscard]] std::string_view game_id() const;
    /// The player's theme, with that backdrop's tint.
    [[nodiscard]] const Theme& theme() const { return resources_->tinted_theme; }

private:
    /// All that depends on the theme, the font and the renderer's textures.
    struct RenderResources {
        RenderResources(SDL_Renderer* renderer, const std::filesystem::path& fonts_folder,
                        const Art& art, const Preferences& preferences);

        ThemeName theme;
        Theme tinted_theme;
        bool dyslexic_font;
        Fonts fonts;
        Atlas atlas;
        DrawList triangles;
        Painter painter;
        Canvas canvas;
        Form form;
    };

    void reload_resources();
    void deliver(const Input& input);
    /// Asks the system for what the paste key or the key that opens a file wants.
    void ask_system(const Input& input);
    Transition give_to_scene(const Input& input);
    Transition paste(const Input& input);
    /// Goes where a dropped file or pasted text leads, or says why it leads nowhere.
    Transition open_given(Result<Route> route, Instant now);
    /// Tells what has been won, unless a clock is running.
    void announce(Instant now);
    void run_form(Instant now);
    void settle(Instant now);
    void apply(Transition transition, Instant now);
    [[nodiscard]] Viewport wanted_viewport() const;
    /// In the form's field, or else in the scene.
    [[nodiscard]] Typing typing_on_top() const;
    void arrange();
    void choose_backdrop();
    void maintain_store(Instant now);
    void watch_storage(Instant now);
    [[nodiscard]] Instant rest_time() const;
    /// Says whether the input was for it alone.
    bool offer_to_narrator(const Input& input);
    void narrate(Instant now);
    [[nodiscard]] Description describe(Instant now);
    /// Runs a step, and shows a notice if the saved data fails it.
    void guarded(Instant now, const std::function<void()>& step);

    SDL_Renderer* renderer_;
    Router& router_;
    std::filesystem::path fonts_folder_;
    Art art_;
    Backdrops backdrops_;
    const Backdrop* backdrop_ = nullptr;
    std::optional<RenderResources> resources_;
    InputMapper input_mapper_;
    Point pixel_size_;
    Viewport viewport_;

    std::vector<ScenePtr> scenes_;
    Transition postponed_; ///< Until the router is ready for it.
    std::vector<Cue> cues_;
    Instant active_at_; ///< Of the latest input or change of scene.
    /// When the top scene began to slide in, and from which side.
    std::optional<Instant> slid_at_;
    float slide_from_ = 1;
    FrameMeter meter_;
    std::string storage_trouble_;
    bool has_told_of_storage_ = false;
    std::string notice_;
    Instant noticed_at_;
    std::optional<Announcement> announcement_;
    Instant announced_at_;
    PointerTrail trail_;
    std::optional<Narrator> narrator_; ///< While anyone listens.
};

} // namespace wonderland
