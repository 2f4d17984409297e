// Runs the real loop, with a second thread for the player. The linker sends two of the loop's calls
// to SDL through here, which tells when each key was taken and when the next frame was presented.

#include "bench/measure.hpp"
#include "bench/real_window.hpp"
#include "cli/window_loop.hpp"
#include "engine/base/random.hpp"
#include "platform/desktop/thread_jobs.hpp"
#include "platform/folders.hpp"
#include "store/progress.hpp"
#include "store/store.hpp"
#include "support/temp_folder.hpp"

#include <deque>
#include <mutex>
#include <thread>

namespace wonderland::bench {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

struct Press {
    Clock::time_point at;
    Samples* delays = nullptr; ///< Where it counts, if it does.
};

struct Wire {
    std::mutex mutex;
    std::deque<Press> sent;
    std::vector<Press> taken;
    std::optional<SDL_Point> wanted_size;
    std::atomic<bool> is_showing = false;
};
Wire wire;

class Player {
public:
    /// At a moment that has nothing to do with the frames.
    void press(SDL_Scancode scancode, Samples* delays = nullptr) {
        std::this_thread::sleep_for(std::chrono::microseconds{30'000 + random_.below(30'000)});
        SDL_Event event{};
        event.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {.scancode = scancode}};
        {
            const std::scoped_lock lock(wire.mutex);
            wire.sent.push_back({Clock::now(), delays});
        }
        SDL_PushEvent(&event);
        event.key.type = SDL_KEYUP;
        event.key.state = SDL_RELEASED;
        SDL_PushEvent(&event);
    }

    static void drop(const std::string& file) {
        SDL_Event event{};
        event.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())};
        SDL_PushEvent(&event);
        std::this_thread::sleep_for(150ms);
    }

private:
    Random random_{"keys"};
};

struct Delays {
    Samples playing;
    Samples saving;
    Samples browsing;
};

constexpr int rounds = 60;
/// Its two targets run right from the top left cell and then down. Each round has a level of its
/// own, since one that was seen would deal a twin.
std::string quick_level(int round) {
    return fmt::format(
        "grid:\n1 2 7 7 7 7\n7 3 7 7 7 7\n7 7 7 7 7 7\n7 7 7 {} {} {}\nfind:\n12\n23\n",
        4 + round % 5, 4 + round / 5 % 5, 4 + round / 25);
}

void play(const test::TempFolder& home, Delays& delays) {
    Player player;
    while (!wire.is_showing) {
        std::this_thread::sleep_for(10ms);
    }
    std::this_thread::sleep_for(500ms);
    player.press(SDL_SCANCODE_RETURN); // The remembered player.
    for (int round = 0; round < rounds; ++round) {
        player.press(SDL_SCANCODE_RETURN, &delays.browsing);
        player.press(SDL_SCANCODE_RIGHT, &delays.browsing);
        player.press(SDL_SCANCODE_ESCAPE, &delays.browsing);
    }
    Player::drop(test::source_path("levels/numbers-search/3-big-top/06-the-big-top.txt"));
    for (int round = 0; round < rounds; ++round) {
        for (const auto key : {SDL_SCANCODE_SPACE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT,
                               SDL_SCANCODE_SPACE, SDL_SCANCODE_DOWN, SDL_SCANCODE_UP}) {
            player.press(key, &delays.playing);
        }
    }
    // The first find is written to a bookmark, and the second to the store.
    for (int round = 0; round < rounds; ++round) {
        Player::drop(home.write(fmt::format("{}.txt", round), quick_level(round)));
        for (const auto key : {SDL_SCANCODE_SPACE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE,
                               SDL_SCANCODE_SPACE, SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE}) {
            player.press(key, &delays.saving);
        }
    }
    std::this_thread::sleep_for(100ms);
    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&quit);
}

/// The median time to draw one texture over a window of that size.
double bare_frame(SDL_Point size) {
    Window window;
    resize(window, size);
    const Texture picture(SDL_CreateTexture(window.renderer(), SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STATIC, size.x, size.y));
    Samples times;
    for (int frame = 0; frame < rounds; ++frame) {
        times.add(milliseconds_of([&] {
            SDL_RenderCopy(window.renderer(), picture.get(), nullptr, nullptr);
            SDL_RenderPresent(window.renderer());
        }));
    }
    return times.median();
}

void input_delay(benchmark::State& state) {
    const test::TempFolder home;
    setenv("WONDERLAND_HOME", home.path().c_str(), 1);
    Database database = open_store(home.path());
    Accounts accounts(database);
    accounts.set_remembered(accounts.issue("Ada", wall_time_now()).value().account.id, true);

    const int height = static_cast<int>(state.range());
    const SDL_Point size{height * 16 / 9, height};
    const double bare = bare_frame(size);
    wire.wanted_size = size;
    wire.is_showing = false;
    Delays delays;
    while (state.KeepRunning()) {
        const std::jthread player(play, std::cref(home), std::ref(delays));
        ThreadJobs jobs;
        Router router(home.path(), resource_folder(), jobs, fresh_seed);
        Window window;
        run_window(window, router, go::Login{});
    }
    if (database.integer("SELECT count(*) FROM plays") != rounds) {
        return; // The script went astray, which is then reported as nothing measured.
    }
    for (const auto& [what, times] :
         {std::pair("in play", &delays.playing), std::pair("while saving", &delays.saving),
          std::pair("changing screens", &delays.browsing)}) {
        report(state, {fmt::format("Input delay {} at {}p, p99 / a bare frame", what, height),
                       times->percentile(0.99), bare, "ms", times == &delays.browsing ? 4 : 3});
    }
}
BENCHMARK(input_delay)->Iterations(1)->Arg(720)->Arg(1080);

} // namespace
} // namespace wonderland::bench

// NOLINTBEGIN(readability-identifier-naming): the linker names these.
extern "C" {
void __real_SDL_RenderPresent(SDL_Renderer* renderer);
int __real_SDL_WaitEventTimeout(SDL_Event* event, int timeout);

void __wrap_SDL_RenderPresent(SDL_Renderer* renderer) {
    using namespace wonderland::bench;
    __real_SDL_RenderPresent(renderer);
    for (const Press& press : std::exchange(wire.taken, {})) {
        if (press.delays != nullptr) {
            press.delays->add(milliseconds_since(press.at));
        }
    }
    if (const auto size = std::exchange(wire.wanted_size, std::nullopt)) {
        SDL_SetWindowPosition(SDL_RenderGetWindow(renderer), 0, 0);
        SDL_SetWindowSize(SDL_RenderGetWindow(renderer), size->x, size->y);
    }
    wire.is_showing = true;
}

int __wrap_SDL_WaitEventTimeout(SDL_Event* event, int timeout) {
    using wonderland::bench::wire;
    const int came = __real_SDL_WaitEventTimeout(event, timeout);
    if (const std::scoped_lock lock(wire.mutex);
        came != 0 && event->type == SDL_KEYDOWN && !wire.sent.empty()) {
        wire.taken.push_back(wire.sent.front());
        wire.sent.pop_front();
    }
    return came;
}
}
// NOLINTEND(readability-identifier-naming)
