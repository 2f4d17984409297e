#include "app/park.hpp"

#include "engine/base/unicode.hpp"
#include "engine/games/registry.hpp"
#include "platform/clock.hpp"
#include "platform/exchange.hpp"
#include "platform/folders.hpp"
#include "store/runs.hpp"
#include "support/stored.hpp"

#include <algorithm>
#include <array>
#include <cstring>

// These take the place of the desktop's weak ones.
namespace wonderland {

bool can_reach_files() {
    return !test::Park::stand_in().is_browser;
}

bool can_quit() {
    return !test::Park::stand_in().is_browser;
}

void request_files() {
    ++test::Park::stand_in().pickers_shown;
}

void hand_over(const std::filesystem::path& file) {
    test::Park::stand_in().handed_over.push_back(file);
}

std::string site_address() {
    return test::Park::stand_in().site_address;
}

std::string storage_trouble() {
    return test::Park::stand_in().storage_trouble;
}

} // namespace wonderland

namespace wonderland::test {
namespace {

using Phase = PointerInput::Phase;

/// The same for every park, so that their frames can be compared, and ahead of the real clock.
Instant opening_time() {
    static const Instant time = clock_now() + std::chrono::hours{24};
    return time;
}

Key key_named(std::string name, bool down) {
    const auto take = [&](std::string_view prefix) {
        const bool is_there = name.starts_with(prefix);
        name.erase(0, is_there ? prefix.size() : 0);
        return is_there;
    };
    const bool control = take("ctrl+");
    const bool shift = take("shift+");
    const SDL_Scancode scancode = SDL_GetScancodeFromName(name.c_str());
    if (scancode == SDL_SCANCODE_UNKNOWN) {
        throw std::invalid_argument("there is no key named " + name);
    }
    return {scancode, SDL_GetKeyFromScancode(scancode), shift, control, down};
}

} // namespace

/// The dummy driver shows nothing, but has a keyboard layout and a clipboard of its own.
Park::Video::Video() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw_sdl_error("can't start SDL");
    }
}

Park::Park(Point pixels)
    : video_(std::in_place), database_(open_store(home_.path(), cheap_hashes)),
      surface_(SDL_CreateRGBSurfaceWithFormat(
          0, static_cast<int>(pixels.x), static_cast<int>(pixels.y), 32, SDL_PIXELFORMAT_RGB888)),
      own_renderer_(SDL_CreateSoftwareRenderer(surface_.get())), renderer_(own_renderer_.get()),
      now_(opening_time()) {
    setenv("WONDERLAND_HOME", home_.path().c_str(), 1);
    stand_in() = {};
}

Park::Park(const Window& window)
    : database_(open_store(home_.path(), cheap_hashes)), renderer_(window.renderer()),
      now_(opening_time()) {
    use(threads_);
    setenv("WONDERLAND_HOME", home_.path().c_str(), 1);
    stand_in() = {};
}

StandIn& Park::stand_in() {
    static StandIn one;
    return one;
}

IssuedTicket Park::issue(std::string_view name) {
    return accounts_.issue(name, wall_time_now()).value();
}

void Park::restart(Route first) {
    app_.reset();
    router_.emplace(home_.path(), resource_folder(), *jobs_,
                    [this] { return fmt::format("park {}", ++plays_); });
    SDL_Point pixels{};
    SDL_GetRendererOutputSize(renderer_, &pixels.x, &pixels.y);
    app_.emplace(renderer_, resource_folder(), *router_,
                 Point{to_float(pixels.x), to_float(pixels.y)});
    go(std::move(first));
}

void Park::open() {
    restart(go::Login{});
}

void Park::enter() {
    player_ = issue("Tester").account;
    restart(go::Hub{*player_});
}

Listing Park::add_level(const std::string& file_name, std::string_view text) {
    const std::filesystem::path path = home_.write("levels/mine/" + file_name, text);
    const Catalog catalog(std::array{home_.path() / "levels"});
    for (const Game* game : all_games()) {
        for (const PackListing* shelf : catalog.packs_of(*game)) {
            if (const auto found = std::ranges::find(shelf->levels, path, &Listing::path);
                found != shelf->levels.end()) {
                return *found;
            }
        }
    }
    throw std::runtime_error(file_name + " is not listed");
}

