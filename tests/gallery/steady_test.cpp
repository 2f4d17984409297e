#include "gallery/inspect.hpp"
#include "support/allocations.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr Millis frame_time = 17ms;
/// Enough to include a look at the disk for changed files.
constexpr int frames = 20;

/// What the game loop does, short of the renderer.
void run_frame(Park& park) {
    park.compose();
    std::ignore = park.stage().top().name();
    std::ignore = park.activity();
}

/// A frame that starts a job, as a list of levels does to watch their folder, is left out.
std::int64_t allocations_in_a_stretch(Park& park) {
    std::int64_t total = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const int jobs = park.jobs_done();
        park.let_play_run(frame_time);
        const std::int64_t count = allocations_in([&] { run_frame(park); });
        total += park.jobs_done() == jobs ? count : 0;
    }
    return total;
}

/// A stretch isn't steady if the game acts in it, or a character is seen for the first time. Both
/// are rare, so this gives that of the first stretch with none, or else of the last.
std::int64_t allocations_as_time_passes(Park& park) {
    constexpr int tries = 5;
    std::int64_t count = allocations_in_a_stretch(park);
    for (int tried = 1; count > 0 && tried < tries; ++tried) {
        count = allocations_in_a_stretch(park);
    }
    return count;
}

std::string words_on(Park& park) {
    std::string all;
    for (const auto& [text, lettering] : park.skim()) {
        all += fmt::format("{} at {:.0f}|", text, lettering.pixels.center().y);
    }
    return all;
}

/// Whether time has changed something without the scene asking to be arranged.
bool is_stale(Park& park) {
    const std::string before = words_on(park);
    park.release("F12"); // It means nothing, but any input arranges the scene.
    return park.is_open() && words_on(park) != before;
}

std::vector<std::string> unsteadiness(Park& park) {
    std::vector<std::string> faults;
    const auto count_allocations = [&](std::string_view when) {
        if (const auto count = park.is_open() ? allocations_as_time_passes(park) : 0; count > 0) {
            faults.push_back(fmt::format("{} allocations in {} frames, {}", count, frames, when));
        }
    };
    count_allocations("on arriving");
    // On a board this begins a selection, and in a menu it moves the focus.
    park.press(park.stage().top().is_running() ? "Space" : "Down");
    park.press("Right");
    count_allocations("after two keys");
    // Long enough for a countdown to end, the computer to move, or a replay to get on.
    park.let_play_run(6s);
    if (is_stale(park)) {
        faults.emplace_back("it would look different if it were arranged");
    }
    return faults;
}

TEST_CASE("With no input a frame allocates nothing, and still shows what time has changed") {
    inspect_gallery({}, Park::size, unsteadiness);
}

} // namespace
} // namespace wonderland::test
