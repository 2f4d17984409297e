#include "sound/sound_player.hpp"
#include "sound/tape.hpp"
#include "sound/tunes.hpp"

#include <fmt/core.h>

#include <ctime>
#include <numeric>

namespace wonderland::test {
namespace {

using Stopwatch = std::chrono::steady_clock;

double milliseconds_since(Stopwatch::time_point began) {
    return std::chrono::duration<double, std::milli>(Stopwatch::now() - began).count();
}

long resident_kilobytes() {
    long pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * 4;
}

void print_cost(std::string_view what, long kilobytes_before) {
    const auto began = Stopwatch::now();
    const std::clock_t before = std::clock();
    std::this_thread::sleep_for(10s);
    const double busy = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    fmt::print("{}: {:.3f}% of a core, {} kB more\n", what, 100 * busy / milliseconds_since(began),
               resident_kilobytes() - kilobytes_before);
}

} // namespace

TEST_CASE("the jukebox's time and memory", "[.measure]") {
    const Tape tape(21ms);
    SDL_InitSubSystem(SDL_INIT_EVENTS); // As the window has done by then.
    const long before = resident_kilobytes();
    const auto began = Stopwatch::now();
    SoundPlayer player(12s);
    fmt::print("constructor: {:.2f} ms\n", milliseconds_since(began));
    print_cost("device closed", before);
    player.set_music(true);
    print_cost("music", before);
    player.set_music(false);
    std::this_thread::sleep_for(1s);
    print_cost("silent, device open", before);
    std::this_thread::sleep_for(2s);
    print_cost("device closed again", before);
}

TEST_CASE("the levels that come out of the mixer", "[.measure]") {
    for (int index = 0; index < sound_count; ++index) {
        const Tape tape;
        SoundPlayer player;
        player.play({static_cast<Sound>(index), 3});
        tape.run_past(1);
        fmt::print("sound {}: peak {:.1f} dBFS\n", index, decibels(peak_of(tape.wave())));
    }

    const Tape tape(1ms);
    SoundPlayer player;
    player.set_music(true);
    tape.run_for(waltz_lap + 2);
    const Wave music = bursts_in(tape.wave()).at(0);
    const auto seam = std::span(music).subspan(std::lround(waltz_lap * sample_rate) - 8, 16);
    const auto greatest_step = [](std::span<const float> wave) {
        Wave steps(wave.size());
        std::adjacent_difference(wave.begin(), wave.end(), steps.begin());
        return peak_of(std::span(steps).subspan(1));
    };
    fmt::print("music: peak {:.1f} dBFS\n", decibels(peak_of(music)));
    fmt::print("step: {:.5f} at the loop point, {:.5f} anywhere\n", greatest_step(seam),
               greatest_step(music));
    fmt::print("third difference: {:.6f} at the loop point, {:.6f} anywhere\n", roughness_of(seam),
               roughness_of(music));

    for (int volley = 0; volley < 100; ++volley) {
        for (int index = 0; index < sound_count; ++index) {
            player.play({static_cast<Sound>(index), volley});
        }
        tape.run_for(0.1);
    }
    fmt::print("every cue at once, over music: peak {:.1f} dBFS\n", decibels(peak_of(tape.wave())));
}

} // namespace wonderland::test
