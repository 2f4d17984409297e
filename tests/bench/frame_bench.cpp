#include "bench/measure.hpp"
#include "bench/real_window.hpp"
#include "engine/games/registry.hpp"
#include "files/categories.hpp"
#include "gallery/exhibits.hpp"
#include "support/allocations.hpp"
#include "support/keyboard_player.hpp"

#include <algorithm>

namespace wonderland::bench {
namespace {

using namespace std::chrono_literals;
using test::Exhibit;
using test::Park;

/// Frames of the game, each followed by one of a bare loop in the same window.
class Frames {
public:
    Frames(const Window& window, Park& park)
        : renderer_(window.renderer()), park_(park),
          picture_(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC,
                                     full_hd.x, full_hd.y)) {}

    void run(bool with_bare = true) {
        park_.let_play_run(16ms);
        whole.add(milliseconds_of([&] {
            if (!park_.draw()) {
                SDL_RenderPresent(renderer_);
            }
        }));
        const auto start = std::chrono::steady_clock::now();
        const auto allocated =
            test::allocations_in([&] { std::ignore = damage_.compare(park_.compose(), full_hd); });
        own.add(milliseconds_since(start));
        allocations += allocated;
        ++count;
        if (with_bare) {
            bare.add(milliseconds_of([&] {
                SDL_RenderCopy(renderer_, picture_.get(), nullptr, nullptr);
                SDL_RenderPresent(renderer_);
            }));
        }
    }

    void start_counting() {
        own = whole = bare = {};
        allocations = count = 0;
    }

    Samples own; ///< Updating, listing the triangles, and finding what has changed.
    Samples whole;
    Samples bare;
    std::int64_t allocations = 0;
    int count = 0;

private:
    SDL_Renderer* renderer_;
    Park& park_;
    Texture picture_;
    Damage damage_;
};

/// The exhibit with the highest score so far.
struct Worst {
    Exhibit exhibit;
    double score = 0;

    void consider(const Exhibit& other, double other_score) {
        if (other_score > score) {
            *this = {other, other_score};
        }
    }
};

/// Early enough that what celebrates is still celebrating.
void arrive(Park& park, Frames& frames, const Exhibit& exhibit) {
    park.is_open() ? park.take_over() : park.enter();
    exhibit.reach(park);
    park.let_play_run(duration::easy);
    frames.run(false);
    frames.run(false);
    frames.start_counting();
}

void repaint_whole(Park& park, Frames& frames, bool with_bare) {
    park.send(WindowChange::exposed);
    frames.run(with_bare);
}

/// Walks the gallery to find the costliest screen of each kind, and then measures those.
void gallery_frames(benchmark::State& state) {
    Window window;
    resize(window, full_hd);
    Park park(window);
    Frames frames(window, park);
    Worst moving;
    Worst repainted;
    Worst listed;
    std::array<double, 2> steady{}; // Frames and allocations.
    for (const std::string& room : test::gallery_rooms()) {
        for (Exhibit exhibit : test::exhibits_in(room)) {
            exhibit.name = room + "/" + exhibit.name;
            arrive(park, frames, exhibit);
            while (frames.count < 5) {
                frames.run(false);
            }
            moving.consider(exhibit, frames.whole.median());
            listed.consider(exhibit, frames.own.median());
            steady = {steady[0] + frames.count,
                      steady[1] + static_cast<double>(frames.allocations)};
            frames.start_counting();
            while (frames.count < 2) {
                repaint_whole(park, frames, false);
            }
            repainted.consider(exhibit, frames.whole.percentile(0));
        }
    }

    while (state.KeepRunning()) {
        for (arrive(park, frames, moving.exhibit); frames.count < 30;) {
            frames.run();
        }
        report(state, {"Busiest screen: " + moving.exhibit.name, frames.whole.median(),
                       frames.bare.median(), "ms", 2});
        for (arrive(park, frames, repainted.exhibit); frames.count < 30;) {
            repaint_whole(park, frames, true);
        }
        report(state, {"Whole repaint: " + repainted.exhibit.name, frames.whole.median(),
                       frames.bare.median(), "ms", 2});
        for (arrive(park, frames, listed.exhibit); frames.count < 300;) {
            frames.run(false);
        }
        report(state,
               {"Own work, p99: " + listed.exhibit.name, frames.own.percentile(0.99), 1, "ms", 1});
        report(state, {"Allocations / steady frames of all screens", steady[1], steady[0], "", 0});
    }
}
BENCHMARK(gallery_frames)->Iterations(1);

/// Shows two frames for each key, which is faster than anyone plays.
struct Player {
    Park& park;
    Frames& frames;

    void press(const std::string& key) const {
        park.press(key);
        frames.run();
        frames.run();
    }
    void type(const std::string& text) const { park.type(text); }
    void let_play_run(Millis time) const { park.let_play_run(time); }
};

/// The shipped Numbers Search with the most to find, played to its end.
void play_frames(benchmark::State& state) {
    const Catalog catalog(std::array{test::source_path("levels")});
    const Listing* fullest = nullptr;
    const auto targets = [](const Listing* listing) {
        const auto* search = listing != nullptr
                                 ? dynamic_cast<const SearchPuzzle*>(listing->level->puzzle.get())
                                 : nullptr;
        return search != nullptr ? search->targets.size() : 0;
    };
    for (const PackListing* shelf : catalog.packs_of(numbers_search)) {
        for (const Listing& listing : shelf->levels) {
            fullest = targets(&listing) > targets(fullest) ? &listing : fullest;
        }
    }
    Window window;
    resize(window, full_hd);
    Park park(window);
    Frames frames(window, park);
    while (state.KeepRunning()) {
        arrive(park, frames, {"", [&](Park&) { park.go(go::Play{*fullest}); }});
        Player player{park, frames};
        test::win_by_keyboard(player, *fullest->level);
    }
    report(state, {"Winning " + fullest->title + ", median frame", frames.whole.median(),
                   frames.bare.median(), "ms", 2});
    report(state, {"Winning " + fullest->title + ", p99 frame", frames.whole.percentile(0.99),
                   frames.bare.median(), "ms", 2});
    report(state, {"Winning " + fullest->title + ", own work, p99", frames.own.percentile(0.99), 1,
                   "ms", 1});
}
BENCHMARK(play_frames)->Iterations(1);

/// From a completed hold of the restart key to the new run's first frame, for the longest run.
void run_reset(benchmark::State& state) {
    const auto levels = test::source_path("levels");
    const Category longest =
        std::ranges::max(list_categories(Catalog(std::array{levels}), levels), {},
                         [](const Category& category) { return category.levels().size(); });
    const Window window;
    Park park(window);
    park.enter();
    park.go(go::Race{longest.with(Boards::random)});
    Samples resets;
    while (state.KeepRunning()) {
        park.let_play_run(RunOptions{}.countdown);
        park.hold("R");
        park.let_play_run(duration::restart_hold);
        resets.add(milliseconds_of([&] { park.draw(); }));
        park.release("R");
    }
    report(state, {"Resetting " + longest.name() + " / a frame", resets.median(), one_frame});
}
BENCHMARK(run_reset)->Iterations(40);

} // namespace
} // namespace wonderland::bench
