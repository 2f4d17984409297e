#pragma once

#include "app/app.hpp"
#include "app/reading_canvas.hpp"
#include "engine/speedrun/records.hpp"
#include "files/catalog.hpp"
#include "platform/desktop/thread_jobs.hpp"
#include "platform/window.hpp"
#include "support/screenshot.hpp"
#include "support/temp_folder.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace wonderland::test {

/// What stands behind `platform/exchange.hpp` while there is a park.
struct StandIn {
    bool is_browser = false;
    std::string site_address;
    std::string storage_trouble;
    int pickers_shown = 0;
    std::vector<std::filesystem::path> handed_over;
};

/// The whole game with no display and an empty home. Input reaches the `App` as the window would
/// give it, time passes only when the test says so, and nothing is drawn unless it asks.
/// There can be only one at a time.
class Park {
public:
    explicit Park(Point pixels = size);
    /// On a real window, whose input it ignores. As in the real game, menus don't wait for levels.
    explicit Park(const Window& window);

    [[nodiscard]] const TempFolder& home() const { return home_; }
    /// A connection of the test's own to the saved data.
    [[nodiscard]] Database& database() { return database_; }
    [[nodiscard]] Accounts& accounts() { return accounts_; }
    IssuedTicket issue(std::string_view name);

    /// Each park begins on a desktop.
    [[nodiscard]] static StandIn& stand_in();

    /// From the next start. Unless it is told, each job is done at once, so that tests repeat.
    void use(Jobs& jobs) { jobs_ = &jobs; }
    [[nodiscard]] int jobs_done() const { return counted_.count; }

    /// Starts the program afresh, at its first scene.
    void open();
    /// The same at any other.
    void restart(Route first);
    /// Starts it at the hub, with a new player signed in.
    void enter();
    /// Opens the hub for a new player, over whatever is there.
    void take_over() {
        player_ = issue("Tester").account;
        go(go::Hub{*player_});
    }
    /// Starts it afresh at the hub, as the player of `enter`.
    void come_back() { restart(go::Hub{player_.value()}); }
    [[nodiscard]] const Account& player() const { return player_.value(); }
    [[nodiscard]] Preferences& preferences() { return router_->preferences(); }
    /// Opens a scene over the current one.
    void go(Route route) { app_->start(std::move(route), now_); }
    /// Writes a level to a pack of the player's own, and lists it.
    Listing add_level(const std::string& file_name, std::string_view text);
    /// Enters the park if need be, and starts a ranked play of this text.
    Listing play(std::string_view text);
    /// What the store has for the player of `enter`.
    [[nodiscard]] Record record(const Listing& listing);
    [[nodiscard]] History history(const Category& category) const;

    [[nodiscard]] bool is_open() const { return app_ && !app_->is_empty(); }
    /// As in the window's title.
    [[nodiscard]] std::string scene() const {
        return std::string(is_open() ? app_->top().name() : "(closed)");
    }

    [[nodiscard]] Instant now() const { return now_; }
    void let_play_run(Millis time) { now_ += time; }
    /// If that asks for a paste, the clipboard's text follows it.
    void send(decltype(Input::what) what);
    /// An SDL key name, such as "Return" or "H", which may follow "ctrl+" and then "shift+".
    void press(const std::string& key, int times = 1);
    void hold(const std::string& key);
    void release(const std::string& key);
    /// Types as a keyboard does: each key goes down, gives text if text is wanted, and comes up.
    void type(const std::string& text);
    void move_to(Point point);
    void hold_button();
    void release_button();
    void click(Point point);
    /// Clicks the last thing drawn that bears exactly these words.
    void click_on(std::string_view words);
    void tap(PadButton button, int times = 1);
    void drop(const std::filesystem::path& path) { send(FileDropped{path}); }
    void paste(std::string text) { send(Pasted{std::move(text)}); }
    /// No larger than it was made.
    void resize(Point pixels);
    /// The same, without telling the scene, so that it keeps a selection.
    void set_size(Point pixels) { app_->resize(pixels); }

    /// Runs a frame, which is also what lets a scene act on the passing of time. This is slow.
    /// Says whether anything was drawn.
    bool draw();
    [[nodiscard]] Screenshot screenshot();
    /// What was drawn last.
    [[nodiscard]] Screenshot last_frame() const;
    void save_frame(const std::filesystem::path& bmp) const;

    using Words = test::Words;
    /// Runs a frame as far as its triangles, which is much quicker than painting them.
    const DrawList& compose();
    /// Paints a frame with no text in it, and gives the text. That of fields is drawn as usual.
    std::vector<Words> read();
    /// The same with no frame at all, which is much quicker.
    std::vector<Words> skim();
    /// Whether any line of that has this in it.
    [[nodiscard]] bool shows(std::string_view text);
    [[nodiscard]] std::vector<Cue> take_cues() { return app_->take_cues(); }
    [[nodiscard]] const Fonts& fonts() { return parts().fonts; }
    [[nodiscard]] App& stage() { return app_.value(); }
    [[nodiscard]] App::Activity activity() const { return app_->activity(now_); }

    static constexpr Point size{1000, 720};

private:
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video() { SDL_Quit(); }
    };

    struct CountedJobs : Jobs {
        void start(Step step) override {
            ++count;
            jobs_at_once().start(std::move(step));
        }

        int count = 0;
    };

    CanvasParts& parts();

    std::optional<Video> video_;
    TempFolder home_;
    Database database_;
    Accounts accounts_{database_};
    Surface surface_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> own_renderer_;
    SDL_Renderer* renderer_;
    ThreadJobs threads_;
    CountedJobs counted_;
    Jobs* jobs_ = &counted_;
    std::optional<Router> router_;
    std::optional<App> app_;
    std::optional<CanvasParts> parts_;

    std::optional<Account> player_;
    Instant now_;
    int plays_ = 0;
    Point pointer_;
    bool held_ = false;
};

} // namespace wonderland::test
