#include "bench/measure.hpp"
#include "platform/desktop/thread_jobs.hpp"
#include "sound/sound_player.hpp"
#include "sound/tape.hpp"
#include "support/temp_folder.hpp"

#include <fmt/core.h>

#include <ctime>

namespace wonderland::bench {
namespace {

using namespace test;

void report_load(benchmark::State& state, std::string_view what) {
    const std::clock_t before = std::clock();
    const double waited = milliseconds_of([] { std::this_thread::sleep_for(5s); });
    report(state,
           {what, 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, waited});
}

void sound_load(benchmark::State& state) {
    const Tape tape(21ms);
    ThreadJobs jobs;
    SoundPlayer player(jobs);
    player.change_music(score_file(source_path("assets/music")));
    while (state.KeepRunning()) {
        player.keep_music_at(100);
        report_load(state, "Processor time with music / time passed");
        player.keep_music_at(0);
        tape.run_for(1);
        report_load(state, "The same in silence, with the device open");
    }
}
BENCHMARK(sound_load)->Iterations(1);

void sound_levels(benchmark::State& state) {
    const Tape tape(1ms);
    SoundPlayer player(jobs_at_once());
    const auto waltz = score_file(source_path("assets/music"));
    const double waltz_lap = read_score(waltz).lap;
    player.change_music(waltz);
    while (state.KeepRunning()) {
        for (int index = 0; index < sound_count; ++index) {
            const Wave cue = cue_tune({static_cast<Sound>(index), 3}).render(sample_rate);
            report(state, {fmt::format("Peak of cue {} / full scale", index), peak_of(cue), 1, ""});
        }
        player.keep_music_at(100);
        tape.run_for(waltz_lap + 2);
        const Wave music = bursts_in(tape.wave()).at(0);
        const auto seam = std::span(music).subspan(std::lround(waltz_lap * sample_rate) - 8, 16);
        report(state, {"Peak of the music / full scale", peak_of(music), 1, ""});
        report(state, {"Roughness at its loop point / the greatest in it", roughness_of(seam),
                       roughness_of(music), "", 1});

        for (int cue = 0; cue < 100 * sound_count; ++cue) {
            player.play({static_cast<Sound>(cue % sound_count), cue / sound_count});
            tape.run_for(cue % sound_count == 0 ? 0.1 : 0);
        }
        report(state, {"Peak of every cue at once, over music / full scale", peak_of(tape.wave()),
                       1, "", 1});
    }
}
BENCHMARK(sound_levels)->Iterations(1);

} // namespace
} // namespace wonderland::bench
