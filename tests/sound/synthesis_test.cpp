#include "engine/games/registry.hpp"
#include "sound/limiter.hpp"
#include "sound/music_stream.hpp"
#include "sound/tunes.hpp"
#include "sound/waves.hpp"
#include "support/catch.hpp"
#include "support/mentions.hpp"
#include "support/temp_folder.hpp"

#include <climits>
#include <numeric>
#include <set>

namespace wonderland::test {
namespace {

std::vector<Cue> every_cue() {
    std::vector<Cue> cues;
    for (int index = 0; index < sound_count; ++index) {
        cues.push_back({static_cast<Sound>(index)});
    }
    for (int step = 1; step <= highest_tick; ++step) {
        cues.push_back({Sound::tick, step});
    }
    for (int step = 1; step <= highest_combo; ++step) {
        cues.push_back({Sound::combo, step});
    }
    for (int step = 1; step <= fullest_find; ++step) {
        cues.push_back({Sound::find, step});
    }
    for (const Sound ending : {Sound::cleared, Sound::medal, Sound::finale}) {
        for (int step = 1; step <= fullest_ending; ++step) {
            cues.push_back({ending, step});
        }
    }
    return cues;
}

Score score_of(std::string_view game_id = {}) {
    return read_score(score_file(source_path("assets/music"), game_id));
}

/// The park's is first.
std::vector<std::string_view> ids_with_music() {
    std::vector<std::string_view> ids = game_ids();
    ids.insert(ids.begin(), {"", "night"});
    return ids;
}

/// In decibels, without the deep notes that the ear and a small speaker make little of.
double loudness_of(const Score& score) {
    constexpr int rate = 8000;
    constexpr double kept = 0.9; // A high-pass filter at about 140 Hz.
    double energy = 0;
    double filtered = 0;
    double before = 0;
    for (const double sample : score.tune.render(rate)) {
        filtered = kept * (filtered + sample - std::exchange(before, sample));
        energy += filtered * filtered;
    }
    return decibels(std::sqrt(energy / (score.lap * rate)));
}

Wave wave_of(Cue cue) {
    return cue_tune(cue).render(sample_rate);
}

/// What a music plays next, taken in buffers of a size that divides nothing.
Wave listen(MusicStream& music, double seconds) {
    constexpr std::size_t buffer = 1021;
    Wave wave(static_cast<std::size_t>(seconds * sample_rate));
    for (std::size_t at = 0; at < wave.size(); at += buffer) {
        music.play(std::span(wave).subspan(at, std::min(buffer, wave.size() - at)), sample_rate);
    }
    return wave;
}

float greatest_difference(std::span<const float> one, std::span<const float> other) {
    float most = 0;
    for (std::size_t at = 0; at < std::min(one.size(), other.size()); ++at) {
        most = std::max(most, std::abs(one[at] - other[at]));
    }
    return most;
}

} // namespace

TEST_CASE("a written note sounds at its pitch, at any sample rate", "[sound]") {
    const auto pitch = [](std::string_view note, int scale_steps, int rate) {
        const Tune tune{
            {.timbre = Timbre::wood, .notes = note, .level = 1, .scale_steps = scale_steps}};
        return pitch_of(tune.render(rate)) * rate / sample_rate;
    };
    const int rate = GENERATE(8000, 44100, 48000, 192000);
    CHECK(std::abs(pitch("A4", 0, rate) - 440) < 1);
    CHECK(std::abs(pitch("F#5", 0, rate) - 740) < 1);
    CHECK(std::abs(pitch("Bb4", 0, rate) - 466.2) < 1);
    CHECK(std::abs(pitch("B4", 6, rate) - 880) < 1);
}

TEST_CASE("a rest takes a pulse, and joined notes share one", "[sound]") {
    const Tune tune{{Timbre::wood, "C5+E5 . G5", 0.1, 0.5}};
    const Tune last_note{{Timbre::wood, "G5", 0.1}};
    CHECK(bursts_in(tune.render(sample_rate)).size() == 2);
    CHECK(tune.length() == 1 + last_note.length());
}

TEST_CASE("every cue is audible, far from clipping, and unlike the others", "[sound]") {
    std::set<Wave> heard;
    for (const Cue cue : every_cue()) {
        CAPTURE(cue.sound, cue.step);
        const Wave wave = wave_of(cue);
        CHECK(decibels(peak_of(wave)) > -26);
        CHECK(decibels(peak_of(wave)) < -7);
        CHECK(heard.insert(wave).second);
    }
}

TEST_CASE("every cue comes out of silence and goes back with no step", "[sound]") {
    for (const Cue cue : every_cue()) {
        CAPTURE(cue.sound, cue.step);
        const Wave wave = wave_of(cue);
        CHECK(peak_of(std::span(wave).first(2)) < one_bit);
        CHECK(peak_of(std::span(wave).last(sample_rate / 1000)) < one_bit);
        CHECK(roughness_of(wave) < 0.01F);
    }
}

TEST_CASE("a tick rises by a semitone or more with each cell", "[sound]") {
    for (int step = 1; step <= highest_tick; ++step) {
        CAPTURE(step);
        CHECK(pitch_of(wave_of({Sound::tick, step})) >
              1.05 * pitch_of(wave_of({Sound::tick, step - 1})));
    }
}

TEST_CASE("a combo ends higher with each link", "[sound]") {
    const auto last_pitch = [](int step) {
        const Wave wave = wave_of({Sound::combo, step});
        // By now only the last note rings.
        return pitch_of(std::span(wave).last(sample_rate / 20));
    };
    for (int step = 1; step <= highest_combo; ++step) {
        CAPTURE(step);
        CHECK(last_pitch(step) > 1.05 * last_pitch(step - 1));
    }
}

TEST_CASE("a find and an ending grow with each step", "[sound]") {
    const auto energy = [](Cue cue) {
        const Wave wave = wave_of(cue);
        return std::inner_product(wave.begin(), wave.end(), wave.begin(), 0.0);
    };
    for (const Sound sound : {Sound::find, Sound::cleared, Sound::medal, Sound::finale}) {
        const int fullest = sound == Sound::find ? fullest_find : fullest_ending;
        for (int step = 1; step <= fullest; ++step) {
            CAPTURE(sound, step);
            CHECK(energy({sound, step}) > energy({sound, step - 1}));
        }
        CHECK((wave_of({sound, INT_MAX}) == wave_of({sound, fullest})));
        CHECK((wave_of({sound, INT_MIN}) == wave_of({sound, 0})));
    }
}

TEST_CASE("a step off either end of the scale sounds as that end", "[sound]") {
    CHECK((wave_of({Sound::tick, INT_MAX}) == wave_of({Sound::tick, highest_tick})));
    CHECK((wave_of({Sound::tick, INT_MIN}) == wave_of({Sound::tick, 0})));
    CHECK((wave_of({Sound::combo, INT_MAX}) == wave_of({Sound::combo, highest_combo})));
    CHECK((wave_of({Sound::combo, INT_MIN}) == wave_of({Sound::combo, 0})));
}

TEST_CASE("each tune is quiet, and goes round with no seam", "[sound]") {
    const std::string_view id = GENERATE(from_range(ids_with_music()));
    CAPTURE(id);
    const Score score = score_of(id);
    MusicStream music;
    music.change_to(score);
    music.fade_to(1);
    const Wave played = listen(music, score.lap + 2);
    CHECK(decibels(peak_of(played)) < -14);
    CHECK(roughness_of(played) < 0.002F);

    // Around the loop point it is just what two laps written out in full would be.
    const Wave lap = score.tune.render(sample_rate);
    const auto seam = static_cast<std::size_t>(std::lround(score.lap * sample_rate));
    Wave written(lap.begin() + static_cast<long>(seam) - sample_rate, lap.end());
    written.resize(std::size_t{3} * sample_rate);
    for (std::size_t at = sample_rate; at < written.size(); ++at) {
        written[at] += lap[at - sample_rate];
    }
    CHECK(greatest_difference(std::span(played).subspan(seam - sample_rate), written) < one_bit);
    CHECK(peak_of(std::span(played).subspan(seam - 500, 500)) > 0);
}

TEST_CASE("every game has a tune of its own, as loud as the park's", "[sound]") {
    const double usual = loudness_of(score_of());
    std::set<double> laps;
    for (const std::string_view id : ids_with_music()) {
        CAPTURE(id);
        const Score score = score_of(id);
        CHECK(laps.insert(score.lap).second);
        CHECK(score.lap > 25);
        CHECK(std::abs(loudness_of(score) - usual) < 1);
    }
    CHECK(score_of("a-game-with-no-tune").lap == score_of().lap);
}

TEST_CASE("a score is moved into its key, and its words share the bar", "[sound]") {
    const TempFolder folder;
    const Score score = read_score(folder.write(
        "score.txt",
        "transpose: 2\nbeats: 2\nbar: 2\n"
        "parts:\nwood 100 0 melody\nwood 100 0 . 2\nchords:\nX C3 G5\nbars:\nX G4 . . .\nX . .\n"));
    const auto notes = bursts_in(score.tune.render(sample_rate));
    REQUIRE(notes.size() == 3);
    CHECK(std::abs(pitch_of(notes[0]) - 440) < 1);
    CHECK(std::abs(pitch_of(notes[1]) - 880) < 1);
    CHECK(score.lap == 4);
    CHECK(score.tune.length() == 3 + Tune{{Timbre::wood, "C4"}}.length());
}

TEST_CASE("what is wrong with a score is told with its line", "[sound]") {
    const auto [text, message] = GENERATE(table<const char*, const char*>({
        {"parts:\nkazoo 50 0 melody", "2:1: error: a part is an instrument"},
        {"parts:\ntine 50", "2:1: error: a part is an instrument"},
        {"chords:\nC C3 H4", "2:6: error: 'H4' is no note"},
        {"bars:\nC . . . .", "2:1: error: 'C' is not among the 'chords'"},
        {"chords:\nC C3\nbars:\nC C5 . .", "4:1: error: 3 notes can't be shared among 4 beats"},
        {"parts:\nfelt 9 0 1 . 2 .\nchords:\nC C3\nbars:\nC . . . .", "this chord has 1 note"},
        {"", "nothing is played"},
    }));
    const TempFolder folder;
    CHECK_THROWS_WITH(read_score(folder.write("score.txt", text)), mentions(message));
}

TEST_CASE("one tune fades out with no click, and the next fades in from its start", "[sound]") {
    MusicStream music;
    music.fade_to(1);
    CHECK(peak_of(listen(music, 0.1)) == 0);
    music.change_to(score_of());
    Wave played = listen(music, 1);
    music.change_to(score_of("night"));
    music.change_to(score_of("rush"));
    const Wave changing = listen(music, 3);
    played.insert(played.end(), changing.begin(), changing.end());
    CHECK(roughness_of(played) < 0.002F);

    // It changes with the first buffer after the fade.
    const auto began =
        static_cast<std::size_t>(std::ceil(MusicStream::fade * sample_rate / 1021)) * 1021;
    const Wave rush = score_of("rush").tune.render(sample_rate);
    CHECK(greatest_difference(std::span(changing).subspan(began + sample_rate),
                              std::span(rush).subspan(sample_rate)) < one_bit);
}

TEST_CASE("the music fades out, and resumes where it was however long it waited", "[sound]") {
    const auto interrupted_for = [](double seconds) {
        MusicStream music;
        music.change_to(score_of());
        music.fade_to(1);
        listen(music, 1);
        music.fade_to(0);
        CHECK(music.is_playing());
        CHECK(roughness_of(listen(music, MusicStream::fade + 0.1)) < 0.002F);
        CHECK(peak_of(listen(music, seconds)) == 0);
        CHECK_FALSE(music.is_playing());
        music.fade_to(1);
        return listen(music, 1);
    };
    const Wave resumed = interrupted_for(0.1);
    CHECK(greatest_difference(resumed, interrupted_for(3)) == 0);

    MusicStream fresh;
    fresh.change_to(score_of());
    fresh.fade_to(1);
    CHECK(greatest_difference(resumed, listen(fresh, 1)) > 0.01F);
}

TEST_CASE("changing the music's volume in the middle of a fade makes no click", "[sound]") {
    MusicStream music;
    music.change_to(score_of());
    Wave played;
    for (const float gain : {1.0F, 0.0F, 0.7F, 0.1F, 1.0F, 0.0F, 1.0F}) {
        music.fade_to(gain);
        const Wave more = listen(music, MusicStream::fade * 0.6);
        played.insert(played.end(), more.begin(), more.end());
    }
    CHECK(roughness_of(played) < 0.002F);
}

TEST_CASE("the limiter holds any pile of cues under its ceiling, then lets go", "[sound]") {
    const float copies = GENERATE(1.0F, 3.0F, 100.0F);
    Wave pile(std::size_t{6} * sample_rate);
    for (const Cue cue : every_cue()) {
        cue_tune(cue).mix_into(pile, 0, sample_rate);
    }
    for (float& sample : pile) {
        sample *= copies;
    }
    REQUIRE(peak_of(pile) > 1);
    Limiter limiter;
    limiter.limit(pile);
    CHECK(peak_of(pile) < Limiter::ceiling + 0.01F);
    CHECK(peak_of(pile) > Limiter::ceiling / 2);

    const Wave quiet = wave_of({Sound::cleared});
    Wave passed = quiet;
    limiter.limit(passed);
    CHECK(greatest_difference(std::span(passed).subspan(Limiter::delay), quiet) == 0);
}

} // namespace wonderland::test
