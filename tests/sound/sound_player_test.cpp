#include "platform/desktop/thread_jobs.hpp"
#include "sound/limiter.hpp"
#include "sound/sound_player.hpp"
#include "sound/tape.hpp"
#include "sound/tunes.hpp"
#include "support/catch.hpp"

#include <unistd.h>

#include <cstdio>
#include <thread>

namespace wonderland::test {
namespace {

bool device_is_open() {
    return std::ranges::any_of(files_in("/proc/self/fd"), [](const auto& descriptor) {
        std::error_code closed;
        return read_symlink(descriptor, closed).filename() == "tape.raw";
    });
}

bool closes_device(SoundPlayer& player, const Tape& tape) {
    return eventually([&] {
        player.keep_music_at(0);
        return tape.has_begun() && !device_is_open();
    });
}

Wave record_cue_and_music(int effects_percent, int music_percent) {
    const Tape tape;
    ThreadJobs jobs;
    SoundPlayer player(jobs);
    player.play({Sound::tick, 3}, effects_percent);
    player.change_music(score_file(source_path("assets/music")));
    player.keep_music_at(music_percent);
    music_percent == 0 ? tape.run_past(1) : tape.run_for(1.5);
    return tape.wave();
}

} // namespace

TEST_CASE("the mixer plays a drag's ticks rising, each whole and with no click", "[sound]") {
    const Tape tape(8ms);
    ThreadJobs jobs;
    SoundPlayer player(jobs);
    for (int cells = 1; cells <= 4; ++cells) {
        player.play({Sound::tick, cells});
        tape.run_past(cells);
    }
    const Wave wave = tape.wave();
    const std::vector<Wave> ticks = bursts_in(wave);
    REQUIRE(ticks.size() == 4);
    for (std::size_t at = 1; at < ticks.size(); ++at) {
        CHECK(pitch_of(ticks[at]) > 1.05 * pitch_of(ticks[at - 1]));
    }
    CHECK(roughness_of(wave) < 0.002F);
}

TEST_CASE("each volume turns down its own sound and leaves the other", "[sound]") {
    const float tick = peak_of(cue_tune({Sound::tick, 3}).render(sample_rate));
    CHECK(std::abs(peak_of(record_cue_and_music(100, 0)) - tick) < one_bit);
    CHECK(std::abs(peak_of(record_cue_and_music(50, 0)) - tick / 4) < one_bit);

    const auto music = [](int percent) {
        return peak_of(std::span<const float>(bursts_in(record_cue_and_music(0, percent)).at(0))
                           .first(sample_rate));
    };
    const float full = music(100);
    CHECK(full > 0.02F);
    CHECK(std::abs(music(50) - full / 4) < one_bit);
}

TEST_CASE("a storm of cues over the music, all at full volume, does not clip", "[sound]") {
    const Tape tape(10ms);
    {
        ThreadJobs jobs;
        SoundPlayer player(jobs);
        player.change_music(score_file(source_path("assets/music")));
        player.keep_music_at(1000);
        for (int volley = 0; volley < 12; ++volley) {
            for (int index = 0; index < 10 * sound_count; ++index) {
                player.play({static_cast<Sound>(index % sound_count), volley}, 1000);
            }
            tape.run_for(0.06);
        }
    }
    const float peak = peak_of(tape.wave());
    CHECK(peak > Limiter::ceiling / 2);
    CHECK(peak < Limiter::ceiling + 0.01F);
}

TEST_CASE("a cue is played in the key of the music", "[sound]") {
    const Tape tape;
    SoundPlayer player(jobs_at_once());
    const auto file = score_file(source_path("assets/music"), "numbers-search");
    player.change_music(file);
    player.play({Sound::focus});
    tape.run_past(1);
    const double ratio = pitch_of(bursts_in(tape.wave()).at(0)) /
                         pitch_of(cue_tune({Sound::focus}).render(sample_rate));
    CHECK(std::lround(12 * std::log2(ratio)) == -7);
}

TEST_CASE("leaving in the middle of the music makes no click", "[sound]") {
    const Tape tape;
    {
        ThreadJobs jobs;
        SoundPlayer player(jobs);
        player.change_music(score_file(source_path("assets/music")));
        player.keep_music_at(100);
        tape.run_for(0.6);
    }
    Wave wave = tape.wave();
    wave.resize(wave.size() + 4);
    CHECK(peak_of(wave) > 0.01F);
    CHECK(roughness_of(wave) < 0.002F);
}

TEST_CASE("no device is opened while there is nothing to hear", "[sound]") {
    const Tape tape;
    {
        ThreadJobs jobs;
        SoundPlayer player(jobs);
        player.keep_music_at(-5);
        player.play({Sound::find}, 0);
        std::this_thread::sleep_for(50ms);
    }
    CHECK_FALSE(tape.has_begun());
}

TEST_CASE("SDL's count of its audio users stays true, whatever the device does", "[sound]") {
    const Tape tape;
    // Another user of SDL's audio, whose driver must outlast the player.
    const bool is_shared = GENERATE(false, true);
    REQUIRE((!is_shared || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0));
    {
        ThreadJobs jobs;
        SoundPlayer player(jobs, 100ms);
        CHECK((SDL_WasInit(SDL_INIT_AUDIO) != 0) == is_shared);
        player.play({Sound::focus});
        REQUIRE(closes_device(player, tape));
        CHECK(SDL_WasInit(SDL_INIT_AUDIO) != 0);
        CHECK(SDL_GetCurrentAudioDriver() != nullptr);
    }
    CHECK((SDL_WasInit(SDL_INIT_AUDIO) != 0) == is_shared);
    CHECK((SDL_GetCurrentAudioDriver() != nullptr) == is_shared);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

TEST_CASE("a driver that comes late is started by a later cue", "[sound]") {
    const Tape tape;
    setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    ThreadJobs jobs;
    SoundPlayer player(jobs, 20ms);
    player.play({Sound::focus});
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    CHECK(eventually([&] {
        player.play({Sound::focus});
        return tape.has_begun();
    }));
}

TEST_CASE("a silence closes the device, and the next cue opens it", "[sound]") {
    const Tape tape;
    ThreadJobs jobs;
    SoundPlayer player(jobs, 100ms);
    for (int round = 0; round < 2; ++round) {
        player.play({Sound::focus});
        REQUIRE(closes_device(player, tape));
        CHECK(bursts_in(tape.wave()).size() == 1);
        tape.erase();
    }
}

TEST_CASE("a device that comes late is found by a later cue", "[sound]") {
    const Tape tape;
    const TempFolder folder;
    const auto jack = folder.path() / "unplugged";
    setenv("SDL_DISKAUDIOFILE", (jack / "tape.raw").c_str(), 1);
    ThreadJobs jobs;
    SoundPlayer player(jobs, 20ms);
    player.play({Sound::focus});
    std::this_thread::sleep_for(50ms);
    create_directory(jack);
    CHECK(eventually([&] {
        player.play({Sound::focus});
        return exists(jack / "tape.raw");
    }));
}

TEST_CASE("with no device the player is silent, on stderr too", "[sound]") {
    const Tape tape;
    setenv("SDL_AUDIODRIVER", GENERATE("no-such-driver", "alsa"), 1);
    setenv("AUDIODEV", "no-such-device", 1);
    const TempFolder folder;
    const auto complaints = folder.path() / "stderr.txt";
    const int real_stderr = dup(STDERR_FILENO);
    REQUIRE(std::freopen(complaints.c_str(), "w", stderr) != nullptr);
    {
        ThreadJobs jobs;
        SoundPlayer player(jobs);
        player.keep_music_at(100);
        player.play({Sound::find});
        std::this_thread::sleep_for(100ms);
        player.play({Sound::miss});
    }
    std::fflush(stderr);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    unsetenv("AUDIODEV");
    CHECK(read_bytes(complaints).empty());
    CHECK_FALSE(tape.has_begun());
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
}

} // namespace wonderland::test