Listing Park::play(std::string_view text) {
    Listing listing = add_level("level.txt", text);
    if (!listing.level) {
        throw std::runtime_error(listing.error);
    }
    if (!player_) {
        enter();
    }
    go(go::Play{listing});
    return listing;
}

Record Park::record(const Listing& listing) {
    return Progress(database_, player_.value().id).record(listing.content_id);
}

History Park::history(const Category& category) const {
    return Runs(database_).history(player_.value().id, category);
}

void Park::send(decltype(Input::what) what) {
    app_->handle({now_, std::move(what)});
    if (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_DROPTEXT, SDL_DROPTEXT) > 0) {
        app_->handle({now_, Pasted{SdlString(event.drop.file).get()}});
    }
}

void Park::hold(const std::string& key) {
    send(key_named(key, true));
}

void Park::release(const std::string& key) {
    send(key_named(key, false));
}

void Park::press(const std::string& key, int times) {
    for (int count = 0; count < times; ++count) {
        hold(key);
        release(key);
    }
}

void Park::type(const std::string& text) {
    for (const std::string_view view : split_characters(text)) {
        const std::string character(view);
        const SDL_Keycode keycode = SDL_GetKeyFromName(character.c_str());
        Key key{.scancode = SDL_GetScancodeFromKey(keycode), .keycode = keycode, .down = true};
        const bool gives_text = is_open() && app_->wants_text();
        send(key);
        if (gives_text) {
            send(TextInput{character});
        }
        key.down = false;
        send(key);
    }
}

void Park::move_to(Point point) {
    pointer_ = point;
    send(PointerInput{Phase::move, pointer_, held_});
}

void Park::hold_button() {
    held_ = true;
    send(PointerInput{Phase::press, pointer_, held_});
}

void Park::release_button() {
    held_ = false;
    send(PointerInput{Phase::release, pointer_, held_});
}

void Park::click(Point point) {
    move_to(point);
    hold_button();
    release_button();
}

void Park::resize(Point pixels) {
    app_->resize(pixels);
    send(WindowChange::resized);
}

bool Park::draw() {
    return app_->frame(now_);
}

CanvasParts& Park::parts() {
    if (!parts_ || parts_->theme_name != preferences().theme ||
        parts_->is_dyslexic != preferences().dyslexic_font) {
        parts_.emplace(renderer_, preferences());
    }
    parts_->theme = app_->theme();
    parts_->atlas.tidy();
    return *parts_;
}

const DrawList& Park::compose() {
    app_->update(now_);
    app_->draw(parts().canvas, now_);
    return parts_->list;
}

std::vector<Park::Words> Park::read() {
    send(WindowChange::exposed); // So that the next frame paints over this one.
    auto words = skim();
    Painter(renderer_).paint(parts_->list, {to_float(surface_->w), to_float(surface_->h)});
    return words;
}

std::vector<Park::Words> Park::skim() {
    app_->update(now_);
    ReadingCanvas canvas(parts());
    app_->draw(canvas, now_);
    return std::move(canvas.words);
}

bool Park::shows(std::string_view text) {
    return std::ranges::any_of(
        skim(), [&](const Words& words) { return words.text.find(text) != std::string::npos; });
}

void Park::click_on(std::string_view words) {
    const auto all = skim();
    const auto found = std::ranges::find(all.rbegin(), all.rend(), words, &Words::text);
    if (found == all.rend()) {
        throw std::runtime_error(fmt::format("'{}' is not on the screen", words));
    }
    click(found->lettering.pixels.center());
}

void Park::tap(PadButton button, int times) {
    for (int count = 0; count < times; ++count) {
        send(PadInput{button, true});
        send(PadInput{button, false});
    }
}

Screenshot Park::screenshot() {
    draw();
    return last_frame();
}

void Park::save_frame(const std::filesystem::path& bmp) const {
    if (SDL_SaveBMP(surface_.get(), bmp.c_str()) != 0) {
        throw_sdl_error("can't save " + bmp.string());
    }
}

Screenshot Park::last_frame() const {
    SDL_RenderFlush(renderer_);
    Screenshot frame{.width = surface_->w, .height = surface_->h};
    frame.pixels.resize(static_cast<std::size_t>(frame.width) * frame.height);
    std::memcpy(frame.pixels.data(), surface_->pixels, frame.pixels.size() * sizeof(std::uint32_t));
    return frame;
}

} // namespace wonderland::test
